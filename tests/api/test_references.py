import re
from pathlib import Path

from rezzy.api import tool_reference
from rezzy.mcp.readers import READERS

DOCS = Path(__file__).parents[2] / "docs"


def test_the_tool_reference_is_current():
    remedy = "python -m rezzy.api.tool_reference > docs/tools.md"
    assert (DOCS / "tools.md").read_text("utf-8") == tool_reference.markdown(), remedy


def test_the_mcp_page_names_every_reader():
    assert [
        name for name in READERS if f"`{name}`" not in (DOCS / "mcp.md").read_text("utf-8")
    ] == []


def test_the_openapi_page_is_public_whole_and_self_contained(client):
    described, page = client.get("/api/v1/openapi.json").json(), client.get("/api/v1/docs").text
    operations = [op["operationId"] for each in described["paths"].values() for op in each.values()]
    anchors = set(re.findall(r' id="([^"]+)"', page))
    assert {*operations, *re.findall(r'href="#([^"]+)"', page)} <= anchors
    assert not re.findall(r'(?:src|href)="(?:https?:)?//', page)
