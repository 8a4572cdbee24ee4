"""The rows of one game as they are gathered, with the sums that tell a total from a round."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise

from ....games.doubling import judge_finisher
from ....problems import Problem
from ....rules import Rules
from ..cell import Cell
from ..lines import Line
from .arithmetic import Values

CLOSE = 10  # how far a total added up by hand may be from the true one


@dataclass
class Tally:
    seats: int
    rules: Rules
    titles: list[Cell] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    rounds: list[Line] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    is_result: bool = False

    def __post_init__(self) -> None:
        self.sums: list[float | None] = [None] * self.seats
        self.doubled_sums: list[float | None] = [None] * self.seats
        self.since_total: list[float | None] = [None] * self.seats
        self.is_after_total = False
        self.formulas_tried = 0
        self._never_falls = True

    def add(self, line: Line) -> None:
        self.lines.append(line)
        if line.role == "total":
            self.is_after_total, self.since_total = bool(self.rounds), [None] * self.seats
        if line.role == "round":
            self._never_falls &= all(keeps_rising(x, line, CLOSE) for x in self.rounds[-1:])
            self.rounds.append(line)
            self.is_after_total = False
        for seat, number in enumerate(line.numbers if line.role in ("round", "start") else ()):
            if number is not None:
                score = line.scores[seat]
                is_judged = score and score.marked and not score.worked_out
                doubled = judge_finisher(line.points, seat, self.rules)[0] if is_judged else number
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
        return self._never_falls and sum(rises) > CLOSE * len(rises) * (len(self.rounds) - 1) / 2


def highest(numbers: Values) -> float:
    return max((number for number in numbers if number is not None), default=0)


def keeps_rising(last: Line, line: Line, dip: int = 5) -> bool:
    pairs = zip(last.numbers, line.numbers, strict=True)
    return all(b >= a - dip for a, b in pairs if a is not None and b is not None)


def all_rise(lines: list[Line]) -> bool:
    return all(keeps_rising(above, below, CLOSE) for above, below in pairwise(lines))


def count_matches(numbers: Values, sums: Values) -> int:
    return sum(a is not None and a == b for a, b in zip(numbers, sums, strict=True))
