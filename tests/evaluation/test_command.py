import json
import subprocess
import sys
from contextlib import nullcontext

import pytest

from rezzy.evaluation.command import main
from rezzy.evaluation.tasks import KINDS
from tests.support.claude import BAD_KEY, Claude, serving
from tests.support.environment import isolated_environment


def rezzy_eval(*arguments, **environment):
    command = [sys.executable, "-c", "from rezzy.cli import main; main()", "eval", *arguments]
    env = isolated_environment(**environment)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


def test_a_run_leaves_the_operators_data_and_allowances_alone(tmp_path):
    with serving() as url:
        claude = Claude(url)
        for _ in range(2):  # Either task may get either reply.
            claude.says("What are the job title and the number?")
        claude.says(fault="401")
        done = rezzy_eval(
            *("--only", "which-job", "which-number", "write-it-*", "--json"),
            ANTHROPIC_API_KEY="sk-operator",
            ANTHROPIC_BASE_URL=url,
            DATABASE_URL=f"sqlite:///{tmp_path}/operator.sqlite3",
            REZZY_DATA_DIR=str(tmp_path / "data"),
            REZZY_SITE_DAILY_USD="0",
            TMPDIR=str(tmp_path),
        )
    overall = json.loads(done.stdout)["overall"]
    assert (overall["passed"], overall["judged"], overall["errors"]) == (2, 2, 1)
    assert done.returncode == 1 and "3/3" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_bad_key_stops_it_before_any_task(claude, settings, monkeypatch, capsys):
    monkeypatch.setattr("rezzy.evaluation.command.throwaway_installation", nullcontext)
    monkeypatch.setenv("ANTHROPIC_API_KEY", BAD_KEY)
    settings.ANTHROPIC_API_KEY = BAD_KEY
    assert (main([]), claude.requests) == (2, [])
    assert "did not accept the API key" in capsys.readouterr().err


def test_without_a_key_it_says_so_and_stops(capsys):
    assert main([]) == 2
    assert "ANTHROPIC_API_KEY" in capsys.readouterr().err


def test_listing_needs_no_key_and_obeys_only(capsys):
    assert main(["--list", "--json", "--only", "cap", "--only", "add-skill"]) == 0
    names = [each["task"] for each in json.loads(capsys.readouterr().out)]
    assert names == ["add-skill", *(task.name for task in KINDS["cap"])]


@pytest.mark.parametrize("arguments", [["--only", "nothing"], ["--jobs", "0"]])
def test_bad_options_are_explained(arguments, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert "error:" in capsys.readouterr().err
