"""What a player can work out from their view about the cards that they cannot see."""

from __future__ import annotations

from collections import Counter

from .deck import CARDS
from .view import HIDDEN, Faces, View

AVERAGE_CARD = sum(CARDS) / len(CARDS)
GUESS = round(AVERAGE_CARD)
"""The value that a person assumes for a hidden card."""
_COPIES = Counter(CARDS)


def unseen(view: View) -> dict[int, float]:
    """The chance of each value, for a hidden card or for the top of the draw pile."""
    seen: Counter[object] = Counter([*view.discards, view.drawn])
    for grid in view.grids:
        seen.update(grid)
    left = {card: copies - seen[card] for card, copies in _COPIES.items()}
    total = sum(left.values())
    return {card: count / total for card, count in left.items()}


def may_wait(view: View) -> bool:
    """Whether our strategies may play a turn that reveals no hidden card.

    They may not once the draw pile has fewer cards than there are players. So every pass through
    the pile reveals a card, and a round cannot go on for ever.
    """
    laid = sum(len(grid) - grid.count(None) for grid in view.grids)
    draw_pile = len(CARDS) - laid - len(view.discards) - (view.drawn is not None)
    return draw_pile >= len(view.grids)


def likely_points(grid: Faces, hidden: float) -> float:
    """A grid's points if each hidden card is worth `hidden`."""
    return sum(face for face in grid if isinstance(face, int)) + hidden * grid.count(HIDDEN)


def lead(view: View, card: int) -> float:
    """A player's estimated lead over the best rival, if their last hidden card is `card`."""
    rivals = (grid for seat, grid in enumerate(view.grids) if seat != view.seat)
    best_rival = min(likely_points(grid, GUESS) for grid in rivals)
    return best_rival - likely_points(view.grids[view.seat], card)
