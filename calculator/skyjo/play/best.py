"""Our strongest strategy: it prices each grid that a move could leave, and takes the cheapest.

The price is the points that the grid is expected to cost at the end of the round. While turns
remain, a high card costs less than its value, since it may be replaced, and a pair costs less
still, since its column may go.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

from ..cards import COLUMN_COUNT, COLUMNS, GRID_SIZE
from .moves import DRAW, FLIP, SWAP, TAKE
from .odds import likely_points, unseen
from .view import HIDDEN, Face, View

TURNS_A_HIDDEN_CARD = 1.2
"""How long the nearest rival takes to finish."""
GOOD_CARD = 2.0
"""Up to this value, a card is unlikely to be replaced."""
REPLACED_A_TURN = 0.05
"""The part of a card's points above that which each turn to come is expected to save."""
LOOKS_A_TURN = 1.6
"""Cards that a turn offers, to complete a column."""
HIDDEN_COST = 0.5
"""A hidden card costs more than an average one, as nobody knows whether to replace it."""
LAST_TURN_GAIN = 3.0
"""What a rival saves with their last turn."""
DOUBT = 3.0
"""The spread of a rival's final score, for each hidden card."""
PATIENCE = 40
"""Once the discard pile holds this many cards, a player who is behind stops stalling."""


def best(view: View) -> str:
    grid = view.grids[view.seat]
    if view.opening:
        return FLIP[grid.index(HIDDEN)]
    plan = _Plan(view)
    if view.drawn is not None:
        return plan.after_drawing(view.drawn)[1]
    cost, cell = min(plan.placings(view.discards[-1]))
    drawing = sum(chance * plan.after_drawing(card)[0] for card, chance in plan.odds.items())
    # Each card taken must be progress, or two players could pass cards to and fro for ever.
    return TAKE[cell] if cost < drawing and plan.is_progress(view.discards[-1], cell) else DRAW


class _Plan:
    """The cost of each move from one view, against leaving the grid as it is."""

    def __init__(self, view: View) -> None:
        self.view, self.grid = view, view.grids[view.seat]
        self.odds = unseen(view)
        self.average = sum(card * chance for card, chance in self.odds.items())
        self.rivals = [grid for seat, grid in enumerate(view.grids) if seat != view.seat]
        self.hidden = [cell for cell, face in enumerate(self.grid) if face == HIDDEN]
        self.may_finish = view.finisher is None
        nearest = min(grid.count(HIDDEN) for grid in self.rivals)
        self.turns = nearest * TURNS_A_HIDDEN_CARD
        kept = (1 - REPLACED_A_TURN) ** self.turns
        self.costs: dict[Face, float] = {
            card: min(card, GOOD_CARD + (card - GOOD_CARD) * kept) for card in range(-2, 13)
        }
        self.costs[HIDDEN] = sum(self.costs[card] * chance for card, chance in self.odds.items())
        self.costs[HIDDEN] += HIDDEN_COST * min(self.turns, 3) / 3
        self.costs[None] = 0
        self.mates = [
            tuple(self.grid[other] for other in COLUMNS[cell % COLUMN_COUNT].cells if other != cell)
            for cell in range(GRID_SIZE)
        ]
        self.now = {
            cell: self._column(face, *self.mates[cell])
            for cell, face in enumerate(self.grid)
            if face is not None
        }
        self.flip = min((self._flipping(cell), cell) for cell in self.hidden)

    def after_drawing(self, card: int) -> tuple[float, str]:
        cost, cell = min(self.placings(card))
        flip_cost = self.flip[0]
        if cost < flip_cost:
            return cost, SWAP[cell]
        return flip_cost, FLIP[self.flip[1]]

    def placings(self, card: int) -> Iterator[tuple[float, int]]:
        stalling = len(self.view.discards) < PATIENCE
        for cell in self.now:
            if stalling or self.is_progress(card, cell):
                yield self._showing(card, cell), cell

    def is_progress(self, card: int, cell: int) -> bool:
        face = self.grid[cell]
        return not isinstance(face, int) or card < face or self.mates[cell] == (card, card)

    def _flipping(self, cell: int) -> float:
        return sum(chance * self._showing(card, cell) for card, chance in self.odds.items())

    def _showing(self, card: int, cell: int) -> float:
        """The cost of having this card in this cell."""
        cost = self._column(card, *self.mates[cell]) - self.now[cell]
        if self.may_finish and self.hidden == [cell]:
            cost += self._finishing(card, cell)
        return cost

    def _column(self, first: Face, second: Face, third: Face) -> float:
        costs = self.costs
        total = costs[first] + costs[second] + costs[third]
        if first == second == third:
            return total if first == HIDDEN else 0
        if second is None or third is None:
            return total
        pair: Face
        odd: Face
        if first == second != HIDDEN:
            pair, odd = first, third
        elif third != HIDDEN and third in (first, second):
            pair, odd = third, second if third == first else first
        else:
            return total
        assert isinstance(pair, int)
        chance = self.odds.get(pair, 0)
        looks = self.turns * LOOKS_A_TURN * (total > 0 and pair >= 0) + (odd == HIDDEN)
        missed: float = (1 - chance) ** looks
        return total * missed

    def _finishing(self, card: int, cell: int) -> float:
        points = likely_points(self.grid, card)
        safe = 1.0
        for grid in self.rivals:
            lead = likely_points(grid, self.average) - LAST_TURN_GAIN - points
            safe /= 1 + math.exp(-lead / DOUBT / math.sqrt(1 + grid.count(HIDDEN)))
        return max(points, 0) * (1 - safe) - self.turns
