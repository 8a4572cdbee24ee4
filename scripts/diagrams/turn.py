"""The three ways to play a turn. Each is played by the engine, then drawn with arrows."""

from __future__ import annotations

import math

from markupsafe import Markup

from skyjo.play import Flipped, Moved, View
from skyjo.wording.catalogue import Catalogue

from .drawing import Card, Drawing, Label, Shape, arrow, grid
from .figures import captioned, figure
from .grids import describe_grid
from .positions import happened, opened
from .shapes import HEIGHT, HIDDEN, WIDTH

# The move is on the last card of the middle row, so that no arrow crosses another card.
_CELL = 7
_GRID = "4 11 0 7 / 3 8 6 {} / 2 10 -1 12"
_PILES_X, _DRAW_Y, _DISCARD_Y, _GRID_Y = 246, 20, 116, 10
_WIDTH, _HEIGHT = 306, 190

_DRAWN_TO_CELL = arrow((226, 58), (187, 82))
_DRAWN_TO_DISCARD = arrow((260, 81), (260, 109))
_DISCARD_TO_CELL = arrow((238, 128), (187, 92))
_CELL_TO_DISCARD = arrow((187, 114), (238, 150))
_TURN_OVER = arrow(
    *((188 + 20 * math.cos(step / 5), 94 + 15 * math.sin(step / 5)) for step in range(7, -8, -1))
)


def opening(words: Catalogue) -> Drawing:
    """A player's grid and the two piles, before the first turn."""
    return _table(opened(_GRID.format(9), 1, 4, discard=5).view(0), words)


def take(words: Catalogue) -> Drawing:
    """Take the top discard, and swap it into the grid."""
    before = opened(_GRID.format(11), 4, _CELL, discard=1)
    new, old = (event.card for event in happened(before.after(f"take {_CELL}"), Moved))
    story = words.say("diagram.take-discard", new=new, old=old)
    return _table(before.view(0), words, [*_DISCARD_TO_CELL, *_CELL_TO_DISCARD], story)


def keep(words: Catalogue) -> Drawing:
    """Draw a card, and swap it into the grid."""
    before = opened(_GRID.format(9), 1, 4, discard=10, draws={0: 0}).after("draw")
    story = words.say("diagram.draw-and-keep", new=before.view(0).drawn)
    return _table(before.view(0), words, [*_DRAWN_TO_CELL, *_CELL_TO_DISCARD], story)


def refuse(words: Catalogue) -> Drawing:
    """Draw a card, discard it, and turn up a hidden card."""
    before = opened(_GRID.format(5), 1, 4, discard=10, draws={0: 12}).after("draw")
    after = before.after(f"flip {_CELL}")
    (drawn,), (found,) = happened(after, Moved), happened(after, Flipped)
    story = words.say("diagram.draw-and-discard", drawn=drawn.card, found=found.card)
    turned_up = grid(after.view(0).grids[0], _GRID_Y)[_CELL]
    return _table(before.view(0), words, [*_DRAWN_TO_DISCARD, turned_up, *_TURN_OVER], story)


def take_discard(words: Catalogue) -> Markup:
    return _figure(take(words))


def draw_and_keep(words: Catalogue) -> Markup:
    return _figure(keep(words))


def draw_and_discard(words: Catalogue) -> Markup:
    return _figure(refuse(words))


def _figure(drawing: Drawing) -> Markup:
    return figure(captioned(drawing.picture(), drawing.description), style="beside")


def _table(
    view: View, words: Catalogue, move: list[Shape] | None = None, story: str = ""
) -> Drawing:
    """Seat 0's grid and the piles. `move` is drawn over them, and `story` tells it."""
    faces, discard, middle = view.grids[0], view.discards[-1], _PILES_X + WIDTH / 2
    shapes: list[Shape] = [
        *grid(faces, _GRID_Y, ringed=[_CELL] if move else []),
        Label(middle, _DRAW_Y - 9, words.say("pile.draw")),
        Label(middle, _DISCARD_Y + HEIGHT + 21, words.say("pile.discard")),
        Card(_PILES_X, _DISCARD_Y, discard, ringed=bool(move) and view.drawn is None),
    ]
    if view.drawn is None:
        shapes.append(Card(_PILES_X, _DRAW_Y, HIDDEN))
    else:
        shapes.append(Card(_PILES_X + 12, _DRAW_Y, HIDDEN))
        shapes.append(Card(_PILES_X - 12, _DRAW_Y, view.drawn, ringed=True))
    description = story or f"{describe_grid(faces, words)} {words.say('alt.discard', card=discard)}"
    return Drawing([*shapes, *(move or [])], _WIDTH, _HEIGHT, description)
