"""From text to rows of cells, whatever the separator and the line endings."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from ...limits import MAX_ROUNDS, MAX_SEATS
from ...problems import InputError
from .scores import is_number

MAX_CELLS = 50_000  # the longest game, with a running total under every round, has 36,000
_SEPARATORS = "\t;,|"  # on a tie the first wins, as a comma may be a decimal one
_SAMPLE_ROWS = 50
_SAMPLE_LENGTH = 50_000
_BLANKS = " \t\n\u00a0\u202f\u2007\u2009\u3000\u200b\ufeff"


@dataclass(frozen=True)
class Cell:
    text: str
    line: int


Row: TypeAlias = dict[int, Cell]
"""The cells that hold something, by column, from left to right. A row has one at least."""


def first_cell(row: Row) -> Cell:
    return next(iter(row.values()))


@contextmanager
def placed(cell: Cell, **place: object) -> Iterator[None]:
    """Gives any error inside the cell's line."""
    try:
        yield
    except InputError as error:
        raise error.at(line=cell.line, **place) from None


def read_table(text: str) -> list[Row]:
    if "\0" in text:
        raise InputError("not-text")
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if declared := re.match(r'\s*"?sep=([^\w\n"])"?[\t;, ]*(?=\n|$)', text, re.IGNORECASE):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        # A spreadsheet may keep this line as a cell, then save with a separator of its own.
        separators = declared[1].strip(" ") + _SEPARATORS
    elif between_quotes := re.match(rf'"[^"\n]*"([{_SEPARATORS}])"', text):
        separators = between_quotes[1]  # as in an export, whose names may hold the others
    else:
        separators = _SEPARATORS
    sample = text.lstrip(_BLANKS + _SEPARATORS)[:_SAMPLE_LENGTH]
    return list(_rows(text, max(separators, key=lambda separator: _fit(sample, separator))))


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """How many numbers, then how many rows of several cells, a separator brings out."""
    rows: list[Row] = []
    with suppress(InputError):  # the whole text is judged later, with the right separator
        rows.extend(islice(_rows(sample, separator), _SAMPLE_ROWS))
    split = [row for row in rows if len(row) > 1]
    return sum(is_number(cell.text) for row in split for cell in row.values()), len(split)


def _rows(text: str, separator: str) -> Iterator[Row]:
    # The last row is then an empty one, unless a quote left open swallows it.
    lines = io.StringIO(text + "\n\n")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line, room, fields = 1, MAX_CELLS, [""]
    try:
        for fields in reader:
            if any(fields):
                texts = ((i, field.strip(_BLANKS)) for i, field in enumerate(fields) if field)
                filled = ((column, Cell(found, line)) for column, found in texts if found)
                row = dict(islice(filled, room + 1))
                if (room := room - len(row)) < 0:
                    raise InputError("sheet-too-large", rounds=MAX_ROUNDS, players=MAX_SEATS)
                if row:
                    yield row
            start, line = line, reader.line_num + 1
    except csv.Error:  # a cell past the reader's own limit on length
        raise InputError("sheet-open-quote", line=line) from None
    if fields:
        raise InputError("sheet-open-quote", line=start)
