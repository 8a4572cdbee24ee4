"""Diagrams for the rules of the card game YoYo: its deck, and a run of cards played in one turn."""

from __future__ import annotations

from itertools import groupby, pairwise

from markupsafe import Markup

from scripts.markup import tag
from skyjo.games.yoyo import DECK, YoyoCard, may_follow
from skyjo.wording.catalogue import Catalogue

from .figures import Picture, captioned, figure
from .shapes import COLUMN_STEP, GAP, HEIGHT, ROW_STEP, WIDTH, arrow, blank_card, label

# An SVG symbol on each card tells the colours apart in black and white.
_SYMBOL_PATHS = {"blue": "M20 6l7 10H13z", "red": "M20 16l7-10H13z", "yellow": "M20 5l6 6-6 6-6-6z"}
COLOURS = {colour: [*cards] for colour, cards in groupby(DECK, lambda card: card.colour)}


def yoyo_card(x: float, y: float, card: YoyoCard) -> Markup:
    value = tag("text", card.value, x=WIDTH // 2, y=41)
    return blank_card(x, y, card.colour, tag("path", d=_SYMBOL_PATHS[card.colour]), value)


def named(card: YoyoCard, words: Catalogue) -> str:
    return words.say(f"yoyo.card.{card.colour}", value=card.value)


def deck(words: Catalogue) -> Markup:
    shapes, lines = Markup(), []
    for row, (colour, cards) in enumerate(COLOURS.items()):
        y, count = row * ROW_STEP, words.say(f"yoyo.count.{colour}", count=len(cards))
        shapes += yoyo_card(0, y, cards[0]) + label(COLUMN_STEP + 10, y + 30, "…", "strong")
        shapes += yoyo_card(COLUMN_STEP + 26, y, cards[-1]) + label(
            2 * COLUMN_STEP + 34, y + 31, count, "start"
        )
        lines.append(words.say("yoyo.range", cards=count, low=cards[0].value, high=cards[-1].value))
    picture = Picture(shapes, 214, len(COLOURS) * ROW_STEP - GAP, " ".join(lines))
    return figure(
        captioned(picture, words.say("diagram.yoyo-deck", count=len(DECK))), style="beside"
    )


def series(words: Catalogue) -> Markup:
    top, *laid = pile = [YoyoCard("blue", value) for value in (7, 9, 10, 11)]
    assert all(may_follow(under, over) for under, over in pairwise(pile))
    shapes = yoyo_card(0, 0, top) + arrow(WIDTH + 22, HEIGHT / 2)
    shapes += Markup().join(yoyo_card(84 + i * COLUMN_STEP, 0, card) for i, card in enumerate(laid))
    description = ", ".join(named(card, words) for card in pile)
    picture = Picture(shapes, 84 + len(laid) * COLUMN_STEP - GAP, HEIGHT, description)
    caption = words.say("diagram.yoyo-series", top=named(top, words), count=len(laid))
    return figure(captioned(picture, caption), style="beside")
