"""Puts the built site in the wheel, so that `skyjo serve` needs neither Node nor MkDocs."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_NOT_SOURCE = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "tests", "dist")


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Builds the site, or takes the one at $SKYJO_SITE. Without Node, the wheel has no site."""

    scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        if prebuilt := os.environ.get("SKYJO_SITE"):
            site = Path(prebuilt).resolve()
        elif problem := _node_problem(Path(self.root)):
            self.app.display_warning(f"{problem} `skyjo serve` will have no site to serve.")
            return
        else:
            self.scratch = tempfile.TemporaryDirectory()
            site = build_site(Path(self.root), Path(self.scratch.name))
        build_data["force_include"][str(site)] = "skyjo/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            self.scratch.cleanup()


def build_site(checkout: Path, scratch: Path) -> Path:
    """Builds in a copy, so that 500 MB of tools are not left in the checkout."""
    copy = shutil.copytree(checkout, scratch / "checkout", ignore=_NOT_SOURCE)
    # pip sets these to isolate its own build. They would hide the packages that ours installs.
    isolation = ("PYTHONPATH", "PYTHONNOUSERSITE")
    variables = {name: value for name, value in os.environ.items() if name not in isolation}
    command = [sys.executable, "scripts/run.py", "build", "--out", str(scratch / "site")]
    subprocess.run(command, cwd=copy, env=variables, check=True)
    return scratch / "site"


def _node_problem(checkout: Path) -> str:
    """Why Node cannot build the site here, or "" if it can."""
    # Hatch loads this file on its own, so it cannot import the other modules of `scripts`.
    code = "from scripts.environment import node_problem; print(node_problem())"
    output = subprocess.check_output([sys.executable, "-B", "-c", code], cwd=checkout, text=True)
    return output.strip()
