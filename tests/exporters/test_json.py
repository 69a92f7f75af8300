import json
import re

from hypothesis import given
from hypothesis import strategies as st
from rfc3986_validator import validate_rfc3986

from resumes.document import Document, Layout
from resumes.document.outline import outline
from resumes.document.photo import photo_id
from resumes.examples import example
from resumes.exporters import FORMATS
from resumes.importers import Imported, read_resume
from tests.exporters.documents import documents, seeded


def json_resume(document):
    return json.loads(FORMATS["json-resume"].write(document, None))


@seeded(50)
@given(documents, st.text(), st.booleans())
def test_rezzy_json_comes_back_exactly(photo, document, any_text, has_photo):
    document.profile.summary = any_text
    document.profile.photo = photo_id(photo) if has_photo else ""
    document, kept = document.revalidated(), photo if has_photo else None
    assert read_resume(FORMATS["json"].write(document, kept)) == Imported(document, kept)


def test_a_photo_that_the_file_lacks_is_not_referred_to(photo):
    document = example("nurse")
    document.profile.photo = photo_id(photo)
    assert read_resume(FORMATS["json"].write(document, None)).document.profile.photo == ""


def visible(document):
    return re.sub(r"id='[\w-]+'", "", repr(outline(document)))


def objects(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else []:
        yield from objects(item)


def assert_the_schemas_rules(resume):
    for record in objects({**resume, "meta": None}):
        for key, value in record.items():
            if key in ("startDate", "endDate", "date", "releaseDate"):
                assert re.fullmatch(r"[12]\d{3}(-[01]\d(-[0-3]\d)?)?", value)
            elif key == "url":
                assert validate_rfc3986(value, rule="URI")
            elif key == "email":
                assert re.fullmatch(r"\w+(\.\w+)*@\w+(\.\w+)+", value, re.ASCII)
            elif key in ("highlights", "keywords", "courses", "roles"):
                assert isinstance(value, list)
                assert all(isinstance(item, str) for item in value)


@seeded(120)
@given(documents)
def test_json_resume_is_valid_and_comes_back_looking_the_same(photo, document):
    document.profile.photo, document.layout = photo_id(photo), Layout()
    data = FORMATS["json-resume"].write(document, photo)
    assert_the_schemas_rules(json.loads(data))
    assert visible(read_resume(data).document) == visible(document)


def test_other_programs_find_things_under_the_standard_keys():
    resume = json_resume(
        Document.model_validate(
            {
                "profile": {
                    "email": "ask me",
                    "location": "Portland, OR",
                    "links": [{"url": "example.com"}, {"url": "linkedin.com/in/maya"}],
                },
                "sections": [
                    {
                        "kind": "experience",
                        "entries": [
                            {"organization": "Acme", "start": "Summer 2017", "end": "present"}
                        ],
                    },
                    {"kind": "custom", "title": "Talks", "entries": [{"title": "On tea"}]},
                ],
            }
        )
    )
    basics = resume["basics"]
    assert (basics.get("email"), basics["emailText"]) == (None, "ask me")
    assert basics["url"] == "https://example.com"
    assert basics["location"] == {"city": "Portland", "region": "OR"}
    assert basics["profiles"][0].items() >= {"network": "LinkedIn", "username": "maya"}.items()
    assert resume["work"] == [{"name": "Acme", "startDate": "2017", "startDateText": "Summer 2017"}]
    assert resume["projects"] == [{"name": "On tea", "type": "Talks", "section": 1}]


def test_an_export_can_be_added_to_by_hand():
    resume = json_resume(example("engineer"))
    resume["work"].insert(0, {"name": "Newco", "startDate": "2026"})
    resume["awards"] = [{"title": "Gold"}]
    sections = read_resume(json.dumps(resume).encode()).document.sections
    assert (sections[0].entries[0].organization, sections[0].entries[0].end) == ("Newco", "present")
    assert sections[-1].entries[0].title == "Gold"
