"""What the built site weighs, gzipped, against its budgets. A test holds it to them."""

from __future__ import annotations

import gzip
import json
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

from scripts.build.cache import files_in

KILOBYTE = 1000
BUDGETS = {
    "Python and our package": 4_100 * KILOBYTE,
    "the largest offline copy of one visitor": 4_900 * KILOBYTE,
    "the heaviest rules page, with styles and scripts": 110 * KILOBYTE,
    "the calculator's page, styles and scripts at start": 70 * KILOBYTE,
}
_LOADED = re.compile(r'<(?:script[^>]* src|link rel="(?:stylesheet|modulepreload)" href)="([^"?]+)')


def sizes(site: Path) -> dict[str, int]:
    python = [*files_in(site / "assets/python"), *site.glob("assets/app/python-*.js")]
    rules = [*site.glob("**/rules/*/index.html"), *site.glob("**/games/*/index.html")]
    calculators = site.glob("**/calculator/index.html")
    weights = (
        _weight(python),
        _largest_copy(site),
        max(map(_page_weight, rules)),
        max(map(_page_weight, calculators)),
    )
    return dict(zip(BUDGETS, weights, strict=True))


def _largest_copy(site: Path) -> int:
    """By the service worker's own list."""
    listed = json.JSONDecoder().raw_decode((site / "sw.js").read_text("utf-8").partition("= ")[2])[
        0
    ]

    def weight(files: list[dict[str, str]]) -> int:
        paths = (site / unquote(file["url"]) for file in files)
        return _weight(path / "index.html" if path.is_dir() else path for path in paths)

    languages = listed["languages"]
    kept = [
        weight(language["files"])
        + weight(
            [
                f
                for it in set(language["keptWith"]) - {home}
                for f in languages[it]["files"]
                if not f["url"].endswith(".pdf")
            ]
        )
        for home, language in languages.items()
    ]
    return weight(listed["shared"]) + _weight([site / "sw.js"]) + max(kept)


def _page_weight(page: Path) -> int:
    loaded = _LOADED.findall(page.read_text(encoding="utf-8"))
    assert loaded, f"{page} seems to load nothing"
    return _weight([page, *(page.parent / address for address in loaded)])


def _weight(files: Iterable[Path]) -> int:
    return sum(len(gzip.compress(file.read_bytes(), compresslevel=6)) for file in files)
