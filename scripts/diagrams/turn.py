"""The three ways a turn can go, each from the same position."""

from __future__ import annotations

from markupsafe import Markup

from skyjo.play import Flipped, Moved, Position, View
from skyjo.wording.catalogue import Catalogue

from .figures import Picture, figure, panel, shifted
from .grids import GRID_HEIGHT, GRID_WIDTH, before_and_after, grid_picture
from .positions import happened, opened
from .shapes import HEIGHT, HIDDEN, WIDTH, card, label

_GRID = "4 11 0 7 / 2 8 {} 6 / 3 10 -1 12"
_HIGH_CELL, _HIDDEN_CELL, _LOW_CELL = 1, 6, 8
_PILES_HEIGHT = HEIGHT + 36


def take_discard(words: Catalogue) -> Markup:
    before = opened(_GRID.format(9), _HIGH_CELL, _LOW_CELL)
    after = before.after(f"take {_HIGH_CELL}")
    new, old = (event.card for event in happened(after, Moved))
    caption = words.say("diagram.take-discard", new=new, old=old)
    return _figure(before, after, _HIGH_CELL, caption, words)


def draw_and_keep(words: Catalogue) -> Markup:
    before = opened(_GRID.format(9), _HIGH_CELL, _LOW_CELL, draws={0: 0}).after("draw")
    after = before.after(f"swap {_HIDDEN_CELL}")
    new, old = (event.card for event in happened(after, Moved))
    caption = words.say("diagram.draw-and-keep", new=new, old=old)
    return _figure(before, after, _HIDDEN_CELL, caption, words)


def draw_and_discard(words: Catalogue) -> Markup:
    before = opened(_GRID.format(5), _HIGH_CELL, _LOW_CELL, draws={0: 12}).after("draw")
    after = before.after(f"flip {_HIDDEN_CELL}")
    (drawn,), (found,) = happened(after, Moved), happened(after, Flipped)
    caption = words.say("diagram.draw-and-discard", drawn=drawn.card, found=found.card)
    return _figure(before, after, _HIDDEN_CELL, caption, words)


def _figure(before: Position, after: Position, cell: int, caption: str, words: Catalogue) -> Markup:
    first, second = (_picture(position.view(0), cell, words) for position in (before, after))
    return figure(panel(before_and_after(first, second, words), caption), style="beside")


def _picture(view: View, cell: int, words: Catalogue) -> Picture:
    """The ring goes round the cell, and round the drawn card or else the discard."""
    faces, discard, drawn = view.grids[0], view.discards[-1], view.drawn
    grid = grid_picture(faces, words, ringed=[cell])
    left, right = GRID_WIDTH * 0.25, GRID_WIDTH * 0.75
    shapes = label(left, 10, words.say("pile.draw")) + label(right, 10, words.say("pile.discard"))
    shapes += card(right - WIDTH / 2, 20, discard, "ringed" if drawn is None else "")
    description = [words.say("alt.discard", card=discard), grid.description]
    if drawn is None:
        shapes += card(left - WIDTH / 2, 20, HIDDEN)
    else:
        shapes += card(left - WIDTH / 2 - 10, 20, HIDDEN)
        shapes += card(left - WIDTH / 2 + 10, 20, drawn, "ringed")
        description.insert(0, words.say("alt.drawn", card=drawn))
    shapes += shifted(grid.shapes, 0, _PILES_HEIGHT)
    return Picture(shapes, GRID_WIDTH, _PILES_HEIGHT + GRID_HEIGHT, " ".join(description))
