from types import SimpleNamespace

import pytest

from rezzy.api import answers, limits
from tests.support.callers import Caller, said

TURNS = "/resumes/{id}/turns"


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("GET", "/", None, 404, "not_found"),
        ("POST", "/nothing", None, 404, "not_found"),
        ("GET", "/resumes/a%00b", None, 404, "not_found"),
        ("GET", "/resumes/{id}/revisions/" + "9" * 30, None, 404, "not_found"),
        ("PUT", "/resumes", None, 405, "method_not_allowed"),
        ("GET", "/resumes?limit=101", None, 422, "invalid"),
        ("GET", "/resumes?offset=" + "9" * 30, None, 422, "invalid"),
        ("GET", "/resumes/{id}/export?format=exe", None, 422, "invalid"),
        ("GET", "/resumes/{id}/match?posting=%00", None, 422, "invalid"),
        ("POST", "/resumes", b"{", 422, "refused"),
        ("POST", "/resumes", b"[]", 422, "refused"),
        ("POST", "/imports", None, 422, "invalid"),
        ("POST", "/postings", {"text": ""}, 422, "invalid"),
        ("POST", TURNS, None, 422, "invalid"),
        ("POST", TURNS, [], 422, "invalid"),
        ("POST", TURNS, {"mesage": "Hi"}, 422, "invalid"),
        ("POST", TURNS, b'{"message": ', 400, "malformed"),
        ("POST", TURNS, b"\xff\xfe\xfd", 400, "malformed"),
        ("POST", TURNS, {"message": "a", "nonce": "a\0b"}, 400, "malformed"),
        ("POST", TURNS, {"message": "\ud800"}, 400, "malformed"),
        pytest.param("POST", TURNS, b"[" * 100_000, 400, "malformed", id="deep"),
        pytest.param("POST", TURNS, b" " * 3_000_000, 413, "too_large", id="large"),
    ],
)
def test_every_error_has_one_shape(writer, resume, method, path, body, status, code):
    answer = writer.send(method, path.format(id=resume.public_id), body)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert answer.json().keys() == {"code", "error", "choices", "unsupported"}


def test_an_error_says_what_to_do(writer, resume):
    assert Caller().get("/me")["WWW-Authenticate"] == "Bearer"
    assert set(writer.send("PUT", "/resumes")["Allow"].split(", ")) == {"GET", "POST"}
    assert writer.get("/resumes?limit=0").json()["error"].startswith("limit: ")
    assert (
        writer.post(TURNS.format(id=resume.public_id), {}).json()["error"].startswith("message: ")
    )


def test_a_fault_is_logged_and_not_shown(reader, monkeypatch, caplog):
    def fail(*_):
        raise RuntimeError("inner detail")

    monkeypatch.setattr(answers, "resumes", fail)
    answer, result = reader.get("/resumes"), reader.tool("list_resumes")
    assert (answer.status_code, answer.json()["code"]) == (500, "server_error")
    assert result["isError"]
    assert "inner detail" not in answer.text + str(result)
    assert caplog.text.count("RuntimeError: inner detail") == 2


@pytest.fixture
def clock(monkeypatch):
    now = [6_000_020]
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: now[0]))
    return now


def test_a_user_is_limited_over_all_tokens_and_entrances(settings, clock, reader, writer, outsider):
    settings.REZZY_API_REQUESTS = 2
    assert (reader.get("/me").status_code, writer.rpc("ping", {}).status_code) == (200, 200)
    for refused in (writer.get("/me"), reader.rpc("ping", {})):
        assert (refused.status_code, refused["Retry-After"]) == (429, "40")
    assert Caller(outsider).get("/me").status_code == 200
    clock[0] += 40
    assert reader.get("/me").status_code == 200


def test_changes_have_a_lower_limit_that_leaves_reading_alone(settings, clock, reader, resume):
    settings.REZZY_API_CHANGES = 1
    assert reader.propose(resume, "remove_bullet", id="pay1").status_code == 201
    assert reader.propose(resume, "remove_bullet", id="pay2").status_code == 429
    refused = reader.tool("remove_bullet", resume_id=resume.public_id, id="pay2")
    assert "40 s" in said(refused)["reason"]
    assert reader.get("/resumes").status_code == 200
