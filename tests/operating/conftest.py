from tests.browser.conftest import api, claude  # noqa: F401  A scripted Claude for real processes.
