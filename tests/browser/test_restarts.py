import signal

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Workspace, button, sign_up
from tests.support.claude import call
from tests.support.site import Site


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_stopping_the_server_in_mid_turn_locks_nothing(visitor, api, claude, tmp_path, how):
    with Site(tmp_path, scaled=False, ANTHROPIC_BASE_URL=api, ANTHROPIC_API_KEY="sk-test") as site:
        page = visitor(base_url=site.url)
        sign_up(page, "owner@example.com")
        workspace = Workspace.from_example(page)
        claude.says("Thinking it over, slowly.", fault="stall")
        workspace.say("Go", until="running")
        expect(workspace.last_turn).to_contain_text("Thinking")

        assert site.stop(how) == (0 if how == signal.SIGINT else -how)
        expect(page.get_by_text("Rezzy cannot be reached")).to_be_visible()
        site.start()
        expect(workspace.last_turn).to_contain_text("Rezzy was stopped")
        claude.says("Here it is.", call("remove_bullet", id="pay1"))
        button(page, "Retry").click()
        workspace.decide("Remove bullet")
        assert "Traceback" not in site.output


def test_an_outage_is_not_met_with_socket_after_socket(visitor, tmp_path):
    """Firefox punishes each failed socket with a longer delay, of up to a minute."""
    with Site(tmp_path, scaled=False) as site:
        page = visitor(base_url=site.url)
        sign_up(page, "owner@example.com")
        workspace = Workspace.from_example(page)
        workspace.say("use Lato")
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        site.stop()
        for _ in range(2):
            page.wait_for_event("requestfailed", lambda request: "healthz" in request.url)
        assert len(sockets) == 1
        site.start()
        expect(page.get_by_text("Rezzy cannot be reached")).to_be_hidden()
        workspace.say("two columns")
