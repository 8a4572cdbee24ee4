"""Cells from CSV, pasted cells or a Markdown table, whatever the separator."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ....limits import MAX_CELLS
from ....problems import InputError
from ..cell import BLANKS, Cell, Row, check_cell_count
from ..scores import score_or_none

_SEPARATORS = "\t;,|"  # on a tie the first wins, as a comma may be a decimal one
_SAMPLE_ROWS = 50
_SAMPLE_LENGTH = 50_000


def read_delimited(text: str) -> list[Row]:
    if declared := re.match(r'\s*"?sep=([^\w\n"])"?[\t;, ]*(?=\n|$)', text, re.IGNORECASE):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        # A spreadsheet may keep this line as a cell, then save with a separator of its own.
        separators = declared[1].strip(" ") + _SEPARATORS
    elif between_quotes := re.match(rf'"[^"\n]*"([{_SEPARATORS}])"', text):
        separators = between_quotes[1]  # as in an export, whose names may hold the others
    else:
        separators = _SEPARATORS
    sample = text.lstrip(BLANKS + _SEPARATORS)[:_SAMPLE_LENGTH]
    separator = max(separators, key=lambda separator: _separator_fit(sample, separator))
    rows = list(_rows(text, separator))
    if separator == "|":
        return [row for row in rows if not all(map(_is_ruled_line, row.values()))]
    return _without_alignment_tabs(rows) if separator == "\t" else rows


def _is_ruled_line(cell: Cell) -> bool:
    return re.fullmatch(r"[:+=─┼-]{2,}|-", cell.text) is not None


def _without_alignment_tabs(rows: list[Row]) -> list[Row]:
    """In a note, tabs are typed until the columns line up, so their number means nothing."""
    full = [row for row in rows if len(row) > 1]
    is_even = len({(min(row), len(row)) for row in full}) == 1
    if not is_even or len({tuple(row) for row in full}) == 1:
        return rows
    return [dict(enumerate(row.values())) for row in rows]


def _separator_fit(sample: str, separator: str) -> tuple[int, int, int]:
    """How many rows with scores, scores, and rows of several cells a separator gives.

    Rows come first, so that the commas in one name cannot outvote a whole sheet.
    """
    rows: list[Row] = []
    with suppress(InputError):  # the whole text is judged later, with the right separator
        rows.extend(islice(_rows(sample, separator), _SAMPLE_ROWS))
    split = [row for row in rows if len(row) > 1]
    scores = [sum(bool(score_or_none(cell.text)) for cell in row.values()) for row in split]
    return sum(map(bool, scores)), sum(scores), len(split)


def _rows(text: str, separator: str) -> Iterator[Row]:
    # The last row is then an empty one, unless a quote left open swallows it.
    lines = io.StringIO(text + "\n\n")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line, count, fields = 1, 0, [""]
    try:
        for fields in reader:
            if any(fields):
                texts = ((i, field.strip(BLANKS)) for i, field in enumerate(fields) if field)
                filled = ((column, Cell(found, line)) for column, found in texts if found)
                row = dict(islice(filled, MAX_CELLS + 1))
                check_cell_count(count := count + len(row))
                if row:
                    yield row
            start, line = line, reader.line_num + 1
    except csv.Error:  # a cell past the reader's own limit on length
        raise InputError("sheet-open-quote", line=line) from None
    if fields:
        raise InputError("sheet-open-quote", line=start)
