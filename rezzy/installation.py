"""Facts about this installation that the settings are built from."""

import ipaddress
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def stored_secret(folder: Path) -> str:
    """The folder's secret key, made on first use. Of two processes that race, one wins whole."""
    path = folder / "secret_key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text().strip()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
