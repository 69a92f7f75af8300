"""What is decided from the widths of letters must agree with what Typst then does."""

import random
from typing import get_args

import pytest

from resumes.document.layout import Font, ThemeName
from resumes.typesetting import extent, measure, render_pdf
from resumes.typesetting.compose import compose
from resumes.typesetting.engine import evaluate, export
from tests.typesetting.reading import character_boxes, pdfium_text
from tests.typesetting.samples import (
    PHOTO_ID,
    RESULTS,
    THINGS,
    career,
    job,
    portrait,
    restyled,
    resume,
    section,
)

ODD_WORDS = "AVATAR WWW iii 1,711 : ( ) « Łódź Привет 王 **bold** example.com/a-very/long/address"
WORDS = " ".join([*THINGS, *RESULTS, ODD_WORDS]).split()
FONTS = list(enumerate(get_args(Font)))


def scrambled(seed, font):
    pick, themes = random.Random(seed), get_args(ThemeName)
    document = career(theme=themes[seed % len(themes)], photo=PHOTO_ID)
    for entry in document.sections[0].entries:
        entry.title = " ".join(pick.choices(WORDS, k=pick.randint(1, 10)))
        for bullet in entry.bullets:
            bullet.text = " ".join(pick.choices(WORDS, k=pick.randint(2, 36)))
    typography = {"body_font": font, "body_size": 8 + seed % 7, "justify": seed % 3 == 0}
    return restyled(document, typography=typography)


def printed_lines(files):
    return pdfium_text(export(files, "pdf")[0]).splitlines()


@pytest.mark.parametrize(("seed", "font"), FONTS)
def test_a_sketch_ends_where_the_document_does(seed, font):
    document = scrambled(seed, font)
    whole, sketch = (
        evaluate(compose(document, portrait(), sketch=sketch), extent._ENDS)
        for sketch in (False, True)
    )
    assert sketch == [pytest.approx(end) for end in whole]


@pytest.mark.parametrize(("seed", "font"), FONTS)
def test_breaking_greedily_gives_the_lines_that_weighing_them_would(seed, font):
    document = scrambled(seed, font)
    for entry in document.sections[0].entries:  # One such letter makes every line greedy.
        for item, name in [(entry, "title"), *((bullet, "text") for bullet in entry.bullets)]:
            setattr(item, name, getattr(item, name).replace("王", "W"))
    files = compose(document, None)
    weighed = files["columns.json"].replace(b"]],true]", b"]],false]")
    assert weighed != files["columns.json"]
    assert printed_lines(files) == printed_lines(files | {"columns.json": weighed})


@pytest.mark.parametrize("style", ["dots", "bars", "icons"])
@pytest.mark.parametrize("font", ["Source Sans 3", "IBM Plex Mono", "Montserrat"])
def test_contacts_that_surely_fit_print_as_they_would_if_measured(font, style):
    sure = []
    for letters in range(5, 70, 8):
        document = resume(location="W" * letters, email="ann@example.com", phone="555 0100")
        look = {"typography": {"body_font": font}, "structure": {"contact_style": style}}
        files = compose(restyled(document, **look), None)
        measured = files["header.json"].replace(b'"contacts_fit":true', b'"contacts_fit":false')
        sure.append(measured != files["header.json"])
        assert printed_lines(files) == printed_lines(files | {"header.json": measured})
    assert sure[0] and not sure[-1]


def test_a_bullet_reworded_to_as_many_lines_is_counted_without_typesetting(monkeypatch):
    before = measure(resume(section("experience", job(bullets=["Built it", "Ran it " * 30]))))
    monkeypatch.delattr(extent, "evaluate")
    reworded = job(bullets=["Built **all** of it", "Led it " * 28])
    assert measure(resume(section("experience", reworded))) == before


@pytest.mark.parametrize("words_before", range(14, 26))
def test_a_hyphenated_word_stays_whole_wherever_the_line_ends(words_before):
    bullet = "once " * words_before + "telecommunications-driven design"
    pdf = render_pdf(resume(section("experience", job(bullets=[bullet]))))
    assert "telecommunications-driven" in pdfium_text(pdf)


@pytest.mark.parametrize(
    "name",
    [
        "WILLIAM WOMMWAM",
        "Anna-Maria Müller-Lüdenscheidt",
        "Maria del Carmen de la Fuente y Rodríguez",
        "Venkatanarasimharajuvaripeta Subramanian",
    ],
)
def test_a_long_name_in_the_sidebar_theme_stays_whole_and_large(name):
    pdf = render_pdf(career(jobs=1, theme="sidebar", name=name))
    text = pdfium_text(pdf)
    assert text.split()[: len(name.split())] == name.split()
    assert text[: len(name)].count("\n") < 3
    _, _, top, _, bottom = next(character_boxes(pdf))[0]
    assert bottom - top > 10
