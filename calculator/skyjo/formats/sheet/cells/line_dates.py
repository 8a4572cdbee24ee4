"""Finds the date on a line of a note, where "Jan 12" and "12/25" may also be scores."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..dates import ANY_DATE, DATE_WITH_YEAR, DAY_MONTH, MONTH_DAY, WEEKDAY
from ..labels import any_of, game_named, mentions, words_of
from .messages import Message

_OPENING = rf"^\W{{0,3}}(?:(?:{any_of('weekday')}|[Ll]e|[Aa]m|[Oo][np])\.?,? )?"
_NO_SCORE_NEXT = r"(?!\W*\d|$)"
_WITH_YEAR = re.compile(rf"(?:^{WEEKDAY}|(?<![\w./]))(?:{DATE_WITH_YEAR})(?![\w/])")
# Without a year, it is a date only where no score could stand.
_WITHOUT_YEAR = [
    re.compile(form)
    for form in (
        # zo 5 juli: Emma 18
        rf"(?:^{WEEKDAY}|{_OPENING}){DAY_MONTH}{_NO_SCORE_NEXT}",
        # 12/7 Emma 18
        rf"{_OPENING}\d\d?/\d\d?(?![\d/]){_NO_SCORE_NEXT}",
        # 12/7: 64, 103
        rf"{_OPENING}\d\d?/\d\d?(?=(?::| [ -])[^/]*\d{{3}}[^/]*$)",
        # Aug 7: Emma 18
        rf"{_OPENING}{MONTH_DAY}(?= ?:)",
        # Aug 7 Emma 64, Lucas 103
        rf"{_OPENING}(?P<unsure>{MONTH_DAY})(?!\d)(?=\W+[^\W\d].*\d\D+\d)(?=.*\d{{3}})",
    )
]
_MONTH = any_of("month")
_IMPOSSIBLE_DAY = r"(?:-\d\d?|\b(?:3[2-9]|[4-9]\d|\d{3}))\b"
# "Jan 64", "64 Jan" or "Eva 9, Jan 12"
_MONTH_AS_NAME = re.compile(
    rf"({_MONTH}):? {_IMPOSSIBLE_DAY}|(?<!\d){_IMPOSSIBLE_DAY} ({_MONTH})"
    rf"|\d[,;/ ]{{2,3}}({_MONTH}) \d\d?\b"
)
_SLASHED_SCORES = re.compile(r"\D*\d{1,3}(?:/-?\d{1,3})+(?: ?[(=] ?\d+)?\D*")


class DateFinder:
    """Reads all the lines first, to learn if a player is called Jan or if slashes join scores."""

    def __init__(self, messages: Sequence[Message]) -> None:
        numeric = [message.text for message in messages if re.search(r"\d", message.text)]
        slashed = sum(bool(_SLASHED_SCORES.fullmatch(text)) for text in numeric)
        self.joins_by_slashes = len(numeric) > 1 and slashed * 2 > len(numeric)
        players = ["".join(found) for text in numeric for found in _MONTH_AS_NAME.findall(text)]
        players += {message.sender for message in messages}
        self.names = {word for player in players for word in words_of(player)}

    def find(self, text: str) -> re.Match[str] | None:
        is_short = len(words_of(text)) < text.count("/") + 5
        if self.joins_by_slashes and _SLASHED_SCORES.fullmatch(text) and is_short:
            return None  # 18/3/16 is three scores
        if found := _WITH_YEAR.search(text):
            return found
        found = next(filter(None, (form.match(text) for form in _WITHOUT_YEAR)), None)
        found = found or _date_of_a_title(text)
        return None if found and self._names_a_player(found) else found

    def _names_a_player(self, found: re.Match[str]) -> bool:
        is_set_off = found.string.startswith(":", found.end())
        return not is_set_off and any(
            word in self.names and mentions(word, "month") for word in words_of(found[0])
        )


def may_be_a_score(found: re.Match[str]) -> bool:
    """Whether a date such as "Jan 28" could be Jan's score. A lone dash after it rules that out."""
    rest = found.string[found.end() :]
    is_set_off = rest.startswith(" - ") and rest.count(" - ") == 1
    return "unsure" in found.groupdict() and not is_set_off


def _date_of_a_title(text: str) -> re.Match[str] | None:
    """The only numbers of a title: "Skyjo du 24/12", "7 August"."""
    found = ANY_DATE.search(text)
    rest = ANY_DATE.sub("", text, count=1)
    if not found or re.search(r"\d", rest):
        return None
    is_title = len(words_of(rest)) > 1 or game_named(rest) or mentions(rest, "weekday")
    return found if is_title or re.fullmatch(DAY_MONTH, found[0]) else None
