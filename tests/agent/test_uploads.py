import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from accounts.models import Usage
from agent import tasks
from resumes.examples import example
from resumes.exporters import FORMATS
from resumes.importers.claude import claude_request
from resumes.models import Resume, Upload
from tests.typesetting.samples import career

PDF = FORMATS["pdf"].write(example("nurse"))


def upload(client, data, name="cv.pdf", **more):
    return client.post("/imports/", {"file": SimpleUploadedFile(name, data), **more})


def scan():
    file = BytesIO()
    Image.effect_noise((850, 1100), 20).save(file, "PDF", resolution=100)
    return file.getvalue()


def reply(data, **values):
    """A reply in the shape that was asked for, empty but for these values."""
    fields = claude_request(data).schema["properties"]
    return json.dumps(
        {name: [] if f.get("type") == "array" else "" for name, f in fields.items()} | values
    )


def by_claude(me, page):
    me.post(f"{page}claude")
    assert me.get(f"{page}progress").json()["working"]
    for _ in range(2):
        tasks.structure_upload(Upload.objects.get().public_id)
    assert not me.get(f"{page}progress").json()["working"]
    return me.get(page).text


def test_later_pages_of_the_source_and_the_result_load_apart(me):
    page = upload(me, FORMATS["pdf"].write(career(jobs=14)))["Location"]
    shown = me.get(page).text
    assert 'src="?source=3"' in shown and 'src="?page=3"' in shown
    assert Image.open(BytesIO(me.get(f"{page}?source=3").content)).format == "JPEG"
    assert me.get(f"{page}?page=3").content.startswith(b"<svg")
    assert me.get(f"{page}?source=31").status_code == 404


def test_a_document_is_reviewed_beside_its_source_before_it_is_saved(me):
    page = upload(me, PDF).url
    shown = me.get(page).text
    assert "Page 1 of the source" in shown and "Page 1 of the result" in shown
    assert not Resume.objects.exists()
    me.post(f"{page}save")
    resume = Resume.objects.get()
    assert (resume.title, resume.head().actor) == ("Daniel Reyes", "import")
    assert me.post(f"{page}save").status_code == 404


def test_each_unplaced_line_is_kept_unless_it_is_placed_or_discarded(me):
    page = me.post("/imports/", {"text": FORMATS["txt"].write(example("nurse")).decode()}).url
    Upload.objects.update(unplaced=["<b>kept</b>", "dropped", "to the summary", "a bullet"])
    shown = me.get(page)
    assert "&lt;b&gt;kept" in shown.text
    me.post(
        f"{page}save",
        {"line-1": "-discard", "line-2": "-summary", "line-3": shown.context["homes"][0][0]},
    )
    document = Resume.objects.get().document
    assert document.sections[-1].entries[0].bullets[0].text == "<b>kept</b>"
    assert document.profile.summary.endswith("to the summary")
    assert document.sections[0].entries[0].bullets[-1].text == "a bullet"
    assert "dropped" not in document.model_dump_json()


def test_a_file_in_fields_needs_no_review_and_takes_the_teams_theme(me, member, team):
    team.default_theme = "classic"
    team.save()
    upload(me, b'{"basics": {"name": "Fictional Fay"}}', "fay.json", team=team.public_id)
    resume = Resume.objects.get()
    assert (resume.membership, resume.document.layout.structure.theme) == (member, "classic")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (PDF[:900], "damaged"), (scan(), "picture")],
    ids=["empty", "cut", "scan"],
)
def test_a_refused_file_names_the_cause_and_makes_no_record(me, data, cause):
    assert cause in str(upload(me, data).context["error"])
    assert not (Upload.objects.exists() or Resume.objects.exists())


def test_claude_structures_once_against_the_allowance_and_cannot_add_to_the_file(claude, me):
    page = upload(me, PDF).url
    claude.says(reply(PDF, name="Daniel Reyes", headline="Chief of Surgery"))
    shown = by_claude(me, page)
    assert "could not be placed" in shown and "Unverified" not in shown
    assert (
        Upload.objects.get().content["profile"].items()
        >= {"name": "Daniel Reyes", "headline": ""}.items()
    )
    assert (len(claude.requests), Usage.objects.get().payer) == (1, "operator")


def test_a_scan_is_read_by_claude_and_marked_unverified(claude, me):
    page = upload(me, scan()).url
    claude.says(fault="401")
    assert "did not accept the API key" in by_claude(me, page)
    claude.says(reply(scan(), name="Fictional Fay"))
    assert "Unverified" in by_claude(me, page)
    me.post(f"{page}save")
    assert Resume.objects.get().title == "Fictional Fay"
