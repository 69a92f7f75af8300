"""The pages that the browser shows: their marks, their spots and their SVG."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
import typst
from PIL import Image, ImageChops

from resumes.document import Bullet, Entry, Link
from resumes.document.inline import spans
from resumes.typesetting import measure, render_pages, render_pdf, render_thumbnail
from resumes.typesetting.marks import mark_words
from tests.typesetting.samples import PHOTO_ID, career, portrait, restyled, resume

HIGHLIGHTS = {"#c9f2d3": "added", "#fdeea0": "updated", "#fddcdc": "removed", "#d9e7fd": "moved"}


def marked(edit, theme="modern"):
    before = career(jobs=3, bullets=3, theme=theme, photo=PHOTO_ID)
    after = before.model_copy(deep=True)
    edit(after)
    return render_pages(after, portrait(), before)


def changed(pages):
    return {spot.target for page in pages for spot in page.spots if spot.changed}


def marks(pages):
    svg = b"".join(page.svg for page in pages).decode()
    return {mark for color, mark in HIGHLIGHTS.items() if color in svg}


def jobs(document):
    return document.sections[0].entries


def move_last_first(items):
    items.insert(0, items.pop())


EDITS = {
    "add a bullet": (
        lambda d: jobs(d)[0].bullets.append(Bullet(id="new", text="Did more")),
        {"new.text"},
        {"added"},
    ),
    "reword a title": (
        lambda d: setattr(jobs(d)[2], "title", "Chief"),
        {"job2.title"},
        {"removed", "updated"},
    ),
    "remove a bullet": (lambda d: jobs(d)[0].bullets.pop(1), {"job0-1.text"}, {"removed"}),
    "hide a bullet": (
        lambda d: setattr(jobs(d)[0].bullets[1], "hidden", True),
        {"job0-1.text"},
        {"removed"},
    ),
    "move a bullet": (lambda d: move_last_first(jobs(d)[0].bullets), {"job0-2.text"}, {"moved"}),
    "move a section": (lambda d: move_last_first(d.sections), {"s-languages.title"}, {"moved"}),
    "add a skill": (
        lambda d: d.sections[4].entries[0].keywords.append("Zig"),
        {"skill0.keywords"},
        {"added"},
    ),
    "add a link": (
        lambda d: d.profile.links.append(Link(url="example.org")),
        {"profile.links"},
        {"added"},
    ),
    "hide the phone": (
        lambda d: d.profile.hidden_fields.append("phone"),
        {"profile.phone"},
        {"removed"},
    ),
    "hide the photo": (lambda d: d.profile.hidden_fields.append("photo"), {"profile.photo"}, set()),
    "rename an employer of a group": (
        lambda d: setattr(jobs(d)[1], "organization", "Harborline Group"),
        {"job1.organization"},
        {"removed", "updated"},
    ),
    "add a position to a group": (
        lambda d: jobs(d).insert(0, Entry(id="new", title="VP", organization="Harborline Freight")),
        {"new.title"},
        {"added"},
    ),
    "remove a section": (
        lambda d: d.sections.pop(),
        {"s-languages.title", "english.title", "english.detail", "polish.title", "polish.detail"},
        {"removed"},
    ),
}


@pytest.mark.parametrize("theme", ["modern", "sidebar"])
@pytest.mark.parametrize("name", EDITS)
def test_an_edit_marks_what_it_changes_and_nothing_else(name, theme):
    edit, targets, kinds = EDITS[name]
    pages = marked(edit, theme)
    assert (changed(pages), marks(pages)) == (targets, kinds)


def test_a_removed_bullet_stays_in_its_old_place():
    spots = marked(lambda d: jobs(d)[0].bullets.pop(1))[0].spots
    order = dict.fromkeys(spot.target for spot in spots if spot.target.startswith("job0-"))
    assert list(order) == ["job0-0.text", "job0-1.text", "job0-2.text"]


def test_only_the_words_that_differ_are_marked():
    found = mark_words(spans("Cut the cost by half"), spans("Cut the **cost** by 60%"))
    assert [(span.text, mark) for span, mark in found if mark] == [
        ("cost", "updated"),
        ("half", "removed"),
        ("60%", "updated"),
    ]


def test_words_added_after_a_comma_print_as_they_will():
    found = mark_words(spans("Met clients"), spans("Met clients, weekly"))
    assert "".join(each.span.text for each in found) == "Met clients, weekly"


def test_each_mark_has_a_line_of_its_own_besides_its_colour():
    def lines(name):
        svg = marked(EDITS[name][0])[0].svg.decode()
        return svg.count("stroke="), frozenset(re.findall(r'stroke-dasharray="([^"]+)"', svg))

    plain = render_pages(career(jobs=3, bullets=3, photo=PHOTO_ID), portrait())[0]
    found = [lines(name) for name in ("add a bullet", "reword a title", "move a bullet")]
    assert all(count > plain.svg.count(b"stroke=") for count, _ in found)
    assert len({dashes for _, dashes in found}) == 3


def test_a_change_of_layout_simply_applies():
    before = career()
    after = restyled(
        before, structure={"columns": 2, "date_format": "year", "summary_heading": True}
    )
    assert render_pages(after, before=before) == render_pages(after)


def test_an_unchanged_page_keeps_its_bytes():
    document = career()
    first, second = render_pages(document)
    document.sections[-1].entries[0].detail = "Żółć"
    assert [
        page.svg == was.svg
        for page, was in zip(render_pages(document), (first, second), strict=True)
    ] == [
        True,
        False,
    ]


@pytest.mark.parametrize("theme", ["modern", "sidebar", "editorial"])
def test_the_rewritten_svg_looks_like_typsts_own_rendering(theme):
    document = career(jobs=2, theme=theme, photo=PHOTO_ID, name="Ada 王 ليلى प्रिया สมชาย")
    svg = render_pages(document, portrait())[0].svg
    source = b"#set page(width: 612pt, height: 792pt, margin: 0pt)\n#image(bytes(sys.inputs.svg))"
    drawn = typst.compile(
        source, format="png", ppi=144, sys_inputs={"svg": svg.decode()}, ignore_system_fonts=True
    )
    files = (drawn, render_thumbnail(document, portrait(), 1224))
    ours, theirs = (Image.open(BytesIO(file)).convert("L").reduce(4) for file in files)
    assert ImageChops.difference(ours, theirs).getextrema()[1] < 48


def test_the_svg_holds_only_shapes():
    svg = render_pages(career(summary='<script>x</script> [a](https://example.com/"><g>)'))[0].svg
    tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(svg).iter()}
    assert tags <= {"svg", "g", "path", "defs"}


def test_many_threads_get_their_own_documents():
    documents = [resume(name=f"Person {number}", summary="word " * number) for number in range(24)]

    def everything(document):
        return render_pages(document), render_pdf(document), measure(document)

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(everything, documents)) == list(map(everything, documents))


MEMORY_PROBE = """
import resource
from resumes.typesetting import measure, render_pdf
from tests.typesetting.samples import career

for seeds in (range(25), range(25, 100)):
    for work in (measure, render_pdf):
        for seed in seeds:
            work(career(jobs=3, seed=seed))
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def test_memory_does_not_grow_with_the_number_of_documents():
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", MEMORY_PROBE], cwd=root)
    warm, later = map(int, output.split())
    assert later < warm * 1.25
