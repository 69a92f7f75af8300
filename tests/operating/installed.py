"""Rezzy installed away from the checkout. It downloads packages, so only `.ci/run` names it."""

import subprocess
import sys
from pathlib import Path

import pytest

from resumes.document.themes import THEMES
from tests.browser.conftest import browser, chromium, visitor  # noqa: F401
from tests.browser.pages import Workspace, sign_up
from tests.operating.store import STORED
from tests.support.claude import call
from tests.support.site import Site

ROOT = Path(__file__).parents[2]
PACKAGES = ["rezzy", "accounts", "jobs", "resumes", "agent", "templates"]


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    """A new environment. The wheel gets the pinned dependencies, and git the newest allowed."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", folder, cwd=folder)
    pip = [folder / "bin/pip", "--quiet"]
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", ROOT, cwd=folder)
        source = [*folder.glob("rezzy-*.whl"), "--constraint", ROOT / "constraints.txt"]
    else:
        source = [f"git+{ROOT.as_uri()}"]
    run(*pip, "install", "--no-compile", *source, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def site(installed, api, tmp_path_factory):
    settings = {"ANTHROPIC_BASE_URL": api, "ANTHROPIC_API_KEY": "sk-test", "PYTHONPATH": ""}
    empty, rezzy = tmp_path_factory.mktemp("empty"), [installed / "bin/rezzy"]
    with Site(empty, scaled=False, rezzy=rezzy, **settings) as running:
        yield running
        assert "Traceback" not in running.output


def test_every_committed_file_is_installed(installed):
    (packages,) = installed.glob("lib/*/site-packages")
    names = run("git", "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES, cwd=ROOT).splitlines()
    places = [f"rezzy/{name}" if name.startswith("templates/") else name for name in names]
    assert places and [place for place in places if not (packages / place).exists()] == []


def test_the_main_job_runs_from_an_empty_folder(site, visitor, claude):  # noqa: F811
    page, broken = visitor(), []
    page.on("response", lambda answer: answer.status >= 400 and broken.append(answer.url))
    sign_up(page, "owner@example.com")
    workspace = Workspace.from_example(page)
    claude.says("Shorter.", call("remove_bullet", id="pay1"))
    claude.says()
    workspace.say("Make it shorter")
    workspace.decide("Remove bullet")
    workspace.download("PDF").save_as(site.folder / "resume.pdf")
    assert page.request.get("/api/v1/docs").ok
    assert broken == []

    text = site.run("convert", "resume.pdf", "--to", "txt")
    assert "Maya Okafor" in text and "refunds" not in text
    (site.folder / "posting.txt").write_text("Engineer\n\nYou know PostgreSQL and Rust.")
    assert "Rust" in site.run("match", "resume.pdf", "posting.txt", "--json")


def test_every_themes_fonts_are_installed(site):
    example = max(STORED.glob("*/document.json"))
    for theme in THEMES:
        site.run("convert", example, "--to", "pdf", "--theme", theme, "-o", f"{theme}.pdf")
        assert (site.folder / f"{theme}.pdf").read_bytes().startswith(b"%PDF")
