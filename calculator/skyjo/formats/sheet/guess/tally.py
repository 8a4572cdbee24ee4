"""Collects one game's rows from a score sheet, and keeps each player's sum.

Comparing a new row with those sums shows whether it is a total or another round.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise

from ....games.doubling import judge_finisher
from ....problems import Problem
from ....rules import Rules
from ..cell import Cell
from ..lines import Line
from .arithmetic import Values

_MAX_DROP = 10  # how far a running total may fall in one round, as scores can be negative
_MIN_RISE = 5  # running totals gain more than this a round, on average


@dataclass
class Tally:
    seats: int
    """The number of players."""
    rules: Rules
    titles: list[Cell] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    rounds: list[Line] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    is_result: bool = False
    """The game has no rounds: its one row in `rounds` holds the final totals."""

    def __post_init__(self) -> None:
        self.sums: list[float | None] = [None] * self.seats
        self.doubled_sums: list[float | None] = [None] * self.seats
        """The sums if the rule that may double the score of a round's finisher is applied."""
        self.since_total: list[float | None] = [None] * self.seats
        self.is_after_total = False
        self.rows_tested_as_formulas = 0
        """Counted by `rows.py`, to limit that slow test."""
        self._no_big_drop = True

    def add(self, line: Line) -> None:
        self.lines.append(line)
        if line.role == "total":
            self.is_after_total, self.since_total = bool(self.rounds), [None] * self.seats
        if line.role == "round":
            self._no_big_drop &= all(keeps_rising(x, line, _MAX_DROP) for x in self.rounds[-1:])
            self.rounds.append(line)
            self.is_after_total = False
        for seat, number in enumerate(line.numbers if line.role in ("round", "start") else ()):
            if number is not None:
                score = line.scores[seat]
                # The cell marks the finisher ("11*"), and is not already doubled ("11×2").
                may_be_doubled = score and score.marked and not score.worked_out
                doubled = (
                    judge_finisher(line.points, seat, self.rules)[0] if may_be_doubled else number
                )
                self.sums[seat] = (self.sums[seat] or 0) + number
                self.doubled_sums[seat] = (self.doubled_sums[seat] or 0) + doubled
                self.since_total[seat] = (self.since_total[seat] or 0) + number

    @property
    def is_over(self) -> bool:
        return highest(self.doubled_sums) >= self.rules.target

    @property
    def is_rising(self) -> bool:
        """Whether the rounds so far could be running totals."""
        pairs = zip(self.rounds[0].numbers, self.rounds[-1].numbers, strict=True)
        rises = [b - a for a, b in pairs if a is not None and b is not None]
        return self._no_big_drop and sum(rises) > _MIN_RISE * len(rises) * (len(self.rounds) - 1)


def highest(numbers: Values) -> float:
    return max((number for number in numbers if number is not None), default=0)


def keeps_rising(last: Line, line: Line, max_drop: int = 5) -> bool:
    """Whether no player's number falls by more than `max_drop` from `last` to `line`."""
    pairs = zip(last.numbers, line.numbers, strict=True)
    return all(b >= a - max_drop for a, b in pairs if a is not None and b is not None)


def all_rise(lines: list[Line]) -> bool:
    return all(keeps_rising(above, below, _MAX_DROP) for above, below in pairwise(lines))


def count_matches(numbers: Values, sums: Values) -> int:
    return sum(a is not None and a == b for a, b in zip(numbers, sums, strict=True))
