"""Reading a posting from a page or from text. Every employer here is fictional."""

import html
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jobs.reading import MAX_BYTES, MAX_CHARACTERS, Unreadable, read_posting

ABOUT = "You will keep the books of a small café chain, and explain them to its owners. " * 4
DESCRIPTION = f"<p>{ABOUT}</p><h3>Requirements</h3><ul><li><p>GAAP</p><li>P&amp;L <b>work</b></ul>"
TEXT = f"Staff Accountant\n\n{ABOUT.strip()}\nRequirements\n- GAAP\n- P&L work"
SCHEMA = {
    "@type": "JobPosting",
    "title": "Staff Accountant",
    "hiringOrganization": {"name": "Bramble &amp; Co"},
    "jobLocation": {"address": {"addressLocality": "Reno", "addressRegion": "NV"}},
    "description": DESCRIPTION,
}
EXPECTED = ("Staff Accountant", "Bramble & Co", "Reno, NV", TEXT)


def page(data=None, body=""):
    script = f'<script type="application/ld+json">{json.dumps(data)}</script>'
    return f"<!doctype html><html><head>{script}</head><body>{body}</body></html>".encode()


@pytest.mark.parametrize(
    "data",
    [
        SCHEMA,
        [{"@type": "WebSite"}, SCHEMA],
        {"@graph": [SCHEMA | {"@type": ["JobPosting"]}]},
        SCHEMA | {"description": html.escape(DESCRIPTION)},
        SCHEMA | {"hiringOrganization": "Bramble & Co", "jobLocation": [{"address": "Reno, NV"}]},
    ],
)
def test_schema_org(data):
    assert read_posting(page(data, "<h1>Careers</h1>")) == EXPECTED


def test_microdata():
    body = f"""<div itemscope itemtype="https://schema.org/JobPosting">
      <p itemprop="hiringOrganization" itemscope><b itemprop="name">Bramble &amp; Co</b></p>
      <h1 itemprop="title">Staff Accountant</h1><meta itemprop="jobLocation" content="Reno, NV">
      <div itemprop="description">{DESCRIPTION}</div></div>"""
    assert read_posting(page(body=body)) == EXPECTED


def test_schema_fields_beside_the_description_are_kept():
    read = read_posting(page(SCHEMA | {"skills": ["Xero"], "jobLocationType": "TELECOMMUTE"}))
    assert read.text.endswith("Skills:\nXero")
    assert read.place == "Reno, NV; Remote"


def test_a_page_without_schema_gives_its_main_text():
    body = f"""<nav><a href="/">Home</a> <a href="/shop">Shop</a></nav>
      <main><h1>Staff Accountant</h1><p>Location: Reno, NV</p>{DESCRIPTION}</main>"""
    read = read_posting(page(body=body))
    assert (read.title, read.place) == ("Staff Accountant", "Reno, NV")
    assert "GAAP" in read.text
    assert "Shop" not in read.text


@pytest.mark.parametrize(
    "body",
    [
        '<div id="root"></div><noscript>Please enable JavaScript.</noscript>',
        f'<main><p>{"Welcome back to the careers site. " * 9}</p><input type="password"></main>',
    ],
)
def test_a_page_behind_scripts_or_a_login(body):
    with pytest.raises(Unreadable, match=r"login or scripts.*paste it instead"):
        read_posting(page(body=body))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ICU Nurse\nLark Health\nReno, NV\n\nJoin us.", ("ICU Nurse", "Lark Health", "Reno, NV")),
        ("Job title: Chef\nCompany: Heron\nLocation: Leeds", ("Chef", "Heron", "Leeds")),
        ("# Welder at Lark Steel\nRemote", ("Welder", "Lark Steel", "Remote")),
        ("Paralegal\n\nAbout Hart & Voss\nWe sue.", ("Paralegal", "Hart & Voss", "")),
        ("Machinist\nWhy Lark, Why Now", ("Machinist", "", "")),
        ("About the role\nWe need a driver.", ("", "", "")),
        ("We are hiring a teacher who loves <b> tags.", ("", "", "")),
    ],
)
def test_fields_are_guessed_only_where_text_is_clear(text, expected):
    assert read_posting(text.encode()) == (*expected, text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_as_windows_saves_it(encoding):
    assert read_posting(TEXT.replace("\n", "\r\n").encode(encoding)).text == TEXT


@pytest.mark.parametrize(
    ("title", "declared", "actual"),
    [
        ("Аналитик", "windows-1251", "cp1251"),
        ("データ分析", "Shift_JIS", "shift_jis"),
        ("Księgowy", "iso-8859-2", "utf-8"),
        ("Chargé de clientèle", "utf-8", "cp1252"),
    ],
)
def test_a_page_is_read_in_the_encoding_that_it_declares_or_has(title, declared, actual):
    posting = {"@type": "JobPosting", "title": title, "description": "Weld. " * 50}
    data = json.dumps(posting, ensure_ascii=False)
    source = f'<meta charset="{declared}"><script type="application/ld+json">{data}</script>'
    assert read_posting(source.encode(actual)).title == title


def test_text_past_the_limit_is_refused():
    longest = b"weld," * (MAX_CHARACTERS // 5)
    assert read_posting(longest + b"\n\n  ").text == longest.decode()
    with pytest.raises(Unreadable, match="30,001 characters, and the limit is 30,000"):
        read_posting(longest + b"x")


def test_a_long_page_is_cut():
    posting = json.dumps(SCHEMA | {"description": "weld," * 10_000})
    page = f'<script type="application/ld+json">{posting}</script>'
    assert len(read_posting(page.encode()).text) == MAX_CHARACTERS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b" \n", "is empty", id="empty"),
        pytest.param(b"%PDF-1.7", "is a PDF", id="pdf"),
        pytest.param(bytes(range(256)), "is neither text", id="binary"),
        pytest.param(b"a" * (MAX_BYTES + 1), "is larger than 5 MB", id="large"),
    ],
)
def test_refusals_name_the_file_and_the_cause(data, cause):
    with pytest.raises(Unreadable, match=f"“job.txt” {cause}"):
        read_posting(data, "job.txt")


VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=8) | st.sampled_from(["</p>", "\ud800", "&#0;"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "address"]), inner)
    ),
    max_leaves=4,
)
PAGES = st.dictionaries(st.sampled_from([*SCHEMA, "skills"]), VALUES).map(
    lambda changes: page(SCHEMA | changes)
)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(PAGES | st.binary(max_size=40) | st.text(max_size=40).map(lambda t: f"<!{t}".encode()))
def test_anything_is_read_into_storable_text_or_refused(data):
    with suppress(Unreadable):
        read = read_posting(data)
        assert read.text
        assert b"\0" not in "".join(read).encode()
