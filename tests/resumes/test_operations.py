import pytest

from resumes.document import Document
from resumes.document.diff import changes
from resumes.document.errors import Refused
from resumes.examples import example
from resumes.operations import OPERATIONS, parse_operation
from resumes.operations.describe import describe
from resumes.operations.schema import tool_definition
from resumes.operations.skills import skill_categories

BEFORE = example("engineer")


def apply(name, document=BEFORE, /, **given):
    return parse_operation(name, given).apply(document, "seed")


# For each tool: an input, then one line of the card that it must make.
EFFECTS = {
    "add_skills": ({"category": "data", "skills": ["dbt", "redis"]}, "Skills", "ClickHouse, dbt"),
    "remove_skills": ({"skills": ["rust"]}, "Skills", "Go, TypeScript, SQL"),
    "rename_skill_category": ({"category": "Data", "new_name": "Stores"}, "Category", "Stores"),
    "add_position": ({"title": "Intern", "bullets": ["Made tea"]}, "Bullet", "Made tea"),
    "update_position": ({"id": "pay", "start": "June 2017"}, "Start", "Jun 2017"),
    "remove_position": ({"id": "pay"}, "Employer", ""),
    "add_bullet": ({"entry_id": "degree", "text": "Thesis"}, "Bullet", "Thesis"),
    "update_bullet": ({"id": "dev1", "text": "Fixed it"}, "Bullet", "Fixed it"),
    "remove_bullet": ({"id": "queue1"}, "Bullet", ""),
    "add_education": ({"title": "MS", "subject": "Maths"}, "Field of study", "Maths"),
    "update_education": ({"id": "degree", "detail": "GPA 3.9"}, "Grade or honours", "GPA 3.9"),
    "remove_education": ({"id": "degree"}, "School", ""),
    "add_certification": ({"title": "CKA", "start": "2025"}, "Issued", "2025"),
    "update_certification": ({"id": "aws", "end": "2027-05"}, "Expires", "May 2027"),
    "remove_certification": ({"id": "aws"}, "Issuer", ""),
    "add_project": ({"title": "Kite", "keywords": ["Go"]}, "Tools", "Go"),
    "update_project": ({"id": "queue", "subject": "Author"}, "Your role", "Author"),
    "remove_project": ({"id": "queue"}, "Project", ""),
    "update_profile": ({"language": "de"}, "Language", "de"),
    "update_section": ({"id": "work", "title": "Career"}, "Heading", "Career"),
    "set_entry": ({"section_kind": "languages", "title": "Igbo"}, "Language", "Igbo"),
    "remove_entry": ({"id": "infra"}, "Category", ""),
    "move_item": ({"id": "tools", "position": 1}, "Skills", "Place 1"),
    "set_typography": ({"body_font": "Lato"}, "Body font", "Lato"),
    "set_colors": ({"accent": "#AA0000"}, "Accent", "#aa0000"),
    "set_background": ({"page": "#fffff0"}, "Page", "#fffff0"),
    "set_spacing": ({"line_height": 1.5}, "Line height", "1.5"),
    "set_margins": ({"paper": "a4"}, "Paper", "A4"),
    "set_structure": ({"theme": "classic"}, "Theme", "Classic"),
}


def test_there_are_29_tools_and_each_is_tested():
    assert len(OPERATIONS) == 29
    assert OPERATIONS.keys() == EFFECTS.keys()


@pytest.mark.parametrize("name", EFFECTS)
def test_a_tool_makes_its_one_change_and_its_card_says_so(name):
    given, label, new = EFFECTS[name]
    after = apply(name, **given)
    assert example("engineer") == BEFORE
    assert after == apply(name, **given)
    assert len(changes(BEFORE, after)) == 1 or name == "set_structure"
    row = next(row for row in describe(BEFORE, after)["rows"] if row["label"] == label)
    assert row["new"].endswith(new) if new else not row["new"]


