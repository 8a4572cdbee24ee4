"""Dates as people write them: 2026-08-07, 7/8/26, 7.8., 7 août, August 7, 07-Aug-26, 46237."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import accumulate, pairwise, product

from ...identity import evening_of
from ...wording.catalogue import languages, subject
from .labels import LONGEST_LABEL, any_of, remembered, spellings, words_of

_MONTHS = 12
_MONTH, _ORDINAL, _YEAR = any_of("month"), r"(?:st|nd|rd|th|er|e|\.)", r"\.?,? (?:19|20)\d\d"
TIME = r"\d\d?(?::|h|\sh\s)\d\d(?::\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\b\.?)?"
IN_FIGURES = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"
    r"|\d\d?/\d\d?(?:/\d\d)?|\d\d?\.\d\d?\.(?:\d\d)?|\d\d?-\d\d?-\d\d"
)
_DAY_MONTH = rf"\d\d?{_ORDINAL}?(?: | of |-){_MONTH}(?:{_YEAR}|\.?-(?:\d\d){{1,2}})?"
# In "mar. 1 sept.", mar. is a weekday.
_MONTH_DAY = rf"{_MONTH}\.? (?!{_DAY_MONTH})\d\d?{_ORDINAL}?(?:{_YEAR})?"
_SERIAL = r"^4\d{4}(?=(?:[.,]\d+)?$)"  # a spreadsheet's number for a day from 2009 to 2036
DATE = re.compile(rf"(?<![\w/.])(?:{IN_FIGURES}|{_DAY_MONTH}|{_MONTH_DAY})(?![\d/])|{_SERIAL}")
# Before a date, any two or three letters are a weekday. Alone, Mo or Sam is a player.
_WEEKDAY = rf"(?:{any_of('weekday')}|[^\W\d]{{2,3}})\.?,? "
_CLOCK = rf"[.,]\d+|[T, ]+(?:\w\w? )?{TIME}\S*(?: [A-Z]{{3}}\S*)?"
_WHEN = re.compile(rf"(?:{_WEEKDAY})?(?:{DATE.pattern})(?:{_CLOCK})?\.?|{TIME}|{any_of('weekday')}")
# These could also be a name or some scores: "May 30", "3/21", "18/6/23", "Sam 3/8", "20:15".
_OR_SCORES = re.compile(r"[^\W\d]+(?: \d\d?)?|(?:[^\W\d]+ )?\d\d?(?:[-/:]\d\d?){1,2}")
_Day = tuple[int, int, int | None]  # a month, a day and a year


@remembered
def may_be_date(text: str) -> bool:
    """Whether the text can be read as a date, a weekday or a time, and no more."""
    return len(text) < LONGEST_LABEL and _WHEN.fullmatch(text) is not None


def is_date(text: str) -> bool:
    """Whether it can be nothing else."""
    return may_be_date(text) and not _OR_SCORES.fullmatch(text)


@remembered
def date_in(text: str) -> str:
    """The first date in the text, without its time; or nothing."""
    return found[0] if (found := DATE.search(text[:LONGEST_LABEL])) else ""


def reads_two_ways(text: str) -> bool:
    return _parts(date_in(text), True) != _parts(date_in(text), False)


def proven_order(texts: Iterable[str]) -> bool | None:
    """Whether the day comes first, if some dates show it and none says otherwise."""
    pairs = (re.match(r"(\d\d?)[-/.](\d\d?)", text) for text in set(map(date_in, texts)))
    large = [[int(number) > _MONTHS for number in pair.groups()] for pair in pairs if pair]
    orders = {first for first, second in large if first != second}
    return orders.pop() if len(orders) == 1 else None


def read_dates(texts: Sequence[str], day_first: bool, year: int | None = None) -> list[str | None]:
    """The evening of each, as ISO text. A date with no year takes that of the others, or `year`.

    Failing that, the latest of them is the last such day up to today.
    """
    days = [_parts(date_in(text), day_first) for text in texts]
    # From December to January is a year on, or a year back where the newest game comes first.
    steps = ((a[0] - b[0] >= 10) - (b[0] - a[0] >= 10) for a, b in pairwise(days))
    dated = list(zip(accumulate(steps, initial=0), days, strict=False))
    today = date.today()
    passed, month, day = max(((passed, d[0], d[1]) for passed, d in dated), default=(0, 0, 0))
    latest = today.year - passed - ((month, day) > (today.month, today.day))
    first = next((d[2] - passed for passed, d in dated if d[2]), year or latest)
    return [
        _evening(own_year or first + passed, month, day, _hour(text))
        for text, (passed, (month, day, own_year)) in zip(texts, dated, strict=True)
    ]


@remembered
def _parts(text: str, day_first: bool) -> _Day:
    if text.isdecimal():
        text = str(date(1899, 12, 30) + timedelta(int(text)))  # a spreadsheet's day 0
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if month := _month_in(text):
        day, *years = numbers
    elif numbers[0] > 99:
        *years, month, day = numbers
    else:
        day, month, *years = numbers
        # No country puts the month first between dots.
        if month > _MONTHS or not (day_first or "." in text or day > _MONTHS):
            day, month = month, day
    return month, day, years[0] + 2000 * (years[0] < 100) if years else None


def _month_in(text: str) -> int:
    listed = (subject(language, "sheet")["label.month"].split(";") for language in languages())
    months = ((number, words_of(names)) for each in listed for number, names in enumerate(each, 1))
    return next((number for number, names in months if set(names) & set(words_of(text))), 0)


def _hour(text: str) -> int:
    """Noon if there is no time. A spreadsheet writes 00:00:00 for none."""
    clock = r"(\d\d?)\s?[:.h]\s?\d\d(?:[:.]\d\d)?\s?(?:(a\.?\s?m)|(p\.?\s?m|abends|nachm))?"
    found = re.search(clock, text.replace(date_in(text), "").lower())
    if not found or re.match("0?0:00:00", found[0]):
        return 12
    return int(found[1]) % 12 + 12 * bool(found[3]) if found[2] or found[3] else int(found[1]) % 24


@remembered
def _evening(year: int, month: int, day: int, hour: int) -> str | None:
    with suppress(ValueError, OverflowError):
        return evening_of(datetime(year, month, day, hour)).isoformat()
    return None


def is_day_first_language(labels: Iterable[str]) -> bool:
    """Whether a label starts with a word that only the languages which put the day first have."""
    openings, orders = {words_of(text)[:1] for text in labels}, dict[tuple[str, ...], set[str]]()
    for language, meaning in product(languages(), ("round", "total", "aside", "game")):
        for word in openings & spellings(meaning, language):
            orders.setdefault(word, set()).add(subject(language, "sheet")["date.order"])
    return {"day-month"} in orders.values()
