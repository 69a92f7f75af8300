import socket
from contextlib import closing

import pytest

from resumes.importers.limits import MAX_BYTES
from tests.support.person import Person
from tests.support.services import eventually
from tests.support.site import Site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Three web processes, started at the same moment on an empty database."""
    with closing(Site(tmp_path_factory.mktemp("site"))) as site:
        site.prepare()
        site.webs = [site.spawn(*site.rezzy, "serve", "--port", str(p)) for p in (site.port, 0, 0)]

        def started():
            return site.output.count("Rezzy is at") + sum(bool(web.poll()) for web in site.webs)

        eventually(lambda: started() == 3, 120)
        yield site


def test_processes_that_start_together_all_serve(site):
    assert [web.poll() for web in site.webs] == [None] * 3, site.output
    assert Person(site).get("/healthz").text == "ok"


@pytest.mark.parametrize("more", ["", "Expect: 100-continue\r\n"])
def test_a_huge_body_is_refused_before_any_of_it_is_sent(site, more):
    with socket.create_connection(("127.0.0.1", site.port), 30) as client:
        head = f"POST /imports/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: {10**10}\r\n{more}"
        client.sendall(f"{head}\r\n".encode())
        assert client.recv(1000).startswith(b"HTTP/1.1 413")


def test_a_body_of_unstated_length_is_cut_off(site):
    with socket.create_connection(("127.0.0.1", site.port), 30) as client:
        client.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n")
        client.sendall(b"%x\r\n%s" % (10**10, bytes(4 * MAX_BYTES)))
        assert client.recv(1000).startswith(b"HTTP/1.1 413")


def test_a_file_just_over_the_limit_gets_the_pages_own_advice(site):
    person = Person(site).sign_up()
    for _ in range(4):  # On one connection, whose requests must not add up.
        answer = person.send_form("/imports/", {"file": ("cv.txt", b"a" * (MAX_BYTES + 1))})
        assert "the limit is 10 MB" in answer.text
