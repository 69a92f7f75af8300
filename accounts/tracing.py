"""Which request or turn the running code serves, for the log."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

subject: ContextVar[str] = ContextVar("subject", default="")


@contextmanager
def about(name: str) -> Iterator[None]:
    token = subject.set(name)
    try:
        yield
    finally:
        subject.reset(token)
