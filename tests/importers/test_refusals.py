import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resumes.document.errors import Refused
from resumes.importers import MAX_BYTES, read_resume


def file(value):
    return json.dumps(value).encode()


REFUSED = {
    "is empty": b" \r\n",
    "not JSON: .* line 2, column 12": b'{\n "basics": ,}',
    "not Unicode": '{"basics": {"name": "Zoë"}}'.encode("cp1252"),
    "holds no resume": file({"name": "a-package", "version": "1.0.0"}),
    "JSON, but holds no": file([1, 2]),
    "too large: the limit is 10 MB": bytes(MAX_BYTES + 1),
    "nested too deeply": b"[" * 100_000,
    "over 32 levels": b'{"work":' + b"[" * 40 + b"]" * 40 + b"}",
    "over 500,000 values": file({"skills": [0] * 500_001}),
    "number too long": b'{"basics": ' + b"1" * 5_000 + b"}",
    "at most 5,000 sections": file({"work": [{"name": "A", "highlights": ["b"] * 100}] * 51}),
    "at most 400,000 characters": file({"basics": {"summary": "word " * 90_000}}),
    "too long.* 5,000": file({"format": "rezzy", "sections": [{"entries": [{}] * 5_000}]}),
    "too long.* 60 sections": file({"basics": {}, **{f"list{n}": ["a"] for n in range(61)}}),
    "newer Rezzy.*version 2": file({"format": "rezzy", "version": 2, "novelty": 1}),
    "sections.0.kind": file({"format": "rezzy", "sections": [{"kind": "jobs"}]}),
    "not a JPEG": file({"basics": {"image": "data:image/png;base64,AAAA"}}),
    "not valid base64": file({"basics": {"image": "data:image/png;base64,A"}}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(Refused, match=cause):
        read_resume(REFUSED[cause])


def test_a_refusal_names_the_file():
    with pytest.raises(Refused, match=r"“cv\.json” is empty"):
        read_resume(b"", "cv.json")


KEYS = st.sampled_from(
    [
        *("basics", "work", "skills", "projects", "meta", "rezzy", "sections", "section", "kind"),
        *("name", "url", "profiles", "location", "startDate", "summary", "highlights", "image"),
        *("profile", "format", "version", "photo", "language", "current", "other", ""),
    ]
)
LEAVES = st.sampled_from([None, True, False, 0, 1.5, "", "rezzy", "<b>x</b>", "1/2/2020", "\ud83d"])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=8
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.dictionaries(KEYS, VALUES, min_size=1))
def test_json_of_any_shape_is_refused_or_gives_a_valid_document(value):
    try:
        document = read_resume(file(value)).document
    except Refused:
        return
    assert document.revalidated() == document
