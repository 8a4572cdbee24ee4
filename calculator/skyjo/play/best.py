"""Our strongest strategy: it estimates the cost of each move, and takes the cheapest.

A cost is the points that the grid is expected to score at the end of the round; low is good. While
turns remain, a high card costs less than its value, since it may be replaced. A pair costs less
still, since three equal cards remove their column. The weights were tuned by simulation against
three players of the `keep-3` strategy, which keeps drawn cards of 3 or less. It does not aim for
rows.

The last digit of `sum`, `**` and `exp` differs between Pythons, and would break ties differently.
So it uses only arithmetic, `fsum` and `sqrt`, and a seed plays the same everywhere.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache

from ..cards import COLUMN_COUNT, COLUMNS, GRID_SIZE
from .moves import DRAW, FLIP, SWAP, TAKE
from .odds import likely_points, may_wait, unseen
from .view import HIDDEN, Face, View, check_is_view

GOOD_CARD = 3.5
"""A card up to this value is expected to stay."""
SAVED_PER_TURN = 0.32
"""The part of a card's points above that value which each turn to come should save."""
PAIR_CHANCES_PER_TURN = 1.45
"""How many cards a turn offers to complete a pair."""
LONE_CARD_CHANCES_PER_TURN = 0.064
"""How many cards a turn offers to build on an unpaired card, per hidden card in its column."""
HIDDEN_COST_PER_TURN = 0.15
"""The penalty for leaving a card hidden: once seen, it could be replaced or built on."""
RIVAL_SPREAD = 5.0
"""The spread of a rival's final points, with no hidden card."""
DOUBLING_WEIGHT = 1.3
"""How much a point lost to doubling weighs."""
GAIN_PER_TURN_DENIED = 0.5
"""What finishing gains for each turn that it takes from the rivals."""

# For each cell, the two other cells of its column.
_COLUMN_MATES = tuple(
    tuple(other for other in COLUMNS[cell % COLUMN_COUNT].cells if other != cell)
    for cell in range(GRID_SIZE)
)


def best(view: View) -> str:
    check_is_view(view)
    if view.opening:
        return FLIP[view.grids[view.seat].index(HIDDEN)]
    move_costs = _MoveCosts(view)
    if view.drawn is not None:
        return move_costs.best_after_drawing(view.drawn)[1]
    cost_of_drawing = move_costs.average(lambda card: move_costs.best_after_drawing(card)[0])
    cost, cell = move_costs.best_take(view.discards[-1])
    return TAKE[cell] if cost < cost_of_drawing else DRAW


class _MoveCosts:
    """What each move from one view adds to the cost of the grid."""

    def __init__(self, view: View) -> None:
        self.grid = grid = view.grids[view.seat]
        self.odds = unseen(view)
        self.average_card = self.average(float)
        self.rivals = [other for seat, other in enumerate(view.grids) if seat != view.seat]
        # The turns left after this one, if the nearest rival turns up a card with each of theirs.
        self.turns_left = min(rival.count(HIDDEN) for rival in self.rivals)
        self.costs = self._card_costs()
        self.column_mates = [(grid[first], grid[second]) for first, second in _COLUMN_MATES]
        self.column_cost = cache(self._column_cost)
        self.current_costs = {
            cell: self.column_cost(face, *self.column_mates[cell])
            for cell, face in enumerate(grid)
            if face is not None
        }
        hidden = [cell for cell, face in enumerate(grid) if face == HIDDEN]
        self.finishing_cell = hidden[0] if len(hidden) == 1 and view.finisher is None else None
        self.best_flip = min((self._cost_of_flipping(cell), cell) for cell in hidden)
        # Once the draw pile is nearly empty, each turn must reveal a card, so that rounds end.
        self.swappable = list(self.current_costs) if may_wait(view) else hidden

    def average(self, cost: Callable[[int], float]) -> float:
        """Over the cards that may turn up."""
        return math.fsum(chance * cost(card) for card, chance in self.odds.items())

    def best_take(self, card: int) -> tuple[float, int]:
        """The cost and the cell of the best place for the top discard."""
        # Only to fill a hidden cell, lower a card or complete a column. Otherwise players could
        # pass cards round for ever and never draw.
        return min(
            (self._cost_of_placing(card, cell), cell)
            for cell, face in enumerate(self.grid)
            if face is not None
            and (face == HIDDEN or card < face or self.column_mates[cell] == (card, card))
        )

    def best_after_drawing(self, card: int) -> tuple[float, str]:
        """The cost and the move: swap the drawn card in, or discard it and flip a hidden one."""
        cost, cell = min((self._cost_of_placing(card, cell), cell) for cell in self.swappable)
        if cost < self.best_flip[0]:
            return cost, SWAP[cell]
        return self.best_flip[0], FLIP[self.best_flip[1]]

    def _card_costs(self) -> dict[Face, float]:
        unsaved_share = _power(1 - SAVED_PER_TURN, self.turns_left)
        costs: dict[Face, float] = {
            card: min(card, GOOD_CARD + (card - GOOD_CARD) * unsaved_share) for card in self.odds
        }
        average = self.average(costs.__getitem__)
        return {**costs, HIDDEN: average + HIDDEN_COST_PER_TURN * self.turns_left, None: 0}

    def _cost_of_flipping(self, cell: int) -> float:
        return self.average(lambda card: self._cost_of_placing(card, cell))

    def _cost_of_placing(self, card: int, cell: int) -> float:
        cost = self.column_cost(card, *self.column_mates[cell]) - self.current_costs[cell]
        return cost + self._cost_of_finishing(card, cell) if cell == self.finishing_cell else cost

    def _column_cost(self, first: Face, second: Face, third: Face) -> float:
        """The cost of its cards, reduced by the chance that the column is removed."""
        faces = (first, second, third)
        total = self.costs[first] + self.costs[second] + self.costs[third]
        if None in faces:  # a row has gone, and only a full column clears
            return total
        shown = [face for face in faces if isinstance(face, int)]
        pair = next((card for card in shown if shown.count(card) > 1), None)
        if pair is None:
            chances = self.turns_left * LONE_CARD_CHANCES_PER_TURN * faces.count(HIDDEN)
            return total - max(total, 0) * chances * math.fsum(self.odds[card] for card in shown)
        if shown.count(pair) == len(faces):
            return 0
        if total > 0:  # removing a column of negative cards would not help
            total *= _power(1 - self.odds[pair] * PAIR_CHANCES_PER_TURN, self.turns_left)
        return total * (1 - self.odds[pair]) if HIDDEN in faces else total

    def _cost_of_finishing(self, card: int, cell: int) -> float:
        """The added cost of revealing the last hidden card, which ends the round.

        The player's points are doubled unless they are the lowest.
        """
        points = likely_points(self.grid, card)
        if self.column_mates[cell] == (card, card):
            points -= card * len(COLUMNS[0].cells)
        chance_lowest = 1.0
        for rival in self.rivals:
            lead = likely_points(rival, self.average_card) - points
            variance = RIVAL_SPREAD * RIVAL_SPREAD * (1 + rival.count(HIDDEN))
            # An S-curve for the chance of beating this rival: 1/2 with no lead, nearing 1 with a
            # large one. The rival's hidden cards flatten it.
            chance_lowest *= (1 + lead / math.sqrt(lead * lead + variance)) / 2
        return (
            DOUBLING_WEIGHT * max(points, 0) * (1 - chance_lowest)
            - GAIN_PER_TURN_DENIED * self.turns_left
        )


def _power(base: float, exponent: int) -> float:
    return math.prod([base] * exponent)
