"""One site for each module, on services of its own, watched through a real browser."""

from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import (  # noqa: F401  The fixtures that open a workspace.
    account,
    api,
    browser,
    chromium,
    claude,
    visitor,
    workspace,
)
from tests.support.services import Postgres
from tests.support.site import SCALED, Site


@pytest.fixture(scope="module")
def site(api, tmp_path_factory):  # noqa: F811
    settings = {"ANTHROPIC_BASE_URL": api, "ANTHROPIC_API_KEY": "sk-test", "REZZY_PROXY_COUNT": "1"}
    with (
        Postgres() if SCALED else nullcontext() as postgres,
        Site(tmp_path_factory.mktemp("site"), postgres=postgres, **settings) as running,
    ):
        yield running


@pytest.fixture(autouse=True)
def patience():
    """Some recoveries wait for a lease to end."""
    expect.set_options(timeout=90_000)
    yield
    expect.set_options(timeout=15_000)
