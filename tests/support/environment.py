import os

_OURS = ("REZZY_", "ANTHROPIC_", "EMAIL_", "SECRET_KEY", "DATABASE_URL", "REDIS_URL", "OIDC_")
PASSWORD = "correct horse 9"
NOWHERE = "http://127.0.0.1:9"


def isolated_environment(**values):
    """Without the developer's settings, and with the SDK pointed at a closed local port."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
    return kept | {"ANTHROPIC_BASE_URL": NOWHERE, "NO_PROXY": "127.0.0.1"} | values
