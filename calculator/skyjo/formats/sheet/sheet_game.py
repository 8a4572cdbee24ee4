"""One table of a sheet, as it was read."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...game import Game
from ...problems import InputError, Problem
from .candidates.columns import Columns
from .candidates.lines import Line
from .cell import Cell


@dataclass
class SheetGame:
    """One table of a sheet: its `game`, or the `error` that it is refused with."""

    key: str
    block: str
    """Starts the keys of its rows and columns, which `Options.included` takes."""
    title: str
    first: Cell
    columns: Columns
    lines: list[Line] = field(default_factory=list)
    game: Game | None = None
    error: InputError | None = None
    warnings: list[Problem] = field(default_factory=list)
    is_running: bool = False
    other: Game | None = None
    """The game under the other reading of its numbers, when that is likely too."""
    is_minor: bool = False
    place: dict[str, object] = field(default_factory=dict)

    def row_key(self, line: Line) -> str:
        return f"{self.block}r{line.index}"

    def column_key(self, column: int) -> str:
        return f"{self.block}c{column}"
