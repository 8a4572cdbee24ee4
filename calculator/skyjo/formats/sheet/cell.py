"""A cell and a row: what the three steps hand to each other."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

from ...limits import MAX_CELLS, MAX_ROUNDS, MAX_SEATS
from ...problems import InputError, Problem

BLANKS = " \t\n\u00a0\u202f\u2007\u2009\u3000\u200b\ufeff"


@dataclass(frozen=True)
class Cell:
    text: str
    line: int

    def warning(self, code: str, **facts: object) -> Problem:
        return Problem(code, {"line": self.line, "value": self.text, **facts})

    def error(self, code: str, **facts: object) -> InputError:
        return InputError(code, line=self.line, value=self.text, **facts)


Row: TypeAlias = dict[int, Cell]
"""The cells that hold something, by column, from left to right. A row has one at least."""


@dataclass(frozen=True)
class Tab:
    """One tab of a workbook, or a whole text, which has no name."""

    rows: list[Row]
    name: str = ""


def first_cell(row: Row) -> Cell:
    return next(iter(row.values()))


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError("sheet-too-large", cells=MAX_CELLS, rounds=MAX_ROUNDS, players=MAX_SEATS)


@contextmanager
def placed(cell: Cell, **place: object) -> Iterator[None]:
    """Adds the cell's line to any error raised inside."""
    try:
        yield
    except InputError as error:
        raise error.at(line=cell.line, **place) from None
