from io import BytesIO
from zipfile import ZipFile

import docx
import pypdfium2
import pytest
from markdown_it import MarkdownIt

from resumes.document import Bullet, Document, Entry, Link, Profile, Section
from resumes.document.photo import photo_id
from resumes.exporters import FORMATS
from resumes.importers import read_resume
from tests.exporters.documents import AS_TYPED


def from_markdown(data):
    blocks = [block.children or [] for block in MarkdownIt().parse(data.decode())]
    return " ".join(token.content for block in blocks for token in block if token.type == "text")


def from_json(data):
    return FORMATS["txt"].write(read_resume(data).document).decode()


READERS = {
    "pdf": lambda data: pypdfium2.PdfDocument(data)[0].get_textpage().get_text_bounded(),
    "docx": lambda data: " ".join(p.text for p in docx.Document(BytesIO(data)).paragraphs),
    "md": from_markdown,
    "txt": bytes.decode,
    "json": from_json,
    "json-resume": from_json,
}


@pytest.mark.parametrize("format", FORMATS)
def test_text_is_exported_as_typed(format):
    line = " ".join(AS_TYPED)
    entry = Entry(title=line, summary=line, bullets=[Bullet(text=line)], keywords=[line])
    document = Document(
        profile=Profile(headline=line, summary=line),
        sections=[Section(kind="projects", entries=[entry])],
    )
    assert READERS[format](FORMATS[format].write(document)).count(line) == 6


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_document_exports(format):
    assert READERS[format](FORMATS[format].write(Document())).strip() == ""


def everything_in(format, data):
    if format == "docx":
        archive = ZipFile(BytesIO(data))
        return b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    return data + READERS[format](data).encode()


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("hidden", [True, False])
def test_what_is_hidden_reaches_only_rezzys_own_json(format, hidden, photo):
    fields = ["headline", "email", "phone", "location", "summary"]
    profile = Profile(
        **{field: f"secret{number}" for number, field in enumerate(fields)},
        photo=photo_id(photo),
        links=[Link(url="secret5.example.com", hidden=hidden)],
        hidden_fields=[*fields, "photo"] * hidden,
    )
    jobs = [
        Entry(title="Cook", bullets=[Bullet(text="secret6", hidden=hidden)]),
        Entry(title="secret7", hidden=hidden),
    ]
    sections = [
        Section(kind="experience", entries=jobs),
        Section(kind="custom", title="secret8", entries=[Entry(title="secret9")], hidden=hidden),
    ]
    data = FORMATS[format].write(Document(profile=profile, sections=sections), photo)
    found, shown = everything_in(format, data).lower(), format == "json" or not hidden
    assert [b"secret%d" % number in found for number in range(10)] == [shown] * 10
    has_photo = any(sign in found for sign in (b"image/jpeg", b"photo.png", b"dctdecode"))
    assert has_photo == (shown and format not in ("md", "txt"))
