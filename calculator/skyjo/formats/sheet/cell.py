"""Cells and tabs, as a file has them; and the table that every layout is turned into."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...game import check_size
from ...limits import MAX_CELLS, MAX_ROUNDS, MAX_SEATS
from ...problems import InputError
from .labels import same_name

BLANKS = " \t\n\u00a0\u202f\u2007\u2009\u3000\u200b\ufeff"
LABEL_COLUMN = -1


@dataclass(frozen=True, eq=False)
class Cell:
    """Cells compare by identity: two that hold the same text are still two."""

    text: str
    line: int

    def error(self, code: str, **facts: object) -> InputError:
        return InputError(code, line=self.line, value=self.text, **facts)


Row = dict[int, Cell]  # the cells that hold something, by column
Named = tuple[Cell, Cell]  # a name and its score
Kind = Literal["cells", "ranking", "unsure", "text", "remark", "unread"]
"""The first three hold scores: a "ranking" lists totals by place, and an "unsure" row may be talk.
In free text, a "remark" follows a line's scores, and "unread" scores have no known form."""


class Tab(NamedTuple):
    """One tab of a workbook, or a whole CSV file, which has no name."""

    rows: list[Row]
    name: str
    is_hidden: bool
    hidden_columns: list[range]


class TableRow(NamedTuple):
    cells: Row
    follows_gap: bool = False
    kind: Kind = "cells"

    @property
    def is_text(self) -> bool:
        return self.kind not in ("cells", "ranking", "unsure")

    def as_text(self) -> "TableRow":
        return TableRow({LABEL_COLUMN: joined(self.cells.values())}, self.follows_gap, "text")


@dataclass
class Table:
    """A row a round, and a column a player. `body` starts with the titles above the header."""

    source: Literal["sheet", "export", "note", "chat"]
    header: Row = field(default_factory=dict)
    body: list[TableRow] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    columns: dict[object, int] = field(default_factory=dict)

    def place(self, scores: Iterable[Named]) -> Row:
        """Puts each score in its player's column, from 0 on. A new name joins the header."""
        row = {}
        for name, score in scores:
            column = self.columns.setdefault(same_name(name.text), len(self.columns))
            if self.header.setdefault(column, name) and column in row:
                raise name.error("names-alike", first=self.header[column].text, second=name.text)
            row[column] = score
        return row


def first_cell(row: Row) -> Cell:
    return next(iter(row.values()))


def joined(cells: Iterable[Cell]) -> Cell:
    first, *others = cells
    return Cell(" ".join(cell.text for cell in (first, *others)), first.line)


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError("sheet-too-large", cells=MAX_CELLS, rounds=MAX_ROUNDS, players=MAX_SEATS)


def check_name_count(count: int) -> None:
    if count > 500:  # a club's log has a column for each member
        check_size(count, 0)


@contextmanager
def placed(cell: Cell, **place: object) -> Iterator[None]:
    """Adds the cell's line to any error raised inside."""
    try:
        yield
    except InputError as error:
        raise error.at(line=cell.line, **place) from None
