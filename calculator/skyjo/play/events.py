"""What a move did, as data for a page to draw and to tell. Each event names its rule's anchor."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..cards import Line

Spot: TypeAlias = int | Literal["draw-pile", "discard-pile", "hand"]
"""A number is a cell of the player's grid."""


@dataclass(frozen=True)
class Moved:
    """A card changes place. While it is in the hand, only that player knows its value."""

    rule: str
    seat: int
    card: int
    source: Spot
    target: Spot


@dataclass(frozen=True)
class Flipped:
    """A player turns up a card."""

    rule: str
    seat: int
    card: int
    cell: int


@dataclass(frozen=True)
class Cleared:
    """A column or a row of `card` goes to the discard pile. Two that cross share a cell."""

    rule: str
    seat: int
    card: int
    line: Line


@dataclass(frozen=True)
class Reshuffled:
    """All the discards but the top one become a draw pile of `count` cards."""

    rule: str
    count: int


@dataclass(frozen=True)
class Started:
    """The opening is over, and `seat` plays first."""

    rule: str
    seat: int


@dataclass(frozen=True)
class Finished:
    """`seat` is the finisher. Each other player has one last turn."""

    rule: str
    seat: int


@dataclass(frozen=True)
class Revealed:
    """After the last turn, a player turns up the cards still hidden in `cells`."""

    rule: str
    seat: int
    cards: tuple[int, ...]
    cells: tuple[int, ...]


Event: TypeAlias = Moved | Flipped | Cleared | Reshuffled | Started | Finished | Revealed
