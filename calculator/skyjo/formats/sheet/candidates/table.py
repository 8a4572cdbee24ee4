"""The rows of one game, as they are gathered."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise

from ....games.doubling import FACTOR
from ....problems import Problem
from ..cell import Cell
from .computed import Numbers
from .lines import Line

CLOSE = 10  # how far a total added up by hand may be from the true one


@dataclass
class Table:
    """The lines of one game, with the sums that tell a total from a round."""

    seats: int
    number: int = 1
    title: list[Cell] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    rounds: list[Line] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.sums: list[float | None] = [None] * self.seats
        self.doubled_sums: list[float | None] = [None] * self.seats
        self.since_total: list[float | None] = [None] * self.seats
        self.is_after_total = False
        self.tested = 0

    def add(self, line: Line) -> None:
        self.lines.append(line)
        if line.role == "total":
            self.is_after_total, self.since_total = bool(self.rounds), [None] * self.seats
        if line.role == "round":
            self.rounds.append(line)
            self.is_after_total = False
        for seat, number in enumerate(line.numbers if line.role in ("round", "start") else ()):
            if number is not None:
                factor = FACTOR if line.would_double(seat) else 1
                self.sums[seat] = (self.sums[seat] or 0) + number
                self.doubled_sums[seat] = (self.doubled_sums[seat] or 0) + number * factor
                self.since_total[seat] = (self.since_total[seat] or 0) + number

    def possible_totals(self) -> list[Numbers]:
        """The sums, with marked scores doubled or not; and the last row, if it is a running one."""
        return [self.sums, self.doubled_sums, self.rounds[-1].numbers]


def is_rising(table: Table) -> bool:
    """Whether the rounds so far could be running totals."""
    first, last = table.rounds[0].numbers, table.rounds[-1].numbers
    rises = [b - a for a, b in zip(first, last, strict=True) if a is not None and b is not None]
    is_steep = sum(rises) > CLOSE * len(rises) * (len(table.rounds) - 1) / 2
    return is_steep and all(keeps_rising(*pair, CLOSE) for pair in pairwise(table.rounds))


def keeps_rising(last: Line, line: Line, dip: int = 5) -> bool:
    pairs = zip(last.numbers, line.numbers, strict=True)
    return all(b >= a - dip for a, b in pairs if a is not None and b is not None)


def count_matches(numbers: Numbers, sums: Numbers) -> int:
    return sum(a is not None and a == b for a, b in zip(numbers, sums, strict=True))
