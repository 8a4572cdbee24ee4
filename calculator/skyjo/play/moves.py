"""Which moves are legal, and which rule forbids the others."""

from __future__ import annotations

from functools import lru_cache
from types import NoneType

from ..cards import COLUMN_COUNT, COLUMNS, GRID_SIZE
from ..problems import InputError
from .view import HIDDEN, Faces, View

DRAW = "draw"
FLIP, TAKE, SWAP = (
    tuple(f"{verb} {cell}" for cell in range(GRID_SIZE)) for verb in ("flip", "take", "swap")
)
"""By cell: flip its hidden card, take the top discard into it, or swap the drawn card into it."""

_DRAW_OR_TAKE = (DRAW, *TAKE)
VERB_AND_CELL = {
    DRAW: (DRAW, 0),
    **{
        move: (move.split()[0], cell)
        for moves in (FLIP, TAKE, SWAP)
        for cell, move in enumerate(moves)
    },
}


def at_the_opening(grid: Faces) -> tuple[str, ...]:
    return _moves(tuple(map(type, grid)))[0]


def before_drawing(grid: Faces) -> tuple[str, ...]:
    return _moves(tuple(map(type, grid)))[1] if None in grid else _DRAW_OR_TAKE


def after_drawing(grid: Faces) -> tuple[str, ...]:
    return _moves(tuple(map(type, grid)))[2]


@lru_cache(maxsize=4096)
def _moves(kinds: tuple[type, ...]) -> tuple[tuple[str, ...], ...]:
    """The legal moves at the opening, before drawing and after drawing.

    `kinds` is each cell's type: int if face up, str if hidden, NoneType if removed. The cards'
    values do not matter, so this makes a good cache key.
    """
    cells = [cell for cell, kind in enumerate(kinds) if kind is not NoneType]
    flips = tuple(FLIP[cell] for cell in cells if kinds[cell] is type(HIDDEN))
    takes, swaps = ([moves[cell] for cell in cells] for moves in (TAKE, SWAP))
    return flips, (DRAW, *takes), (*swaps, *flips)


def refusal(move: object, view: View) -> InputError:
    """Why a move that is not among the view's moves is illegal."""
    if not view.moves:
        return InputError("move-after-end", rule="round-end", value=move)
    if not isinstance(move, str) or move not in VERB_AND_CELL:
        return InputError("move-unknown", rule="turn-choice", value=move, high=GRID_SIZE - 1)
    verb, cell = VERB_AND_CELL[move]
    grid = view.grids[view.seat]
    if view.opening:
        if verb == "flip":
            return InputError("opening-card-visible", rule="opening-cards", value=move)
        return InputError("move-before-opening", rule="opening-cards", value=move)
    if view.drawn is None:
        if verb == "flip":
            return InputError("flip-without-draw", rule="turn-choice", value=move)
        if verb == "swap":
            return InputError("swap-without-draw", rule="turn-choice", value=move)
    elif verb == "take":
        return InputError("take-after-draw", rule="turn-choice", value=move)
    elif verb == DRAW:
        return InputError("second-draw", rule="turn-choice", value=move)
    if grid[cell] is not None:
        return InputError("flip-visible", rule="draw-and-discard", value=move)
    if all(grid[other] is None for other in COLUMNS[cell % COLUMN_COUNT].cells):
        return InputError("column-gone", rule="column-cleared", value=move)
    return InputError("row-gone", rule="house-clear-rows", value=move)
