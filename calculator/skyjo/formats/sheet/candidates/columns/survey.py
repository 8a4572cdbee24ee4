"""A table whose columns are being sorted: their cells and numbers, and what is known so far."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from .....limits import MAX_SEATS
from ...cell import Cell, Row, first_cell
from ...labels import means, role_of, round_number, row_role, words_of
from ...scores import (
    has_scores,
    is_absence,
    is_marked,
    is_number,
    looks_numeric,
    number_in,
)
from ..computed import Numbers
from .roles import Columns, is_pushed_total

SURE_RUN = 5  # a player may score 1, 2 and 3 in turn, but hardly goes on so
SURE_ROWS = 3  # on fewer, a player's scores may fit a formula by chance
MOST_COLUMNS = 4 * MAX_SEATS


class Survey:
    """Every heading starts as a player. Each step takes out the columns that prove not to be."""

    def __init__(self, header: Row, body: Sequence[Row], target: int) -> None:
        self.header, self.target = header, target
        second = body[0] if body and is_second_heading(body[0]) else {}
        first, last = min(header), max(header | second)
        self.columns = Columns(dict(sorted({**second, **header}.items())), dict(header))
        self.second = second
        aligned = [row for row in body[bool(second) :] if not is_pushed_total(row, first, last)]
        self.texts: dict[int, list[Cell]] = {}
        for row in aligned:
            for column, cell in row.items():
                self.texts.setdefault(column, []).append(cell)
        if len(self.texts) > MOST_COLUMNS:
            raise next(c for k, [c, *_] in self.texts.items() if k not in header).error(
                "sheet-no-player"
            )
        scored = [row for row in aligned if has_scores(row)]
        self.total_rows = [row for row in scored if row_role(first_cell(row).text) == "total"]
        self.rounds = [row for row in scored if not _is_labelled_aside(row)]
        self.marked = {
            column
            for row in self.rounds
            for column, cell in row.items()
            if is_number(cell.text) and is_marked(cell.text)
        }
        self.rounds = list(_without_sums(self.rounds))

    def numbers(self, column: int) -> Numbers:
        return [number_in(row[column].text) if column in row else None for row in self.rounds]

    def written(self, column: int) -> list[float]:
        return [number for number in self.numbers(column) if number is not None]

    def heading(self, column: int) -> str:
        return self.columns.headings[column].text if column in self.columns.headings else ""

    def cells(self, column: int) -> list[str]:
        texts = (row[column].text for row in self.rounds if column in row)
        return [text for text in texts if not is_absence(text)]

    def skip(self, column: int, code: str = "sheet-column-left-out") -> None:
        cell = self.columns.headings.get(column) or self.texts[column][0]
        self.columns.leave_out(column, cell.warning(code))


def is_second_heading(row: Row) -> bool:
    """As "Score, Total, Score, Total" under the names."""
    texts = [cell.text for cell in row.values()]
    is_words = not any(looks_numeric(text) or is_absence(text) for text in texts)
    return is_words and len(set(texts)) < len(texts) and role_of(texts[0]) != "left"


def are_scores(numbers: Sequence[float]) -> bool:
    """Whether numbers jump about, as rounds' numbers never do."""
    jumps = sum(abs(b - a) > 1 and b != 1 for a, b in pairwise(numbers))
    is_shuffled = sorted(numbers) == list(range(1, len(numbers) + 1))
    is_rising = list(numbers) == sorted(numbers)
    return len(numbers) > 2 and jumps * 2 >= len(numbers) and not is_shuffled and not is_rising


def is_tick(text: str) -> bool:
    return means(text, "yes") or means(text, "no") or (is_marked(text) and not words_of(text))


def _is_labelled_aside(row: Row) -> bool:
    text, second = first_cell(row).text, [*row.values()][1].text
    # A note such as "Total chaos" may stand before a round's number.
    return bool(role_of(text) or (row_role(text) and round_number(second) is None))


def _without_sums(rows: Sequence[Row]) -> Iterator[Row]:
    """A row of totals fits any formula that the rounds fit, so it is no evidence."""
    sums: Counter[int] = Counter()
    last: dict[int, int] = {}  # which running totals repeat as their total
    for index, row in enumerate(rows):
        numbers = {c: int(n) for c, cell in row.items() if (n := number_in(cell.text))}
        matches = sum(sums[column] == number for column, number in numbers.items())
        is_sum = matches > 1 and matches * 3 >= len(numbers) * 2
        if index < 2 or not (is_sum or len(numbers.items() & last.items()) > 2):
            last = numbers
            sums.update(numbers)
            yield row
