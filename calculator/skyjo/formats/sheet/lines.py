"""What each row under the names is: a round, a total, the starts, who left, or a note."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...problems import InputError, Problem
from .columns import Columns, is_pushed_total
from .labels import role_of, round_number, row_role, words_of
from .scores import MARKS, is_absence, is_marked, is_number, looks_numeric
from .table import Cell, Row, first_cell

_BEFORE_THE_FIRST = -1  # where the label of a row pushed to the right is put back


@dataclass(frozen=True)
class Line:
    """`role` is round, unused (a round not played), total, start or left. `cells` are by seat."""

    role: str
    first: Cell
    cells: tuple[Cell | None, ...]
    label: Cell | None = None
    finisher: Cell | None = None

    @property
    def is_round(self) -> bool:
        return self.role in ("round", "unused")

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
    if is_pushed_total(row, min(columns.players), max(columns.players)):
        return {column - 1: cell for column, cell in row.items()}
    return row


def _read_line(row: Row, columns: Columns) -> Iterator[Line | Problem]:
    cells = tuple(row.get(column) for column in columns.players)
    label = row.get(_BEFORE_THE_FIRST if columns.rounds is None else columns.rounds)
    finisher = None if columns.finisher is None else row.get(columns.finisher)
    written = [cell.text for cell in cells if cell and _says_something(cell)]
    role = _role(row, label, columns)
    if role == "aside":
        if any(is_number(text) and is_marked(text) for text in written):  # it looks like a round
            yield skipped(first_cell(row))
        return
    _check_separator(row)
    if role not in ("numbered", "total", "start", "left"):
        if written == [cell.text for cell in columns.players.values()]:  # the names again
            return
        if not any(map(_may_be_score, written)):
            if _is_remark(first_cell(row).text) or (len(row) > 1 and written):
                yield skipped(first_cell(row))
            return
        if label and _says_something(label):
            raise InputError("sheet-unknown-row", line=label.line, value=label.text)
    if role not in ("total", "start", "left"):
        role = "round" if written or _says_something(finisher) else "unused"
    yield from _strays(row, columns)
    yield Line(role, first_cell(row), cells, label, finisher)


def _says_something(cell: Cell | None) -> bool:
    return cell is not None and not is_absence(cell.text)


def _strays(row: Row, columns: Columns) -> Iterator[Problem]:
    """Under no heading, words are a remark, but a score has lost its player."""
    for column, cell in row.items():
        if column in columns.players or column in columns.others or column == _BEFORE_THE_FIRST:
            continue
        if is_number(cell.text) or cell.text in MARKS:
            raise InputError("sheet-no-player", line=cell.line, value=cell.text)
        if _says_something(cell):
            yield skipped(cell)


def _role(row: Row, label: Cell | None, columns: Columns) -> str | None:
    """What the round's column says of a row or, failing that, another cell left of the players."""
    if label and (role := row_role(label.text)):
        return role
    if label and _is_round_label(label.text):
        return "numbered"
    start = min(columns.players)
    left = (cell for column, cell in row.items() if column < start and column != columns.finisher)
    return next(filter(None, (role_of(cell.text) for cell in left)), None)


def _is_remark(text: str) -> bool:
    """Words that someone may have meant to count, unlike a legend, a comment or a ruled line."""
    return any(map(str.isalnum, text)) and text[0] not in MARKS + "#" and not role_of(text)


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
    rounds = [line for line in lines if line.is_round]
    numbers = [line.number or 0 for line in rounds]
    if numbers != sorted(numbers) == list(range(1, len(rounds) + 1)):
        by_number = iter(sorted(rounds, key=lambda line: line.number or 0))
        ordered = [next(by_number) if line.is_round else line for line in lines]
        return ordered, [Problem("sheet-rounds-sorted", {"line": rounds[0].first.line})]
    return lines, list(_numbering_doubts(rounds))


def _numbering_doubts(rounds: Sequence[Line]) -> Iterator[Problem]:
    expected = 1
    for line in rounds:
        number = expected if line.number is None else line.number
        if line.role == "round" and number != expected:
            if number == 1 == rounds[0].number and expected > 2:
                raise InputError("sheet-second-game", line=line.first.line)
            facts = {"line": line.first.line, "found": number, "expected": expected}
            yield Problem("sheet-round-number", facts)
        expected = number + 1
