"""The three ways a turn can go, each from the same position."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from skyjo.wording.catalogue import Catalogue

from .figures import Picture, figure, panel, shifted
from .grids import GRID_HEIGHT, GRID_WIDTH, before_and_after, grid_picture
from .shapes import HEIGHT, HIDDEN, WIDTH, Face, card, label

_HIGH_CARD, _HIGH_CELL, _HIDDEN_CELL, _DISCARD = 11, 1, 6, 1
_SHOWN = {_HIGH_CELL: _HIGH_CARD, 8: 3}
_GRID: list[Face] = [_SHOWN.get(cell, HIDDEN) for cell in range(12)]
_PILES_HEIGHT = HEIGHT + 36


def take_discard(words: Catalogue) -> Markup:
    before = _position(words, _GRID, _DISCARD, _HIGH_CELL, ring_discard=True)
    after = _position(words, _with(_HIGH_CELL, _DISCARD), _HIGH_CARD, _HIGH_CELL, ring_discard=True)
    return _figure(before, after, words, "take-discard", new=_DISCARD, old=_HIGH_CARD)


def draw_and_keep(words: Catalogue) -> Markup:
    drawn, replaced = 0, 9
    before = _position(words, _GRID, _DISCARD, _HIDDEN_CELL, drawn=drawn)
    after = _position(words, _with(_HIDDEN_CELL, drawn), replaced, _HIDDEN_CELL, ring_discard=True)
    return _figure(before, after, words, "draw-and-keep", new=drawn, old=replaced)


def draw_and_discard(words: Catalogue) -> Markup:
    drawn, found = 12, 5
    before = _position(words, _GRID, _DISCARD, _HIDDEN_CELL, drawn=drawn)
    after = _position(words, _with(_HIDDEN_CELL, found), drawn, _HIDDEN_CELL, ring_discard=True)
    return _figure(before, after, words, "draw-and-discard", drawn=drawn, found=found)


def _with(cell: int, face: Face) -> list[Face]:
    return [*_GRID[:cell], face, *_GRID[cell + 1 :]]


def _position(
    words: Catalogue,
    faces: Sequence[Face],
    discard: int,
    cell: int,
    *,
    drawn: int | None = None,
    ring_discard: bool = False,
) -> Picture:
    grid = grid_picture(faces, words, ringed=[cell])
    left, right = GRID_WIDTH * 0.25, GRID_WIDTH * 0.75
    shapes = label(left, 10, words.say("pile.draw")) + label(right, 10, words.say("pile.discard"))
    shapes += card(right - WIDTH / 2, 20, discard, "ringed" if ring_discard else "")
    description = [words.say("alt.discard", card=discard), grid.description]
    if drawn is None:
        shapes += card(left - WIDTH / 2, 20, HIDDEN)
    else:
        shapes += card(left - WIDTH / 2 - 10, 20, HIDDEN)
        shapes += card(left - WIDTH / 2 + 10, 20, drawn, "ringed")
        description.insert(0, words.say("alt.drawn", card=drawn))
    shapes += shifted(grid.shapes, 0, _PILES_HEIGHT)
    return Picture(shapes, GRID_WIDTH, _PILES_HEIGHT + GRID_HEIGHT, " ".join(description))


def _figure(before: Picture, after: Picture, words: Catalogue, name: str, **cards: int) -> Markup:
    caption = words.say(f"diagram.{name}", **cards)
    return figure(panel(before_and_after(before, after, words), caption), style="beside")
