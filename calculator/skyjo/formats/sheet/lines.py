"""What each row under the names is: a round, a total, the starts, who left, or a note."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ...problems import InputError, Problem
from .columns import Columns
from .labels import role_of, round_number, row_role, words_of
from .scores import MARKS, is_absence, is_number, looks_numeric
from .table import Cell, Row, first_cell


@dataclass(frozen=True)
class Line:
    """`role` is round, unused (a round not played), total, start or left. `cells` are by seat."""

    role: str
    first: Cell
    cells: tuple[Cell | None, ...]
    label: Cell | None = None
    finisher: Cell | None = None

    @property
    def number(self) -> int | None:
        return round_number(self.label.text, any_word=True) if self.label else None


def read_lines(body: Sequence[Row], columns: Columns) -> tuple[list[Line], list[Problem]]:
    """The rows that bear on the game, with the rounds in the order of play."""
    found = [item for row in body for item in _read_line(_unshifted(row, columns), columns)]
    lines, doubts = _in_order([item for item in found if isinstance(item, Line)])
    return lines, [item for item in found if isinstance(item, Problem)] + doubts


def skipped(cell: Cell) -> Problem:
    return Problem("sheet-text-skipped", {"line": cell.line, "value": cell.text})


def _unshifted(row: Row, columns: Columns) -> Row:
    """With no column for labels, typing "Total" first pushes its row one cell to the right."""
    is_pushed = min(row) == min(columns.players) and max(row) == max(columns.players) + 1
    if is_pushed and row_role(first_cell(row).text) == "total":
        return {column - 1: cell for column, cell in row.items()}
    return row


def _read_line(row: Row, columns: Columns) -> Iterator[Line | Problem]:
    first, start = first_cell(row), min(columns.players)
    cells = tuple(row.get(column) for column in columns.players)
    written = [cell for cell in cells if cell and not is_absence(cell.text)]
    labels = (cell for column, cell in row.items() if column < start and column != columns.finisher)
    role = next(filter(None, (row_role(cell.text) for cell in labels)), None)
    label = None if columns.rounds is None else row.get(columns.rounds)
    is_numbered = label is not None and _is_round_label(label.text)
    is_header = [c and c.text for c in cells] == [c.text for c in columns.players.values()]
    if role == "aside" or is_header:
        return
    _check_separator(row)
    if role not in ("total", "start", "left"):
        if not is_numbered and not any(_may_be_score(cell.text) for cell in written):
            if not is_absence(first.text) and first.text[0] not in MARKS + "#":
                yield from [] if row_role(first.text) else [skipped(first)]
            return
        if label and not is_numbered and not is_absence(label.text):
            raise InputError("sheet-unknown-row", line=label.line, value=label.text)
        role = "round" if written else "unused"

    known = {*columns.players, *columns.asides, *columns.labels, columns.finisher}
    for column, cell in row.items():
        if column >= start and column not in known and not is_absence(cell.text):
            if is_number(cell.text) or cell.text in MARKS:
                raise InputError("sheet-no-player", line=cell.line, value=cell.text)
            yield skipped(cell)
    finisher = None if columns.finisher is None else row.get(columns.finisher)
    yield Line(role, first, cells, label, finisher)


def _may_be_score(text: str) -> bool:
    """A number, or something short with a digit in it, such as "l2"."""
    return looks_numeric(text) or (len(text) < 5 and any(map(str.isdigit, text)))


def _is_round_label(text: str) -> bool:
    words = words_of(text)
    is_date = len(words) > 1 and all(map(str.isdecimal, words))
    return is_date or round_number(text, any_word=True) is not None


def _check_separator(row: Row) -> None:
    """A round typed with another separator lands in one cell, and must not pass for a note."""
    cell = first_cell(row)
    if len(row) == 1 and re.search(r"\d\*?[;,|\s]+[−-]?\d+\*?[;,|\s]+[−-]?\d", cell.text[:200]):
        opening = "".join(words_of(cell.text[:20])[:1])
        if opening.isdecimal() or role_of(opening) in ("round", "total"):
            raise InputError("sheet-one-cell", line=cell.line, value=cell.text)


def _in_order(lines: list[Line]) -> tuple[list[Line], list[Problem]]:
    numbered = [
        (n, line) for line in lines if line.role in ("round", "unused") and (n := line.number)
    ]
    numbers = [number for number, _ in numbered]
    rounds = [line for line in lines if line.role in ("round", "unused")]
    if numbers != sorted(numbers) == list(range(1, len(rounds) + 1)):
        by_number = (line for _, line in sorted(numbered, key=lambda pair: pair[0]))
        lines = [next(by_number) if line.role in ("round", "unused") else line for line in lines]
        return lines, [Problem("sheet-rounds-sorted", {"line": rounds[0].first.line})]
    doubts = []
    for (before, _), (number, line) in pairwise([(0, lines[0]), *numbered] if lines else []):
        if line.role == "round" and number != before + 1:
            if number == 1 and before > 1 and numbers[0] == 1:
                raise InputError("sheet-second-game", line=line.first.line)
            facts = {"line": line.first.line, "found": number, "expected": before + 1}
            doubts.append(Problem("sheet-round-number", facts))
    return lines, doubts
