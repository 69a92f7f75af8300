"""What is kept from one rendering for the next, and what is not."""

import pickle
import subprocess
import sys

from resumes.memo import Memo
from resumes.typesetting import engine, measure, render_pages, render_pdf
from tests.typesetting.samples import PHOTO_ID, career, portrait, restyled

IN_A_NEW_PROCESS = """
import pickle, sys
from resumes.typesetting import measure, render_pages
document = pickle.load(sys.stdin.buffer)
pickle.dump((render_pages(document), measure(document)), sys.stdout.buffer)
"""


def test_an_edited_resume_looks_as_it_would_if_set_for_the_first_time():
    document = career()
    for earlier in (restyled(document, typography={"body_weight": "medium"}), document):
        render_pages(earlier)
        measure(earlier)
    document.sections[0].entries[1].bullets[0].text += " and more" * 30
    command = [sys.executable, "-c", IN_A_NEW_PROCESS]
    fresh = subprocess.check_output(command, input=pickle.dumps(document))
    assert (render_pages(document), measure(document)) == pickle.loads(fresh)


def test_no_file_of_a_resume_is_left_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "_SCRATCH", str(tmp_path))
    render_pdf(career(photo=PHOTO_ID), portrait())
    assert list(tmp_path.iterdir()) == []


def test_a_memo_forgets_what_was_used_longest_ago():
    memo = Memo(2)
    sources = [b"a", b"b", b"a", b"c", b"a", b"b"]
    answers = [memo.get(source, lambda turn=turn: turn) for turn, source in enumerate(sources)]
    assert answers == [0, 1, 0, 3, 0, 5]


def test_a_memo_keeps_no_more_than_its_size():
    memo = Memo(5, size_of=len)
    for source in (b"aa", b"bbb", b"c", b"far too large"):
        memo.get(source, lambda source=source: source)
    assert memo.get(b"c", lambda: b"again") == b"again"
