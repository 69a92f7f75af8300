"""Everyone here is fictional."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.rosters import Unreadable, read_file, read_text

A, B = "ada@example.com", "ben@example.com"
TABLE = f"Name,Email,Cohort\nJosé Núñez,{A},Spring\nBen O’Neil,{B},\n"


def people(rows):
    assert [row.problem for row in rows if row.problem] == []
    return [(row.name, row.email) for row in rows]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"{A}, {B}", ["", ""]),
        (f"{A};{B};", ["", ""]),
        (f"{A} {B}", ["", ""]),
        (f"- {A.upper()}\r\n\r\n2. mailto:{B}\u200b", ["", ""]),
        (f"Ada Ames <{A}>, Ben <{B}>", ["Ada Ames", "Ben"]),
        (f"Ada <{A}> Ben <{B}>", ["Ada", "Ben"]),
        (f'"Ames, Ada" <{A}>, {B}', ["Ames, Ada", ""]),
        (f"Ames, Ada <{A}>; Best, Ben <{B}>", ["Ames, Ada", "Best, Ben"]),
        (f"'{A}' <{A}>; <{B}>", ["", ""]),
        (f"17\tAda\tAmes\t{A}\n18\tBen\tBest\t{B}", ["Ada Ames", "Ben Best"]),
        (f"{A},Ada\n{B},Ben", ["Ada", "Ben"]),
        (f"Ada Ames {A}\nBen Best ({B})", ["Ada Ames", "Ben Best"]),
        (f"Last name,First name,E-mail Address\nAmes,Ada,{A}\nBest,,{B}", ["Ada Ames", "Best"]),
        (f"Vorname;Name;E-Mail\nAda;Ames;{A}\nBen;Ben Best;{B}", ["Ada Ames", "Ben Best"]),
        (f'Name,School email\n"Ames, Ada",{A}\n"Ben\nBest",{B}', ["Ames, Ada", "Ben Best"]),
        (f"Parent email,Email\nmum@example.com,{A}\n,{B}", ["", ""]),
    ],
)
def test_lists_as_people_paste_them(text, names):
    assert people(read_text(text)) == list(zip(names, (A, B), strict=True))


@pytest.mark.parametrize(
    "data",
    [
        TABLE.encode(),
        TABLE.encode("utf-8-sig"),
        TABLE.replace("\n", "\r\n").encode("cp1252"),
        TABLE.replace(",", "\t").encode("utf-16"),
        TABLE.replace("\n", "\r").encode(),
        f"sep=;\n{TABLE.replace(',', ';')}".encode(),
        f"Class list,,\n,,\n{TABLE},,\n,,\n".encode(),
        TABLE.replace(",", " , ").encode(),
        f"{TABLE}Name,Email,Cohort\n".encode(),
    ],
)
def test_files_as_spreadsheets_save_them(data):
    rows = read_file(data)
    assert people(rows) == [("José Núñez", A), ("Ben O’Neil", B)]
    assert [row.cohort for row in rows] == ["Spring", ""]


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("Ben,,", "There is no address"),
        ("Ben,ben.example.com,", "no @"),
        ("Ben,ben@example,", "incomplete"),
        ("Ben,ben best@example.com,", "no spaces"),
        ("Ben,ben..best@example.com,", "not a valid address"),
        (f"Ben,{B} {A},", "more than one @"),
        (f"Best, Ben,{B},", "not in the email column"),
        (f"Ben,{B},student", "“student” is not a role"),
        (f"Ben,{B},Owner", "Nobody is invited as an owner"),
        (f"{'B' * 101},{B},", "at most 100 characters"),
    ],
)
def test_a_bad_row_says_where_and_why(row, problem):
    good, bad = read_text(f'Name,Email,Role\n"Ada\nAmes",{A},Admin\n\n{row}')
    assert (good.problem, good.role, bad.line) == ("", "admin", 5)
    assert problem in bad.problem


@pytest.mark.parametrize("slip", ["ben.example.com", "ben best@example.com", "ben@example,com"])
def test_a_slip_in_a_list_is_not_taken_for_a_name(slip):
    good, *bad = read_text(f"{A}, {slip}")
    assert people([good]) == [("", A)]
    assert bad
    assert all(row.problem for row in bad)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"PK\x03\x04 a@example.com", "workbook"),
        (b"Name\nAda", "No email address"),
        (b'Email,Note\na@example.com,"open\nb@example.com,', "Line 2 has a quotation mark"),
        (b"Name,Work email,Home email\nAda,a@example.com,b@example.com", "could both hold"),
        (b"a@example.com\n" * 5_001, "more than 5,000"),
        (b"a" * 4_000_001, "over 4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_says_what_to_do(data, reason):
    with pytest.raises(Unreadable, match=reason):
        read_file(data)


_BITS = st.sampled_from([A, "Email", "Name", *'<>",;\t\n\r @\0é'])


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(_BITS).map(lambda bits: "".join(bits).encode()) | st.binary())
def test_any_bytes_give_storable_rows_or_a_reason(data):
    try:
        rows = read_file(data)
    except Unreadable:
        return
    for row in rows:
        assert row.problem or row.email.count("@") == 1
        assert not {"\0", "\n", "\r"} & set(row.email + row.name + row.cohort)
