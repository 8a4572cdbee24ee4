"""Columns that go, and a row that stays."""

from __future__ import annotations

from markupsafe import Markup

from skyjo import Grid
from skyjo.cards import COLUMNS, ROWS, cells_of
from skyjo.wording.catalogue import Catalogue

from .figures import Picture, figure, panel
from .grids import before_and_after, grid_picture, score_grid
from .shapes import DOWN, GAP, HEIGHT, HIDDEN, WIDTH, Face, arrow, card, label, spoken


def cleared(words: Catalogue) -> Markup:
    grid = Grid([[2, 8, 5, 0], [6, 8, -1, 4], [1, 8, 3, 10]])
    scored, faces = score_grid("skyjo", grid), _hiding(grid, 2, 4, 7, 11)
    left = [None if cell in scored.cleared else face for cell, face in enumerate(faces)]
    picture = before_and_after(
        grid_picture(faces, words, ringed=scored.cleared), grid_picture(left, words), words
    )
    saved = grid.sum_without([]) - scored.points
    caption = words.say("diagram.column-cleared", card=faces[min(scored.cleared)], points=saved)
    return figure(panel(picture, caption), style="beside")


def discard_order(words: Catalogue) -> Markup:
    new, old = 9, -1
    column = [new, new, old]
    pile = [old, *[new] * len(column)]
    height, middle = len(column) * DOWN - GAP, DOWN + HEIGHT / 2
    shapes = card(0, 2 * DOWN, new, "ringed") + arrow(WIDTH + 20, 2 * DOWN + HEIGHT / 2)
    shapes += Markup().join(card(80, row * DOWN, face) for row, face in enumerate(column))
    shapes += arrow(150, middle) + label(262, DOWN - 14, words.say("pile.discard"))
    for place, face in enumerate(pile):
        x = 186 + place * 37
        shapes += card(x, DOWN, face) + label(x + WIDTH / 2, 2 * DOWN + 14, str(place + 1))
    description = words.say(
        "alt.discard-order",
        column=", ".join(spoken(face, words) for face in column),
        pile=", ".join(spoken(face, words) for face in pile),
    )
    caption = words.say("diagram.discard-order", new=new, old=old)
    return figure(panel(Picture(shapes, 338, height, description), caption), style="beside")


def row_stays(words: Catalogue) -> Markup:
    grid = Grid([[2, 0, -1, 3], [7, 7, 7, 7], [1, 4, 0, -2]])
    scored, row = score_grid("skyjo", grid), cells_of(grid.matching(ROWS))
    picture = grid_picture(grid.cells, words, ringed=row, gone=scored.cleared)
    caption = words.say("diagram.row-stays", card=grid.cells[min(row)], points=scored.points)
    return figure(panel(picture, caption), style="beside")


def at_reveal(words: Catalogue) -> Markup:
    grid = Grid([[3, 0, 11, -1], [1, 5, 11, 2], [0, -2, 11, 4]])
    scored = score_grid("skyjo", grid)
    last = max(cells_of(grid.matching(COLUMNS)))
    picture = before_and_after(
        grid_picture(_hiding(grid, 5, last), words, ringed=[last]),
        grid_picture(grid.cells, words, gone=scored.cleared),
        words,
    )
    facts = {"card": grid.cells[last], "points": scored.points, "kept": grid.sum_without([])}
    return figure(panel(picture, words.say("diagram.column-at-reveal", **facts)), style="beside")


def _hiding(grid: Grid, *hidden: int) -> list[Face]:
    return [HIDDEN if cell in hidden else face for cell, face in enumerate(grid.cells)]
