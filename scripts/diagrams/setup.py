"""Diagrams of the deck, and of the table before the first turn."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from skyjo import DECK
from skyjo.cards import GRID_SIZE, Card
from skyjo.play import Position, deal
from skyjo.wording.catalogue import Catalogue, signed

from .figures import Picture, captioned, figure, shifted
from .grids import GRID_HEIGHT, GRID_WIDTH, grid_picture
from .positions import after, flips, stacked
from .shapes import COLUMN_STEP, GAP, HEIGHT, HIDDEN, WIDTH, card, label, spoken

_CARDS_PER_ROW = 8
_COUNT_LABEL_HEIGHT = 26
# The two cards that each player turns up first, as {cell: value}.
_OPENINGS = {"Emma": {1: 12, 10: -2}, "Lucas": {4: 4, 7: 2}}
_FIRST_DISCARD = 7


def deck(words: Catalogue) -> Markup:
    return deck_figure(DECK, words)


def deck_figure(counts: Mapping[Card, int], words: Catalogue) -> Markup:
    shapes, pitch = Markup(), HEIGHT + _COUNT_LABEL_HEIGHT
    for place, (face, count) in enumerate(counts.items()):
        x, y = place % _CARDS_PER_ROW * COLUMN_STEP, place // _CARDS_PER_ROW * pitch
        shapes += card(x, y, face) + label(x + WIDTH / 2, y + HEIGHT + 17, f"×{count}")
    description = ", ".join(
        words.say("alt.copies", card=spoken(face, words), count=count)
        for face, count in counts.items()
    )
    rows = -(-len(counts) // _CARDS_PER_ROW)
    picture = Picture(shapes, _CARDS_PER_ROW * COLUMN_STEP - GAP, rows * pitch - GAP, description)
    caption = words.say("diagram.deck", count=sum(counts.values()))
    return figure(captioned(picture, caption), style="beside")


def table(words: Catalogue) -> Markup:
    middle, top = 26, HEIGHT + 38
    position = _opening()
    view = position.view(position.seat)
    sums = {name: sum(shown.values()) for name, shown in _OPENINGS.items()}
    shapes, descriptions = Markup(), []
    for place, (name, shown) in enumerate(_OPENINGS.items()):
        grid = grid_picture(view.grids[place], words)
        x = place * (GRID_WIDTH + middle)
        terms = " + ".join(f"({signed(v)})" if v < 0 else str(v) for v in shown.values())
        shapes += label(x + GRID_WIDTH / 2, top - 10, name, "strong") + shifted(grid.shapes, x, top)
        shapes += label(x + GRID_WIDTH / 2, top + GRID_HEIGHT + 22, f"{terms} = {sums[name]}")
        descriptions.append(f"{name}. {grid.description}")
    draw_x, discard_x = GRID_WIDTH - WIDTH + 8, GRID_WIDTH + middle - 8
    shapes += card(draw_x, 0, HIDDEN) + label(draw_x - 8, 32, words.say("pile.draw"), "end")
    shapes += card(discard_x, 0, view.discards[-1])
    shapes += label(discard_x + WIDTH + 8, 32, words.say("pile.discard"), "start")
    descriptions.append(words.say("alt.discard", card=view.discards[-1]))
    starter = list(_OPENINGS)[position.seat]
    picture = Picture(
        shapes, 2 * GRID_WIDTH + middle, top + GRID_HEIGHT + 24, " ".join(descriptions)
    )
    caption = words.say("diagram.table", player=starter, sum=sums[starter])
    return figure(captioned(picture, caption), style="beside")


def _opening() -> Position:
    cards, cells = {len(_OPENINGS) * GRID_SIZE: _FIRST_DISCARD}, list[int]()
    for seat, shown in enumerate(_OPENINGS.values()):
        cards |= {seat * GRID_SIZE + cell: value for cell, value in shown.items()}
        cells += shown
    return after(deal(len(_OPENINGS), deck=stacked(cards)), flips(*cells))
