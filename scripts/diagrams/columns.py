"""Diagrams for the rule that three equal cards in a column are removed, but not those in a row."""

from __future__ import annotations

from markupsafe import Markup

from skyjo import Grid
from skyjo.cards import GRID_SIZE, ROWS, cells_of
from skyjo.play import Cleared, Moved, Position
from skyjo.wording.catalogue import Catalogue

from .figures import Picture, captioned, figure
from .grids import before_and_after, grid_picture, score_grid
from .positions import after, after_turns, flips, happened, opened
from .shapes import GAP, HEIGHT, HIDDEN, ROW_STEP, WIDTH, arrow, card, label, spoken


def discard_order(words: Catalogue) -> Markup:
    """The replaced card reaches the discard pile first, then the column that it completed."""
    # Seat 0's grid, the two cells that it turns up first, and the cards that it draws, by turn.
    start = opened("9 0 5 2 / 9 3 7 1 / -1 4 6 8", 0, 4, draws={1: 9})
    before = after_turns(start, flips(8)).after("draw")
    position = before.after("swap 8")
    new, old = (event.card for event in happened(position, Moved))
    column = [before.view(0).grids[0][cell] for cell in happened(position, Cleared)[0].line.cells]
    pile = position.view(0).discards[len(before.view(0).discards) :]
    height, middle = len(column) * ROW_STEP - GAP, ROW_STEP + HEIGHT / 2
    shapes = card(0, 2 * ROW_STEP, new, "ringed") + arrow(WIDTH + 20, 2 * ROW_STEP + HEIGHT / 2)
    shapes += Markup().join(card(80, row * ROW_STEP, face) for row, face in enumerate(column))
    shapes += arrow(150, middle) + label(262, ROW_STEP - 14, words.say("pile.discard"))
    for place, face in enumerate(pile):
        x = 186 + place * 37
        shapes += card(x, ROW_STEP, face) + label(x + WIDTH / 2, 2 * ROW_STEP + 14, str(place + 1))
    description = words.say(
        "alt.discard-order",
        column=", ".join(spoken(face, words) for face in column),
        pile=", ".join(spoken(face, words) for face in pile),
    )
    caption = words.say("diagram.discard-order", new=new, old=old)
    return figure(captioned(Picture(shapes, 338, height, description), caption), style="beside")


def row_stays(words: Catalogue) -> Markup:
    start = opened("2 0 -1 3 / 7 7 7 7 / 1 4 0 -2", 0, 1)
    grid = _final_grid(after_turns(start, flips(*range(2, GRID_SIZE))))
    scored, row = score_grid("skyjo", grid), cells_of(grid.matching(ROWS))
    picture = grid_picture(grid.cells, words, ringed=row, gone=scored.cleared)
    caption = words.say("diagram.row-stays", card=grid.cells[min(row)], points=scored.points)
    return figure(captioned(picture, caption), style="beside")


def at_reveal(words: Catalogue) -> Markup:
    """A column completed only when the last cards are turned up is removed too."""
    # The other player finishes, while this one spends three turns trading a 3 for a 3.
    start = opened("3 0 11 -1 / 1 5 11 2 / 0 -2 11 4", 0, 1, draws={8: 3, 9: 3, 10: 3})
    before = after_turns(start, [*flips(2, 3, 4, 6, 7, 8, 9, 11), "swap 0", "swap 0"])
    position = after(before, ["draw", "swap 0"])
    grid, faces = _final_grid(position), before.view(0).grids[0]
    (column,) = happened(position, Cleared)
    hidden = [cell for cell in column.line.cells if faces[cell] == HIDDEN]
    picture = before_and_after(
        grid_picture(faces, words, ringed=hidden),
        grid_picture(grid.cells, words, gone=column.line.cells),
        words,
    )
    points, kept = score_grid("skyjo", grid).points, grid.sum_without([])
    caption = words.say("diagram.column-at-reveal", card=column.card, points=points, kept=kept)
    return figure(captioned(picture, caption), style="beside")


def _final_grid(position: Position) -> Grid:
    grid = position.to_round().entries[0]
    assert isinstance(grid, Grid)
    return grid
