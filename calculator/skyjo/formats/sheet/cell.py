"""Cells, rows and tabs: a file as the reader first sees it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

from ...limits import MAX_CELLS, MAX_ROUNDS, MAX_SEATS
from ...problems import QUESTION, InputError, Problem

BLANKS = " \t\n\u00a0\u202f\u2007\u2009\u3000\u200b\ufeff"


@dataclass(frozen=True, eq=False)
class Cell:
    """Cells compare by identity, so that `check.py` can tell which ones were used."""

    text: str
    line: int
    position: int = 0
    """In a chat, the order of the scores on their line."""

    def note(self, code: str, **facts: object) -> Problem:
        return Problem(code, {"line": self.line, "value": self.text, **facts})

    def question(self, case: str, **facts: object) -> Problem:
        return self.note(QUESTION, case=case, **facts)

    def error(self, code: str, **facts: object) -> InputError:
        return InputError(code, line=self.line, value=self.text, **facts)


Row: TypeAlias = dict[int, Cell]
"""The cells that hold something, by column, from left to right. A row is never empty."""


@dataclass(frozen=True)
class Tab:
    """One tab of a workbook, or a whole text, which has no name."""

    rows: list[Row]
    name: str = ""
    is_hidden: bool = False
    hidden_columns: list[range] = field(default_factory=list)
    chat_header: Row | None = None
    """The row of names, if the rows were made from a chat."""
    has_senders: bool = False
    """The chat names who sent each message. A blank line then does not separate two games."""
    questions: list[Problem] = field(default_factory=list)


def first_cell(row: Row) -> Cell:
    return next(iter(row.values()))


def texts_of(row: Row) -> list[str]:
    return [cell.text for cell in row.values()]


def joined(cells: Iterable[Cell]) -> Cell:
    first, *others = cells
    return Cell(" ".join(cell.text for cell in (first, *others)), first.line)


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
