from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from resumes import copies
from resumes.examples import EXAMPLES
from resumes.models import Resume
from tests.support.doing import SCRIPT, by_hand, fresh
from tests.support.pictures import picture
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


def test_a_photo_is_stripped_and_follows_a_copy(me, resume):
    exif = Image.Exif()
    exif[0x010F] = "SecretCam"
    upload = {"photo": SimpleUploadedFile("me.jpg", picture("JPEG", exif=exif))}
    digest = me.post(f"{resume.get_absolute_url()}photos", upload, headers=SCRIPT).json()["photo"]
    by_hand(resume, "update_profile", photo=digest)
    served = me.get(f"{copies.duplicate(fresh(resume)).get_absolute_url()}photos/{digest}").content
    assert Image.open(BytesIO(served)).format == "JPEG" and b"SecretCam" not in served
