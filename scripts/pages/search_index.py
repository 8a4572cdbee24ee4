"""What the search looks through: one entry a heading. docs/assets/scripts/ranking.js reads it."""

from __future__ import annotations

import re
from collections.abc import Container
from html import unescape
from typing import TypedDict

from scripts.content.sources import Source

from .sections import SECTION

_KEYWORDS = re.compile(r'data-search="([^"]*)"')
_NOT_PROSE = re.compile(r"<(figure|nav|svg|article)\b.*?</\1>", re.DOTALL)
_ANSWER_LINK = re.compile(r'(?<=[.!?]) <a class="rule-link"[^>]*>[^<]*</a></p>')
_INLINE_TAG = re.compile(r"</?(?:a|em|strong|code)\b[^>]*>")


class Entry(TypedDict):
    address: str
    page: str
    title: str
    keywords: str
    text: str
    weight: float


def entries(html: str, page: Source, title: str, rule_ids: Container[str]) -> list[Entry]:
    """A rule outweighs other text, and a page's `search_weight` scales all of its entries."""
    weight = float(str(page.meta.get("search_weight", 1)))
    return [
        Entry(
            address=page.address + ("" if section["level"] == "h1" else f"#{section['id']}"),
            page=title,
            title=_plain(section["title"]),
            keywords=unescape(" ".join(_KEYWORDS.findall(section["attributes"]))),
            text=text,
            weight=round(weight * (1.25 if section["id"] in rule_ids else 1), 2),
        )
        for section in SECTION.finditer(_NOT_PROSE.sub("", html))
        if (text := _plain(_ANSWER_LINK.sub("", section["body"])))
        or section["level"] == "h1"
        or _KEYWORDS.search(section["attributes"])
    ]


def _plain(html: str) -> str:
    text = unescape(re.sub(r"<[^>]+>", " ", _INLINE_TAG.sub("", html)))
    return re.sub(r"[ \n]+", " ", text).strip()  # no-break spaces stay
