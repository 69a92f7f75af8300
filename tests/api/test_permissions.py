"""Who may call what. An operation or a tool that is missing from these tables fails a test."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import Role
from agent import turns
from agent.models import Review, State, Status, ToolCall, Turn
from jobs.models import Posting
from resumes import shelf
from resumes.document import Document
from resumes.models import Resume, Upload
from resumes.operations import OPERATIONS
from rezzy.api.v1 import api
from rezzy.mcp import tools
from tests.support.callers import Caller, said
from tests.support.doing import by_hand, fresh, propose

SKILL = {"name": "add_skills", "input": {"category": "Tools", "skills": ["Go"]}}
ANY, WRITE = "any token", "a write token"

# The token that it needs, its status for one that has it, and its body.
OWNED = {
    "GET /resumes/{resume_id}": (ANY, 200, None),
    "PATCH /resumes/{resume_id}": (WRITE, 200, {"title": "New"}),
    "DELETE /resumes/{resume_id}": (WRITE, 204, None),
    "GET /resumes/{resume_id}/export": (ANY, 200, None),
    "GET /resumes/{resume_id}/pages/{page}": (ANY, 200, None),
    "GET /resumes/{resume_id}/checks": (ANY, 200, None),
    "GET /resumes/{resume_id}/match": (ANY, 200, None),
    "GET /resumes/{resume_id}/revisions": (ANY, 200, None),
    "GET /resumes/{resume_id}/revisions/{number}": (ANY, 200, None),
    "POST /resumes/{resume_id}/revisions/{number}/restore": (WRITE, 200, None),
    "GET /resumes/{resume_id}/turns": (ANY, 200, None),
    "POST /resumes/{resume_id}/turns": (ANY, 201, {"message": "Hello"}),
    "GET /turns/{turn_id}": (ANY, 200, None),
    "POST /turns/{turn_id}/cancel": (WRITE, 200, None),
    "GET /resumes/{resume_id}/tool-calls": (ANY, 200, None),
    "POST /resumes/{resume_id}/tool-calls": (ANY, 201, SKILL),
    "GET /tool-calls/{call_id}": (ANY, 200, None),
    "POST /tool-calls/{call_id}/preview": (ANY, 200, None),
    "POST /tool-calls/{call_id}/stop-previewing": (ANY, 200, None),
    "POST /tool-calls/{call_id}/accept": (WRITE, 200, None),
    "POST /tool-calls/{call_id}/reject": (WRITE, 200, None),
    "GET /postings/{posting_id}": (ANY, 200, None),
    "PATCH /postings/{posting_id}": (WRITE, 200, {"status": "applied"}),
    "DELETE /postings/{posting_id}": (WRITE, 204, None),
}
# These name nothing of anyone's, and answer for whoever calls.
PERSONAL = {
    "GET /me": (ANY, 200, None),
    "GET /tools": (ANY, 200, None),
    "GET /teams": (ANY, 200, None),
    "GET /resumes": (ANY, 200, None),
    "POST /resumes": (WRITE, 201, {"basics": {"name": "Ada Quill"}}),
    "POST /imports": (WRITE, 201, None),
    "GET /postings": (ANY, 200, None),
    "POST /postings": (WRITE, 201, {"text": "Engineer. You know Python."}),
}
FOR_MANAGERS = [
    f"GET /teams/{{team_id}}/{name}" for name in ("figures", "members", "cohorts", "insights")
]

MCP_LISTS = ["list_resumes", "list_postings"]
MCP_READS = [
    "read_resume",
    "read_posting",
    "match_posting",
    "run_checks",
    "view_page",
    "list_cards",
]
MCP_PROPOSALS = {
    "add_skills": SKILL["input"],
    "remove_skills": {"category": "Old"},
    "rename_skill_category": {"category": "Old", "new_name": "New"},
    "add_position": {"title": "Cook", "organization": "Inn"},
    "update_position": {"id": "job", "title": "Cook"},
    "remove_position": {"id": "job"},
    "add_bullet": {"entry_id": "job", "text": "Cooked"},
    "update_bullet": {"id": "line", "text": "Cooked"},
    "remove_bullet": {"id": "line"},
    "add_education": {"organization": "College"},
    "update_education": {"id": "school", "organization": "College"},
    "remove_education": {"id": "school"},
    "add_certification": {"title": "First aid"},
    "update_certification": {"id": "licence", "title": "First aid"},
    "remove_certification": {"id": "licence"},
    "add_project": {"title": "Garden"},
    "update_project": {"id": "project", "title": "Garden"},
    "remove_project": {"id": "project"},
    "update_profile": {"headline": "Cook"},
    "update_section": {"id": "awards", "title": "Prizes"},
    "set_entry": {"id": "prize", "title": "Silver"},
    "remove_entry": {"id": "prize"},
    "move_item": {"id": "awards", "position": 1},
    "set_typography": {"body_size": 12},
    "set_colors": {"accent": "#123456"},
    "set_background": {"page": "#fbf7ee"},
    "set_spacing": {"line_height": 1.6},
    "set_margins": {"top": 30},
    "set_structure": {"columns": 2},
}
ENTRIES = {
    "experience": {"id": "job", "bullets": [{"id": "line", "text": "Served"}]},
    "education": {"id": "school"},
    "skills": {"id": "old", "keywords": ["Rust"]},
    "certifications": {"id": "licence"},
    "projects": {"id": "project"},
    "awards": {"id": "prize"},
}


@pytest.fixture
def ids(team_resume, member, team):
    """One of everything, in a resume that is in review with the owner's team."""
    resume, owner = team_resume, team_resume.owner
    sections = [
        {"id": kind, "kind": kind, "entries": [{"title": "Old"} | entry]}
        for kind, entry in ENTRIES.items()
    ]
    resume.content = Document(sections=sections).model_dump(mode="json")
    resume.save()
    by_hand(resume, "update_profile", name="Ada Quill")
    posting = owner.postings.create(title="Engineer", text="You know Python.", membership=member)
    shelf.set_target(resume, posting)
    turn = turns.start(fresh(resume), owner, "Hello")
    Turn.objects.update(status=Status.DONE)
    Review.objects.create(resume=resume, membership=member, revision=1)
    return {
        "resume_id": resume.public_id,
        "posting_id": posting.public_id,
        "turn_id": turn.public_id,
        "call_id": propose(resume, "set_spacing", section_gap=20).public_id,
        "team_id": team.public_id,
        "number": 1,
        "page": 1,
    }


