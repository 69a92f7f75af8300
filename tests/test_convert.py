import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import get_commands

from rezzy.convert import main


@pytest.fixture
def resume(tmp_path):
    path = tmp_path / "resume.json"
    path.write_text(json.dumps({"basics": {"name": "Zoë Fictional"}}))
    return path


def test_it_writes_to_standard_output(resume, capsysbinary):
    assert main([str(resume), "--to", "md"]) == 0
    assert capsysbinary.readouterr() == ("# Zoë Fictional\n".encode(), b"")


def test_unplaced_lines_go_in_a_last_section_and_it_says_so(tmp_path, capsys):
    path = tmp_path / "resume.txt"
    path.write_text("Ann Fictional\nNationality: Irish\n\nSKILLS\nSQL, R")
    assert main([str(path), "--to", "md"]) == 0
    printed, said = capsys.readouterr()
    assert printed.lower().endswith("## additional information\n\n- nationality: irish\n")
    assert "1 line could not be placed" in said


def test_it_reads_its_own_pdf(resume, tmp_path, capsys):
    assert main([str(resume), "--to", "pdf", "-o", str(tmp_path / "out.pdf")]) == 0
    assert main([str(tmp_path / "out.pdf"), "--to", "txt"]) == 0
    assert capsys.readouterr() == ("Zoë Fictional\n", "")


def test_a_theme_replaces_the_look(resume, capsys):
    assert main([str(resume), "--to", "json", "--theme", "Classic"]) == 0
    layout = json.loads(capsys.readouterr().out)["layout"]
    assert layout["structure"]["theme"] == "classic"


def test_replacing_a_file_keeps_its_permissions_and_links_to_it(resume, tmp_path):
    out, link = tmp_path / "out.txt", tmp_path / "link.txt"
    out.touch(mode=0o600)
    link.symlink_to(out)
    assert main([str(resume), "--to", "txt", "-o", str(link)]) == 0
    assert out.read_text("utf-8") == "Zoë Fictional\n"
    assert out.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("missing.json --to md", 1, "Cannot read missing.json: No such file"),
        (". --to md", 1, "Cannot read .: Is a directory"),
        ("out --to md", 1, "“out” does not read as a resume"),
        ("resume.json --to rtf", 2, "json-resume"),
        ("resume.json --to md --theme plaid", 2, "modern"),
        ("resume.json --to md -o nowhere/out", 1, "Cannot write nowhere/out"),
    ],
)
def test_a_failure_is_one_line_and_touches_nothing(
    resume, monkeypatch, capsys, arguments, status, cause
):
    monkeypatch.chdir(resume.parent)
    Path("out").write_text("precious")
    assert main(["-o", "out", *arguments.split()]) == status
    printed, [line] = (text.splitlines() for text in capsys.readouterr())
    assert not printed
    assert cause in line
    assert Path("out").read_text() == "precious"


def test_a_full_disk_leaves_the_old_file_and_no_other(resume, monkeypatch, capsys):
    def fill_up(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    out = resume.with_name("out")
    out.write_text("precious")
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert main([str(resume), "--to", "txt", "-o", str(out)]) == 1
    assert "No space left" in capsys.readouterr().err
    assert out.read_text() == "precious"
    assert set(resume.parent.iterdir()) == {resume, out}


def test_it_reads_a_pipe_in_any_locale_and_loads_nothing_heavy(resume):
    program = (
        "import sys; from rezzy.convert import main; main(['-', '--to', 'txt']); "
        "assert not {'django', 'typst', 'PIL', 'fontTools', 'resumes.importers.vocabulary'}"
        " & set(sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", program],
        input=resume.read_bytes(),
        env={"PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert (done.returncode, done.stdout.decode(), done.stderr) == (0, "Zoë Fictional\n", b"")


def test_help_names_every_command_without_loading_django():
    program = "import sys; sys.modules['django'] = None; from rezzy.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", program, "--help"], capture_output=True, text=True)
    managed = [name for name, app in get_commands().items() if app in ("rezzy", "accounts")]
    assert {"convert", "match", "terms", "eval", *managed} <= set(re.findall(r"\w+", done.stdout))
