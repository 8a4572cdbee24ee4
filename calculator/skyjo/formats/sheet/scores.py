"""One cell of a sheet, read as a score."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from ...games.doubling import FACTOR
from ...limits import MAX_DIGITS
from ...problems import InputError
from .labels import LONGEST_LABEL, means

MARKS = "*●•∗＊"  # noqa: RUF001
_DASHES = "−–—‐‑‒－"  # noqa: RUF001
_PLAIN = str.maketrans({**dict.fromkeys(MARKS, "*"), **dict.fromkeys(_DASHES, "-")})

_NUMBER = r"[+-]? ?(?:\d{1,3}(?: \d{3})+|\d+)(?:[.,]\d+)?"
_SCORE, _POINTS = rf"(?P<score>{_NUMBER})", rf"(?P<points>{_NUMBER})"
_TWICE = rf" ?[x×*] ?{FACTOR}"
_ALONE = re.compile(rf"(?:\* ?)?{_SCORE} ?(?P<unit>[^\W\d]*)\.? ?(?:\*|\(\*\))?")
_WORKED_OUT = [
    re.compile(rf"(?:\* ?)?{form}(?: ?\*)?", re.IGNORECASE)
    for form in (
        rf"{_SCORE} ?\*? ?\( ?{_POINTS}\*?{_TWICE} ?\)",  # 22 (11×2)
        rf"{_SCORE} ?\*? ?\( ?{FACTOR} ?[x×*] ?{_POINTS} ?\)",  # 22 (2×11)
        rf"{_POINTS} ?\*?(?:{_TWICE} ?=| ?(?:→|->|=>)) ?{_SCORE}",  # 11×2 = 22, 11* → 22
        rf"{_POINTS}\*?{_TWICE}",  # 11×2
    )
]


@dataclass(frozen=True)
class Score:
    """`worked_out`: the cell shows its own doubling, so `number` is the doubled score."""

    number: int
    marked: bool = False
    worked_out: bool = False


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    drawn = "".join(c for c in text[: LONGEST_LABEL + 1] if unicodedata.category(c) != "Cf")
    return " ".join(drawn.translate(_PLAIN).split())


def looks_numeric(text: str) -> bool:
    """Whether the cell was meant as a number, even a mistyped one."""
    return re.match(r"[*+ -]*\d", _plain(text)) is not None


def is_number(text: str) -> bool:
    """Whether the cell holds one number, whole or not, and at most a mark."""
    return re.fullmatch(rf"\*?{_NUMBER} ?\*?", _plain(text)) is not None


def is_marked(text: str) -> bool:
    return "*" in _plain(text)


def is_absence(text: str) -> bool:
    """Whether the cell says that there is no score: a dash, or a word such as "absent"."""
    is_word = means(text, "absent") and not text.startswith("'")  # else it is someone's name
    return is_word or re.fullmatch(r"[:/ -]*", _plain(text)) is not None


def read_score(text: str) -> Score:
    plain = _plain(text).removeprefix("'")  # how a spreadsheet is told to leave "+7" alone
    if len(text) > LONGEST_LABEL:
        plain = ""
    if (found := _ALONE.fullmatch(plain)) and (not found["unit"] or means(found["unit"], "points")):
        return Score(_whole(found["score"], text), marked="*" in plain)
    for form in _WORKED_OUT:
        if found := form.fullmatch(plain):
            doubled = _whole(found["points"], text) * FACTOR
            if "score" in found.groupdict() and _whole(found["score"], text) != doubled:
                raise InputError("sheet-bad-doubling", value=text, expected=doubled)
            return Score(doubled, marked=True, worked_out=True)
    raise InputError("sheet-formula" if text.startswith("=") else "sheet-not-a-number", value=text)


def read_number(text: str) -> int:
    """A total, a start or a setting: a number that no finisher's mark belongs on."""
    score = read_score(text)
    if score.marked:
        raise InputError("sheet-stray-mark", value=text)
    return score.number


def _whole(number: str, text: str) -> int:
    whole, _, decimals = number.replace(" ", "").replace(",", ".").partition(".")
    if len(whole.lstrip("+-")) > MAX_DIGITS:
        raise InputError("number-too-long", limit=MAX_DIGITS)
    if len(decimals) == 3 and 0 < abs(int(whole)) < 10:  # 1,000 is one in Paris, not in London
        raise InputError("sheet-thousands", value=text)
    if decimals and int(decimals):
        raise InputError("sheet-not-whole", value=text)
    return int(whole)
