"""Skyjo's deck, and the grid of twelve cards in front of a player."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Final, Literal, TypeAlias

from .problems import InputError

STAR: Final = "*"
Card: TypeAlias = int | Literal["*"]

LOWEST_CARD = -2
HIGHEST_CARD = 12
ROW_COUNT = 3
COLUMN_COUNT = 4
GRID_SIZE = ROW_COUNT * COLUMN_COUNT

DECK: Mapping[Card, int] = MappingProxyType(
    {-2: 5, -1: 10, 0: 15, **dict.fromkeys(range(1, HIGHEST_CARD + 1), 10)}
)
"""How many cards of each value one box of Skyjo holds."""

_CARDS = frozenset([*DECK, STAR])


@dataclass(frozen=True)
class Line:
    """A column or a row. Cells are numbered from 0 in reading order."""

    kind: Literal["column", "row"]
    index: int
    cells: tuple[int, ...]


COLUMNS = tuple(
    Line("column", column, tuple(range(column, GRID_SIZE, COLUMN_COUNT)))
    for column in range(COLUMN_COUNT)
)
ROWS = tuple(
    Line("row", row, tuple(range(row * COLUMN_COUNT, (row + 1) * COLUMN_COUNT)))
    for row in range(ROW_COUNT)
)


@dataclass(frozen=True, init=False)
class Grid:
    """Three rows of four cards, with None where a whole column or row was removed in play."""

    cells: tuple[Card | None, ...]

    def __init__(self, rows: Sequence[Sequence[Card | None]]) -> None:
        if not _has_length(rows, ROW_COUNT) or not all(_has_length(r, COLUMN_COUNT) for r in rows):
            raise InputError("grid-shape", rows=ROW_COUNT, columns=COLUMN_COUNT)
        cells = tuple(card for row in rows for card in row)
        for card in cells:
            if card is not None and (type(card) not in (int, str) or card not in _CARDS):
                raise card_error(card)
        object.__setattr__(self, "cells", cells)
        if None in cells and cells.count(None) != len(cells_of(self.removed(COLUMNS + ROWS))):
            raise InputError("grid-gap")

    @property
    def rows(self) -> list[list[Card | None]]:
        return [self.cards(row) for row in ROWS]

    def cards(self, line: Line) -> list[Card | None]:
        return [self.cells[cell] for cell in line.cells]

    def removed(self, lines: Iterable[Line]) -> list[Line]:
        """Those of the lines that left the grid in play."""
        return [line for line in lines if set(self.cards(line)) == {None}]

    def matching(self, lines: Iterable[Line]) -> list[Line]:
        """Those of the lines that are whole and hold one same number."""
        return [
            line
            for line in lines
            if isinstance(self.cells[line.cells[0]], int) and len(set(self.cards(line))) == 1
        ]

    def sum_without(self, cleared: Iterable[Line]) -> int:
        gone = cells_of(cleared)
        return sum(c for i, c in enumerate(self.cells) if isinstance(c, int) and i not in gone)


def cells_of(lines: Iterable[Line]) -> set[int]:
    return {cell for line in lines for cell in line.cells}


def card_error(card: object) -> InputError:
    return InputError("card-out-of-range", value=card, low=LOWEST_CARD, high=HIGHEST_CARD)


def _has_length(value: object, length: int) -> bool:
    return isinstance(value, list | tuple) and len(value) == length
