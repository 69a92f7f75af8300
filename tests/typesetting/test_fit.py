import pytest

from resumes.document import Layout
from resumes.document.themes import THEMES
from resumes.typesetting import fit, measure, render_pdf
from tests.typesetting.reading import pdfium_pages
from tests.typesetting.samples import PHOTO_ID, career, portrait, restyled


def just_over_a_page(theme="modern"):
    growing = (career(jobs=2, bullets=bullets, theme=theme) for bullets in range(1, 40))
    return next(document for document in growing if measure(document).pages == 2)


def numbers(layout):
    groups = layout.model_dump().values()
    return {name: v for group in groups for name, v in group.items() if type(v) in (int, float)}


@pytest.mark.parametrize("theme", THEMES)
def test_a_resume_just_over_fits_without_smaller_text(theme):
    document = just_over_a_page(theme)
    layout, lines_over = fit(document, 1)
    assert lines_over == 0
    assert len(pdfium_pages(render_pdf(document.model_copy(update={"layout": layout})))) == 1
    assert layout.typography.body_size == document.layout.typography.body_size
    assert Layout.model_validate(layout.model_dump()) == layout


def test_values_are_tidy_and_stay_above_their_floors():
    document = career(jobs=5, bullets=4)
    was, now = numbers(document.layout), numbers(fit(document, 1).layout)
    assert 9.5 <= now["body_size"] < was["body_size"]
    assert min(now[side] for side in ("top", "bottom", "left", "right")) >= 12
    assert all(now[name] <= was[name] for name in was)
    assert all(round(value * 20, 6).is_integer() for value in map(float, now.values()))


def test_values_already_below_the_floors_are_left_alone():
    document = restyled(
        career(jobs=6, bullets=4), typography={"body_size": 8.5}, margins={"left": 8}
    )
    layout = fit(document, 1).layout
    assert layout != document.layout
    assert (layout.typography.body_size, layout.margins.left) == (8.5, 8)


def test_a_resume_that_fits_keeps_its_layout():
    assert fit(career(), 2) == (career().layout, 0)


def test_when_layout_cannot_do_it_the_lines_over_are_counted():
    layout, lines_over = fit(career(jobs=8), 1)
    assert layout is None
    assert 0 < lines_over < measure(career(jobs=8)).lines_over(1)
    assert fit(career(jobs=20), 1).lines_over > lines_over + 12 * 5


def test_a_photo_takes_room():
    document = restyled(career(jobs=1, photo=PHOTO_ID), structure={"photo_size": 45})
    assert measure(document, portrait()).last_page_lines > measure(document).last_page_lines


def test_the_longer_column_decides():
    document = restyled(career(), structure={"columns": 2, "side_sections": ["experience"]})
    assert measure(document).pages == len(pdfium_pages(render_pdf(document))) > 2
