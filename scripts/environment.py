"""Sets up the virtual environment and Node's packages. Standard library only."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from .paths import NODE_MODULES, PACKAGE, ROOT

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_NODE = 20


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    """Run a command in the checkout, and stop with its status if it fails."""
    variables = {**os.environ, "NO_MKDOCS_2_WARNING": "1", **(env or {})}
    if status := subprocess.run(command, cwd=ROOT, env=variables, check=False).returncode:
        sys.exit(status)


def prepare(purpose: str) -> None:
    """Install what `purpose` ("build", "quick" or "test") needs, unless it is up to date."""
    _prepare_node()
    _prepare_python(purpose)


def node_problem() -> str:
    """Why Node.js cannot build the site here, or "" if it can."""
    node = shutil.which("node")
    advice = f"Install Node.js {OLDEST_NODE} or later, with npm, from https://nodejs.org/."
    if not node or not shutil.which("npm"):
        return f"Node.js or npm was not found. {advice}"
    version = subprocess.check_output([node, "--version"], text=True).strip()
    is_too_old = int(version.lstrip("v").split(".")[0]) < OLDEST_NODE
    return f"Node.js {version} is too old. {advice}" if is_too_old else ""


def _prepare_node() -> None:
    if problem := node_problem():
        sys.exit(problem)
    npm = shutil.which("npm") or "npm"  # on Windows it is npm.cmd
    stamp, wanted = NODE_MODULES / ".installed", _digest(ROOT / "package-lock.json")
    if not _holds(stamp, wanted):
        print("Installing Node's packages…", flush=True)
        run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted)


def _prepare_python(purpose: str) -> None:
    pins = ROOT / "requirements" / f"{purpose}.txt"
    stamp, wanted = VENV / f".installed-{purpose}", _digest(pins)
    if PYTHON.exists() and _holds(stamp, wanted):
        return
    print("Installing Python's packages…", flush=True)
    if not PYTHON.exists() and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make a virtual environment. On Debian, install python3-venv.")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--require-hashes", "-r", pins)
    # Lets `mkdocs` and `python -m skyjo` run straight from the environment.
    ask = "import sysconfig; print(sysconfig.get_path('purelib'))"
    packages = Path(subprocess.check_output([PYTHON, "-c", ask], text=True).strip())
    (packages / "skyjo-rules.pth").write_text(f"{ROOT}\n{PACKAGE.parent}\n", encoding="utf-8")
    stamp.write_text(wanted)


def _digest(pins: Path) -> str:
    return hashlib.sha256(pins.read_bytes() + os.fsencode(ROOT)).hexdigest()


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.is_file() and stamp.read_text() == digest
