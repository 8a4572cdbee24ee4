"""Cards, labels and arrows. card.css and diagrams.css give them their colours."""

from __future__ import annotations

from typing import Literal, TypeAlias

from markupsafe import Markup

from scripts.markup import tag
from skyjo.cards import COLUMN_COUNT, STAR, Card
from skyjo.play import HIDDEN as HIDDEN
from skyjo.wording.catalogue import Catalogue, signed

Face: TypeAlias = Card | Literal["?"] | None
"""None is the place of a card that has left."""

WIDTH, HEIGHT, GAP = 40, 52, 6
COLUMN_STEP, ROW_STEP = WIDTH + GAP, HEIGHT + GAP

_STAR = "M20 13l3.8 8.3 9 1-6.7 6.2 1.8 8.9L20 33l-7.9 4.4 1.8-8.9-6.7-6.2 9-1z"
_BACK = "M20 15l8 11-8 11-8-11z"
_FLAG = "M6 21V4M6 4h12l-3 4.5 3 4.5H6"  # as in the scorekeeper's icon.tsx


def corner_of(cell: int, top: float = 0) -> tuple[float, float]:
    """The top left of a card in a grid, whose cells are numbered in reading order."""
    row, column = divmod(cell, COLUMN_COUNT)
    return column * COLUMN_STEP, top + row * ROW_STEP


def card(x: float, y: float, face: Face, mark: str = "") -> Markup:
    """`mark` is "ringed" for a card to look at, or "gone" for one that leaves."""
    if face is None:
        return blank_card(x, y, None)
    if face == HIDDEN:
        return blank_card(x, y, face, tag("path", d=_BACK), mark=mark)
    if face == STAR:
        return blank_card(x, y, face, tag("path", d=_STAR), mark=mark)
    return blank_card(x, y, face, tag("text", signed(face), x=WIDTH // 2, y=34), mark=mark)


def blank_card(x: float, y: float, kind: object, *content: Markup, mark: str = "") -> Markup:
    """`kind` gives the colour: a face, or one of YoYo's colours."""
    ring = tag("rect", class_="ring", x=-3, y=-3, width=WIDTH + 6, height=HEIGHT + 6, rx=9)
    strike = tag("path", class_="strike", d=f"M4 {HEIGHT - 4}L{WIDTH - 4} 4")
    return tag(
        "g",
        tag("rect", width=WIDTH, height=HEIGHT, rx=6),
        *content,
        {"": "", "ringed": ring, "gone": strike}[mark],
        class_="card is-cleared" if mark == "gone" else "card",
        data_card=kind,
        transform=f"translate({x:g} {y:g})",
    )


def label(x: float, y: float, text: str, style: str = "") -> Markup:
    """Centred on x, unless the style is "start" or "end"."""
    return tag("text", text, x=x, y=y, class_=f"label {style}".strip())


def arrow(x: float, y: float) -> Markup:
    """Points right, centred on x and y."""
    return tag("path", class_="arrow", d=f"M{x - 10:g} {y:g}h20m-7-7l7 7-7 7")


def flag_icon(words: Catalogue) -> Markup:
    """The finisher's mark, within a line of text."""
    path, name = tag("path", class_="stroke", d=_FLAG), words.say("example.finished")
    return tag("svg", path, class_="flag-icon", viewBox="0 0 24 24", role="img", aria_label=name)


def spoken(face: Face, words: Catalogue) -> str:
    """A card's name, for a screen reader."""
    if isinstance(face, int):
        return signed(face)
    return words.say({None: "card.gone", HIDDEN: "card.hidden", STAR: "card.star"}[face])
