"""Our strongest strategy: it prices each grid that a move could leave, and takes the cheapest.

The price is what the grid should cost at the end of the round. While turns remain, a high card
costs less than its value, since it may be replaced, and a pair less still, since its column may
go. The weights were tuned by simulation against three players of the `keep-3` strategy, which keeps
drawn cards of 3 or less. It does not aim for rows.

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
SAVED_A_TURN = 0.32
"""The part of a card's points above that value which each turn to come should save."""
PAIR_CHANCES_A_TURN = 1.45
"""How many cards a turn offers to complete a pair."""
LONE_CARD_CHANCES_A_TURN = 0.064
"""How many cards a turn offers to build on an unpaired card, per hidden card in its column."""
HIDDEN_COST_A_TURN = 0.15
"""The penalty for leaving a card hidden: once seen, it could be replaced or built on."""
RIVAL_SPREAD = 5.0
"""The spread of a rival's final points, with no hidden card."""
DOUBLING_WEIGHT = 1.3
"""How much a point lost to doubling weighs."""
GAIN_PER_TURN_DENIED = 0.5
"""What finishing gains for each turn that it takes from the rivals."""

# For each cell, the two other cells of its column.
_MATES = tuple(
    tuple(other for other in COLUMNS[cell % COLUMN_COUNT].cells if other != cell)
    for cell in range(GRID_SIZE)
)


def best(view: View) -> str:
    check_is_view(view)
    if view.opening:
        return FLIP[view.grids[view.seat].index(HIDDEN)]
    prices = _Prices(view)
    if view.drawn is not None:
        return prices.after_drawing(view.drawn)[1]
    drawing = prices.average(lambda card: prices.after_drawing(card)[0])
    cost, cell = prices.taking(view.discards[-1])
    return TAKE[cell] if cost < drawing else DRAW


class _Prices:
    """What each move from one view adds to the price of the grid."""

    def __init__(self, view: View) -> None:
        self.grid = grid = view.grids[view.seat]
        self.odds = unseen(view)
        self.average_card = self.average(float)
        self.rivals = [other for seat, other in enumerate(view.grids) if seat != view.seat]
        # The turns left after this one, if the nearest rival turns up a card with each of theirs.
        self.turns = min(rival.count(HIDDEN) for rival in self.rivals)
        self.costs = self._card_costs()
        self.mates = [(grid[first], grid[second]) for first, second in _MATES]
        self.column = cache(self._column)
        self.now = {
            cell: self.column(face, *self.mates[cell])
            for cell, face in enumerate(grid)
            if face is not None
        }
        hidden = [cell for cell, face in enumerate(grid) if face == HIDDEN]
        self.finishing_cell = hidden[0] if len(hidden) == 1 and view.finisher is None else None
        self.flipping = min((self._flipping(cell), cell) for cell in hidden)
        self.swappable = list(self.now) if may_wait(view) else hidden

    def average(self, cost: Callable[[int], float]) -> float:
        """Over the cards that may turn up."""
        return math.fsum(chance * cost(card) for card, chance in self.odds.items())

    def taking(self, card: int) -> tuple[float, int]:
        # Only to fill a hidden cell, lower a card or complete a column. Otherwise players could
        # pass cards round for ever and never draw.
        return min(
            (self._showing(card, cell), cell)
            for cell, face in enumerate(self.grid)
            if face is not None
            and (face == HIDDEN or card < face or self.mates[cell] == (card, card))
        )

    def after_drawing(self, card: int) -> tuple[float, str]:
        cost, cell = min((self._showing(card, cell), cell) for cell in self.swappable)
        if cost < self.flipping[0]:
            return cost, SWAP[cell]
        return self.flipping[0], FLIP[self.flipping[1]]

    def _card_costs(self) -> dict[Face, float]:
        left = _power(1 - SAVED_A_TURN, self.turns)
        costs: dict[Face, float] = {
            card: min(card, GOOD_CARD + (card - GOOD_CARD) * left) for card in self.odds
        }
        average = self.average(costs.__getitem__)
        return {**costs, HIDDEN: average + HIDDEN_COST_A_TURN * self.turns, None: 0}

    def _flipping(self, cell: int) -> float:
        return self.average(lambda card: self._showing(card, cell))

    def _showing(self, card: int, cell: int) -> float:
        cost = self.column(card, *self.mates[cell]) - self.now[cell]
        return cost + self._finishing(card, cell) if cell == self.finishing_cell else cost

    def _column(self, first: Face, second: Face, third: Face) -> float:
        """The cost of its cards, less for the chance that the column goes."""
        faces = (first, second, third)
        total = self.costs[first] + self.costs[second] + self.costs[third]
        if None in faces:  # a row has gone, and only a full column clears
            return total
        shown = [face for face in faces if isinstance(face, int)]
        pair = next((card for card in shown if shown.count(card) > 1), None)
        if pair is None:
            chances = self.turns * LONE_CARD_CHANCES_A_TURN * faces.count(HIDDEN)
            return total - max(total, 0) * chances * math.fsum(self.odds[card] for card in shown)
        if shown.count(pair) == len(faces):
            return 0
        if total > 0:  # nobody chases a column that would lose points
            total *= _power(1 - self.odds[pair] * PAIR_CHANCES_A_TURN, self.turns)
        return total * (1 - self.odds[pair]) if HIDDEN in faces else total

    def _finishing(self, card: int, cell: int) -> float:
        points = likely_points(self.grid, card)
        if self.mates[cell] == (card, card):
            points -= card * len(COLUMNS[0].cells)
        safe = 1.0
        for rival in self.rivals:
            lead = likely_points(rival, self.average_card) - points
            variance = RIVAL_SPREAD * RIVAL_SPREAD * (1 + rival.count(HIDDEN))
            safe *= (1 + lead / math.sqrt(lead * lead + variance)) / 2
        return DOUBLING_WEIGHT * max(points, 0) * (1 - safe) - GAIN_PER_TURN_DENIED * self.turns


def _power(base: float, exponent: int) -> float:
    return math.prod([base] * exponent)
