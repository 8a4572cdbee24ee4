"""What one cell holds: a score, a date, a name, or nothing."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache

from ...games.doubling import FACTOR
from ...limits import MAX_DIGITS
from ...problems import InputError
from .cell import Row
from .dates import DATE_WITH_YEAR, TIME, WEEKDAY
from .labels import LONGEST_LABEL, means, mentions, role_of, round_number, words_of

# Beside a score, any of these marks the player who ended the round.
MARKS = "*●•∗＊✓✔★☆⭐"  # noqa: RUF001
DASHES = "−–—‐‑‒－"  # noqa: RUF001
SIGNS = str.maketrans(
    {**dict.fromkeys(MARKS, "*"), **dict.fromkeys(DASHES, "-"), "→": "->"}
    | {"\u00a0": " ", "\u202f": " ", "\u200e": "", "\ufe0f": ""}
)
"""One form of each sign."""

_NUMBER = r"[+-]? ?(?:\d{1,3}(?: \d{3})+|\d+)(?:[.,]\d+)?"
_SCORE, _POINTS = rf"(?P<score>{_NUMBER})", rf"(?P<points>{_NUMBER})"
_TWICE = rf" ?[x×*] ?{FACTOR}"
_PLAIN_SCORE = re.compile(rf"(?:\* ?)?{_SCORE} ?(?P<unit>[^\W\d]*)\.? ?(?:\*|\(\*\))?")
_WRITTEN_DOUBLINGS = [
    re.compile(rf"(?:\* ?)?{form}(?: ?\*)?", re.IGNORECASE)
    for form in (
        rf"{_SCORE} ?\*? ?\( ?{_POINTS}\*?(?:{_TWICE}| ?\+ ?(?P=points)) ?\)",  # 22 (11×2)
        rf"{_SCORE} ?\*? ?\( ?{FACTOR} ?[x×*] ?{_POINTS} ?\)",  # 22 (2×11)
        rf"{_POINTS} ?\*? ?\(?{_TWICE}\)? ?(?:=|->|=>) ?{_SCORE}\)?",  # 11×2 = 22
        rf"{_POINTS}\*?{_TWICE}",  # 11×2
        rf"{FACTOR} ?[x×] ?{_POINTS}(?: ?= ?{_SCORE})?",  # 2×11
        rf"{_POINTS} ?\+ ?(?P=points)(?: ?= ?{_SCORE})?",  # 11+11
    )
]
_DATE_AND_TIME = re.compile(
    rf"(?:{WEEKDAY}(?={DATE_WITH_YEAR}))?(?:(?:{DATE_WITH_YEAR}|{TIME}),? ?)+(?:[A-Z]{{3}}[-+\d]*)?"
)
_WITH_NOTE = re.compile(r"(?P<head>.+?) ?[(\[] ?(?P<note>[^()]+?) ?[)\]](?P<mark> ?\*)?")
_WITH_SECOND = re.compile(rf"(?P<head>.+?) ?(?:/|\||=>?|->) ?(?P<note>{_NUMBER})(?P<mark> ?\*)?")


@dataclass(frozen=True)
class Score:
    number: int
    marked: bool = False
    """The player finished the round."""
    worked_out: bool = False
    """The cell shows its own doubling, so `number` is the doubled score."""
    said_doubled: bool = False
    """As in "22 (×2)", where the number may be before or after doubling."""
    second: int | None = None
    """As in "3 (21)": a running total, or the doubled score."""
    remark: str = ""


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """With one form of each sign, and without emoji or invisible characters."""
    signs = text[: LONGEST_LABEL + 1].translate(SIGNS)
    kept = (c for c in signs if unicodedata.category(c) not in ("Cf", "So"))
    return " ".join("".join(kept).split())


@lru_cache(maxsize=4096)
def is_date(text: str) -> bool:
    """Whether the cell holds a date or a time, and no more."""
    words = words_of(text)
    if len(words) in (2, 3, 4) and words[0].isdecimal() and mentions(text, "month"):
        return True
    return _DATE_AND_TIME.fullmatch(_plain(text)) is not None


@lru_cache(maxsize=4096)
def looks_numeric(text: str) -> bool:
    """Whether the cell was meant as a number, even a mistyped one."""
    return re.match(r"[*+= -]*\d", _plain(text)) is not None and not is_date(text)


def is_number(text: str) -> bool:
    """Whether the cell holds one number, whole or not, and at most a mark."""
    return re.fullmatch(rf"\*?{_NUMBER} ?\*?", _plain(text)) is not None


def is_marked(text: str) -> bool:
    return "*" in _plain(text)


@lru_cache(maxsize=4096)
def is_absence(text: str) -> bool:
    """Whether the cell says that there is no score: a dash, or a word such as "absent"."""
    is_word = means(text, "absent") and not text.startswith("'")  # else it is someone's name
    return is_word or re.fullmatch(rf"[:/ \u00a0\u202f{DASHES}-]*", text) is not None


@lru_cache(maxsize=4096)
def is_name(text: str) -> bool:
    """Whether the cell could be a player's name, judging by its text alone."""
    if looks_numeric(text) or is_date(text) or is_absence(text) or means(text, "score"):
        return False
    is_round = round_number(text) is not None or (" " in text and mentions(text, "round"))
    return role_of(text) is None and not is_round


