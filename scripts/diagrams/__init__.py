"""Diagrams, drawn from data as inline SVG. The package computes every score in them."""

from collections.abc import Callable

from markupsafe import Markup

from skyjo.wording.catalogue import Catalogue

from . import action, columns, doubling, setup, turn, yoyo

DIAGRAMS: dict[str, Callable[[Catalogue], Markup]] = {
    "hand": setup.hand,
    "deck": setup.deck,
    "table": setup.table,
    "take-discard": turn.take_discard,
    "draw-and-keep": turn.draw_and_keep,
    "draw-and-discard": turn.draw_and_discard,
    "column-cleared": columns.cleared,
    "discard-order": columns.discard_order,
    "row-stays": columns.row_stays,
    "column-at-reveal": columns.at_reveal,
    "doubling": doubling.four_cases,
    "action-deck": action.deck,
    "action-row": action.row,
    "action-star": action.star,
    "action-shared-star": action.shared_star,
    "yoyo-deck": yoyo.deck,
    "yoyo-series": yoyo.series,
}
