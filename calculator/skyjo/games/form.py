"""How a game describes its entry form, so that the page needs to know no game."""

from typing import TypedDict


class Range(TypedDict):
    low: int
    high: int


class Tally(TypedDict):
    """A count that goes with an entry. One that a grid already shows is not asked `beside_grid`."""

    key: str
    high: int
    beside_grid: bool


class GridForm(TypedDict):
    """`rows_clear` is a fixed answer, or the key of the house rule that gives it."""

    rows: int
    columns: int
    cards: list[int | str]
    rows_clear: bool | str


class EntryForm(TypedDict):
    """`counted` is None in a game where the table has nothing to work out."""

    number: Range
    counted: Range | None
    grid: GridForm | None
    tallies: list[Tally]
