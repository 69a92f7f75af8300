import json
from io import BytesIO
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from resumes import controls, copies, shelf
from resumes.document import Entry, Layout
from resumes.document.kinds import KINDS
from resumes.examples import EXAMPLES
from resumes.exporters import FORMATS
from resumes.models import Resume
from tests.support.doing import SCRIPT, by_hand, fresh, propose
from tests.typesetting.reading import pdfium_text


@pytest.mark.parametrize("example", ["", *EXAMPLES])
def test_a_new_resume_opens_and_prints(me, example):
    page = me.post("/new/", {"example": example}).url
    assert me.get(page).status_code == 200
    assert Image.open(BytesIO(me.get(f"{page}thumbnail.png").content)).width == 520
    assert ("fictional" in pdfium_text(me.get(f"{page}download/pdf").content)) == bool(example)


def test_rename_archive_bin_restore_and_delete(me, resume):
    def shelves():
        return [
            url for url in ("/", "/archive/", "/bin/") if me.get(url).context["page"].object_list
        ]

    page = resume.get_absolute_url()
    me.post(f"{page}rename", {"title": " New\nname "})
    assert fresh(resume).title == "New name"
    assert me.post(f"{page}destroy").status_code == 404
    seen = []
    for action in ("archive", "bin", "unbin", "unarchive", "bin", "destroy"):
        me.post(page + action)
        seen.append(shelves())
    assert seen == [["/archive/"], ["/bin/"], ["/archive/"], ["/"], ["/bin/"], []]
    assert not Resume.objects.exists()


def test_the_list_makes_as_many_queries_for_many_resumes(me, resume):
    def queries():
        with CaptureQueriesContext(connection) as made:
            me.get("/")
        return len(made)

    few = queries()
    for _ in range(10):
        copies.duplicate(resume)
    assert queries() == few


@pytest.mark.parametrize("name", FORMATS)
def test_a_download_carries_its_title(me, resume, name):
    shelf.rename(resume, "Résumé 履歴書")
    disposition = me.get(f"{resume.get_absolute_url()}download/{name}")["Content-Disposition"]
    assert disposition.endswith(quote(f"Résumé 履歴書.{FORMATS[name].extension}"))


def test_a_copy_downloads_its_own_content(me, resume):
    me.get(f"{resume.get_absolute_url()}download/pdf")
    copy = copies.duplicate(resume)
    by_hand(copy, "update_profile", name="The Copy")
    names = [
        pdfium_text(me.get(f"{r.get_absolute_url()}download/pdf").content) for r in (resume, copy)
    ]
    assert [text.splitlines()[0] for text in names] == ["Maya Okafor", "The Copy"]


def test_a_previewed_card_reaches_no_download(me, resume):
    card = propose(resume, "update_profile", name="Someone Else")
    me.post(f"{resume.get_absolute_url()}cards/preview", {"card": card.public_id})
    assert me.get(f"{resume.get_absolute_url()}download/txt").text.startswith("Maya Okafor")


def test_a_photo_is_stripped_and_follows_a_copy(me, resume):
    file, exif = BytesIO(), Image.Exif()
    exif[0x010F] = "SecretCam"
    Image.new("RGB", (900, 900), "teal").save(file, "JPEG", exif=exif)
    upload = {"photo": SimpleUploadedFile("me.jpg", file.getvalue())}
    digest = me.post(f"{resume.get_absolute_url()}photos", upload, headers=SCRIPT).json()["photo"]
    by_hand(resume, "update_profile", photo=digest)
    served = me.get(f"{copies.duplicate(fresh(resume)).get_absolute_url()}photos/{digest}").content
    assert Image.open(BytesIO(served)).format == "JPEG" and b"SecretCam" not in served


def test_the_design_panel_reaches_every_layout_value(me, resume):
    page = me.get(f"{resume.get_absolute_url()}panels/design").text
    for group, values in Layout().model_dump().items():
        for name in values.keys() - {"theme"}:
            assert f'data-key=".{name}" data-tool="set_{group}"' in page


@pytest.mark.parametrize("kind", KINDS)
def test_the_edit_panel_reaches_every_field_that_holds_something(me, resume, kind):
    names = Entry.model_fields.keys() - {"id", "bullets", "hidden"}
    values = dict.fromkeys(names, "x") | {"keywords": ["x"]}
    entry = by_hand(resume, "set_entry", section_kind=kind, **values)[-1]
    page = me.get(f"{resume.get_absolute_url()}panels/edit?open={entry}").text
    assert all(f'data-key="{entry}.{name}"' in page for name in names)


def test_every_text_on_the_page_can_be_clicked_to_edit(me, resume):
    pages = me.get(f"{resume.get_absolute_url()}pages").json()["pages"]
    targets = {spot[0] for page in pages for spot in page["spots"]} - {"profile.links"}
    assert len(targets) > 40
    assert all(controls.fields_at(resume.document, *t.split(".")).fields for t in targets)


def test_a_page_that_the_browser_has_is_not_sent_again(me, resume):
    url = f"{resume.get_absolute_url()}pages"
    (page,) = me.get(url).json()["pages"]
    assert me.get(url, headers={"Known-Pages": page["hash"]}).json()["pages"] == [
        {"hash": page["hash"]}
    ]


def test_a_character_without_a_font_is_named(me, resume):
    by_hand(resume, "update_profile", name="Maya 🦩")
    assert json.loads(me.get(f"{resume.get_absolute_url()}pages").content)["missing"] == ["🦩"]
