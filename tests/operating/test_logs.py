import logging
import re

import pytest
from django.db import OperationalError

from resumes.document import Document
from rezzy.logs import Formatter
from tests.faults.steps import connect
from tests.support.claude import call
from tests.support.person import Person
from tests.support.services import eventually
from tests.support.site import Site

PRIVATE, KEY = "Quixotic", "sk-fictional-key"


@pytest.fixture(scope="module")
def site(api, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), ANTHROPIC_BASE_URL=api) as running:
        yield running
        assert PRIVATE not in running.output and KEY not in running.output


@pytest.fixture(scope="module")
def person(site):
    person = Person(site).sign_up().take_token()
    assert person.send_form("/settings/", key=KEY).is_redirect
    return person


def line_with(site, pattern):
    return eventually(lambda: re.search(f".*{pattern}.*", site.output))[0]


def test_a_turn_is_traced_from_its_request_to_its_figures(site, person, claude):
    claude.says(f"{PRIVATE}!", call("update_profile", headline=PRIVATE), call(PRIVATE), gap_s=0.05)
    claude.says()
    answer = person.act(f"{person.start_resume()}turns", message=f"I am {PRIVATE}")
    turn = answer.json()["turn"]

    assert f"request={answer.headers['X-Request-ID']}" in line_with(site, f"Queued turn={turn}")
    figures = dict(re.findall(r"(\w+)=(\S+)", line_with(site, f"turn={turn} Ended")))
    queued, first, took = (float(figures[name][:-1]) for name in ("queued", "first_token", "took"))
    assert queued > 0 and 0.05 <= first < took
    counts = [figures[f"{kind}_tokens"] for kind in ("input", "cache_read", "output")]
    assert (figures["status"], counts) == ("done", ["1800", "16000", "140"])


@pytest.mark.parametrize(
    ("fault", "reason"),
    [("401", "Anthropic did not accept the API key."), ("400", "Anthropic refused the request")],
)
def test_a_failed_turn_says_why_without_the_apis_own_words(site, person, claude, fault, reason):
    claude.says(fault=fault)
    turn = person.act(f"{person.start_resume()}turns", message="Go on").json()["turn"]
    assert line_with(site, f"turn={turn} Failed").endswith(f"Failed: {reason}")


def test_a_proxys_request_id_is_kept_only_if_it_is_one(person):
    def answered(given):
        return person.get("/healthz", headers={"X-Request-ID": given}).headers["X-Request-ID"]

    assert answered("0123456789abcdef") == "0123456789abcdef"
    assert PRIVATE not in answered(PRIVATE * 3)


def test_a_fault_shows_where_it_was_and_not_what_was_there(site, person):
    resume = person.start_resume()
    person.act(f"{resume}links/new", follow="on")
    link = re.search(r"/s/[\w-]+/", person.get(f"{resume}links").text)[0]
    with connect(site) as database:  # Pydantic's complaint will quote this.
        database.execute(f"""UPDATE resumes_resume SET content = '{{"profile": "{PRIVATE}"}}'""")

    answer = person.get(link)
    line = line_with(site, f"request={answer.headers['X-Request-ID']}")
    assert line.endswith("500 GET /s/<slug:link_id>/")
    assert "ValidationError" in site.output and "resumes/models.py" in site.output
    turn = person.act(f"{resume}turns", message="Go on").json()["turn"]
    assert "status=failed" in line_with(site, f"turn={turn} Ended")
    assert link not in site.output and PRIVATE not in site.output


@pytest.mark.parametrize("path", [f"/join/{PRIVATE}", f"/accounts/password/reset/key/1-{PRIVATE}/"])
def test_a_refused_request_does_not_log_its_secret_address(site, path):
    answer = Person(site).post(path)
    assert "403 POST" in line_with(site, f"request={answer.headers['X-Request-ID']}")
    assert PRIVATE not in site.output


def _invalid():
    try:
        try:
            Document.model_validate({"profile": PRIVATE})
        except ValueError as error:
            raise KeyError(PRIVATE) from error
    except KeyError as error:
        return error


@pytest.mark.parametrize(
    ("logger", "message", "arguments"),
    [
        ("agent.answering", "Failed: %r", (_invalid(),)),
        ("daphne.server", "Exception inside application: %s", (_invalid(),)),
        ("daphne.server", "Connection %s took too long", (f"<WebRequest uri=/s/{PRIVATE}/>",)),
        ("celery.app.trace", "Task %(name)s raised %(exc)s", ({"name": "a", "exc": PRIVATE},)),
        ("asyncio", f"Task exception was never retrieved\nfuture: {PRIVATE}", ()),
        ("py.warnings", f"main.py:1: UserWarning: input_value='{PRIVATE}'", ()),
    ],
)
def test_no_library_quotes_its_input(logger, message, arguments):
    error = _invalid()
    fault = (KeyError, error, error.__traceback__)
    record = logging.LogRecord(logger, logging.ERROR, "", 0, message, arguments, fault)
    assert PRIVATE in logging.Formatter().format(record)
    text = Formatter().format(record)
    assert PRIVATE not in text and "ValidationError" in text and "KeyError" in text


def test_an_outage_is_named_without_the_statement_that_met_it():
    error = OperationalError(f"the server is shutting down\nCONTEXT: {PRIVATE}")
    record = logging.LogRecord("rezzy.upkeep", logging.ERROR, "", 0, "%s", (error,), None)
    assert Formatter().format(record).endswith("OperationalError: the server is shutting down")
