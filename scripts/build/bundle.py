"""The page's scripts and styles, bundled by esbuild."""

from __future__ import annotations

import json
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from scripts.paths import ROOT, WEB

from .cache import cached, files_in

FOLDER = "assets/app"
_SCRIPT = Path(__file__).with_suffix(".mjs")
# These are inlined in a page, run by the build, or published at an address of their own.
_UNSERVED = (
    "scorekeeper/early.ts",
    "styles/scorekeeper.css",
    "prerender.tsx",
    "workers/service.ts",
)


@dataclass(frozen=True)
class Bundle:
    folder: Path
    entries: dict[str, list[str]]
    packages: list[str]
    """The npm packages that are bundled in."""

    def addresses(self, entry: str) -> list[str]:
        """The entry point's output file, then the chunks that it imports, from the site's root."""
        return [f"{FOLDER}/{name}" for name in self.entries[entry]]

    def path(self, entry: str) -> Path:
        return self.folder / self.entries[entry][0]

    def text(self, entry: str) -> str:
        return self.path(entry).read_text(encoding="utf-8").strip()

    @property
    def files(self) -> dict[str, Path]:
        unserved = {"bundle.json", *(self.entries[entry][0] for entry in _UNSERVED)}
        return {f"{FOLDER}/{f.name}": f for f in files_in(self.folder) if f.name not in unserved}


@cache
def bundle() -> Bundle:
    def make(out: Path) -> None:
        subprocess.run(["node", _SCRIPT, WEB, out], check=True)

    sources = [f for f in files_in(WEB) if not f.is_relative_to(WEB / "generated")]
    others = [_SCRIPT, ROOT / "package-lock.json"]
    folder = cached("bundle", [*sources, *others], make)
    return Bundle(folder, **json.loads((folder / "bundle.json").read_bytes()))
