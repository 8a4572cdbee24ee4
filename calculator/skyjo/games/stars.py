"""Skyjo Action's stars: the use of them that gives a final grid its lowest score.

A star is a wild card. It can complete a row or a column of equal cards, which is then removed, and
a line of stars alone earns a bonus. Each star serves one line at most.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..cards import COLUMNS, ROWS, STAR, Grid, Line

STAR_LINE_BONUS = {3: -10, 4: -15}  # by the length of the line


@dataclass(frozen=True)
class StarUse:
    """A line that stars fill: beside copies of `card`, or on their own when it is None."""

    line: Line
    stars: frozenset[int]
    card: int | None

    @property
    def bonus(self) -> int:
        return STAR_LINE_BONUS[len(self.stars)] if self.card is None else 0


def points_with(grid: Grid, cleared: Sequence[Line], uses: Sequence[StarUse]) -> int:
    cards = grid.sum_without([*cleared, *(use.line for use in uses)])
    return cards + sum(use.bonus for use in uses)


def best_uses(grid: Grid, cleared: Sequence[Line], may_complete: bool) -> tuple[StarUse, ...]:
    """The lowest-scoring choice, given the lines already cleared; the shortest on a tie."""
    open_uses = [use for use in _possible_uses(grid) if may_complete or use.card is None]
    choices: list[tuple[StarUse, ...]] = [()]
    for use in open_uses:
        choices += [
            (*chosen, use)
            for chosen in choices
            if all(use.stars.isdisjoint(other.stars) for other in chosen)
        ]
    return min(choices, key=lambda chosen: (points_with(grid, cleared, chosen), len(chosen)))


def _possible_uses(grid: Grid) -> Iterator[StarUse]:
    for line in COLUMNS + ROWS:
        cards = grid.cards(line)
        numbers = {card for card in cards if isinstance(card, int)}
        if STAR in cards and None not in cards and len(numbers) <= 1:
            stars = frozenset(cell for cell in line.cells if grid.cells[cell] == STAR)
            yield StarUse(line, stars, min(numbers, default=None))
