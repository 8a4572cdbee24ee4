"""Which moves are legal, and which rule forbids the others."""

from __future__ import annotations

from ..cards import COLUMN_COUNT, COLUMNS, GRID_SIZE
from ..problems import InputError
from .view import HIDDEN, Faces, View

DRAW = "draw"
FLIP, TAKE, SWAP = (
    tuple(f"{verb} {cell}" for cell in range(GRID_SIZE)) for verb in ("flip", "take", "swap")
)
"""The move for each cell."""

VERB_AND_CELL = {
    DRAW: (DRAW, 0),
    **{
        move: (move.split()[0], cell)
        for moves in (FLIP, TAKE, SWAP)
        for cell, move in enumerate(moves)
    },
}


def flips(grid: Faces) -> tuple[str, ...]:
    return tuple([FLIP[cell] for cell, face in enumerate(grid) if face == HIDDEN])


def before_drawing(grid: Faces) -> tuple[str, ...]:
    return (DRAW, *_where_a_card_lies(TAKE, grid))


def after_drawing(grid: Faces) -> tuple[str, ...]:
    return _where_a_card_lies(SWAP, grid) + flips(grid)


def _where_a_card_lies(moves: tuple[str, ...], grid: Faces) -> tuple[str, ...]:
    if None not in grid:
        return moves
    return tuple([moves[cell] for cell, face in enumerate(grid) if face is not None])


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
