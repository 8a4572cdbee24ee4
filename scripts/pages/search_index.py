"""What the search looks through: one entry a passage. calculator/web/site/search reads it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from html import unescape
from typing import NotRequired, TypedDict

from scripts.content.edition import Edition
from scripts.content.sources import Source
from skyjo.games import DEFAULT_GAME

from .rule_cards import own_status
from .search_language import read_questions, read_search_language
from .sections import SECTION, classes

# The home page's figures hold its text, so they stay.
_NOT_PROSE = re.compile(
    r"<(figure|nav|svg|article|noscript|summary)\b(?![^>]*overview-step).*?</\1>", re.DOTALL
)
_DECORATION = re.compile(
    r'<(div|p) (?:aria-hidden|class="(?:shortcuts|chips|facts)).*?</\1>', re.DOTALL
)
_FOLD = re.compile(r"<details.*?</details>", re.DOTALL)
_BUTTON = re.compile(r'<a [^>]*(?:class="button|aria-label=)[^>]*>.*?</a>')
_ANSWER_LINK = re.compile(r'(?<=[.!?>]) <a class="rule-link"[^>]*>[^<]*</a>(?=</p>)')
_CITED = re.compile(r'<a class="rule-link" href="[^"#]*#([\w-]+)"')
_INLINE_TAG = re.compile(r"</?(?:a|em|strong|code)\b[^>]*>")
_STEMMER = "search-stemmer.js"


class Entry(TypedDict):
    """One section of a page. index-file.ts explains the fields.

    `twin` is the address of the rule that gives the same answer as this FAQ entry, and
    `official_rule` that of the rule which this house rule changes.
    """

    address: str
    topic: str
    title: str
    text: str
    weight: float
    questions: list[str]
    status: NotRequired[str]
    game: NotRequired[str]
    twin: NotRequired[str]
    official_rule: NotRequired[str]


def entries(html: str, page: Source, title: str, edition: Edition) -> Iterator[tuple[str, Entry]]:
    """Each under its passage's name, such as "rules/scoring.md#game-end"."""
    topic = title
    for section in SECTION.finditer(_DECORATION.sub("", _NOT_PROSE.sub("", html))):
        is_top = section["level"] == "h1"
        if page.meta.get("layout") == "questions" and section["level"] == "h2":
            topic = _plain(section["title"])
        anchor = "" if is_top else f"#{section['id']}"
        # Leave out the folds under the title: a link with no anchor would not open them.
        body = _FOLD.sub("", section["body"]) if is_top else section["body"]
        entry = Entry(
            address=page.address + anchor,
            topic=topic,
            title=_plain(section["title"]),
            text=_plain(_ANSWER_LINK.sub("", _BUTTON.sub("", body))),
            weight=1 if is_top else float(str(page.meta.get("search_weight", 1))),
            questions=[],
        )
        if is_top and not entry["text"]:
            entry["text"] = str(page.meta.get("description", ""))
        if (game := page.meta.get("game", DEFAULT_GAME)) != DEFAULT_GAME:
            entry["game"] = edition.words.say(f"game.{game}")
        # A step of the lesson only repeats the rule that it cites.
        if entry["text"] and "step" not in classes(section):
            _relate(entry, section, page, edition)
            yield page.path + anchor, entry


def files(passages: Mapping[str, Entry], edition: Edition) -> dict[str, bytes]:
    """The index and its stemmer, by their addresses from the language's root."""
    folder = edition.docs_dir / edition.language
    language, questions = read_search_language(folder), read_questions(folder)
    home = next(it for it in edition.pages if not it.address)
    linked = re.findall(r"\]\(([\w/.-]+#[\w-]+)\)", home.markdown)
    addresses = {entry["address"]: entry for entry in passages.values()}
    for name, entry in passages.items():
        entry["questions"] = questions.get(name, [])
        if not entry["questions"]:
            entry.pop("twin", None)  # or the rule that it cites would be shown in its place
        if official := addresses.get(entry.get("twin", ""), entry).get("official_rule"):
            entry["official_rule"] = official
    index = {
        "stemmer": language.stemmer and _STEMMER,
        "ignored": language.ignored,
        "weak": language.weak,
        "numbers": language.numbers,
        "synonyms": language.synonyms,
        "common": [passages[name]["address"] for name in linked if name in passages],
        "entries": [*passages.values()],
    }
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    stemmer = {_STEMMER: language.stemmer.read_bytes()} if language.stemmer else {}
    return {"search.json": text.encode(), **stemmer}


def _relate(entry: Entry, section: re.Match[str], page: Source, edition: Edition) -> None:
    """Adds the entry's status, and its ties to the first rule that it cites."""
    status = own_status(section)
    cited = next(filter(None, map(edition.rules.get, _CITED.findall(section["body"]))), None)
    if page.meta.get("layout") == "questions" and section["level"] == "h3":
        if cited and not status:
            status = cited.status
            if "standalone" not in classes(section):
                entry["twin"] = cited.address
    elif cited and status == "house":
        entry["official_rule"] = cited.address
    if status and status != "official":
        entry["status"] = edition.words.say(f"status.{status}")


def _plain(html: str) -> str:
    """A paragraph or an item a line. No-break spaces stay."""
    lines = re.split(r"</(?:p|li|tr|dt|dd|h3)>", _INLINE_TAG.sub("", html))
    texts = (re.sub(r"(?:<[^>]+>|[ \n])+", " ", line).strip() for line in lines)
    return unescape("\n".join(filter(None, texts)))
