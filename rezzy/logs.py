"""Log lines that say which request or turn they are about, and never quote anyone.

Exception messages and other libraries' lines can hold a resume's text, a key or a secret address,
and no pattern would find them all. So only what is known to be safe is printed.
"""

import logging
import re
import traceback
from collections.abc import Iterator, Mapping

from django.conf import settings
from django.http import HttpRequest

from accounts import tracing

_OURS = ("rezzy.", "agent.", "resumes.", "jobs.", "accounts.")
# These speak of connections, and an operator needs their words.
_ABOUT_SERVICES = ("psycopg.pool", "celery.worker.consumer.consumer")
_SERVICE_ERRORS = {
    "django.db.utils.OperationalError",
    "kombu.exceptions.OperationalError",
    "psycopg.OperationalError",
    "psycopg_pool.PoolTimeout",
    "redis.exceptions.ConnectionError",
    "redis.exceptions.TimeoutError",
}
_PLACEHOLDER = re.compile(r"%(\(\w+\))?[-.\d]*[a-z]")
_WARNING = re.compile(r".+?:\d+: \w+")
_QUOTING = re.compile(r""": |\n|[<{/"]| '""")


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if settings.DEBUG:
            text = super().format(record)
        else:
            text = "\n".join([_message(record), *_traceback(record)])
        heading = [self.formatTime(record), record.levelname, record.name, _subject(record)]
        return " ".join(filter(None, [*heading, text]))


def _subject(record: logging.LogRecord) -> str:
    # Django reports a failed response after the middleware has returned.
    request = getattr(record, "request", None)
    return tracing.subject.get() or getattr(request, "log_subject", "")


def _message(record: logging.LogRecord) -> str:
    if isinstance(request := getattr(record, "request", None), HttpRequest):
        # The route in place of the path, which may be a share link or an invitation.
        route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
        return f"{getattr(record, 'status_code', '')} {request.method} {route}"
    if record.name.startswith(_OURS):
        return _filled_in(record)
    if record.name in _ABOUT_SERVICES:
        return _filled_in(record).partition("\n")[0]
    if record.name == "py.warnings" and (where := _WARNING.match(record.getMessage())):
        return where[0]
    opening = _QUOTING.split(str(record.msg), maxsplit=1)[0]
    return f"{_PLACEHOLDER.sub('…', opening)} ({record.filename}:{record.lineno})"


def _filled_in(record: logging.LogRecord) -> str:
    if not record.args or isinstance(record.args, Mapping):
        return record.getMessage()
    safe = (_named(each) if isinstance(each, BaseException) else each for each in record.args)
    return str(record.msg) % tuple(safe)


def _traceback(record: logging.LogRecord) -> Iterator[str]:
    error = record.exc_info[1] if record.exc_info else None
    chain: list[BaseException] = []
    while error and error not in chain:
        chain.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for each in reversed(chain):
        frames = "".join(traceback.format_tb(each.__traceback__))
        yield f"Traceback (most recent call last):\n{frames}{_named(each)}"


def _named(error: BaseException) -> str:
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if name in _SERVICE_ERRORS:
        return f"{name}: {error}".partition("\n")[0]
    if isinstance(error, OSError) and type(error).__module__ == "builtins" and error.strerror:
        return f"{name}: {error.strerror}"
    return name
