from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from resumes.document import Bullet, Document, Entry, Link, Profile, Section
from resumes.document.inline import spans
from resumes.exporters import FORMATS
from tests.exporters.documents import seeded, texts

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def parsed(document):
    """Each block's opening tags, and its characters with whether each is bold and a link."""
    tags = []
    for block in MARKDOWN.parse(FORMATS["md"].write(document, None).decode()):
        if block.type != "inline":
            assert block.nesting, block
            tags = [*tags, block.tag] if block.nesting > 0 else tags[:-1]
            continue
        characters, marks = [], {"strong": False, "a": False}
        for token in block.children:
            if token.tag in marks:
                marks[token.tag] = token.nesting > 0
                continue
            text = {"text": token.content, "hardbreak": "\n"}[token.type]
            characters += [(character, *marks.values()) for character in text]
        yield " ".join(tags), characters


def marked(text):
    return [
        (character, span.bold, bool(span.url)) for span in spans(text) for character in span.text
    ]


@seeded(400)
@given(st.builds(str.__add__, texts, texts))
def test_in_markdown_text_stays_text_and_marks_stay_marks(text):
    entry = Entry(title=text, summary=text, bullets=[Bullet(text=text)])
    document = Document(sections=[Section(kind="experience", entries=[entry])])
    expected = [
        ("h3", [(character, False, False) for character in entry.title]),
        *(("p", marked(paragraph)) for paragraph in entry.summary.split("\n\n")),
        ("ul li p", marked(entry.bullets[0].text)),
    ]
    assert list(parsed(document))[1:] == [block for block in expected if block[1]]


FICTIONAL = Document(
    language="de",
    profile=Profile(
        name="Ada Muster",
        email="ada@example.com",
        links=[Link(url="example.com/ada", label="Blog")],
        summary="Sieh [**meine** Arbeit](example.com/a_(1))",
    ),
    sections=[
        Section(
            kind="experience",
            entries=[
                Entry(title="Chefin", organization="Acme", start="2023", end="present"),
                Entry(title="Köchin", organization="Acme", bullets=[Bullet(text="**40%** mehr")]),
                Entry(organization="Imbiss"),
            ],
            title="Beruf",
        ),
        Section(kind="skills", title="Können", entries=[Entry(title="IT", keywords=["C#", "Go"])]),
        Section(kind="awards", entries=[Entry()]),
    ],
)


def test_markdown():
    assert FORMATS["md"].write(FICTIONAL, None).decode().split("\n\n") == [
        "# Ada Muster",
        "[ada@example.com](mailto:ada@example.com) · [Blog](https://example.com/ada)",
        r"Sieh **[meine](https://example.com/a_\(1\))**[ Arbeit](https://example.com/a_\(1\))",
        "## Beruf",
        "### Acme",
        "#### Chefin",
        "2023 – heute",
        "#### Köchin",
        "- **40%** mehr",
        "### Imbiss",
        "## Können",
        "- **IT**: C#, Go\n",
    ]


def test_plain_text():
    assert FORMATS["txt"].write(FICTIONAL, None).decode().split("\n\n") == [
        "Ada Muster\nada@example.com\nBlog (https://example.com/ada)",
        "Sieh meine Arbeit (https://example.com/a_(1))",
        "Beruf\n=====\nChefin\nAcme | 2023 – heute",
        "Köchin\nAcme\n- 40% mehr",
        "Imbiss",
        "Können\n======\nIT: C#, Go\n",
    ]
