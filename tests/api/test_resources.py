from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from accounts import keys
from jobs import postings
from resumes import copies, uploads
from resumes.document import Document
from resumes.exporters import FORMATS
from resumes.importers import Imported
from resumes.models import Resume, Upload
from tests.support.callers import Caller
from tests.support.doing import accept, by_hand, fresh, propose


def test_a_json_resume_goes_in_and_comes_back(writer):
    given = {"basics": {"name": "Zoë Quill"}, "work": [{"name": "Inn", "highlights": ["Cooked"]}]}
    made = writer.post("/resumes", given).json()
    assert (made["revision"], made["document"]["profile"]["name"]) == (1, "Zoë Quill")
    assert writer.get(f"/resumes/{made['id']}").json()["document"] == made["document"]
    back = writer.get(f"/resumes/{made['id']}/export?format=json-resume").json()
    assert back["work"][0]["highlights"] == ["Cooked"]


def test_a_body_may_be_as_large_as_a_file(writer):
    padded = b'{"basics": {"name": "Ada"}' + b" " * 3_000_000 + b"}"
    assert writer.post("/resumes", padded).status_code == 201
    assert "too large" in writer.post("/resumes", padded + b" " * 8_000_000).json()["error"]


@pytest.mark.parametrize("format", FORMATS)
def test_every_export_imports_again(writer, resume, format):
    file = writer.get(f"/resumes/{resume.public_id}/export?format={format}")
    assert file["Content-Type"] == FORMATS[format].media_type
    made = writer.upload(SimpleUploadedFile(f"cv.{FORMATS[format].extension}", file.content))
    assert made.status_code == 201, made.json()
    assert made.json()["document"]["profile"]["name"] == resume.document.profile.name
    assert not Upload.objects.exists()


def test_an_import_keeps_the_lines_that_fitted_nowhere(writer, monkeypatch):
    found = Imported(Document(), unplaced=["Stray one", "Stray two"], source=["Stray one"])
    monkeypatch.setattr(uploads, "read_isolated", lambda *_: found)
    made = writer.upload(SimpleUploadedFile("cv.txt", b"...")).json()
    kept = made["document"]["sections"][-1]["entries"][0]["bullets"]
    assert [bullet["text"] for bullet in kept] == made["unplaced"] == found.unplaced


def test_a_scan_is_refused_and_leaves_nothing(writer, owner):
    keys.store_key(owner, "sk-test")
    Image.effect_noise((800, 1100), 60).save(scan := BytesIO(), "PDF")
    refused = writer.upload(SimpleUploadedFile("cv.pdf", scan.getvalue()))
    assert (refused.status_code, "scan" in refused.json()["error"]) == (422, True)
    assert not (Upload.objects.exists() or Resume.objects.exists())


def test_history_can_be_read_exported_and_restored(writer, resume):
    path, name = f"/resumes/{resume.public_id}", resume.document.profile.name
    accept(resume, propose(resume, "update_profile", name="Later Name"))
    listed = writer.get(f"{path}/revisions").json()["items"]
    assert [(each["number"], each["actor"]) for each in listed] == [(2, "claude"), (1, "owner")]
    assert writer.get(f"{path}/revisions/1").json()["document"]["profile"]["name"] == name
    assert name.lower() in writer.get(f"{path}/export?format=txt&revision=1").text.lower()
    restored = writer.post(f"{path}/revisions/1/restore").json()
    assert (restored["revision"], restored["document"]["profile"]["name"]) == (3, name)


def test_each_page_has_its_own_picture(reader, resume):
    by_hand(
        resume,
        "set_typography",
        body_size=13,
        was={"body_size": resume.document.layout.typography.body_size},
    )
    first, second = (reader.get(f"/resumes/{resume.public_id}/pages/{n}").content for n in (1, 2))
    assert first != second
    assert Image.open(BytesIO(second)).width == 1_000
    for missing in (0, 9):
        assert reader.get(f"/resumes/{resume.public_id}/pages/{missing}").status_code == 422


def test_a_posting_is_added_matched_changed_and_deleted(writer, resume, member):
    text = "Engineer\nRequirements\n- Kafka\n- Haskell"
    posting = writer.post("/postings", {"text": text, "team": member.team.public_id}).json()
    path, own = f"/resumes/{resume.public_id}", f"/postings/{posting['id']}"
    assert writer.get(f"{path}/match").status_code == 422
    assert writer.send("PATCH", path, {"target": posting["id"]}).json()["target"] == posting["id"]
    found = writer.get(f"{path}/match").json()
    assert [[t["term"] for t in found[k]] for k in ("matched", "missing")] == [
        ["Kafka"],
        ["Haskell"],
    ]
    changed = writer.send("PATCH", own, {"status": "applied"}).json()
    assert changed == posting | {"status": "applied"}
    assert fresh(resume).target.membership == member
    assert writer.send("PATCH", own, {"title": "x" * 201}).status_code == 422
    assert writer.send("DELETE", own).status_code == 204
    assert writer.get(path).json()["target"] is None


def test_an_address_is_left_for_the_worker(writer, monkeypatch, django_capture_on_commit_callbacks):
    queued = []
    monkeypatch.setattr(postings.fetch, "delay", queued.append)
    with django_capture_on_commit_callbacks(execute=True):
        posting = writer.post("/postings", {"text": "https://jobs.example/1"}).json()
    assert (posting["fetching"], queued) == (True, [posting["id"]])


def test_a_finding_comes_with_a_call_that_mends_it(writer, resume):
    accept(resume, propose(resume, "set_colors", text="#888888"))
    path = f"/resumes/{resume.public_id}"

    def faint():
        found = writer.get(f"{path}/checks").json()["items"]
        return [each for each in found if each["code"] == "low-contrast"]

    card = writer.post(f"{path}/tool-calls", faint()[0]["fix"]).json()
    writer.post(f"/tool-calls/{card['id']}/accept")
    assert faint() == []


def test_pages_cover_a_list_once_in_a_fixed_number_of_queries(reader, resume):
    def queries():
        with CaptureQueriesContext(connection) as made:
            reader.get("/resumes")
        return len(made)

    reader.get("/me")
    for_one = queries()
    ids = [resume.public_id, *(copies.duplicate(resume).public_id for _ in range(4))]
    seen, offset = [], 0
    while offset is not None:
        page = reader.get(f"/resumes?limit=2&offset={offset}").json()
        seen, offset = seen + [each["id"] for each in page["items"]], page["next_offset"]
    assert (seen, page["count"], queries()) == (ids[::-1], 5, for_one)


def test_team_figures_count_what_members_did(team_resume, team_admin, team, cohort):
    accept(team_resume, propose(team_resume, "remove_bullet", id="pay1"))
    admin, path = Caller(team_admin.user), f"/teams/{team.public_id}"
    assert admin.get("/teams").json()["items"][0]["role"] == "admin"
    assert admin.get(f"{path}/cohorts").json()["items"][0]["id"] == cohort.public_id
    figures = admin.get(f"{path}/figures?period=7d&cohort={cohort.public_id}").json()
    assert (figures["standing"]["resumes"], len(figures["steps"])) == (1, 7)
    assert figures["tools"] == [{"name": "remove_bullet", "accepted": 1, "rejected": 0}]
    members = admin.get(f"{path}/members?cohort={cohort.public_id}").json()["items"]
    assert [(m["email"], m["resume_count"]) for m in members] == [("owner@example.com", 1)]
    assert admin.get(f"{path}/insights").json()["checks"] is None
    assert admin.get(f"{path}/figures?cohort={'0' * 24}").status_code == 404
