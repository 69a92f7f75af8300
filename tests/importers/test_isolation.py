import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from resumes.document.errors import Refused
from resumes.importers import Scanned, isolation, page_pictures, read_isolated
from resumes.importers.isolation import run_isolated
from tests.importers.files import JOBS, TEXT, jobs, pdf, scan


def test_many_threads_share_a_few_processes():
    def read(number):
        name = f"Ann {'ABCDEFGH'[number]}. Fictional"
        found = read_isolated(TEXT.replace("Tiffany Fictional", name).encode())
        assert (found.document.profile.name, jobs(found)) == (name, JOBS)
        return run_isolated("os:getpid")

    with ThreadPoolExecutor(8) as threads:
        processes = set(threads.map(read, range(8)))
    assert len(processes) <= isolation.AT_ONCE
    assert os.getpid() not in processes


def test_a_refusal_keeps_its_kind():
    with pytest.raises(Scanned, match=r"“cv\.pdf” is a scan"):
        read_isolated(scan(), "cv.pdf")


def test_a_hang_is_cut_short(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Refused, match=r"more than 0\.3 seconds"):
        patch.setattr(isolation, "SECONDS", 0.3)
        run_isolated("time:sleep", 60)
    assert jobs(read_isolated(TEXT.encode())) == JOBS


def test_a_crash_takes_nothing_with_it():
    with pytest.raises(Refused, match="damaged"):
        run_isolated("os:abort")
    assert jobs(read_isolated(TEXT.encode())) == JOBS


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory")
def test_memory_is_limited():
    with pytest.raises(Refused, match="too much memory"):
        run_isolated("builtins:bytearray", 2 * 10**9)


def test_a_parser_does_not_inherit_secrets(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "secret")
    monkeypatch.setattr(isolation, "_idle", started := [])
    assert run_isolated("os:getenv", "ANTHROPIC_API_KEY") is None
    started.pop().stop()


def test_page_pictures():
    first, second = page_pictures(pdf("One #pagebreak() Two"), [1])
    assert (first, Image.open(io.BytesIO(second)).width) == (b"", pytest.approx(900, abs=1))
    assert page_pictures(TEXT.encode(), [0]) == []
