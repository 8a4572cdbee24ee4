"""What one cell holds: a score, a name, or nothing."""

import re
import unicodedata
from typing import NamedTuple

from ...games.doubling import FACTOR
from ...limits import MAX_DIGITS
from ...problems import InputError
from . import labels
from .dates import is_date
from .labels import LONGEST_LABEL, means, mentions, remembered

# Beside a score, any of these marks the player who ended the round.
MARKS = "*●•∗＊✓✔★☆⭐"  # noqa: RUF001
_DASHES = "−–—‐‑‒－"  # noqa: RUF001
_KEYCAP = {"\ufe0f": "", "\u20e3": "."}  # a digit in a frame numbers its line
_FORMS = {"→": "->", "\u00a0": " ", "\u202f": " ", **_KEYCAP}
_SIGNS = str.maketrans(dict.fromkeys(MARKS, "*") | dict.fromkeys(_DASHES, "-") | _FORMS)
_DECORATION = ("Cf", "So", "Sk", "Me")  # invisible marks, emoji, and their skin tones and frames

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
_WITH_NOTE = re.compile(r"(?P<head>.+?) ?[(\[] ?(?P<note>[^()]+?) ?[)\]](?: ?\*)?")
_WITH_SECOND = re.compile(rf"(?P<head>.+?) ?(?:/|\||=>?|->) ?(?P<note>{_NUMBER})(?: ?\*)?")


class Score(NamedTuple):
    number: int
    marked: bool = False  # the player finished the round
    worked_out: bool = False  # the cell shows its own doubling, so `number` is the doubled score
    said_doubled: bool = False
    """As in "22 (×2)", where the number may be before or after doubling."""
    second: int | None = None
    """As in "3 (21)": a running total, or the doubled score."""


def plain_signs(text: str) -> str:
    """With one form of each sign, and without emoji or invisible characters."""
    if text.isascii():
        return text
    return "".join(c for c in text.translate(_SIGNS) if unicodedata.category(c) not in _DECORATION)


@remembered
def _plain(text: str) -> str:
    return " ".join(plain_signs(text[: LONGEST_LABEL + 1]).split())


@remembered
def looks_numeric(text: str) -> bool:
    """Whether the cell was meant as a number, even a mistyped one."""
    return re.match(r"[*+=( -]*\d|'[-+]\d", _plain(text)) is not None and not is_date(text)


def is_marked(text: str) -> bool:
    return "*" in _plain(text)


@remembered
def is_absence(text: str) -> bool:
    """Whether the cell says that there is no score: a dash, or a word such as "absent"."""
    is_word = means(text, "absent") and not text.startswith("'")  # else it is someone's name
    return is_word or re.fullmatch(rf"[:/ \u00a0\u202f{_DASHES}-]*", text) is not None


@remembered
def is_name(text: str) -> bool:
    """Whether the cell could be a player's name, judging by its text alone."""
    if looks_numeric(text) or is_date(text) or is_absence(text) or labels.game_number(text):
        return False
    is_label = labels.role_of(text) or labels.is_figure(text) or labels.round_number(text)
    is_word = means(re.sub(r"\d", "", text), "score", "total", "final", "computed", "truth")
    return text.startswith("'") or not (is_label or is_word)


@remembered
def number_in(text: str) -> float | None:
    """The cell's score, or its decimal number, as a computed cell may hold."""
    if score := score_or_none(text):
        return score.number
    plain = _plain(text).replace(",", ".")
    return float(plain) if re.fullmatch(r"-?[0-9]{1,9}\.[0-9]+", plain) else None


@remembered
def score_or_none(text: str) -> Score | None:
    try:
        return read_score(text) if looks_numeric(text) else None
    except InputError:
        return None


def read_score(text: str) -> Score:
    # An apostrophe tells a spreadsheet to leave "+7" alone; a note writes its totals "= 44".
    plain = re.sub(r"^'|^= ?(?=-?\d+$)", "", _plain(text)) if len(text) <= LONGEST_LABEL else ""
    score = _simple_score(plain, text)
    found = _WITH_NOTE.fullmatch(plain) or _WITH_SECOND.fullmatch(plain)
    if not score and found and (head := _simple_score(found["head"], text)):
        score = _with_note(head._replace(marked=head.marked or "*" in plain), found["note"], text)
    if score:
        return score
    raise InputError("sheet-formula" if text.startswith("=") else "sheet-not-a-number", value=text)


def read_number(text: str) -> int:
    """Reads starting points or a setting, where a finisher's mark is an error."""
    score = read_score(text)
    if score != Score(score.number):
        raise InputError("sheet-stray-mark" if score.marked else "sheet-not-a-number", value=text)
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
        return score._replace(marked=True, said_doubled=True)
    return score._replace(marked=True) if means(word, "finished") else None


def _with_note(score: Score, note: str, text: str) -> Score | None:
    """A remark is passed over, unless it may change the score."""
    if second := _simple_score(note.removeprefix("=").strip(), text):
        return score._replace(second=second.number)
    matters = re.search(r"\d", note) or mentions(note, "doubled", "finished")
    return _with_word(score, note) if matters else score


def _whole(number: str, text: str) -> int:
    whole, _, decimals = number.replace(" ", "").replace(",", ".").partition(".")
    if len(whole.lstrip("+-")) > MAX_DIGITS:
        raise InputError("number-too-long", limit=MAX_DIGITS)
    if len(decimals) == 3 and 0 < abs(int(whole)) < 10:  # 1,000 is 1 or 1000, by country
        raise InputError("sheet-thousands", value=text)
    if decimals and int(decimals):
        raise InputError("sheet-not-whole", value=text)
    return int(whole)
