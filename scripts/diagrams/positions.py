"""Positions for the diagrams, reached by legal moves from a stacked deck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from skyjo.cards import GRID_SIZE
from skyjo.play import HIDDEN, Position, deal
from skyjo.play.deck import CARDS, shuffled

_Event = TypeVar("_Event")
_FIRST_DISCARD = 2 * GRID_SIZE


def stacked(cards: Mapping[int, int]) -> list[int]:
    """A deck with these cards at these places, counted from its top."""
    others = iter(shuffled((Counter(CARDS) - Counter(cards.values())).elements(), seed=0))
    return [cards[place] if place in cards else next(others) for place in range(len(CARDS))]


def opened(
    grid: str, first: int, second: int, *, discard: int = 1, draws: Mapping[int, int] = {}
) -> Position:
    """A two-player round in which seat 0 holds `grid`, shows cells `first` and `second`, and moves.

    `draws` gives the card that seat 0 will draw at some of its turns, counted from 0.
    """
    cards = dict(enumerate(map(int, grid.replace("/", " ").split())))
    cards[_FIRST_DISCARD] = discard
    cards |= {_FIRST_DISCARD + 1 + 2 * turn: card for turn, card in draws.items()}
    position = deal(2, deck=stacked(cards), starter=0)
    return after(position, (f"flip {cell}" for cell in (first, second, 0, 1)))


def after(position: Position, moves: Iterable[str]) -> Position:
    for move in moves:
        position = position.after(move)
    return position


def after_turns(position: Position, moves: Sequence[str]) -> Position:
    """For each move, seat 0 draws and plays it; then the other player draws and turns up a card."""
    for move in moves:
        position = after(position, ["draw", move])
        position = after(position, ["draw", f"flip {position.view(1).grids[1].index(HIDDEN)}"])
    return position


def flips(*cells: int) -> list[str]:
    return [f"flip {cell}" for cell in cells]


def happened(position: Position, kind: type[_Event]) -> list[_Event]:
    """The last move's events of this kind."""
    return [event for event in position.events if isinstance(event, kind)]
