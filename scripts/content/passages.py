"""A language's text, cut into the passages that are translated one by one."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path

from .sources import read_sources

_BEFORE_HEADING = re.compile(r"^(?=#{2,3} )", re.MULTILINE)
_ANCHOR = re.compile(r"#+ .*\{#([\w-]+)")


def page_passages(docs_dir: Path, language: str) -> Iterator[tuple[str, str]]:
    """Each section, under a name such as "rules/scoring.md#game-end"."""
    for page in read_sources(docs_dir, language):
        for place, text in enumerate(_BEFORE_HEADING.split(page.markdown)):
            anchor = _ANCHOR.match(text)
            name = f"{page.path}#{anchor[1] if anchor else place}" if place else page.path
            yield name, text.strip()


def catalogue_passages(catalogues: Path, language: str) -> Iterator[tuple[str, str]]:
    """Each sentence, under a name such as "scoring.json#sheet.total"."""
    for file in sorted((catalogues / language).glob("*.json")):
        for key, sentence in json.loads(file.read_bytes()).items():
            yield f"{file.name}#{key}", sentence
