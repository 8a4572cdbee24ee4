"""How a sheet is understood, as plain values, and the choices by which the user overrides that.

A key names a table, a game, a row or a column, so that a choice can refer to it: "t0.1r4" is row 4
of table 1 on tab 0. The finisher is the player who ended a round, whose score may be doubled.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...game import Game
from ...games import DEFAULT_GAME
from ...problems import InputError, Problem
from ...rules import Rules
from .cell import Cell, Row

Numbers = Literal["rounds", "running", "results"]
"""What a sheet's numbers are: each round's scores, running totals, or whole games' final totals."""
RowRole = Literal["round", "unplayed", "total", "start", "left", "skipped", "remark", "unknown"]
"""
"unplayed" is a round with no scores, "start" holds starting points, and "left" says who quit.
"skipped" needs no reading, as a row of ranks. "remark" is free text; its numbers raise a question.
Every row is "unknown" at first, and one that stays so is refused.
"""


@dataclass(eq=False)
class Table:
    """The cells of one or more games, transposed if need be so that each player has a column."""

    titles: list[Row]
    """The rows above the header."""
    header: Row
    body: list[Row]
    gaps: set[int]
    """The rows of `body` that follow a blank one."""
    players_run: Literal["across", "down", "listed"] = "across"
    """In the original: a column a player, a row a player, or a row for each single score."""
    repeated_cells: list[Cell] = field(default_factory=list)
    """Cells that only repeat a name or a label, as "Emma" does on each of her rows in a list."""
    looks_like_summary: bool = False
    """Such a table is read as a game only if no other table is."""
    key: str = ""


@dataclass
class Columns:
    """What each column holds. Every `int` here is a column's index."""

    headings: Row
    players: dict[int, Cell] = field(default_factory=dict)
    """Each player's column and name, in seat order."""
    totals: dict[int, int] = field(default_factory=dict)
    """For a player's column, the one that holds their running total."""
    ticks: dict[int, int] = field(default_factory=dict)
    """For a player's column, the one that is ticked when they finish."""
    rounds: int | None = None
    games: int | None = None
    finisher: int | None = None
    others: set[int] = field(default_factory=set)
    """Columns that are recognised and hold no scores, such as a date."""


@dataclass(frozen=True)
class Layout:
    table: Table
    columns: Columns
    rows: Mapping[int, RowRole] = field(default_factory=dict)
    """The game's rows, by their index in the table's body, in the order of play."""
    numbers: Numbers = "rounds"
    second_number: Literal["total", "score", "doubling"] = "doubling"
    """What the 22 of "11 (22)" is: the running total, the round's score, or 11 doubled."""
    counted: bool = False
    """The finishers' scores are already doubled."""
    game: str = DEFAULT_GAME
    rules: Rules = field(default_factory=Rules)
    stopped: bool = False
    """The players ended the game early."""
    left: Sequence[str] = ()
    """The players who quit."""
    title: str | None = None
    date: str | None = None

    @property
    def key(self) -> str:
        return f"{self.table.key}g{min(self.rows, default=0)}"


@dataclass(frozen=True)
class Choices:
    """What the user says about a sheet. The fields up to `language` are about all of it."""

    game: str | None = None
    counted: bool = False
    numbers: Numbers | None = None
    target: int | None = None
    language: str = "en"
    numbers_of: Mapping[str, Numbers] = field(default_factory=dict)
    """By the key of a game, or of its table."""
    included: Mapping[str, bool] = field(default_factory=dict)
    """Rows and columns to read as scores (True) or to leave out (False), by their keys."""
    starts: Mapping[str, bool] = field(default_factory=dict)
    """Rows that start a new game (True) or go on with the one before (False), by their keys."""
    left: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Who left each game, by its key."""
    dates: Mapping[str, str] = field(default_factory=dict)


def row_key(table: Table, index: int) -> str:
    return f"{table.key}r{index}"


def column_key(table: Table, column: int) -> str:
    return f"{table.key}c{column}"


@dataclass(eq=False)
class SheetGame:
    """One layout of a sheet, with its `game` or the `error` that it is refused with."""

    layout: Layout
    warnings: list[Problem] = field(default_factory=list)
    alternative: Layout | None = None
    """Another reading of its numbers that is likely too."""
    titles: list[Cell] = field(default_factory=list)
    dates: list[str] = field(default_factory=list)
    """As they are written. The first is the game's."""
    is_export: bool = False
    """The scorekeeper wrote this sheet."""
    tab: str = ""
    """The worksheet's name."""
    game: Game | None = None
    error: InputError | None = None