@pytest.mark.parametrize("operation", OPERATIONS.values())
def test_a_definition_is_a_plain_object_with_its_own_description(operation):
    definition = tool_definition(operation)
    schema = definition["input_schema"]
    assert schema["type"] == "object"
    assert not {"oneOf", "anyOf", "allOf"} & schema.keys()
    assert definition["description"] == " ".join(vars(operation)["__doc__"].split())
    assert all("default" not in field for field in schema["properties"].values())


@pytest.mark.parametrize(
    ("name", "given", "reason", "choice"),
    [
        ("add_skills", {"category": "A", "skills": "Python"}, "skills: .*valid list", None),
        ("update_bullet", {"id": "nope", "text": "x"}, "no bullet", "dev2: Halved"),
        ("update_position", {"id": "degree", "title": "x"}, "no position", "pay: Backend"),
        ("update_position", {"id": "pay", "company": "x"}, "company: Extra", "organization"),
        ("set_typography", {"body_size": 900}, "less than or equal to 14", None),
        ("set_typography", {"body_font": "Comic Sans"}, "'Lato'", None),
        ("set_colors", {"accent": "red; x"}, "accent", None),
        ("set_structure", {"side_sections": ["nope"]}, "no section", "work: Experience"),
        ("remove_skills", {"skills": ["COBOL"]}, "not among", "Kafka"),
        ("rename_skill_category", {"category": "x", "new_name": "y"}, "no skill", "Data"),
        ("add_position", {"location": "Oslo"}, "title or an organization", None),
        ("set_entry", {"title": "x"}, "section_id or section_kind", None),
        ("write_letter", {}, "no tool", "add_skills"),
    ],
)
def test_a_refusal_says_why_and_what_would_work(name, given, reason, choice):
    with pytest.raises(Refused, match=reason) as refusal:
        apply(name, **given)
    assert choice is None or any(each.startswith(choice) for each in refusal.value.choices)


def test_correcting_a_date_cannot_duplicate_the_job_but_a_return_is_allowed():
    job = {"title": "Backend Developer", "organization": "tallyfern payments"}
    with pytest.raises(Refused, match="Update it") as refusal:
        apply("add_position", **job, start="2017-05", end="2020-07")
    assert refusal.value.choices[0].startswith("pay:")
    assert len(apply("add_position", **job, start="2026", end="present").sections[0].entries) == 4


def test_a_position_is_placed_by_its_date():
    entries = (
        apply("add_position", title="Contractor", start="2020-07", end="2020-08")
        .sections[0]
        .entries
    )
    assert [entry.title for entry in entries][1:3] == ["Software Engineer", "Contractor"]


def test_missing_sections_are_created_in_the_usual_order():
    document = apply("add_skills", Document(), category="", skills=["Go"])
    document = parse_operation("add_position", {"title": "Cook"}).apply(document, "other")
    assert [section.kind for section in document.sections] == ["experience", "skills"]


def test_null_leaves_a_field_alone_and_an_empty_string_clears_it():
    entry = apply("update_position", id="pay", title=None, location="").sections[0].entries[2]
    assert (entry.title, entry.location) == ("Backend Developer", "")


def test_an_operation_shares_only_the_entries_that_it_leaves_alone():
    after = apply("move_item", id="pay1", position=1, parent_id="staff")
    own = {entry.id for entry in after.entries()} - after.entries_shared_with(BEFORE)
    skills = {entry.id for _, entry in skill_categories(BEFORE)}
    assert own == {"pay", "staff", *skills}
    assert example("engineer") == BEFORE
    assert changes(BEFORE, after) == changes(BEFORE, after.revalidated())


def test_a_bullet_moves_to_another_entry():
    first, _, last = (
        apply("move_item", id="pay1", position=99, parent_id="staff").sections[0].entries
    )
    assert (first.bullets[-1].id, len(last.bullets)) == ("pay1", 2)
