"""What the built site weighs, gzipped, against its budgets. A test holds it to them."""

from __future__ import annotations

import gzip
import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from scripts.build.cache import files_in

KILOBYTE = 1000
BUDGETS = {
    "Python and our package": 4_200 * KILOBYTE,
    "the largest offline copy of one visitor": 5_300 * KILOBYTE,
    "the heaviest rules page, with styles, scripts and fonts": 120 * KILOBYTE,
    "the scorekeeper's page, styles and scripts at start": 85 * KILOBYTE,
}
_LOADED = re.compile(r'<(?:script[^>]* src|link rel="(?:stylesheet|modulepreload)" href)="([^"?]+)')


def sizes(site: Path) -> dict[str, int]:
    python = [*files_in(site / "assets/python"), *site.glob("assets/app/python-*.js")]
    calculators = set(site.glob("**/calculator/index.html"))
    rules = set(site.glob("**/index.html")) - calculators
    weights = (
        _weight(python),
        _largest_copy(site),
        max(map(_page_weight, rules)) + _weight(files_in(site / "assets/fonts")),
        max(map(_page_weight, calculators)),
    )
    return dict(zip(BUDGETS, weights, strict=True))


def _largest_copy(site: Path) -> int:
    """The most that one visitor stores for offline use, by the service worker's list of files.

    That is the shared files, one language's, and the pages of the languages kept with it.
    """
    script = (site / "sw.js").read_text("utf-8")
    listed, _ = json.JSONDecoder().raw_decode(script.partition("= ")[2])
    languages = listed["languages"]

    def weight(files: list[dict[str, str]]) -> int:
        paths = (site / unquote(file["url"]) for file in files)
        return _weight(path / "index.html" if path.is_dir() else path for path in paths)

    def copy_for(home: str) -> int:
        others = set(languages[home]["keptWith"]) - {home}
        files = (file for other in others for file in languages[other]["files"])
        pages = [file for file in files if not file["url"].endswith(".pdf")]
        return weight(listed["shared"] + languages[home]["files"] + pages)

    return _weight([site / "sw.js"]) + max(map(copy_for, languages))


def _page_weight(page: Path) -> int:
    loaded = _LOADED.findall(page.read_text(encoding="utf-8"))
    assert loaded, f"{page} seems to load nothing"
    return _weight([page, *(page.parent / address for address in loaded)])


def _weight(files: Iterable[Path]) -> int:
    return sum(_gzipped_size(file.read_bytes()) for file in files)


@cache
def _gzipped_size(content: bytes) -> int:
    return len(gzip.compress(content, compresslevel=6))
