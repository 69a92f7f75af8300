"""The peers, installed from npm and PyPI into `.venv/peers`, and the command that starts each."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

_DRIVERS = Path(__file__).parent
_HOME = Path(sys.prefix) / "peers"
_RENDERCV = _HOME / "rendercv"


def peer_commands() -> dict[str, list[str | Path]]:
    """By each peer's name and version."""
    _HOME.mkdir(exist_ok=True)
    _install("package.json", ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"])
    if not _RENDERCV.exists():
        subprocess.run([sys.executable, "-m", "venv", _RENDERCV], check=True)
    _install("requirements.txt", [_RENDERCV / "bin/pip", "install", "-qr", "requirements.txt"])
    # Node looks for packages beside the script that imports them.
    for script in _DRIVERS.glob("*.js"):
        shutil.copy(script, _HOME)
    # Rezzy's copy of the family is a variable font; the peers get RenderCV's static faces.
    fonts = next(_RENDERCV.glob("lib/*/site-packages/rendercv_fonts/Source Sans 3"))
    npm = json.loads((_DRIVERS / "package.json").read_text())["dependencies"]
    rendercv = (_DRIVERS / "requirements.txt").read_text().strip().partition("==")[2]
    return {
        f"react-pdf {npm['@react-pdf/renderer']}": ["node", _HOME / "with_react_pdf.js", fonts],
        f"Forme {npm['@formepdf/core']}": ["node", _HOME / "with_forme.js", fonts],
        f"RenderCV {rendercv}": [_RENDERCV / "bin/python", "-m", "benchmarks.peers.with_rendercv"],
    }


def _install(pins: str, command: list[str | Path]) -> None:
    """Only if the pins have changed since the last install that succeeded."""
    wanted, installed = _DRIVERS / pins, _HOME / f"{pins}.installed"
    if not installed.exists() or installed.read_text() != wanted.read_text():
        shutil.copy(wanted, _HOME)
        subprocess.run(command, cwd=_HOME, check=True, stdout=sys.stderr)
        shutil.copy(wanted, installed)
