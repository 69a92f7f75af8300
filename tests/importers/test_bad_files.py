import contextlib
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resumes.document.errors import Refused
from resumes.examples import example
from resumes.exporters import FORMATS
from resumes.importers import Scanned, read_resume
from tests.importers.files import TEXT, pdf, scan, word, zipped

BODY = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">{}</w:document>'


def word_xml(inside):
    return zipped({"word/document.xml": BODY.format(inside)})


def encrypted():
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/Root"
    return scan().replace(b"/Root", lock.encode())


def laughs():
    levels = "".join(f"  k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]\n" for n in range(9))
    return f"cv:\n  k0: &k0 x\n{levels}".encode()


REFUSED = {
    "encrypted with a password.*print it": encrypted,
    "damaged PDF.*again": lambda: pdf("Ann")[:300],
    "only blank pages": lambda: pdf("#pagebreak()"),
    "31 pages, and the limit is 30": lambda: pdf("A #pagebreak()" * 30 + "A"),
    "old Word file.*save it as .docx": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "Pages file.*Export To": lambda: zipped({"Index/Document.iwa": "x"}),
    "OpenDocument": lambda: zipped({"content.xml": "x"}),
    "neither a Word file nor LinkedIn": lambda: zipped({"cv.pdf": "x"}),
    "a picture.*paste its text": lambda: b"\x89PNG\r\n\x1a\n",
    "web page.*Print it to PDF": lambda: b"<!DOCTYPE html><p>Ann",
    "not Unicode.*UTF-8": lambda: "Zoë Fictional".encode("cp1252"),
    "is damaged": lambda: word(lambda document: None)[:900],
    "damaged. Download": lambda: word_xml("<w:p>"),
    "has no text": lambda: word(lambda document: None),
    "unzipped: the limit is 12 MB": lambda: word_xml(" " * 13_000_000),
    "unzipped: the limit is 100 MB": lambda: zipped({str(n): "" for n in range(2_001)}),
    "over 100 levels": lambda: word_xml("<w:sdt>" * 150 + "</w:sdt>" * 150),
    "nested too deeply: over 100": lambda: word_xml("<w:sdt>" * 5_000 + "</w:sdt>" * 5_000),
    "over 40 levels": lambda: b"# Ann\n" + b">" * 100 + b" x",
    "10,000 lines": lambda: b"a\n" * 30_000,
    "over 50,000 values": laughs,
    "not YAML.*line 3": lambda: b"cv:\n  name: [\n",
    "LinkedIn's comma-separated header": lambda: zipped(
        {"Positions.csv": "Company Name;Title\nA;B"}
    ),
    "does not read as a resume": lambda: b"12 34",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(Refused, match=cause) as refusal:
        read_resume(REFUSED[cause]())
    assert not isinstance(refusal.value, Scanned)


def test_a_scan_is_refused_as_one():
    with pytest.raises(Scanned, match=r"no text to read\. Import it with Claude"):
        read_resume(scan())


def test_a_word_file_cannot_pull_in_another_file(tmp_path):
    (tmp_path / "other").write_text("Outside")
    doctype = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{(tmp_path / "other").as_uri()}">]>'
    xml = doctype + BODY.format("<w:p><w:r><w:t>Ann Fictional &e;</w:t></w:r></w:p>")
    assert read_resume(zipped({"word/document.xml": xml})).source == ["Ann Fictional"]


@pytest.mark.parametrize("format", ["pdf", "docx"])
def test_a_corrupted_file_is_read_or_refused(format):
    data, chance = FORMATS[format].write(example("nurse")), random.Random(1)
    for _ in range(25):
        broken = bytearray(data)
        for _ in range(4):
            broken[chance.randrange(len(data))] = chance.randrange(256)
        with contextlib.suppress(Refused):
            document = read_resume(bytes(broken)).document
            assert document.revalidated() == document


LINES = [
    *TEXT.splitlines(),
    "Languages",
    "Awards",
    "Publications",
    "References",
    "Projects",
    "Summary",
]
SCRAPS = [
    "## ",
    "**",
    "- ",
    "\t",
    "(",
    ")",
    ": ",
    ", ",
    " – ",
    "|",
    "2020",
    "Zebra",
    "王",
    "Remote",
    "\n",
    "\n\n",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([f"\n{line}" for line in LINES] + SCRAPS), max_size=30))
def test_text_of_any_shape_is_refused_or_keeps_its_words(parts):
    text = "".join(parts)
    try:
        found = read_resume(text.encode())
    except Refused:
        return
    kept = (FORMATS["txt"].write(found.document).decode() + " ".join(found.unplaced)).lower()
    for name in re.findall(
        r"\b(?:Zebra|Quillo|Finch|Fergusson|Figma|icons|Pune|Fictional)\b", text
    ):
        assert name.lower() in kept
