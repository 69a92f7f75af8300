"""Fetches a posting from the public web, and from nowhere else."""

import gzip
import http.client
import socket
import ssl
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import quote, urljoin, urlsplit

import certifi

from jobs.reading import MAX_BYTES, ReadPosting, Unreadable, read_posting

Address = IPv4Address | IPv6Address
AddressRule = Callable[[Address], bool]

MAX_SECONDS = 15.0
MAX_REDIRECTS = 5

_PASTE = "Copy the posting's text and paste it instead."
_PORTS = {"http": 80, "https": 443}
_REDIRECTS = (301, 302, 303, 307, 308)
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; Rezzy)",
    "Accept": "text/html, text/plain;q=0.9, */*;q=0.1",
    "Accept-Encoding": "gzip",
    "Connection": "close",
}
_IPV6_UNICAST = ip_network("2000::/3")
# `is_global` passes these, on some or all versions of Python.
_NOT_PUBLIC = (
    ip_network("168.63.129.16/32"),  # Azure's host services
    ip_network("192.0.0.0/24"),  # protocol assignments
    ip_network("192.88.99.0/24"),  # 6to4 relays
    ip_network("2002::/16"),  # 6to4, which wraps any IPv4 address
    ip_network("3fff::/20"),  # documentation
)


class _Target(NamedTuple):
    scheme: str
    host: str
    port: int
    path: str


def is_public(address: Address) -> bool:
    if address.version == 6 and address not in _IPV6_UNICAST:
        return False
    special = address.is_multicast or any(address in network for network in _NOT_PUBLIC)
    return address.is_global and not special


def fetch_posting(
    url: str, *, allowed: AddressRule = is_public, seconds: float = MAX_SECONDS
) -> ReadPosting:
    deadline = time.monotonic() + seconds
    try:
        return read_posting(_download(url.strip(), allowed, deadline))
    except (OSError, http.client.HTTPException, EOFError, zlib.error) as error:
        raise Unreadable(f"{_cause(error, deadline)} {_PASTE}") from None


def _download(url: str, allowed: AddressRule, deadline: float) -> bytes:
    location = url
    for _ in range(MAX_REDIRECTS + 1):
        url, target = _target(url, location)
        with _response(target, allowed, deadline) as response:
            location = response.getheader("Location", "")
            if response.status not in _REDIRECTS or not location:
                body = _body(response)
                _remaining(deadline)  # A body that was cut off can look complete.
                return body
    raise Unreadable(f"The page redirects too many times; it may need a login. {_PASTE}")


def _target(base: str, location: str) -> tuple[str, _Target]:
    refusal = Unreadable("That is not a web address. It should begin with https:// or http://.")
    try:
        url = location if location == base else urljoin(base, location)
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        path = quote(parts.path or "/", safe="/%:@!$&'()*+,;=")
        query = quote(parts.query, safe="/%:@!$&'()*+,;=?[]")
    except ValueError:
        raise refusal from None
    if parts.scheme not in _PORTS or not host or not host.isprintable() or " " in host:
        raise refusal
    if parts.username is not None:
        raise Unreadable(f"Rezzy does not open an address that holds a login. {_PASTE}")
    path += f"?{query}" if query else ""
    return url, _Target(parts.scheme, host, port or _PORTS[parts.scheme], path)


@contextmanager
def _response(
    target: _Target, allowed: AddressRule, deadline: float
) -> Iterator[http.client.HTTPResponse]:
    # http.client is handed an open socket, so it neither looks the name up again nor uses a proxy.
    with (
        _connect(target, allowed, deadline) as plain,
        _cut_off_at(deadline, plain),
        closing(http.client.HTTPConnection(target.host, target.port)) as connection,
    ):
        connection.default_port = _PORTS[target.scheme]
        connection.sock = plain
        if target.scheme == "https":
            tls = ssl.create_default_context(cafile=certifi.where())
            connection.sock = tls.wrap_socket(plain, server_hostname=target.host)
        connection.request("GET", target.path, headers=_HEADERS)
        with connection.getresponse() as response:
            yield response


def _connect(target: _Target, allowed: AddressRule, deadline: float) -> socket.socket:
    addresses = _look_up(target, deadline)
    if not all(map(allowed, addresses)):
        raise Unreadable(f"That address is not on the public internet. {_PASTE}")
    *others, last = addresses
    for tried, address in enumerate(others):
        share = _remaining(deadline) / (len(addresses) - tried)
        with suppress(OSError):
            return socket.create_connection((str(address), target.port), share)
    return socket.create_connection((str(last), target.port), _remaining(deadline))


def _look_up(target: _Target, deadline: float) -> list[Address]:
    pool = ThreadPoolExecutor(1)  # The resolver takes no timeout.
    answer = pool.submit(socket.getaddrinfo, target.host, target.port, type=socket.SOCK_STREAM)
    pool.shutdown(wait=False)
    return [ip_address(found[4][0]) for found in answer.result(_remaining(deadline))]


@contextmanager
def _cut_off_at(deadline: float, connection: socket.socket) -> Iterator[None]:
    """A socket's timeout restarts with each byte, so a server that drips would never meet it."""
    connection.settimeout(_remaining(deadline))
    with connection.dup() as handle:  # TLS takes the original over.

        def cut() -> None:
            with suppress(OSError):
                handle.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(_remaining(deadline), cut)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def _remaining(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds


def _body(response: http.client.HTTPResponse) -> bytes:
    """One byte past the limit at most, which is enough for the reader to refuse it."""
    if response.status in (401, 403, 429, 999):
        raise Unreadable(f"The site wants a login, or turns programs away. {_PASTE}")
    if response.status in (404, 410):
        raise Unreadable("There is no page at that address. The posting may have closed.")
    if response.status != 200:
        raise Unreadable(f"The site answered with error {response.status}. {_PASTE}")
    if response.getheader("Content-Encoding", "").lower() == "gzip":
        return gzip.GzipFile(fileobj=response).read(MAX_BYTES + 1)
    body = response.read(MAX_BYTES + 1)
    if response.length and len(body) <= MAX_BYTES:
        raise http.client.IncompleteRead(body)
    return body


def _cause(error: Exception, deadline: float) -> str:
    if isinstance(error, TimeoutError) or time.monotonic() >= deadline:
        return "The site took too long to answer."
    if isinstance(error, socket.gaierror):
        return "No site has that name."
    if isinstance(error, ssl.SSLError):
        return "A secure connection to the site could not be made."
    if isinstance(error, ConnectionRefusedError):
        return "The site could not be reached."
    return "The site's answer was broken or cut short."
