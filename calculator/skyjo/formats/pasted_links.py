"""Takes the links to games out of a text, each with the message that Send wrote above it."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..games import RULEBOOKS
from ..wording.catalogue import catalogue, languages

# A link's data with no address: a version, a dot, then zlib in base64, which starts with "e".
_FRAGMENT_ALONE = re.compile(r"\s*(?:game=)?(\d{1,4}\.e[\w-]{20,})(?:&\S*)?\s*")
_LINK = re.compile(r"#game=(\d*\.?[\w-]*)(?:&[\w=&.-]*)?", re.ASCII)
_ADDRESS = re.compile(r"[^\s,;|\"]*$")
_EXPORT = re.compile(r'"[^"\n]*"[\t;,]"')
_STANDING = re.compile(r"\s*(?:\d+\. .+|.+ \(.+\))\s?: [-−]?\d+\s*")
_LONGEST_LINE = 200


class Link(NamedTuple):
    line: int
    fragment: str
    """What follows `#game=`."""


def take_links(text: str) -> tuple[list[Link], str]:
    """The links, each once, and the rest of the text with its lines where they were."""
    if bare := _FRAGMENT_ALONE.fullmatch(text):
        return [Link(1, bare[1])], ""
    if "#game=" not in text or _EXPORT.match(text):  # an export's names may hold anything
        return [], text
    lines = re.split(r"\r\n?|\n", text)
    links: dict[str, Link] = {}
    for index, line in enumerate(lines):
        if "#game=" not in line:
            continue
        *parts, tail = _LINK.split(line)
        for fragment in parts[1::2]:
            links.setdefault(fragment, Link(index + 1, fragment))
        lines[index] = "".join(map(_without_address, parts[::2])) + tail
        _erase_message(lines, index)
    return list(links.values()), "\n".join(lines)


def _without_address(before: str) -> str:
    return before[:-_LONGEST_LINE] + _ADDRESS.sub("", before[-_LONGEST_LINE:])


def _erase_message(lines: list[str], link: int) -> None:
    """Send writes a title, the standings, and at most one sentence on how the game stands."""

    def is_standing(index: int) -> bool:
        return index >= 0 and _STANDING.fullmatch(lines[index][:_LONGEST_LINE]) is not None

    # The link may follow the last line, or a blank one.
    last = next((index for index in range(link, link - 4, -1) if is_standing(index)), None)
    if last is None:
        return
    first = last
    while is_standing(first - 1):
        first -= 1
    names = {catalogue(x).say(f"game.{game}") for x in languages() for game in RULEBOOKS}
    title = "|".join(map(re.escape, sorted(names)))
    # A chat's stamp may stand before the title, and stays.
    if first and (found := re.search(rf"(?:^|[:\]>\"] ?)\s*({title})", lines[first - 1])):
        stamp = lines[first - 1][: found.start(1)].rstrip('"')
        lines[first - 1 : link + 1] = [stamp] + [""] * (link + 1 - first)
