"""Finds the links to games in a pasted address or message."""

from __future__ import annotations

import re

# A link's data with no address: a version, a dot, then zlib in base64, which starts with "e".
_FRAGMENT_ALONE = re.compile(r"\s*(?:game=)?(\d{1,4}\.e[\w-]{20,})(?:&\S*)?\s*")
_LINK = re.compile(r"#game=(\d*\.?[\w-]*)", re.ASCII)
_QUOTED_CELLS = re.compile(r'"[^"\n]*"[\t;,]"')
# Two numeric cells in a row, but not after a "·", which precedes a game's title in our shared text.
_ROW_OF_SCORES = re.compile(
    r"^(?:[^\n·#]*[\t;,|])?[-−]?\d+\*?[\t;,|][-−]?\d+\*?(?:[\t;,|]|\r?$)", re.MULTILINE
)


def links_in(text: str) -> list[str]:
    """What follows each `#game=`, up to any `&`. A sheet that quotes a link in a cell has none."""
    if bare := _FRAGMENT_ALONE.fullmatch(text):
        return [bare[1]]
    links = list(dict.fromkeys(_LINK.findall(text)))
    is_sheet = links and (_QUOTED_CELLS.match(text) or _ROW_OF_SCORES.search(text))
    return [] if is_sheet else links
