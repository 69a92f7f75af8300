import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from jobs import postings
from jobs.fetching import fetch_posting
from resumes.document import Document
from resumes.exporters import FORMATS
from tests.support.doing import SCRIPT, by_hand, chat, fresh, propose
from tests.typesetting.reading import pdfium_text

BACKEND = "Backend Engineer\n\nRequirements\n- Experience with Go\n- Kafka\n- Python\n"


def panel(me, resume):
    return me.get(f"{resume.get_absolute_url()}panels/job")


@pytest.fixture
def targeted(me, resume):
    me.post(f"{resume.get_absolute_url()}postings", {"text": BACKEND}, headers=SCRIPT)
    return fresh(resume)


def test_postings_are_pasted_attached_and_targeted(me, targeted, owner):
    page = targeted.get_absolute_url()
    me.post("/postings/new", {"text": "Night Nurse\r\nMust be calm."})
    nurse = owner.postings.get(title="Night Nurse")
    assert targeted.target.title == "Backend Engineer"
    me.post(f"{page}postings/target", {"posting": nurse.public_id})
    assert (fresh(targeted).target, targeted.postings.count()) == (nurse, 2)
    me.post(f"{page}postings/{nurse.public_id}/detach")
    assert (fresh(targeted).target, targeted.postings.count()) == (None, 1)


def test_an_overlong_posting_is_refused_and_still_in_the_box(me):
    page = me.post("/postings/new", {"text": "word " * 7_000 + "END"}).text
    assert "the limit is 30,000" in page and "END</textarea>" in page


@pytest.mark.parametrize("format", ["pdf", "docx", "txt"])
def test_a_posting_comes_from_a_file(me, owner, format):
    document = Document(profile={"name": "Night Nurse", "summary": "You must know Epic well."})
    file = SimpleUploadedFile(f"job.{format}", FORMATS[format].write(document))
    me.post("/postings/new", {"file": file})
    assert "You must know Epic well." in owner.postings.get().text


@pytest.mark.django_db(transaction=True)
def test_an_address_is_fetched_by_a_task_and_a_failure_says_to_paste(
    me, owner, tmp_path, monkeypatch
):
    (tmp_path / "job.txt").write_text(BACKEND)
    # Only this test's own server is let through.
    monkeypatch.setattr(postings, "fetch_posting", partial(fetch_posting, allowed=lambda *_: True))
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        for name, expected in (
            ("job.txt", "Experience with Go"),
            ("gone", "no page at that address"),
        ):
            page = me.post(
                "/postings/new", {"text": f"http://127.0.0.1:{server.server_port}/{name}"}
            ).url
            assert "Reading the page" in me.get(page).text
            postings.fetch(owner.postings.first().public_id)
            assert expected in me.get(page).text
        server.shutdown()


def test_the_panel_shows_each_term_with_its_proof_and_the_arithmetic(me, targeted):
    page = panel(me, targeted)
    match = page.context["match"]
    labels = [[row.label for row in rows] for rows in (match.matched, match.listed, match.missing)]
    assert labels == [["Go"], ["Kafka"], ["Python"]]
    assert 'data-locates="pay1.text"' in page.text
    assert f"of {match.possible} = {match.score}%" in page.text and "ATS" not in page.text


def test_a_card_says_how_it_would_change_coverage(me, targeted):
    before = panel(me, targeted).context["match"].score
    propose(targeted, "add_bullet", entry_id="pay", text="Wrote the reports in Python")
    assert f"coverage from {before}% to" in chat(targeted)


def test_the_posting_keeps_the_exact_revision_that_was_sent(me, targeted):
    posting = targeted.target
    by_hand(targeted, "update_profile", was={"name": "Maya Okafor"}, name="As Sent")
    me.post(f"{targeted.get_absolute_url()}postings/{posting.public_id}/sent")
    by_hand(targeted, "update_profile", was={"name": "As Sent"}, name="Typed Later")
    page = me.get(f"/postings/{posting.public_id}/")
    link = f"{targeted.get_absolute_url()}revisions/2/pdf"
    assert page.context["posting"].status == "applied" and link in page.text
    assert pdfium_text(me.get(link).content).startswith("As Sent")


def test_a_posting_joins_only_a_team_of_its_owners(me, owner, member, join):
    stranger = join("stranger")
    assert (
        "valid choice"
        in me.post("/postings/new", {"text": BACKEND, "membership": stranger.public_id}).text
    )
    me.post("/postings/new", {"text": BACKEND, "membership": member.public_id})
    assert owner.postings.get().membership == member
