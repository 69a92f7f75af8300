"""A real Rezzy process, a real browser, and the real SDK talking to a scripted server."""

import os
import secrets
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import Workspace, sign_up
from tests.support.claude import Claude, serving
from tests.support.person import own_address
from tests.support.site import Site

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def chromium():
    found = os.environ.get("TEST_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not found:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("No browser was found: install Chromium, or set TEST_BROWSER to its path.")
    return found


@pytest.fixture(scope="session")
def api():
    with serving(replaceable=True) as url:
        yield url


@pytest.fixture(scope="session")
def site(chromium, api, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Site(folder, ANTHROPIC_BASE_URL=api, REZZY_PROXY_COUNT="1") as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture
def claude(api):
    scripted = Claude(api)
    yield scripted
    assert scripted.refused == []


# Not for the whole run: Django refuses queries while Playwright's event loop exists.
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visitor(browser, site):
    """Opens a browser of its own. A script error or a breach of the CSP fails the test."""
    contexts, problems = [], []

    def open_page(**options):
        usual = {"base_url": site.url, "viewport": {"width": 1440, "height": 900}}
        usual["extra_http_headers"] = own_address()
        context = browser.new_context(**usual | options)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture(scope="module")
def account(browser, site):
    """A signed-up user with an API key: the address, and the browser's cookies."""
    email = f"{secrets.token_hex(4)}@example.com"
    page = browser.new_page(base_url=site.url)
    sign_up(page, email, key="sk-test")
    state = page.context.storage_state()
    page.close()
    return email, state


@pytest.fixture
def workspace(visitor, account):
    return Workspace.from_example(visitor(storage_state=account[1]))
