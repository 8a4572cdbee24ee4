"""Describes the form for entering one player's round, so that the page has no per-game code."""

from typing import TypedDict


class Range(TypedDict):
    low: int
    high: int


class Tally(TypedDict):
    """A count to ask for, from 0 to `high`, such as the action cards still held.

    `beside_grid`: it is asked even when the cards are entered, as they do not show it.
    """

    key: str
    high: int
    beside_grid: bool


class GridForm(TypedDict):
    """`rows_clear`: whether a row of equal cards is removed, or the house rule that decides."""

    rows: int
    columns: int
    cards: list[int | str]
    rows_clear: bool | str


class EntryForm(TypedDict):
    """`number` is the range of a typed entry, and `counted` its range if already doubled.

    `counted` is None in a game with no doubling, and `grid` in a game with no grid of cards.
    """

    number: Range
    counted: Range | None
    grid: GridForm | None
    tallies: list[Tally]
