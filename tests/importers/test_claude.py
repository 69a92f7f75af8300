import base64
import json

import pytest

from resumes.document.errors import Refused
from resumes.importers.claude import claude_request, from_claude
from tests.importers.files import TEXT, entries, jobs, scan

SOURCE = [
    "Ann Fictional",
    "Email: ann@example.com",
    "Experience",
    "Analyst at Quillo  May 2019 – Present",
    "• Saved $2.5M a year",
    "• Hired six people",
]
JOB = dict.fromkeys(("subject", "location", "detail", "url", "summary"), "") | {
    "title": "Analyst",
    "organization": "Quillo",
    "dates": "May 2019 - Present",
    "keywords": [],
    "bullets": ["Saved $2.5M a year", "Hired six people"],
}


def reply(**changes):
    section = {"kind": "experience", "heading": "Experience", "entries": [JOB | changes]}
    top = dict.fromkeys(("headline", "phone", "location", "summary"), "")
    return json.dumps(
        top
        | {
            "language": "en",
            "name": "Ann Fictional",
            "email": "ann@example.com",
            "links": [],
            "sections": [section],
        }
    )


def test_a_faithful_reply_is_kept_whole():
    found = from_claude(reply(), SOURCE)
    assert jobs(found) == [("Analyst", "Quillo", "2019-05", "present", 2)]
    assert (found.unplaced, found.unverified, found.source) == ([], False, SOURCE)


@pytest.mark.parametrize(
    "claim",
    ["Saved $25M a year", "Saved €2.5M a year", "5M a year", "Saved $2.5M a year for Google"],
)
def test_what_the_file_does_not_say_is_dropped_and_its_line_is_unplaced(claim):
    found = from_claude(reply(bullets=[claim, "Hired six people"]), SOURCE)
    assert [b.text for b in entries(found, "experience")[0].bullets] == ["Hired six people"]
    assert found.unplaced == ["• Saved $2.5M a year"]


def test_no_date_or_link_can_be_invented():
    found = from_claude(
        reply(dates="May 2018 - Present", summary="[Quillo](https://example.net)"), SOURCE
    )
    [job] = entries(found, "experience")
    assert (job.start, job.summary) == ("", "Quillo")


def test_with_no_text_to_check_it_is_unverified():
    found = from_claude(reply(), [])
    assert (found.unverified, len(jobs(found))) == (True, 1)


def test_a_reply_cut_short_is_refused():
    with pytest.raises(Refused, match="incomplete"):
        from_claude(reply()[:-5], SOURCE)


def test_text_goes_as_a_document_and_a_scan_as_a_pdf():
    request = claude_request(TEXT.encode())
    assert request.content[0]["source"]["data"].splitlines() == request.source
    assert "Quillo" not in request.system
    request = claude_request(data := scan())
    assert (base64.b64decode(request.content[0]["source"]["data"]), request.source) == (data, [])


def test_the_schema_is_one_that_structured_output_accepts():
    schema = claude_request(TEXT.encode()).schema
    for shape in (schema, *schema["$defs"].values()):
        assert shape["additionalProperties"] is False
        assert shape["required"] == list(shape["properties"])
    assert not any(
        word in json.dumps(schema) for word in ("oneOf", "anyOf", "maxLength", "maxItems")
    )
