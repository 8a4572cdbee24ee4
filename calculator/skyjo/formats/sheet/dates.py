"""Dates as people write them: 2026-08-07, 7/8/26, 7.8., 7 août, August 7, 07-Aug-26."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...wording.catalogue import languages, subject
from .labels import LONGEST_LABEL, any_of, words_of

_MONTHS = 12
_MONTH, _ORDINAL = any_of("month"), r"(?:st|nd|rd|th|er|e|\.)?"
TIME = r"\d\d?(?:[:h]|[ ]h[ ])\d\d(?::\d\d)?(?:[ ]?[AaPp]\.?[Mm]\b\.?)?"
FULL_DATE = (
    r"\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d{4}/\d\d?/\d\d?"
    r"|\d\d?/\d\d?/\d\d\b|\d\d?\.\d\d?\.(?:\d\d\b)?"
    rf"|\d\d?-{_MONTH}(?:\.?-(?:\d\d){{1,2}}\b|(?!\W*\d))"  # Excel's 07-Aug-26
)
DAY_MONTH = rf"\d\d?{_ORDINAL}[ ](?:of[ ])?{_MONTH}(?:\.?,?[ ]\d{{4}})?"
# In "mar. 1 sept.", mar. is a weekday.
MONTH_DAY = rf"{_MONTH}\.?[ ](?!{DAY_MONTH})\d\d?{_ORDINAL}(?:,?[ ]\d{{4}})?"
WEEKDAY = rf"(?:{any_of('weekday')}|[^\W\d]{{2}})\.?,?[ ]"
"""Before a date, any two letters are a weekday. Alone, Mo or Di is a player."""
DATE_WITH_YEAR = rf"{FULL_DATE}|(?:{DAY_MONTH}|{MONTH_DAY})(?<=\d{{4}})"
ANY_DATE = re.compile(
    rf"(?<![\w/.])(?:{FULL_DATE}|\d\d-\d\d-\d\d|\d\d?/\d\d?|{DAY_MONTH}|{MONTH_DAY})(?![\d/])"
)


def date_in(text: str) -> str:
    """The first date in the text, without its time; or nothing."""
    found = ANY_DATE.search(text[:LONGEST_LABEL])
    return re.sub(r"(?<=\d)T.*", "", found[0]) if found else ""


class _Day(NamedTuple):
    month: int
    day: int
    year: int | None


@dataclass(frozen=True)
class Calendar:
    """Whether a sheet's dates put the day or the month first. `is_sure` if a date proves it."""

    is_day_first: bool
    is_sure: bool

    @classmethod
    def of(cls, written: Iterable[str], language: str) -> Calendar:
        for text in written:
            if (pair := _day_and_month(text)) and min(pair) <= _MONTHS < max(pair):
                return cls(pair[0] > _MONTHS, True)
        return cls(subject(language, "sheet")["date.order"] == "day-month", False)

    def reads_two_ways(self, text: str) -> bool:
        pair = _day_and_month(text)
        return bool(pair) and pair[0] != pair[1] and not self.is_sure and "." not in text

    def read(self, texts: Sequence[str]) -> list[str | None]:
        """As ISO text. A date with no year takes that of the sheet's other dates.

        If none has a year, the latest of them is the last such day up to today.
        """
        days = [self._parts(text) for text in texts]
        steps = (_year_change(before.month, after.month) for before, after in pairwise(days))
        dated = list(zip(accumulate(steps, initial=0), days, strict=False))
        first_year = _first_year(dated) if dated else 0
        return [_iso(d.year or first_year + passed, d.month, d.day) for passed, d in dated]

    def _parts(self, text: str) -> _Day:
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        if month := _month_in(text):
            day, *years = numbers
        elif not _day_and_month(text):
            *years, month, day = numbers
        else:
            day, month, *years = numbers
            if month > _MONTHS or not (self.is_day_first or "." in text or day > _MONTHS):
                day, month = month, day
        year = years[0] + 2000 * (years[0] < 100) if years else None
        return _Day(month, day, year)


def _first_year(dated: Sequence[tuple[int, _Day]]) -> int:
    """Each day comes with the number of years that have passed since the first."""
    for passed, each in dated:
        if each.year:
            return each.year - passed
    today, (passed, latest) = date.today(), max(dated)
    return today.year - passed - ((latest.month, latest.day) > (today.month, today.day))


def _year_change(month: int, next_month: int) -> int:
    """1 from December to January, and -1 the other way, where the newest game comes first."""
    return (month - next_month >= 10) - (next_month - month >= 10)


def _iso(year: int, month: int, day: int) -> str | None:
    with suppress(ValueError):
        return date(year, month, day).isoformat()
    return None


def _day_and_month(text: str) -> tuple[int, ...]:
    """The two numbers that open a date in figures, in the order written."""
    found = re.match(r"(\d\d?)[-/.](\d\d?)", text)
    return tuple(map(int, found.groups())) if found else ()


def _month_in(text: str) -> int:
    for language in languages():
        for number, names in enumerate(subject(language, "sheet")["label.month"].split(";"), 1):
            if set(words_of(names)) & set(words_of(text)):
                return number
    return 0
