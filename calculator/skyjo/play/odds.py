"""What a player can work out from their view about the cards that they cannot see."""

from __future__ import annotations

from collections import Counter

from .deck import CARDS
from .view import Faces, View

_COPIES = Counter(CARDS)
AVERAGE_CARD = sum(CARDS) / len(CARDS)


def unseen(view: View) -> dict[int, float]:
    """The chance of each value, for a hidden card or for the top of the draw pile."""
    seen: Counter[object] = Counter(view.discards)
    seen[view.drawn] += 1
    for grid in view.grids:
        seen.update(grid)
    left = {card: copies - seen[card] for card, copies in _COPIES.items()}
    total = sum(left.values())
    return {card: count / total for card, count in left.items() if count}


def likely_points(grid: Faces, hidden: float = AVERAGE_CARD) -> float:
    """A grid's points if each hidden card is worth `hidden`."""
    return sum(face if isinstance(face, int) else hidden for face in grid if face is not None)