def has_scores(row: Row) -> bool:
    return sum(looks_numeric(cell.text) for cell in row.values()) > 1


def number_in(text: str) -> float | None:
    """The cell's score, or its decimal number, as a computed cell may hold."""
    if score := score_or_none(text):
        return score.number
    plain = _plain(text).replace(",", ".")
    return float(plain) if re.fullmatch(r"-?[0-9]{1,9}\.[0-9]+", plain) else None


@lru_cache(maxsize=4096)
def score_or_none(text: str) -> Score | None:
    try:
        return read_score(text) if looks_numeric(text.removeprefix("'")) else None
    except InputError:
        return None


def doubled_pair(score: Score) -> int | None:
    """The 22 of "11 (22)" or of "22 (11)"."""
    low, high = sorted((score.number, score.second or 0), key=abs)
    return high if high == low * FACTOR != 0 else None


def read_score(text: str) -> Score:
    # An apostrophe tells a spreadsheet to leave "+7" alone; a note writes its totals "= 44".
    plain = re.sub(r"^'|^= ?(?=-?\d+$)", "", _plain(text)) if len(text) <= LONGEST_LABEL else ""
    if score := _simple_score(plain, text):
        return score
    found = _WITH_NOTE.fullmatch(plain) or _WITH_SECOND.fullmatch(plain)
    if found and (score := _simple_score(found["head"], text)):
        score = replace(score, marked=score.marked or bool(found["mark"]))
        if noted := _with_note(score, found["note"], text):
            return noted
    raise InputError("sheet-formula" if text.startswith("=") else "sheet-not-a-number", value=text)


def read_number(text: str) -> int:
    """Reads starting points or a setting, where a finisher's mark is an error."""
    score = read_score(text)
    if score.marked:
        raise InputError("sheet-stray-mark", value=text)
    if score.second is not None:
        raise InputError("sheet-not-a-number", value=text)
    return score.number


def _simple_score(plain: str, text: str) -> Score | None:
    if found := _PLAIN_SCORE.fullmatch(plain):
        score, unit = Score(_whole(found["score"], text), marked="*" in plain), found["unit"]
        return score if not unit or means(unit, "points") else _with_word(score, unit)
    for form in _WRITTEN_DOUBLINGS:
        if found := form.fullmatch(plain):
            doubled = _whole(found["points"], text) * FACTOR
            if (written := found.groupdict().get("score")) and _whole(written, text) != doubled:
                raise InputError("sheet-bad-doubling", value=text, expected=doubled)
            return Score(doubled, marked=True, worked_out=True)
    return None


def _with_word(score: Score, word: str) -> Score | None:
    if means(word, "doubled") or re.fullmatch(rf"(?i){_TWICE}|{FACTOR} ?[x×]", word):
        return replace(score, marked=True, said_doubled=True)
    return replace(score, marked=True) if means(word, "finished") else None


def _with_note(score: Score, note: str, text: str) -> Score | None:
    if known := _with_word(score, note):
        return known
    if second := _simple_score(note.removeprefix("=").strip(), text):
        return replace(score, second=second.number, marked=score.marked or second.marked)
    return None if any(map(str.isdigit, note)) else replace(score, remark=note)


def _whole(number: str, text: str) -> int:
    whole, _, decimals = number.replace(" ", "").replace(",", ".").partition(".")
    if len(whole.lstrip("+-")) > MAX_DIGITS:
        raise InputError("number-too-long", limit=MAX_DIGITS)
    if len(decimals) == 3 and 0 < abs(int(whole)) < 10:  # 1,000 is 1 or 1000, by country
        raise InputError("sheet-thousands", value=text)
    if decimals and int(decimals):
        raise InputError("sheet-not-whole", value=text)
    return int(whole)
