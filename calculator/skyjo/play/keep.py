"""Rules of thumb that a person can follow at the table."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass

from ..cards import COLUMNS, HIGHEST_CARD
from .moves import DRAW, FLIP, SWAP, TAKE
from .view import HIDDEN, Faces, View

_WORTH_A_SWAP = 4
_MATES = tuple(
    (cell, *(other for other in column.cells if other != cell))
    for column in COLUMNS
    for cell in column.cells
)
"""Each cell, then the two others of its column."""


@dataclass(frozen=True)
class Keep:
    """A player who keeps cards up to `limit`.

    They take or keep a card that completes a column of positive cards. Failing that, a card up to
    the limit replaces their highest visible card above the limit, or else their first hidden card.
    Failing that, a drawn card replaces their highest visible card if it saves 4 or more. Otherwise
    they flip their first hidden card.
    """

    limit: int
    _: KW_ONLY
    take: int | None = None
    """Another limit for the discard."""
    columns: bool = True
    """False: never looks for a column."""

    def __call__(self, view: View) -> str:
        grid = view.grids[view.seat]
        if view.opening:
            return FLIP[grid.index(HIDDEN)]
        if view.drawn is None:
            limit = self.limit if self.take is None else self.take
            cell = self._cell_for(view.discards[-1], grid, limit)
            return DRAW if cell is None else TAKE[cell]
        cell = self._cell_for(view.drawn, grid, self.limit)
        if cell is not None:
            return SWAP[cell]
        if (highest := _highest(grid)) - view.drawn >= _WORTH_A_SWAP:
            return SWAP[grid.index(highest)]
        return FLIP[grid.index(HIDDEN)]

    def _cell_for(self, card: int, grid: Faces, limit: int) -> int | None:
        if self.columns and card > 0 and grid.count(card) > 1:
            for cell, first, second in _MATES:
                if grid[first] == card == grid[second] and grid[cell] is not None:
                    return cell
        if card > limit:
            return None
        highest = _highest(grid)
        return grid.index(highest if highest > max(card, self.limit) else HIDDEN)


def _highest(grid: Faces) -> int:
    """Below any card if none is visible."""
    return max([face for face in grid if type(face) is int], default=-HIGHEST_CARD)
