"""What the search looks through: one entry a heading. calculator/web/site/search reads it."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from html import unescape
from typing import NotRequired, TypedDict

from scripts.content.edition import Edition
from scripts.content.sources import Source, read_sources
from skyjo.games import DEFAULT_GAME

from .rule_cards import own_status
from .search_language import read_search_language
from .sections import SECTION, classes

_KEYWORDS = re.compile(r'data-search="([^"]*)"')
# The home page's figures hold its text, so they stay.
_NOT_PROSE = re.compile(
    r"<(figure|nav|svg|article|noscript|summary)\b(?![^>]*overview-step).*?</\1>", re.DOTALL
)
_DECORATION = re.compile(r"<div aria-hidden.*?</div>")
_BUTTON = re.compile(r'<a [^>]*(?:class="button|aria-label=)[^>]*>.*?</a>')
_ANSWER_LINK = re.compile(r'(?<=[.!?>]) <a class="rule-link"[^>]*>[^<]*</a>(?=</p>)')
_CITED = re.compile(r'<a class="rule-link" href="[^"#]*#([\w-]+)"')
_INLINE_TAG = re.compile(r"</?(?:a|em|strong|code)\b[^>]*>")
_WEIGHTS = {"rule": 1.1, "question": 1, "advice": 0.9, "title": 0.85, "other": 0.8}
_PER_TWIN = 0.04
_STEMMER = "search-stemmer.js"


class Entry(TypedDict):
    """index-file.ts explains the fields."""

    address: str
    page: str
    title: str
    keywords: str
    text: str
    weight: float
    status: NotRequired[str]
    game: NotRequired[str]
    twin: NotRequired[str]
    changes: NotRequired[str]
    question: NotRequired[bool]


def entries(html: str, page: Source, title: str, edition: Edition) -> Iterator[Entry]:
    for section in SECTION.finditer(_DECORATION.sub("", _NOT_PROSE.sub("", html))):
        is_top = section["level"] == "h1"
        entry = Entry(
            address=page.address + ("" if is_top else f"#{section['id']}"),
            page=title,
            title=_plain(section["title"]),
            keywords=unescape(" ".join(_KEYWORDS.findall(section["attributes"]))),
            text=_plain(_ANSWER_LINK.sub("", _BUTTON.sub("", section["body"]))),
            weight=_weight(section, page, edition),
        )
        if is_top and title not in entry["title"]:
            entry["keywords"] = f"{title}, {entry['keywords']}"
        if is_top and not entry["text"]:
            entry["text"] = str(page.meta.get("description", ""))
        if (game := page.meta.get("game", DEFAULT_GAME)) != DEFAULT_GAME:
            entry["game"] = edition.words.say(f"game.{game}")
        if entry["text"] or entry["keywords"] or is_top:
            _relate(entry, section, page, edition)
            yield entry


def files(found: Sequence[Entry], edition: Edition) -> dict[str, bytes]:
    """The index and its stemmer, by their addresses from the language's root."""
    language = read_search_language(edition.docs_dir / edition.language)
    home = next(it for it in read_sources(edition.docs_dir, edition.language) if not it.address)
    linked = re.findall(r"#([\w-]+)\)", home.markdown)
    addresses = {entry["address"]: entry for entry in found}
    asked_about = Counter(entry.get("twin") for entry in found)
    for entry in found:
        # The rules that settle the most questions are the likeliest answers to a new one.
        entry["weight"] = round(
            entry["weight"] * (1 + _PER_TWIN * asked_about[entry["address"]]), 2
        )
        if changes := addresses.get(entry.get("twin", ""), entry).get("changes"):
            entry["changes"] = changes
    index = {
        "stemmer": language.stemmer and _STEMMER,
        "ignored": language.ignored,
        "weak": language.weak,
        "synonyms": language.synonyms,
        "common": [address for address in addresses if address.partition("#")[2] in linked],
        "entries": found,
    }
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    stemmer = {_STEMMER: language.stemmer.read_bytes()} if language.stemmer else {}
    return {"search.json": text.encode(), **stemmer}


def _weight(section: re.Match[str], page: Source, edition: Edition) -> float:
    """Rules weigh most, then questions. A page's `search_weight` scales all but its title."""
    if section["level"] == "h1":
        return _WEIGHTS["title"]
    rule = edition.rules.get(section["id"])
    if rule and rule.page.path == page.path:
        kind = "rule"
    elif page.meta.get("layout") == "questions" and section["level"] == "h3":
        kind = "advice" if own_status(section) == "advice" else "question"
    else:
        kind = "other"
    return round(_WEIGHTS[kind] * float(str(page.meta.get("search_weight", 1))), 2)


def _relate(entry: Entry, section: re.Match[str], page: Source, edition: Edition) -> None:
    """Adds the entry's status, and its ties to the first rule that it cites."""
    status = own_status(section)
    cited = next(filter(None, map(edition.rules.get, _CITED.findall(section["body"]))), None)
    if page.meta.get("layout") == "questions" and section["level"] == "h3":
        entry["question"] = True
        if cited and not status:
            status = cited.status
            if "standalone" not in classes(section):
                entry["twin"] = cited.address
    elif cited and status == "house":
        entry["changes"] = cited.address
    if status and status != "official":
        entry["status"] = edition.words.say(f"status.{status}")


def _plain(html: str) -> str:
    """A paragraph or an item a line. No-break spaces stay."""
    lines = re.split(r"</(?:p|li|tr|dt|dd|h3)>", _INLINE_TAG.sub("", html))
    texts = (re.sub(r"(?:<[^>]+>|[ \n])+", " ", line).strip() for line in lines)
    return unescape("\n".join(filter(None, texts)))
