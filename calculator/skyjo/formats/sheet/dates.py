"""Dates as people write them: 2026-08-07, 7/8/26, 7.8., 7 août, August 7."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from ...wording.catalogue import languages, subject
from .labels import LONGEST_LABEL, any_of, words_of

_MONTHS = 12
_MONTH, _ORDINAL = any_of("month"), r"(?:st|nd|rd|th|er|e|\.)?"
TIME = r"\d\d?[:h]\d\d(?::\d\d)?(?:[ ]?[AaPp]\.?[Mm]\b\.?)?"
FULL_DATE = (
    r"\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d{4}/\d\d?/\d\d?"
    r"|\d\d?/\d\d?/\d\d\b|\d\d?\.\d\d?\.(?:\d\d\b)?"
)
DAY_MONTH = rf"\d\d?{_ORDINAL}[ ](?:of[ ])?{_MONTH}(?:\.?,?[ ]\d{{4}})?"
MONTH_DAY = rf"{_MONTH}\.?[ ]\d\d?{_ORDINAL}(?:,?[ ]\d{{4}})?"
ANY_DATE = re.compile(
    rf"(?<![\w/.])(?:{FULL_DATE}|\d\d-\d\d-\d\d|\d\d?/\d\d?|{DAY_MONTH}|{MONTH_DAY})(?![\d/])"
)


def date_in(text: str) -> str:
    """The first date in the text, without its time; or nothing."""
    found = ANY_DATE.search(text[:LONGEST_LABEL])
    return re.sub(r"(?<=\d)T.*", "", found[0]) if found else ""


@dataclass(frozen=True)
class Calendar:
    """How one sheet writes its dates. `is_sure` if one of them can be read only that way."""

    is_day_first: bool
    is_sure: bool
    year: int | None

    @classmethod
    def of(cls, written: Iterable[str], language: str) -> Calendar:
        texts = list(dict.fromkeys(written))
        years = (found[0] for text in texts if (found := re.search(r"\d{4}", text)))
        year = int(next(years, 0)) or None
        for text in texts:
            if (pair := _day_and_month(text)) and min(pair) <= _MONTHS < max(pair):
                return cls(pair[0] > _MONTHS, True, year)
        return cls(subject(language, "sheet")["date.order"] == "day-month", False, year)

    def reads_two_ways(self, text: str) -> bool:
        pair = _day_and_month(text)
        return bool(pair) and pair[0] != pair[1] and not self.is_sure and "." not in text

    def read(self, text: str) -> str | None:
        """As ISO text. With no year on the sheet, it is the last such day up to today."""
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        if month := _month_in(text):
            day, *years = numbers
        elif not _day_and_month(text):
            *years, month, day = numbers
        else:
            day, month, *years = numbers
            if month > _MONTHS or not (self.is_day_first or "." in text or day > _MONTHS):
                day, month = month, day
        today = date.today()
        last_year = today.year - ((month, day) > (today.month, today.day))
        year = years[0] if years else self.year or last_year
        with suppress(ValueError):
            return date(year + 2000 * (year < 100), month, day).isoformat()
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
