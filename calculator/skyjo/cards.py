"""Skyjo's deck, and the grid of twelve cards in front of a player."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal, NoReturn, TypeAlias

from . import validation
from .problems import InputError

STAR: Final = "*"
"""The wild card of Skyjo Action. Plain Skyjo has none."""
Card: TypeAlias = int | Literal["*"]

LOWEST_CARD = -2
HIGHEST_CARD = 12
ROW_COUNT = 3
COLUMN_COUNT = 4
GRID_SIZE = ROW_COUNT * COLUMN_COUNT

_REMOVED = "."


class Deck(dict[Card, int]):
    """A read-only count of cards. Unlike a MappingProxyType, it can be pickled and copied."""

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("a deck is read-only; change a copy made with dict()")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return Deck, (dict(self),)


DECK: Mapping[Card, int] = Deck(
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

    @classmethod
    def parse(cls, text: str) -> Grid:
        """From "10 0 2 1 / 10 -1 0 4 / 10 2 -2 1". A dot is a removed card, and * is a star.

        Commas may separate the cards, and line breaks or semicolons the rows.
        """
        if not isinstance(text, str):
            raise validation.wrong_type("text", "a str (Grid(rows) takes lists)", text)
        lines = re.split(r"[/;\n]", text.replace("−", "-"))
        rows = [words for line in lines if (words := line.replace(",", " ").split())]
        if len(rows) == 1 and len(rows[0]) == GRID_SIZE:
            rows = [[rows[0][cell] for cell in row.cells] for row in ROWS]
        return cls([[_parse_card(word) for word in row] for row in rows])

    def __str__(self) -> str:
        rows = ([_REMOVED if card is None else str(card) for card in row] for row in self.rows)
        return " / ".join(map(" ".join, rows))

    def __repr__(self) -> str:
        return f"Grid.parse({str(self)!r})"

    @property
    def rows(self) -> list[list[Card | None]]:
        return [self.cards(row) for row in ROWS]

    def cards(self, line: Line) -> list[Card | None]:
        return [self.cells[cell] for cell in line.cells]

    def removed(self, lines: Iterable[Line]) -> list[Line]:
        """The lines, among these, that were removed during play."""
        return [line for line in lines if set(self.cards(line)) == {None}]

    def matching(self, lines: Iterable[Line]) -> list[Line]:
        """The lines, among these, whose cards are all the same number."""
        return matching_lines(self.cells, lines)

    def sum_without(self, cleared: Iterable[Line]) -> int:
        gone = cells_of(cleared)
        return sum(c for i, c in enumerate(self.cells) if isinstance(c, int) and i not in gone)


GridLike: TypeAlias = Grid | str | Sequence[Sequence[Card | None]]


def as_grid(value: GridLike) -> Grid:
    if isinstance(value, Grid):
        return value
    if isinstance(value, str):
        return Grid.parse(value)
    if not isinstance(value, list | tuple):
        raise validation.wrong_type("grid", "a Grid, its text, or three rows of cards", value)
    return Grid(value)


def _parse_card(word: str) -> Card | None:
    if word == _REMOVED:
        return None
    if word == STAR:
        return STAR
    if not re.fullmatch(r"[+-]?[0-9]{1,4}", word):
        raise card_error(word)
    return int(word)


def matching_lines(cells: Sequence[object], lines: Iterable[Line]) -> list[Line]:
    """The lines whose cells all hold the same number. A star or a hidden card is no number."""
    return [
        line
        for line in lines
        if isinstance(card := cells[line.cells[0]], int)
        and card == cells[line.cells[1]]  # redundant, but makes simulations faster
        and all(cells[cell] == card for cell in line.cells)
    ]


def cells_of(lines: Iterable[Line]) -> set[int]:
    return {cell for line in lines for cell in line.cells}


def card_error(card: object) -> InputError:
    return InputError("card-out-of-range", value=card, low=LOWEST_CARD, high=HIGHEST_CARD)


def _has_length(value: object, length: int) -> bool:
    return isinstance(value, list | tuple) and len(value) == length
