"""Every layout value shows, and no combination of them loses or hides text."""

import random
from itertools import combinations
from typing import Literal, get_args, get_origin

import pytest
from PIL import ImageChops

from resumes.document import Layout
from resumes.document.layout import Colors, ThemeName
from resumes.document.themes import THEMES, with_theme
from resumes.typesetting import render_pages, render_pdf
from resumes.typesetting.palette import contrast, palette
from tests.typesetting.reading import character_boxes, pdfium_text, picture
from tests.typesetting.samples import PHOTO_ID, career, portrait, restyled, themed

FIELDS = {
    (group, name): field
    for group, model in Layout.model_fields.items()
    for name, field in model.annotation.model_fields.items()
    if name != "theme"
}
PHOTO = portrait()


def choices(field):
    if get_origin(field.annotation) is Literal:
        return list(get_args(field.annotation))
    if field.annotation is bool:
        return [False, True]
    if field.annotation is float:
        return [field.metadata[0].ge, field.metadata[1].le]
    if field.annotation is str:
        return ["#b00020", "#003300"]
    return [["skills"], ["s-experience"]]


def look(document):
    pages = picture(render_pdf(document, PHOTO))
    return b"".join(page.tobytes() for page in pages)


@pytest.mark.parametrize(("group", "name"), FIELDS)
def test_every_choice_of_every_field_changes_the_page(group, name):
    options = {
        "page_numbers": {"jobs": 8},
        "bottom": {"jobs": 8},
        "hyphenate": {"summary": "telecommunications " * 40},
    }
    document = career(**{"jobs": 2, "bullets": 2, "photo": PHOTO_ID} | options.get(name, {}))
    if name.startswith("side") or name == "column_gap":
        document = restyled(document, structure={"columns": 2})
    values = choices(FIELDS[group, name])[:7]
    assert len({look(restyled(document, **{group: {name: v}})) for v in values}) == len(values)


def test_every_field_has_a_title():
    assert [key for key, field in FIELDS.items() if not field.title] == []


@pytest.mark.parametrize("seed", range(40))
def test_any_combination_keeps_every_letter_on_the_paper(seed):
    pick = random.Random(seed)
    groups = {group: {} for group in Layout.model_fields}
    for (group, name), field in FIELDS.items():
        if pick.random() < 0.6:
            groups[group][name] = pick.choice(choices(field))
    groups["typography"]["hyphenate"] = False
    plain = career(jobs=3, bullets=2, photo=PHOTO_ID)
    document = restyled(themed(plain, pick.choice(list(THEMES))), **groups)
    paper = render_pages(document, PHOTO)[0]
    boxes = [*page for page in character_boxes(render_pdf(document, PHOTO))]
    for _, left, top, right, bottom in boxes:
        assert 0 < left <= right < paper.width
        assert 0 < top <= bottom < paper.height
    letters = "".join(character for character, *_ in boxes).lower()
    for word in ("quill", "harborline", "slowlane", "cascade", "polish", "infrastructure"):
        assert word in letters


@pytest.mark.parametrize(
    "ground", ["#000000", "#1b5a8c", "#767676", "#ff0000", "#ffff00", "#f5f5f5"]
)
def test_text_is_readable_on_any_fill(ground):
    for colors in (Colors(), Colors(**dict.fromkeys(Colors.model_fields, ground))):
        inks = palette(colors, ground, is_page=False)
        for ink in (inks.text, inks.muted, inks.accent, inks.heading, inks.name):
            assert contrast(ink, ground) >= 4.5


@pytest.mark.parametrize(
    ("fill", "target"), [("sidebar", "english.title"), ("header", "profile.name")]
)
def test_text_on_a_fill_of_its_own_colour_is_turned_light(fill, target):
    document = restyled(career(jobs=1), structure={"columns": 2}, background={fill: "#1d232b"})
    spot = next(spot for spot in render_pages(document)[0].spots if spot.target == target)
    box = [round(2 * at) for at in (spot.x, spot.y, spot.x + spot.width, spot.y + spot.height)]
    darkest, lightest = picture(render_pdf(document), 2)[0].crop(box).convert("L").getextrema()
    assert (darkest < 50, lightest > 220) == (True, True)


def test_the_themes_are_those_that_a_layout_may_name():
    assert list(THEMES) == list(get_args(ThemeName))
    assert THEMES["modern"].layout == Layout()


def test_any_two_themes_differ_in_structure():
    for one, other in combinations(THEMES.values(), 2):
        theirs = dict(other.layout.structure)
        differing = {name for name, value in one.layout.structure if value != theirs[name]}
        assert len(differing - {"theme", "photo_size", "photo_shape"}) >= 3, (
            one.title,
            other.title,
        )


def test_a_theme_keeps_the_paper_the_date_format_and_the_side_sections():
    chosen = {"date_format": "year", "side_sections": ["awards"]}
    layout = restyled(career(), margins={"paper": "a4"}, structure=chosen).layout
    changed = with_theme(layout, "sidebar")
    assert changed.margins.paper == "a4"
    assert changed.structure.model_dump(include=set(chosen)) == chosen
    assert THEMES["sidebar"].layout.margins.paper == "letter"


def test_the_photo_prints_only_if_it_is_set_and_not_hidden():
    def shows(**profile):
        document = career(jobs=1, **profile)
        with_file, without = (picture(render_pdf(document, photo))[0] for photo in (PHOTO, None))
        return ImageChops.difference(with_file, without).getbbox() is not None

    assert shows(photo=PHOTO_ID)
    assert not shows(photo=PHOTO_ID, hidden_fields=["photo"])
    assert not shows()


def test_a_letter_has_one_column_and_no_stock_headings():
    letter = career(jobs=1, theme="sidebar").model_copy(update={"kind": "letter"})
    assert not {"EXPERIENCE", "SUMMARY", "CONTACT"} & set(pdfium_text(render_pdf(letter)).split())
    lefts = {spot.target: spot.x for spot in render_pages(letter)[0].spots}
    assert lefts["job0.title"] == lefts["degree.title"]
