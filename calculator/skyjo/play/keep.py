"""A Skyjo strategy made of rules of thumb, which a person can follow at the table."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..cards import COLUMNS, HIGHEST_CARD
from .deck import CARDS
from .moves import DRAW, FLIP, SWAP, TAKE
from .odds import GUESS, lead, may_wait
from .view import HIDDEN, Faces, View, check_is_view

WORTH_A_SWAP = 4
"""The points that a drawn card above the limit must save to be kept."""
EARLY = 6
"""It is early in a round while every rival hides at least this many cards."""

_VALUES = frozenset(CARDS)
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
    """The limit for taking the top discard, if it differs from `limit`."""
    columns: Literal["ignore", "complete", "build"] = "complete"
    """Whether they complete columns. With "build" they also make and keep pairs, early on."""
    lead: int | None = None
    """The lead that they need to end the round. Short of it, they swap out their highest card."""

    def __call__(self, view: View) -> str:
        check_is_view(view)
        grid, drawn = view.grids[view.seat], view.drawn
        if view.opening:
            return FLIP[grid.index(HIDDEN)]
        builds = self.columns == "build" and _is_early(view)
        replaceable = _without_pairs(grid) if builds else grid
        if drawn is None:
            card, limit = view.discards[-1], self.limit if self.take is None else self.take
            cell = self._cell_for(card, limit, grid, replaceable, builds)
            return DRAW if cell is None or self._must_wait(view, card, cell) else TAKE[cell]
        cell = self._cell_for(drawn, self.limit, grid, replaceable, builds)
        if cell is None and (highest := _highest(replaceable)) - drawn >= WORTH_A_SWAP:
            cell = replaceable.index(highest)
        if cell is None:
            cell, move, card = grid.index(HIDDEN), FLIP, GUESS
        else:
            move, card = SWAP, drawn
        return SWAP[grid.index(_highest(grid))] if self._must_wait(view, card, cell) else move[cell]

    def _cell_for(
        self, card: int, limit: int, grid: Faces, replaceable: Faces, builds: bool
    ) -> int | None:
        """`replaceable` holds the cards that they are willing to replace."""
        if card > 0 and self.columns != "ignore" and grid.count(card) > 1:
            for cell, first, second in _MATES:
                if grid[first] == card == grid[second] and grid[cell] is not None:
                    return cell
        if card > 0 and builds:
            for cell, first, second in _MATES:
                face = replaceable[cell]
                is_poor = face == HIDDEN or (isinstance(face, int) and face > max(card, self.limit))
                if is_poor and card in (grid[first], grid[second]):
                    return cell
        if card > limit:
            return None
        highest = _highest(replaceable)
        return replaceable.index(highest if highest > max(card, self.limit) else HIDDEN)

    def _must_wait(self, view: View, card: int, cell: int) -> bool:
        """Whether this card in this cell would finish the round with too small a lead."""
        if self.lead is None or view.finisher is not None:
            return False
        grid = view.grids[view.seat]
        finishes = grid[cell] == HIDDEN and grid.count(HIDDEN) == 1
        has_other_card = grid.count(None) < len(grid) - 1
        return finishes and has_other_card and lead(view, card) < self.lead and may_wait(view)


def _highest(grid: Faces) -> int:
    """Below any card if none is visible."""
    return max(_VALUES.intersection(grid) or (-HIGHEST_CARD,))


def _is_early(view: View) -> bool:
    rivals = (grid for seat, grid in enumerate(view.grids) if seat != view.seat)
    return all(grid.count(HIDDEN) >= EARLY for grid in rivals)


def _without_pairs(grid: Faces) -> Faces:
    paired = {cell for cell, first, second in _MATES if grid[cell] in (grid[first], grid[second])}
    return tuple(None if c in paired and face != HIDDEN else face for c, face in enumerate(grid))
