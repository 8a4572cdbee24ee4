"""Puts the built site in the wheel, so that `skyjo serve` needs neither Node nor MkDocs."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        site = Path(self.root, ".cache", "wheel")
        # pip's build isolation hides installed packages through these, even in other environments.
        isolation = ("PYTHONPATH", "PYTHONNOUSERSITE")
        variables = {name: value for name, value in os.environ.items() if name not in isolation}
        command = [sys.executable, "scripts/run.py", "build", "--out", str(site)]
        subprocess.run(command, cwd=self.root, env=variables, check=True)
        build_data["force_include"][str(site)] = "skyjo/site"
