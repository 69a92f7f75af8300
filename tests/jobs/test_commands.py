"""`rezzy terms` and `rezzy match`. The person here is fictional."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from resumes.importers import isolation
from rezzy import convert, match, terms

RESUME = {
    "basics": {"name": "Ann Lee"},
    "work": [{"name": "Lark", "highlights": ["Tuned PostgreSQL on AWS"]}],
    "skills": [{"name": "Tools", "keywords": ["Docker"]}],
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("resume.json").write_text(json.dumps(RESUME))
    Path("job.txt").write_text("Requirements:\n- Postgres, Docker\n- AWS or Azure\n- Go or Rust")
    Path("vague.txt").write_text("Come and say hello.")


def test_terms_prints_a_line_for_each_file(capsys):
    assert terms.main(["job.txt", "vague.txt"]) == 0
    printed = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert printed == [["Postgres", "Docker", "AWS", "Azure", "Go", "Rust"], []]


def test_match_as_json(capsys):
    assert match.main(["resume.json", "job.txt", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["score"], found["earned"], found["possible"]) == (62, 5, 8)
    assert [(term["term"], term["status"], term["line"]) for term in found["matched"]] == [
        ("Postgres", "matched", "Tuned PostgreSQL on AWS"),
        ("AWS", "matched", "Tuned PostgreSQL on AWS"),
        ("Docker", "listed", "Docker"),
    ]
    missing = [(term["term"], term["alternatives"]) for term in found["missing"]]
    assert missing == [("Go", ["Rust"]), ("Rust", ["Go"])]


def test_match_reads_a_pdf_in_a_process_of_its_own(capsys, monkeypatch):
    assert convert.main(["resume.json", "--to", "pdf", "-o", "resume.pdf"]) == 0
    monkeypatch.setattr(isolation, "SECONDS", 0.001)
    assert match.main(["resume.pdf", "job.txt"]) == 1
    assert "took more than" in capsys.readouterr().err


def test_match_as_a_report(capsys):
    assert match.main(["resume.json", "job.txt"]) == 0
    report = capsys.readouterr().out
    assert report.startswith("Coverage 62%: 5 of 8 points\n")
    assert report.endswith("Only listed\n  Docker\n\nMissing\n  Go or Rust\n")


@pytest.mark.parametrize(
    ("command", "arguments", "status", "message"),
    [
        (terms, [], 2, "rezzy terms: the following arguments are required"),
        (terms, ["job.txt", "gone.txt"], 1, "rezzy terms: Cannot read gone.txt"),
        (match, ["-", "-"], 2, "rezzy match: only one"),
        (match, ["resume.json", "."], 1, "rezzy match: Cannot read ."),
    ],
)
def test_an_error_is_one_line(capsys, command, arguments, status, message):
    assert command.main(arguments) == status
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert error.startswith(message)


@pytest.mark.parametrize("arguments", [["terms", "-"], ["match", "resume.json", "-"]])
def test_the_commands_run_without_django(arguments):
    program = "import sys; sys.modules['django'] = None; from rezzy.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], input=b"Skills: Docker", capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Docker" in done.stdout
