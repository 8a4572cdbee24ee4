"""Rewrites the many ways to type a score into the few that `phrases.py` reads."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ....games.doubling import FACTOR
from ..labels import any_of, mentions

_LETTER = r"[^\W\d]"
_NAME = rf"[A-ZÀ-Ý]{_LETTER}+"
_TWICE = rf"[x×*] ?{FACTOR}"
_MINUS = re.compile(rf"{any_of('minus')} (?=\d)")
_ZERO = re.compile(rf"(?<=[^\d\s]) {any_of('zero')}")
_WORD_AFTER = re.compile(rf"(?<=\d) ({any_of('doubled')}|{any_of('finished')})(?! ?[:\d-]| [a-z])")
_TWO_NUMBERS = re.compile(
    rf"\b(\d{{1,3}})(?=((?:{_TWICE}\b|\D){{1,40}}?)\b(?<![x×*])(\d{{1,3}})\b"
    rf"(?: {any_of('doubled')}| ?{_TWICE})?(\)?))"
)
_NAME_SCORES_NAME = re.compile(
    rf"^((?:.*: )?{_LETTER}\D{{0,30}} )(-?\d+) ?[-:/] ?(-?\d+) ([A-ZÀ-Ý]\D{{0,30}})$"
)
_NAMES_THEN_SCORES = re.compile(
    rf"^((?:.*: )?{_NAME}) (?:-|[a-zà-ÿ]+\.?) ({_NAME}) ?:? (-?\d+) ?[-:] ?(-?\d+)$"
)
_TOTAL = rf"(?:{any_of('total')}|{any_of('now')}|{any_of('points')})"
_TOTAL_IN_BRACKETS = re.compile(rf"\((?:{_TOTAL}:? )*(-?\d+)(?: {_TOTAL})*\)")
_TIME_OF_DAY = re.compile(r"[012]\d:[0-5]\d")
_GLUED = re.compile(rf"\b({_LETTER}+(?=\d+\b)|{_LETTER}(?=-\d+\b))")


def in_plain_signs(lines: Sequence[str]) -> list[str]:
    """Normalises the lines together: what a dash or a slash means depends on the other lines."""
    plain = [_normalise_line(line) for line in _without_bullets(lines)]
    return _with_sums(_with_commas(_with_minus_signs(plain)))


def _without_bullets(lines: Sequence[str]) -> Sequence[str]:
    """Before a number, a dash is a minus sign, unless most such lines have one."""
    bullet = re.compile(r"^ *[-*] +(?=-?\d)")
    numeric = [line for line in lines if re.match(r"[ *-]*\d", line)]
    is_list = sum(bool(bullet.match(line)) for line in numeric) * 3 > len(numeric) * 2
    return [bullet.sub("", line) for line in lines] if is_list else lines


def _normalise_line(text: str) -> str:
    text = re.sub(r"~+-?\d+~+|(?<= )[:;]-?[()DP](?!\w)", "", text)  # struck out, or a smiley
    text = _TOTAL_IN_BRACKETS.sub(r"(\1)", text.replace("\u20e3", ")"))  # a keycap emoji
    text = _doublings(_MINUS.sub("-", _ZERO.sub(" 0", text)))
    text = _WORD_AFTER.sub(r" (\1)", text)  # 11 doubled
    text = re.sub(r"(?<=\+) ?\((-?\d[\dx×* ]{0,9})\)", r"\1", text)  # 12+(-3)
    text = _NAME_SCORES_NAME.sub(r"\1\2, \4 \3", text)  # Anna 12 - 25 Ben
    text = _NAMES_THEN_SCORES.sub(r"\1 \3, \2 \4", text)  # Anna vs Ben 12-25
    if len({word.lower() for word in _GLUED.findall(text)} - {"x", "r"}) > 1:  # A12 B5
        text = _GLUED.sub(lambda found: found[0] if found[0] in "xR" else f"{found[0]} ", text)
    with_total = rf"(?<={_LETTER})(:? -?\d+)/(\d+)\b(?!/)"  # Anna 12/30, Ben 5/20
    return re.sub(with_total, r"\1 (\2)", text) if len(re.findall(with_total, text)) > 1 else text


def _doublings(text: str) -> str:
    """ "11 doubled to 22", "11 x2 = 22" and "22 (11 doubled)" all become "11×2"."""
    pieces, end = [], 0
    for found in _TWO_NUMBERS.finditer(text):
        first, between, second = int(found[1]), found[2], int(found[3])
        said = text[found.start(2) : found.end(4)]
        is_said = mentions(said, "doubled") or re.search(_TWICE, said)
        is_arrow = between.strip() == "->" and text.count("->") == 1 and "," in text
        is_double = second == first * FACTOR or (first == second * FACTOR and "(" in between)
        has_name = re.search(rf"[A-ZÀ-Ý]{_LETTER}", between)
        if found.start() >= end and (is_said or is_arrow) and is_double and not has_name:
            pieces.append(f"{text[end : found.start()]}{min(first, second)}×{FACTOR}")
            end = found.end(4) if "(" in between else found.start(4)
    return "".join(pieces) + text[end:]


def _with_minus_signs(lines: list[str]) -> list[str]:
    """In "Chloé - 3" or "Chloé-3" the dash is a minus sign, unless most scores are set off so."""
    text = "\n".join(lines)
    dashes = len(re.findall(rf"(?<=[^\W\d]|[:)]) ?-(?: |(?<={_LETTER}-))-?\d", text))
    numeric = [line for line in lines if re.search(r"\d", line)]
    is_separator = sum(" - " in line for line in numeric) * 2 > len(numeric)
    if is_separator or dashes * 2 > len(re.findall(rf"{_LETTER}\W{{1,4}}\d", text)):
        return lines
    dash = re.compile(rf"(?:(?<={_LETTER}|[,:]) - |(?<={_LETTER})-)(?=[12]?\d(?:[,;]|$| [A-Z]))")
    return [dash.sub(" -", line) for line in lines]


def _with_commas(lines: list[str]) -> list[str]:
    """Where most lines join their scores by a dash, a slash or a colon, it is only a separator."""
    numeric = [line for line in lines if re.search(r"\d\D+\d", line)]
    for sign in ("-", " - ", "/", ":", " : ", " -> ", "->", " > "):
        separator = re.compile(rf"(?<=[\d*)]){sign}(?=-?\d)")
        joined = [line for line in numeric if separator.search(line) and "+" not in line]
        is_label = ":" in sign and _colons_are_not_separators(joined, numeric)
        if len(joined) * 2 > len(numeric) and not is_label:
            return [separator.sub(", ", line) for line in lines]
    return lines


def _colons_are_not_separators(joined: list[str], numeric: list[str]) -> bool:
    """As in "Round 1: 12, 25", in "Player 1: 12", or in a chat's times on lines of their own."""
    return (
        any(re.search(r":[^:]*\d[^\d:]+\d[^:]*$", line) for line in joined)
        or all(re.fullmatch(r"\D+ \d ?: ?-?\d+", line) for line in joined)
        or (joined != numeric and all(map(_TIME_OF_DAY.fullmatch, joined)))
    )


def _with_sums(lines: list[str]) -> list[str]:
    """In a sum, "12 - 3" takes 3 away. In a note with no sums, "8+8" is a doubled 8."""
    has_sums = any(re.search(r"\b(\d+) ?\+ ?(?!\1\b)\d", line) for line in lines)
    written = []
    for line in lines:
        is_sum = "+" in line and len(re.findall(r"[+-] ?\d", line)) > 1
        only_dashes = re.fullmatch(r"\D*\d+(?: ?- ?\d+)+(?P<total> ?= ?-?\d+)?", line)
        if is_sum or (only_dashes and (has_sums or only_dashes["total"])):
            line = re.sub(r"(?<=[\d*)]) ?- ?(?=\d)", " + -", line)
        elif not has_sums:
            line = re.sub(r"\b(\d+) ?\+ ?\1\b(?! ?=)", rf"\1×{FACTOR}", line)
        written.append(line)
    return written
