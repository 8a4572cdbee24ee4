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
    """SKYJO_SITE names a site that is already built. Without Node, the wheel has no site."""

    scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        if ready := os.environ.get("SKYJO_SITE"):
            site = Path(ready).resolve()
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
    """In a copy of the checkout, since the build's tools take 500 MB."""
    copy = shutil.copytree(checkout, scratch / "checkout", ignore=_NOT_SOURCE)
    # pip's build isolation hides installed packages through these, even in other environments.
    isolation = ("PYTHONPATH", "PYTHONNOUSERSITE")
    variables = {name: value for name, value in os.environ.items() if name not in isolation}
    command = [sys.executable, "scripts/run.py", "build", "--out", str(scratch / "site")]
    subprocess.run(command, cwd=copy, env=variables, check=True)
    return scratch / "site"


def _node_problem(checkout: Path) -> str:
    # Hatch loads this file on its own, so it cannot import its neighbours.
    ask = "from scripts.environment import node_problem; print(node_problem())"
    answer = subprocess.check_output([sys.executable, "-B", "-c", ask], cwd=checkout, text=True)
    return answer.strip()
