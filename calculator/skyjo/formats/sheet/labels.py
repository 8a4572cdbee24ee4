"""The words that a sheet uses, in every language that has a catalogue.

A catalogue is a language's file of texts. Its `label.<meaning>` lists the spellings of one
meaning, as in "Total|Totals|Sum". A sheet that we export uses the first.
`label.month` also has a semicolon between months.

An export puts an apostrophe before a name that is one of the `ROLES`. So a released language must
never gain a spelling for those: its old exports may have a player of that name. The other meanings
are only hints, and may grow.
"""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from ...games import RULEBOOKS
from ...wording.catalogue import catalogue, languages, subject

LONGEST_LABEL = 200  # bounds the work on a cell; no label, score or name comes near it
_ROMAN = [
    tens + units
    for tens in ("", "X")
    for units in ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
]
# What a row or a column can be, other than scores. "start" is starting points, "left" who quit,
# "finisher" who ended the round, and "aside" what is not read: a rank, an average, a comment.
ROLES = ("round", "players", "total", "start", "left", "finisher", "aside")


def label(meaning: str, language: str) -> str:
    """The spelling that an export writes."""
    return catalogue(language).say(f"label.{meaning}").partition("|")[0]


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The words and numbers of a label, without case, accents or punctuation."""
    if len(text) > LONGEST_LABEL:
        return ()
    return tuple(re.findall(r"[^\W\d_]+|\d+|[#°]", _without_accents(text).casefold()))


@cache
def spellings(meaning: str, only: str | None = None) -> frozenset[tuple[str, ...]]:
    """In every language, or in `only` one."""
    return frozenset(
        words_of(spelling)
        for language in ([only] if only else languages())
        for spelling in _as_listed(meaning, language)
    )


def _as_listed(meaning: str, language: str) -> list[str]:
    return re.split("[|;]", subject(language, "sheet")[f"label.{meaning}"])


@cache
def any_of(meaning: str) -> str:
    """A regular expression for a whole word with this meaning, with or without its accents."""
    listed = {text.lower() for language in languages() for text in _as_listed(meaning, language)}
    listed |= {_without_accents(text) for text in listed} - {"a"}
    longest_first = sorted(listed, key=lambda text: (-len(text), text))
    options = "|".join(map(re.escape, longest_first)).replace("’", "['’]")
    return rf"(?<![^\W\d])(?i:{options})(?![^\W\d])"


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def means(text: str, meaning: str) -> bool:
    return words_of(text) in spellings(meaning)


@lru_cache(maxsize=4096)
def mentions(text: str, meaning: str) -> bool:
    """Whether the text has a word, or two in a row, with this meaning."""
    words = words_of(text)
    return any(words[at : at + n] in spellings(meaning) for at in range(len(words)) for n in (1, 2))


@lru_cache(maxsize=4096)
def role_of(text: str, language: str | None = None) -> str | None:
    """What a heading or a row's label stands for. One that starts with an apostrophe is a name."""
    if text.startswith("'"):
        return None
    return next((role for role in ROLES if words_of(text) in spellings(role, language)), None)


@lru_cache(maxsize=4096)
def row_role(text: str) -> str | None:
    """As `role_of`, but a row may go on after its first word: "Total after 3 rounds"."""
    first = "".join(words_of(text)[:1])
    return role_of(text) or next((r for r in ("total", "aside") if means(first, r)), None)


@lru_cache(maxsize=4096)
def round_number(text: str, *, any_word: bool = False) -> int | None:
    """The 3 of "3", "Manche 3", "R3", "3rd" or "III"; with `any_word`, of "Runde 3" too."""
    if text in _ROMAN[1:]:
        return _ROMAN.index(text)
    words = words_of(re.sub(r"(?<=\d)[.,]00?$", "", text))
    numbers = [word for word in words if word.isdecimal()]
    if len(numbers) != 1 or len(numbers[0]) > 4 or re.search(r"^['+−-]|[*●]", text):
        return None
    at = words.index(numbers[0])
    before, after = () if any_word else words[:at], words[at + 1 :]
    if after in spellings("after-end"):
        after = ()
    # "R" and "M" count only beside a number: alone, they are players' initials.
    known = spellings("round") | spellings("numbering")
    return int(numbers[0]) if all((word,) in known for word in before + after) else None


@lru_cache(maxsize=4096)
def game_named(text: str, *, within: bool = False) -> str | None:
    """The game that the text names, or with `within` mentions; the longest name wins."""
    said = f" {' '.join(words_of(text))} "
    names = [
        (f" {' '.join(words_of(name))} ", game)
        for game in RULEBOOKS
        for language in languages()
        for name in (catalogue(language).say(f"game.{game}"), *(() if within else (game,)))
    ]
    found = [(len(name), game) for name, game in names if name == said or (within and name in said)]
    return max(found)[1] if found else None
