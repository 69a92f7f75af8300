import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from resumes.document import Bullet, Document, Entry, Section
from resumes.document.inline import Span, plain, spans
from resumes.document.words import ShownChanges, changes_to_show, compare_words

quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("2023", "2023"),
        ("2023-5", "2023-05"),
        ("May 2023", "2023-05"),
        ("sept. 2020", "2020-09"),
        ("05/2021", "2021-05"),
        ("2016-07-01T00:00:00-08:00", "2016-07-01"),
        (" Current ", "present"),
        ("Summer 2017", "Summer 2017"),
        ("2019-20", "2019-20"),
    ],
)
def test_a_date_keeps_its_precision_and_a_label_stays(typed, stored):
    assert Entry(start=typed).start == stored


@pytest.mark.parametrize(
    "text",
    [
        "<1%",
        "1A*",
        "C#",
        "__init__",
        "2**3 and 4**5",
        "f[i](j)",
        "[x](javascript:alert(1))",
        "** a**",
    ],
)
def test_only_the_two_marks_are_marks(text):
    assert spans(text) == [Span(text)]


def test_bold_and_links_nest():
    assert spans("**a [b](example.com)** c") == [
        Span("a ", bold=True),
        Span("b", bold=True, url="https://example.com"),
        Span(" c"),
    ]
    assert plain("[**b**](https://example.com/a_(b))") == "b"


def test_text_loses_only_what_cannot_be_stored():
    assert Bullet(text=" a\0b\r\nc\u200d ").text == "ab c\u200d"
    assert Entry(summary="a\r\n\r\n\r\nb").summary == "a\n\nb"


@quick
@given(st.text("ab ,.王\n"), st.text("ab ,.王\n"))
def test_a_word_diff_spells_both_texts(old, new):
    pieces = compare_words(old, new)
    assert "".join(piece.text for piece in pieces if piece.change != "added") == old
    assert "".join(piece.text for piece in pieces if piece.change != "removed") == new


def test_adding_to_a_list_does_not_mark_the_last_item():
    assert compare_words("Go, Rust", "Go, Rust, C") == [("Go, Rust", "same"), (", C", "added")]


@pytest.mark.parametrize(
    ("entries", "limit"),
    [
        ([{"bullets": [{}] * 500}] * 10, "5,000 sections"),
        ([{"summary": "x" * 20_000}] * 21, "400,000 characters"),
        ([{"summary": "x\n" * 4_000}] * 2, "6,000 skills and line breaks"),
        ([{"id": "same"}] * 2, "already in use"),
        ([{"id": "profile"}], "already in use"),
    ],
)
def test_limits_are_named(entries, limit):
    with pytest.raises(ValidationError, match=limit):
        Document(sections=[Section(kind="custom", entries=entries)])


def test_a_heavy_rewrite_is_shown_as_two_texts_and_a_light_one_word_by_word():
    old = "Cut errors in the carrier API by a third for all of the night shifts"
    new = "Made the carrier feed more reliable for customers across the freight network"
    assert changes_to_show(old, new) == ShownChanges([(old, "removed"), (new, "added")], True)
    light = old.replace("Cut", "Reduced").replace("night", "late")
    assert changes_to_show(old, light) == ShownChanges(compare_words(old, light), False)
    assert changes_to_show(old, "Made deliveries reliable").whole
    assert not changes_to_show(old, "").whole
    assert not changes_to_show("Engineer", "Manager").whole
