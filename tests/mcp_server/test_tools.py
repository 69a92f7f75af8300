import pytest

from resumes.operations import OPERATIONS
from resumes.operations.schema import tool_definition
from tests.support.callers import Caller, said
from tests.support.doing import accept, propose


@pytest.fixture
def assistant(owner):
    return Caller(owner, name="My Claude")


def test_the_tools_are_claudes_with_a_resume_to_act_on(assistant):
    listed = {t["name"]: t for t in assistant.rpc("tools/list", {}).json()["result"]["tools"]}
    for name, operation in OPERATIONS.items():
        schema, claudes = listed[name]["inputSchema"], tool_definition(operation)["input_schema"]
        assert schema["properties"].pop("resume_id")
        assert schema["properties"] == claudes["properties"]
        assert schema["required"] == ["resume_id", *claudes.get("required", [])]
    readers = {name for name, tool in listed.items() if tool["annotations"]["readOnlyHint"]}
    assert readers == listed.keys() - OPERATIONS.keys()


def test_a_call_meets_the_fact_guard_and_its_outcome_can_be_read(assistant, resume):
    on = {"resume_id": resume.public_id}
    result = said(assistant.tool("update_bullet", **on, id="pay1", text="Cut costs by 73%"))
    assert (result["status"], result["held_until_the_owner_confirms"]) == ("proposed", ["73%"])
    assert result["card"] in assistant.tool("read_resume", **on)["content"][0]["text"]
    accept(resume, resume.tool_calls.get())
    (card,) = said(assistant.tool("list_cards", **on))["items"]
    assert (card["state"], card["via"]) == ("accepted", "My Claude")


def test_a_picture_shows_only_the_callers_cards_and_only_if_asked(assistant, resume):
    def picture(**options):
        return assistant.tool("view_page", resume_id=resume.public_id, **options)["content"]

    plain = picture()
    propose(resume, "remove_bullet", id="pay1")
    assert picture(with_my_cards=True) == plain
    assistant.tool("set_structure", resume_id=resume.public_id, theme="banner")
    assert picture() == plain != picture(with_my_cards=True)


@pytest.mark.parametrize(
    ("name", "arguments", "reason"),
    [
        ("accept", {}, "no tool called"),
        ("remove_bullet", {"resume_id": "a", "id": "pay1"}, "resume_id"),
        ("remove_bullet", {"id": "nothing"}, "nothing"),
        ("remove_bullet", {"id": "pay1", "confirm": True}, "confirm"),
        ("update_profile", {"name": "a\0b"}, "NUL"),
        ("view_page", {"page": 40}, "no page 40"),
        ("match_posting", {}, "no target"),
    ],
)
def test_a_refusal_is_a_result_that_a_model_can_act_on(assistant, resume, name, arguments, reason):
    result = assistant.tool(name, **{"resume_id": resume.public_id} | arguments)
    assert result["isError"]
    assert reason in said(result)["reason"]
    assert not resume.tool_calls.exists()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://testserver"}, 200),
        ({"Origin": "http://testserver:81"}, 403),
        ({"Origin": "https://example.com"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 400),
    ],
)
def test_origin_and_host_are_checked(assistant, headers, status):
    assert assistant.rpc("ping", {}, **headers).status_code == status


def test_only_json_rpc_by_post_is_taken(assistant):
    client, headers = assistant.client, assistant.headers | {"Accept": "application/json"}
    assert client.get("/mcp", headers=headers).status_code == 405
    for body, status in ((b"{", 400), (b"\xff", 400), (b" " * 3_000_000, 413)):
        assert client.post("/mcp", body, "application/json", headers=headers).status_code == status
