"""Diagrams, drawn from data as inline SVG. The package computes every score in them."""

from collections.abc import Callable

from markupsafe import Markup

from skyjo.wording.catalogue import Catalogue

from . import action, columns, setup, turn, yoyo

DIAGRAMS: dict[str, Callable[[Catalogue], Markup]] = {
    "deck": setup.deck,
    "table": setup.table,
    "take-discard": turn.take_discard,
    "draw-and-keep": turn.draw_and_keep,
    "draw-and-discard": turn.draw_and_discard,
    "discard-order": columns.discard_order,
    "row-stays": columns.row_stays,
    "column-at-reveal": columns.at_reveal,
    "action-deck": action.deck,
    "action-row": action.row,
    "action-star": action.star,
    "action-shared-star": action.shared_star,
    "yoyo-deck": yoyo.deck,
    "yoyo-series": yoyo.series,
}