@pytest.fixture
def anonymous(me, owner):
    revoked = Caller(owner, write=True, name="Revoked")
    owner.tokens.filter(name="Revoked").delete()
    return [Caller(), Caller(client=me), revoked]


@pytest.fixture
def others(outsider, adviser, team_admin, team_owner):
    users = [outsider, adviser.user, team_admin.user, team_owner.user]
    return [Caller(user, write=True) for user in users]


def request(caller, operation, ids, body=None):
    method, path = operation.split()
    if path == "/imports":
        return caller.upload(SimpleUploadedFile("cv.json", b'{"basics": {"name": "Ada"}}'))
    return caller.send(method, path.format(**ids), body)


def stored():
    return [list(model.objects.values()) for model in (Resume, ToolCall, Turn, Posting, Upload)]


def test_the_tables_list_every_operation_and_tool():
    routers = api._get_bound_routers()  # Unlike the schema, this has any hidden operation too.
    registered = {
        f"{method} {path}".replace("slug:", "").replace("int:", "")
        for router in routers
        for path, view in router.path_operations.items()
        for operation in view.operations
        for method in operation.methods
    }
    assert registered == {*OWNED, *PERSONAL, *FOR_MANAGERS}
    assert set(tools.definitions()) == {*MCP_LISTS, *MCP_READS, *MCP_PROPOSALS}
    assert set(MCP_PROPOSALS) == set(OPERATIONS)


