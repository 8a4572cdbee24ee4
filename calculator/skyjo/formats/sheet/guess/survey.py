"""The working state for guessing what each column of a score sheet holds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ....problems import Problem
from ..cell import Cell, Row, first_cell, texts_of
from ..labels import means, role_of, round_number, row_role, words_of
from ..layout import Columns, Table
from ..scores import has_scores, is_absence, is_marked, is_number, number_in
from .arithmetic import Values
from .tables import is_second_heading

SURE_RUN = 5  # a column that counts 1, 2, 3… for this many rows is not a player's scores
SURE_ROWS = 3  # on fewer rows, a player's scores may fit a formula by chance


class Survey:
    """Every heading starts as a player. Each guess takes out the columns that prove not to be."""

    def __init__(self, table: Table, target: int) -> None:
        self.header, self.target = table.header, target
        second = table.body[0] if table.body and is_second_heading(table.body[0]) else {}
        self.columns = Columns(dict(sorted((second | self.header).items())), dict(self.header))
        self.notes: dict[int, Problem] = {}
        body = table.body[bool(second) :]
        self.by_column: dict[int, list[Cell]] = {}
        for row in body:
            for column, cell in row.items():
                self.by_column.setdefault(column, []).append(cell)
        scored = list(filter(has_scores, body))
        self.total_rows = [row for row in scored if row_role(first_cell(row).text) == "total"]
        rounds = [row for row in scored if not _has_other_label(row)] or self.total_rows
        """The rows that look like rounds."""
        cells = (item for row in rounds for item in row.items())
        self.marked = {c for c, cell in cells if is_number(cell.text) and is_marked(cell.text)}
        """The columns with a starred score. A star marks the player who ended the round."""
        self.rounds = list(_without_sums(rounds))

    def numbers(self, column: int) -> Values:
        return [number_in(row[column].text) if column in row else None for row in self.rounds]

    def written(self, column: int) -> list[float]:
        return [number for number in self.numbers(column) if number is not None]

    def heading(self, column: int) -> str:
        return self.columns.headings[column].text if column in self.columns.headings else ""

    def texts(self, column: int) -> list[str]:
        texts = (row[column].text for row in self.rounds if column in row)
        return [text for text in texts if not is_absence(text)]

    def top(self, column: int) -> Cell:
        return self.columns.headings.get(column) or self.by_column[column][0]

    def leave_out(self, column: int, note: Problem | None = None) -> None:
        self.columns.players.pop(column, None)
        self.columns.others.add(column)
        self.notes.pop(column, None)
        if note:
            self.notes[column] = note


def are_scores(numbers: Sequence[float]) -> bool:
    """Whether the numbers go up and down as scores do, unlike the round numbers 1, 2, 3."""
    jumps = sum(abs(b - a) > 1 and b != 1 for a, b in pairwise(numbers))
    is_shuffled = sorted(numbers) == list(range(1, len(numbers) + 1))
    is_rising = list(numbers) == sorted(numbers)
    return len(numbers) > 2 and jumps * 2 >= len(numbers) and not is_shuffled and not is_rising


def is_tick(text: str) -> bool:
    return means(text, "yes") or means(text, "no") or (is_marked(text) and not words_of(text))


def _has_other_label(row: Row) -> bool:
    first, second, *_ = texts_of(row)
    # A note such as "Total chaos" may stand before a round's number.
    return bool(role_of(first) or (row_role(first) and round_number(second) is None))


def _without_sums(rows: Sequence[Row]) -> Iterator[Row]:
    """Drops the rows of totals, which fit any formula that the rounds fit and so prove nothing."""
    sums: Counter[int] = Counter()
    last: dict[int, int] = {}  # running totals repeat it as their total
    for index, row in enumerate(rows):
        numbers = {c: int(n) for c, cell in row.items() if (n := number_in(cell.text))}
        matches = sum(sums[column] == number for column, number in numbers.items())
        is_sum = matches > 1 and matches * 3 >= len(numbers) * 2
        if index < 2 or not (is_sum or len(numbers.items() & last.items()) > 2):
            last = numbers
            sums.update(numbers)
            yield row
