"""When a game was played, in local time, and the spans of time that standings cover."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta

from . import validation
from .game import Game
from .problems import InputError

When = date | str

_EVENING_ENDS = timedelta(hours=5)
_NOON = time(12)
_LONGEST_DATE = len("2026-03-14")


def local_time(when: When, key: str = "date", hour: time = _NOON) -> datetime:
    """A moment with no zone is local already. A day alone is taken at `hour`."""
    if isinstance(when, str):
        try:
            when = (date if len(when) <= _LONGEST_DATE else datetime).fromisoformat(when)
        except ValueError:
            raise InputError("day-expected", key=key, value=when) from None
    if not isinstance(when, date):
        raise validation.wrong_type(key, "a date, a datetime or ISO text", when)
    if not isinstance(when, datetime):
        return datetime.combine(when, hour)
    try:
        return (when.astimezone() if when.tzinfo else when).replace(tzinfo=None)
    except (OverflowError, ValueError, OSError):  # the year 1 or 9999
        return when.replace(tzinfo=None)


def played_at(game: Game) -> datetime | None:
    written = game.date or game.created
    return local_time(written) if written else None


def span(since: When | None, until: When | None) -> tuple[datetime, datetime]:
    """Both ends are included."""
    first = datetime.min if since is None else local_time(since, "since", time.min)
    last = datetime.max if until is None else local_time(until, "until", time.max)
    if first > last:
        raise InputError("dates-reversed")
    return first, last


def evenings(when: When, count: int = 1) -> tuple[datetime, datetime]:
    """The `count` evenings that end with the one under way. Each runs from 5 a.m. to 5 a.m."""
    day = (local_time(when) - _EVENING_ENDS).date()
    end = datetime.combine(day, time.max) + _EVENING_ENDS
    return end - timedelta(days=count, microseconds=-1), end
