"""The words that a sheet uses, in every language that has a catalogue.

Each `label.<meaning>` lists the spellings of one meaning, as in "Total|Totals|Sum". An export uses
the first. It puts an apostrophe before a name that is one of the `ROLES`, so a released language
must never gain a spelling for those: its old exports may have a player of that name.
"""

import re
import unicodedata
from functools import cache, lru_cache

from ...games import RULEBOOKS
from ...wording.catalogue import catalogue, languages, subject

LONGEST_LABEL = 200  # bounds the work on a cell; no label, score or name comes near it
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = [tens + units for tens in ("", "X") for units in _UNITS]
# What a row or a column can be, other than scores. "start" is starting points, "left" who quit,
# "finisher" who ended the round, and "aside" what is not read: a rank, an average, a comment.
ROLES = ("round", "players", "total", "start", "left", "finisher", "aside")
remembered = lru_cache(maxsize=4096)


def label(meaning: str, language: str) -> str:
    """The spelling that an export writes."""
    return _as_listed(meaning, language)[0]


def _as_listed(meaning: str, language: str) -> list[str]:
    return re.split("[|;]", subject(language, "sheet")[f"label.{meaning}"])


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return text if text.isascii() else "".join(kept)


@remembered
def words_of(text: str) -> tuple[str, ...]:
    """The words and numbers of a label, without case, accents or punctuation."""
    if len(text) > LONGEST_LABEL:
        return ()
    return tuple(re.findall(r"[^\W\d_]+|\d+|[#°]", _without_accents(text).casefold()))


def same_name(name: str) -> object:
    """Equal for "Chloé" and "chloe", as one person is typed on two lines."""
    return words_of(name) or name


@cache
def spellings(meaning: str, only: str | None = None) -> frozenset[tuple[str, ...]]:
    """In every language, or in `only` one."""
    chosen = [only] if only else languages()
    return frozenset(words_of(text) for each in chosen for text in _as_listed(meaning, each))


@cache
def any_of(*meanings: str) -> str:
    """A regular expression for a whole word with such a meaning, with or without its accents."""
    listed = {t.lower() for each in languages() for m in meanings for t in _as_listed(m, each)}
    listed |= {_without_accents(text) for text in listed} - {"a"}
    options = "|".join(map(re.escape, sorted(listed, key=lambda text: (-len(text), text))))
    return rf"(?<![^\W\d])(?i:{options})(?![^\W\d])".replace("’", "['’]")


@remembered
def means(text: str, *meanings: str) -> bool:
    return any(words_of(text) in spellings(meaning) for meaning in meanings)


@remembered
def mentions(text: str, *meanings: str) -> bool:
    """Whether the text has a word, or two in a row, with such a meaning."""
    words = words_of(text)
    parts = {words[at : at + count] for at in range(len(words)) for count in (1, 2)}
    return any(parts & spellings(meaning) for meaning in meanings)


@remembered
def role_of(text: str) -> str | None:
    """What a heading or a row's label stands for. One that starts with an apostrophe is a name."""
    return next((role for role in ROLES if means(text, role) and text[0] != "'"), None)


def is_figure(text: str) -> bool:
    """Whether the whole text labels numbers that are no scores: "Rank", "Duration (min)"."""
    return means(text.partition("(")[0], "aside", "ignored") and text[0] != "'"


@remembered
def row_role(text: str) -> str | None:
    """What a row's label says that it is, if not a round. "skip" is a row that is not read."""
    if role_of(text) in ("start", "left"):
        return role_of(text)
    if is_figure(text) or means(text, "computed"):
        return "skip"
    # A total is always checked, so its label may go on: "Total after 3 rounds".
    is_total = re.match(rf"[=Σ]$|[^\w']*{any_of('total', 'final')}", text)
    return "total" if is_total else None


@remembered
def round_number(text: str) -> int | None:
    """The 3 of "3", "Manche 3", "R3", "3rd", "III" or "after round 3"."""
    if text in _ROMAN[1:]:
        return _ROMAN.index(text)
    words = words_of(re.sub(r"(?<=\d)[.,]00?$", "", text))
    numbers = [word for word in words if word.isdecimal()]
    if len(numbers) != 1 or len(numbers[0]) > 4 or re.search(r"^['+−-]|[*●]", text):
        return None
    # "R" and "M" count only beside a number: alone, they are players' initials.
    is_known = all(w in numbers or means(w, "round", "numbering", "after") for w in words)
    return int(numbers[0]) if is_known else None


@remembered
def game_number(text: str) -> str:
    """The "game 2" of "Game 2", "2e partie" or "Game 2 (at the lake)"; or nothing."""
    game, number = any_of("game"), r"\d{1,4}(?![\d/]|[.:-]\d)"
    forms = rf"{game} ?#?{number}|\d+(?:{any_of('numbering')}|\.) {game}"
    found = re.match(rf"\W*(?:(?i:skyjo)\W+)?(?:{forms})", text[:LONGEST_LABEL])
    return " ".join(words_of(found[0])) if found else ""


@cache
def _game_names() -> dict[str, str]:
    """Each game's id by its name in words, the longest first."""
    names = {catalogue(x).say(f"game.{game}"): game for game in RULEBOOKS for x in languages()}
    return {spaced_words(name): names[name] for name in sorted(names, key=len, reverse=True)}


def spaced_words(text: str) -> str:
    """With a space on both sides of each word, so that `in` finds only whole ones."""
    return f" {' '.join(words_of(text))} "


@remembered
def game_named(text: str, *, within: bool = False) -> str | None:
    """The game that the text names, or with `within` mentions."""
    said, names = spaced_words(text), _game_names()
    return next((names[n] for n in names if n in said), None) if within else names.get(said)