@pytest.mark.parametrize("operation", OWNED | PERSONAL)
def test_rest(operation, ids, anonymous, others, reader, writer):
    needs, status, body = (OWNED | PERSONAL)[operation]
    before = stored()
    refused = [(caller, 401) for caller in anonymous]
    refused += [(caller, 404) for caller in others if operation in OWNED]
    refused += [(reader, 403)] if needs == WRITE else []
    for caller, refusal in refused:
        assert request(caller, operation, ids, body).status_code == refusal
    assert stored() == before
    for caller in [writer] if needs == WRITE else [reader, writer]:
        answer = request(caller, operation, ids, body)
        assert answer.status_code == status, answer.content
        Turn.objects.update(status=Status.DONE)
        ToolCall.objects.filter(via="My script").delete()


@pytest.mark.parametrize(("path", "id"), [("/resumes", "resume_id"), ("/postings", "posting_id")])
def test_a_list_has_only_the_callers_own(path, id, ids, reader, others):
    assert [item["id"] for item in reader.get(path).json()["items"]] == [ids[id]]
    assert said(reader.tool(f"list_{path[1:]}"))["items"][0]["id"] == ids[id]
    for caller in others:
        assert caller.get(path).json()["items"] == []
        assert said(caller.tool(f"list_{path[1:]}"))["items"] == []


@pytest.mark.parametrize("operation", FOR_MANAGERS)
def test_team_figures(operation, ids, anonymous, outsider, join):
    allowed = {Role.OWNER: 200, Role.ADMIN: 200, Role.ADVISER: 404, Role.MEMBER: 404}
    for role in Role:
        user = join(f"one-{role}", role).user
        for write in (False, True):
            assert request(Caller(user, write=write), operation, ids).status_code == allowed[role]
    assert request(Caller(outsider, write=True), operation, ids).status_code == 404
    assert {request(caller, operation, ids).status_code for caller in anonymous} == {401}


def test_nobody_borrows_anothers_posting_or_team(ids, outsider, writer):
    theirs = outsider.postings.create(title="Secret", text="You know Rust.").public_id
    path, stranger = f"/resumes/{ids['resume_id']}", Caller(outsider, write=True)
    assert writer.get(f"{path}/match?posting={theirs}").status_code == 404
    assert writer.send("PATCH", path, {"title": "New", "target": theirs}).status_code == 404
    assert writer.get(path).json()["title"] == "My resume"
    assert writer.tool("match_posting", resume_id=ids["resume_id"], posting_id=theirs)["isError"]
    for caller, status in ((stranger, 404), (writer, 201)):
        posting = {"text": "Cook", "team": ids["team_id"]}
        assert caller.post("/postings", posting).status_code == status
        assert caller.post(f"/resumes?team={ids['team_id']}", {"basics": {}}).status_code == status


@pytest.mark.parametrize("operation", OWNED)
def test_what_is_in_the_bin_is_out_of_reach(operation, ids, resume, writer):
    shelf.set_binned(resume, True)
    _, status, body = OWNED[operation]
    expected = status if "posting_id" in operation else 404
    assert request(writer, operation, ids, body).status_code == expected


@pytest.mark.parametrize("name", [*MCP_LISTS, *MCP_READS, *MCP_PROPOSALS])
def test_mcp(name, ids, anonymous, others, reader, writer, resume):
    subject = "posting_id" if name == "read_posting" else "resume_id"
    arguments = {} if name in MCP_LISTS else {subject: ids[subject]} | MCP_PROPOSALS.get(name, {})
    before, content = stored(), fresh(resume).content
    for caller in anonymous:
        assert caller.rpc("tools/call", {"name": name, "arguments": arguments}).status_code == 401
    for caller in others if arguments else []:
        assert "not yours" in said(caller.tool(name, **arguments))["reason"]
    assert stored() == before
    for caller in (reader, writer):
        result = caller.tool(name, **arguments)
        assert not result["isError"], result
        made = ToolCall.objects.filter(via="My script")
        assert [call.state for call in made] == [State.PENDING] * (name in MCP_PROPOSALS)
        assert fresh(resume).content == content
        made.delete()
