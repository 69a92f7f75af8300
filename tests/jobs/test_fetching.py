"""Fetching, only ever from a server that the test runs on loopback."""

import gzip
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import pytest

from jobs.fetching import MAX_SECONDS, fetch_posting, is_public
from jobs.reading import MAX_BYTES, Unreadable

POSTING = b"Welder\nRequirements: TIG"
LOOPBACK = ip_address("127.0.0.1")


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.headers["Host"], self.path))
        with suppress(OSError):
            self.wfile.write(b"HTTP/1.1 " + self.server.pages[self.path])
            while self.path == "/drip":
                self.wfile.write(b"a")
                time.sleep(0.02)

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with ThreadingHTTPServer((str(LOOPBACK), 0), Site) as server:
        server.requests, server.pages = [], {"/job": b"200 OK\r\n\r\n" + POSTING}
        server.url = f"http://{LOOPBACK}:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def fetch(url, **options):
    return fetch_posting(url, allowed=lambda address: address == LOOPBACK, **options)


@pytest.mark.parametrize(
    "address",
    """0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1 192.0.0.192
    198.18.0.1 168.63.129.16 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00::1 fec0::1 ff0e::1
    ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1 2001:db8::1""".split(),  # noqa: SIM905
)
def test_addresses_that_are_not_public(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", ["93.184.216.34", "172.32.0.1", "2606:2800:220:1::1"])
def test_public_addresses(address):
    assert is_public(ip_address(address))


def test_loopback_is_refused_unless_the_rule_allows_it(site):
    with pytest.raises(Unreadable, match="not on the public internet"):
        fetch_posting(f"{site.url}/job")
    assert site.requests == []
    assert fetch(f"{site.url}/job").title == "Welder"


def test_each_redirect_is_checked(site):
    site.pages["/old"] = b"302 Found\r\nLocation: /job\r\n\r\n"
    verdicts = iter([True, False])
    with pytest.raises(Unreadable, match="not on the public internet"):
        fetch_posting(f"{site.url}/old", allowed=lambda _: next(verdicts))
    assert [path for _, path in site.requests] == ["/old"]
    assert fetch(f"{site.url}/old").title == "Welder"


def test_a_name_is_looked_up_once_and_that_address_is_used(site, monkeypatch):
    look_up, names = socket.getaddrinfo, []

    def to_loopback(host, *arguments, **options):
        names.append(host)
        return look_up(str(LOOPBACK), *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", to_loopback)
    fetch(f"http://jobs.test:{site.server_port}/job")
    assert names.count("jobs.test") == 1
    assert site.requests == [(f"jobs.test:{site.server_port}", "/job")]


def test_proxy_variables_are_ignored(site, monkeypatch):
    monkeypatch.setenv("http_proxy", site.url)
    monkeypatch.setenv("no_proxy", "")
    fetch(f"{site.url}/job")
    assert site.requests[0][1] == "/job"  # A proxy would be sent the whole address.


def test_compressed_pages_and_accented_addresses(site):
    site.pages["/caf%C3%A9?a=1"] = b"200 OK\r\nContent-Encoding: gzip\r\n\r\n" + gzip.compress(
        POSTING
    )
    assert fetch(f" {site.url}/café?a=1#apply ").title == "Welder"


BOMB = b"200 OK\r\nContent-Encoding: gzip\r\n\r\n" + gzip.compress(b"a" * (MAX_BYTES + 9))
FAULTS = {
    "wants a login": b"403 Forbidden\r\n\r\n",
    "may have closed": b"404 Not Found\r\n\r\n",
    "error 500": b"500 Oops\r\n\r\n",
    "too many times": b"302 Found\r\nLocation: /bad\r\n\r\n",
    "not a web address": b"302 Found\r\nLocation: gopher:menu\r\n\r\n",
    "cut short": b"200 OK\r\nContent-Length: 99\r\n\r\nWelder",
    "broken": b"200 OK\r\nContent-Encoding: gzip\r\n\r\nWelder",
    "larger than 5 MB": BOMB,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_answer_is_explained(site, cause):
    site.pages["/bad"] = FAULTS[cause]
    with pytest.raises(Unreadable, match=cause):
        fetch(f"{site.url}/bad")


@pytest.mark.parametrize("start", [b"200 OK\r\nX-Slow: ", b"200 OK\r\n\r\n"])
def test_a_server_that_drips_is_cut_off(site, start):
    site.pages["/drip"] = start
    started = time.monotonic()
    with pytest.raises(Unreadable, match="too long"):
        fetch(f"{site.url}/drip", seconds=0.2)
    assert time.monotonic() - started < MAX_SECONDS


def test_https_never_falls_back_to_plain_text(site):
    with pytest.raises(Unreadable, match="secure connection"):
        fetch(site.url.replace("http", "https") + "/job")
    assert site.requests == []


@pytest.mark.parametrize(
    "url", ["", "welder", "mailto:a@jobs.test", "http://", "http://[", "http://a:b"]
)
def test_what_is_not_a_web_address(url):
    with pytest.raises(Unreadable, match="not a web address"):
        fetch(url)


def test_an_address_with_a_login_is_refused(site):
    with pytest.raises(Unreadable, match="holds a login"):
        fetch(site.url.replace("//", "//ann:secret@") + "/job")
