from urllib.parse import quote

import pytest

from resumes import copies, shelf
from resumes.exporters import FORMATS
from tests.support.doing import by_hand, propose
from tests.typesetting.reading import pdfium_text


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
