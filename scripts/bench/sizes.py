"""What the built site weighs, gzipped, against its budgets. A test holds it to them."""

from __future__ import annotations

import gzip
import re
from collections.abc import Iterable
from pathlib import Path

from scripts.build.cache import files_in

KILOBYTE = 1000
BUDGETS = {
    "Python and our package": 4_100 * KILOBYTE,
    "the whole site": 4_900 * KILOBYTE,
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
        _weight(files_in(site)),
        max(map(_page_weight, rules)),
        max(map(_page_weight, calculators)),
    )
    return dict(zip(BUDGETS, weights, strict=True))


def _page_weight(page: Path) -> int:
    loaded = _LOADED.findall(page.read_text(encoding="utf-8"))
    assert loaded, f"{page} seems to load nothing"
    return _weight([page, *(page.parent / address for address in loaded)])


def _weight(files: Iterable[Path]) -> int:
    return sum(len(gzip.compress(file.read_bytes(), compresslevel=6)) for file in files)
