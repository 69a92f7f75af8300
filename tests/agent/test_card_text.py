"""A card's before and after, which read as the page does."""

import pytest

from agent.facts import Claim
from resumes.document import Document
from resumes.document.kinds import KINDS
from resumes.operations.describe import describe
from rezzy.tags import marked_change, without_marks
from tests.support.doing import chat, propose


def shown(old, new, *doubted):
    claims = [Claim("line.text", text, "", "") for text in doubted]
    return marked_change({"label": "Bullet", "form": "text", "old": old, "new": new}, claims)


@pytest.mark.parametrize(
    ("old", "new", "html"),
    [
        (
            "Cut **38%** of waits",
            "Cut **38%** of delays",
            "<span>Cut <b>38%</b> of </span><del>waits</del><ins>delays</ins>",
        ),
        (
            "**Cut all waits**",
            "**Cut most waits**",
            "<span><b>Cut </b></span><del><b>all</b></del><ins><b>most</b></ins>"
            "<span><b> waits</b></span>",
        ),
        ("Cut 38%", "Cut **38%**", "<span>Cut </span><del>38%</del><ins><b>38%</b></ins>"),
        ("", "[Lark](lark.dev)", "<ins>Lark (https://lark.dev)</ins>"),
        (
            "[Lark](a.dev)",
            "[Lark](b.dev)",
            "<span>Lark </span><del>(https://a.dev)</del><ins>(https://b.dev)</ins>",
        ),
        ("2**8 *or* [x](y)", "", "<del>2**8 *or* [x](y)</del>"),
        ("", "<i> **<u>**", "<ins>&lt;i&gt; <b>&lt;u&gt;</b></ins>"),
        (
            "",
            '[<i>](a.dev/">)',
            "<ins>&lt;i&gt; (https://a.dev/&quot;&gt;)</ins>",
        ),
        ("Engineer", "Manager", "<del>Engineer</del><ins>Manager</ins>"),
        (
            "Was in charge of **all** the night shifts",
            "Ran nights",
            "<del>Was in charge of <b>all</b> the night shifts\n</del><ins>Ran nights</ins>",
        ),
    ],
)
def test_marks_show_as_on_the_page_and_all_else_is_text(old, new, html):
    assert shown(old, new) == html


def test_a_claim_is_picked_out_across_a_mark_and_behind_a_link():
    assert shown("", "For **2** million users", "2** million") == (
        "<ins>For </ins><mark><b>2</b> million</mark><ins> users</ins>"
    )
    assert shown("", "See [Lark](lark.dev)", "lark.dev") == (
        "<ins>See Lark (</ins><mark>https://lark.dev</mark><ins>)</ins>"
    )


@pytest.mark.parametrize(
    ("quote", "words"),
    [
        ("2** million", "2 million"),
        ("Lark](lark.dev) Labs", "Lark Labs"),
        ("Lark [Labs", "Lark Labs"),
        ("[number]", "[number]"),
    ],
)
def test_a_claim_is_quoted_without_half_a_mark(quote, words):
    assert without_marks(quote) == words


@pytest.mark.parametrize(
    ("document", "section"), [("letter", "custom"), *(("resume", k) for k in KINDS)]
)
def test_only_the_fields_that_print_bold_show_it(document, section):
    def saying(text):
        entry = {"id": "e", "title": text, "summary": text, "bullets": [{"id": "b", "text": text}]}
        sections = [{"id": "s", "kind": section, "entries": [entry]}]
        return Document(kind=document, profile={"summary": text}, sections=sections)

    rows = describe(saying(""), saying("**A**"))["rows"]
    assert sorted(map(marked_change, rows)) == ["<ins>**A**</ins>", *["<ins><b>A</b></ins>"] * 3]


def test_a_card_in_the_chat(resume):
    propose(resume, "add_bullet", entry_id="dev", text="Served **2** million users")
    assert "<mark><b>2</b> million" in chat(resume)
    assert "“2 million" in chat(resume)
