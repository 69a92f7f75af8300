import io

import pytest
from PIL import Image

from resumes.document.outline import outline
from resumes.document.photo import photo_id, prepare_photo
from resumes.document.themes import THEMES, with_theme
from resumes.examples import EXAMPLES, example
from resumes.exporters import FORMATS
from resumes.importers import read_resume


def printed(document):
    """Every field as it prints. Two columns do not show the order of their sections."""
    page = outline(document)
    sections = {
        (section.kind, section.heading): [
            entry._replace(
                id="", bullets=[b.text for b in entry.bullets], start=entry.dates, end=""
            )
            for entry in section.entries
        ]
        for section in page.sections
    }
    return page.name, page.headline, page.contacts, page.summary, sections


@pytest.mark.parametrize("name", EXAMPLES)
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("format", ["pdf", "docx"])
def test_an_export_comes_back_with_every_field(format, theme, name):
    document = example(name)
    document.layout = with_theme(document.layout, theme)
    found = read_resume(FORMATS[format].write(document))
    assert printed(found.document) == printed(document)
    assert found.unplaced == []


@pytest.mark.parametrize("format", ["pdf", "docx"])
def test_the_photo_comes_back(format):
    file, document = io.BytesIO(), example("nurse")
    Image.new("RGB", (200, 200), "red").save(file, "PNG")
    photo = prepare_photo(file.getvalue())
    document.profile.photo = photo_id(photo)
    found = read_resume(FORMATS[format].write(document, photo))
    assert found.document.profile.photo == photo_id(found.photo)
    assert Image.open(io.BytesIO(found.photo)).getpixel((100, 100))[0] > 240
