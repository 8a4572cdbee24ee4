"""What each column of a table holds: a player, a label, the finisher, or something computed."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from .....problems import Problem
from ...cell import Cell, Row
from ...labels import row_role
from ...scores import (
    is_absence,
    looks_numeric,
)


@dataclass
class Columns:
    headings: Row
    players: dict[int, Cell] = field(default_factory=dict)
    """Each player's column, and their name."""
    totals: dict[int, int] = field(default_factory=dict)
    """For a player's column, the one that holds their running total."""
    ticks: dict[int, int] = field(default_factory=dict)
    """For a player's column, the one that is ticked when they finish."""
    rounds: int | None = None
    games: int | None = None
    finisher: int | None = None
    others: set[int] = field(default_factory=set)
    """Every column that is accounted for. Only those of `players` hold scores."""
    warnings: dict[int, Problem] = field(default_factory=dict)

    def leave_out(self, column: int, warning: Problem | None = None) -> None:
        self.players.pop(column, None)
        self.others.add(column)
        self.warnings.pop(column, None)
        if warning:
            self.warnings[column] = warning


def is_pushed_total(row: Row, first: int, last: int) -> bool:
    """With no column for labels, typing "Total" first pushes its row one cell to the right."""
    if (min(row), max(row)) != (first, last + 1) or len(row) < 3:
        return False
    text = row[first].text
    is_word = row_role(text) == "total" or not any(map(str.isdigit, text))
    return is_word and not is_absence(text) and looks_numeric(row[last + 1].text)


def is_placeholder(name: str) -> bool:
    """A template's "Player 4", in any language."""
    return re.fullmatch(r"[^\W\d]{2,}\.? ?#?\d\d?|\W+", name) is not None
