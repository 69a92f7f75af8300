import pytest

from accounts.spreadsheets import as_text


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-2+3", "@SUM(A1)", " =A1", "＝A1", "007", "1e5", "May 2027", "TRUE"]
)
def test_what_a_spreadsheet_would_work_out_is_marked_as_text(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize(
    "text", ["", "Anne-Marie", "May", "Spring 2027", "a+b@example.com", "王芳"]
)
def test_ordinary_text_is_left_alone(text):
    assert as_text(text) == text
