"""Skyjo Action: Skyjo with rows that clear, stars, and action cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from .. import validation
from ..cards import (
    COLUMN_COUNT,
    COLUMNS,
    GRID_SIZE,
    HIGHEST_CARD,
    ROW_COUNT,
    ROWS,
    STAR,
    Card,
    Deck,
    Grid,
    GridLike,
    as_grid,
    cells_of,
)
from ..problems import Position, Problem
from ..rules import Rules
from . import doubling
from .form import EntryForm, GridForm, Range, Tally
from .rulebook import Entry, EntryScore, Reason
from .skyjo import POINTS, Skyjo, check_points, line_reason, read_grid, twice
from .stars import STAR_LINE_BONUS, StarUse, best_uses, points_with

DECK: Mapping[Card, int] = Deck(
    [(-2, 3), (-1, 7), (0, 11), *((card, 7) for card in range(1, HIGHEST_CARD + 1)), (STAR, 15)]
)
ACTION_CARDS = 27
ACTION_PENALTY = 10

# A grid shows its own lines of stars, so only the action cards are asked for beside it.
_TALLIES = [
    Tally(key="stars3", high=COLUMN_COUNT, beside_grid=False),
    Tally(key="stars4", high=ROW_COUNT, beside_grid=False),
    Tally(key="actions", high=ACTION_CARDS, beside_grid=True),
]
# Bonuses are negative. The best is for a grid of nothing but stars.
_BEST_STAR_BONUS = ROW_COUNT * STAR_LINE_BONUS[COLUMN_COUNT]
_WORST_ACTION_PENALTY = ACTION_CARDS * ACTION_PENALTY
_NET_POINTS = Range(low=_BEST_STAR_BONUS, high=POINTS["high"] + _WORST_ACTION_PENALTY)


@dataclass(frozen=True, init=False)
class ActionGrid:
    """A final grid, and how many action cards are still held."""

    grid: Grid
    actions: int = 0

    def __init__(self, grid: GridLike, actions: int = 0) -> None:
        object.__setattr__(self, "grid", as_grid(grid))
        object.__setattr__(self, "actions", actions)


@dataclass(frozen=True)
class ActionPoints:
    """The sum of the number cards, the lines of three and of four stars, the action cards held."""

    points: int = 0
    stars3: int = 0
    stars4: int = 0
    actions: int = 0


class SkyjoAction(Skyjo):
    id = "action"
    rule_ids = doubling.RULE_IDS | {
        "column-at-reveal",
        "house-clear-at-reveal",
        "action-row-cleared",
        "action-short-row",
        "action-star-completes",
        "action-star-line",
        "action-lone-star",
        "action-cards-held",
    }
    scoring_rule = "action-score"
    form = EntryForm(
        number=_NET_POINTS,
        counted=twice(_NET_POINTS),
        grid=GridForm(rows=ROW_COUNT, columns=COLUMN_COUNT, cards=[*DECK], rows_clear=True),
        tallies=_TALLIES,
    )
    # Rows always clear here, so that is no house rule.
    fixed_rules = frozenset({"clear_rows"})
    deck = DECK
    _row_rule = "action-row-cleared"

    def read_entry(self, value: object) -> Entry:
        if not isinstance(value, dict):
            return value
        if "grid" in value:
            validation.mapping(value, "entries", ["grid"], ["actions"])
            return ActionGrid(read_grid(value["grid"]), value.get("actions", 0))
        # "grid" is listed so that the message for an unknown key names it.
        validation.mapping(
            value, "entries", optional=["points", "stars3", "stars4", "actions", "grid"]
        )
        return ActionPoints(**value)

    def write_entry(self, entry: Entry) -> object:
        if isinstance(entry, ActionGrid):
            return {
                "grid": entry.grid.rows,
                **({"actions": entry.actions} if entry.actions else {}),
            }
        if isinstance(entry, ActionPoints):
            return {key: count for key, count in asdict(entry).items() if count or key == "points"}
        return super().write_entry(entry)

    def check_entry(self, entry: Entry, counted: bool) -> None:
        if isinstance(entry, ActionGrid | ActionPoints):
            for tally in _TALLIES:
                validation.whole_number(
                    getattr(entry, tally["key"], 0), tally["key"], 0, tally["high"]
                )
        if isinstance(entry, ActionPoints):
            check_points(entry.points, twice(POINTS) if counted else POINTS)
        elif not isinstance(entry, ActionGrid):
            super().check_entry(entry, counted)

    def score_entry(self, entry: Entry, seat: int, rules: Rules) -> EntryScore:
        if isinstance(entry, Grid):
            entry = ActionGrid(entry)
        if isinstance(entry, ActionGrid):
            cards = self._score_grid(entry.grid, seat, rules)
        elif isinstance(entry, ActionPoints):
            cards = _score_declared(entry, seat)
        else:
            return super().score_entry(entry, seat, rules)
        if not entry.actions:
            return cards
        penalty = entry.actions * ACTION_PENALTY
        held = Reason("action-cards-held", seat, {"count": entry.actions, "penalty": penalty})
        return replace(cards, points=cards.points + penalty, reasons=(*cards.reasons, held))

    def one_box(self, rules: Rules) -> Range:
        # The highest grid that one deck allows is seven 12s and five 11s.
        return Range(low=_BEST_STAR_BONUS, high=139 + _WORST_ACTION_PENALTY)

    def grid_of(self, entry: Entry) -> Grid | None:
        return entry.grid if isinstance(entry, ActionGrid) else super().grid_of(entry)

    def _score_grid(self, grid: Grid, seat: int, rules: Rules) -> EntryScore:
        matching = grid.matching(COLUMNS + ROWS)
        cleared = matching if rules.clear_at_reveal else []
        uses = best_uses(grid, cleared, may_complete=rules.clear_at_reveal)
        reasons = [self._matching_reason(grid, line, seat, rules) for line in matching]
        reasons += [_star_reason(use, seat) for use in uses]
        if lone := grid.cells.count(STAR) - sum(len(use.stars) for use in uses):
            reasons.append(Reason("action-lone-star", seat, {"count": lone}))
        reasons += _short_row_reasons(grid, seat)
        # A line that a star completes is shown as removed. A line of stars stays in view.
        gone = cells_of([*cleared, *(use.line for use in uses if use.card is not None)])
        return EntryScore(points_with(grid, cleared, uses), tuple(reasons), (), frozenset(gone))

    def _surplus_cards(self, entries: Sequence[Entry | None]) -> Iterator[Problem]:
        yield from super()._surplus_cards(entries)
        held = sum(e.actions for e in entries if isinstance(e, ActionGrid | ActionPoints))
        if held > ACTION_CARDS:
            yield Problem("too-many-actions", {"found": held, "limit": ACTION_CARDS})


def _short_row_reasons(grid: Grid, seat: int) -> Iterator[Reason]:
    """A row that a removed column has left with three matching cards. Some players clear it."""
    for index, row in enumerate(ROWS):
        cards = [card for card in grid.cards(row) if card is not None]
        numbers = set(cards) - {STAR}
        if len(cards) == COLUMN_COUNT - 1 and len(numbers) <= 1:
            facts = {"row": Position(index), "bonus": 0 if numbers else STAR_LINE_BONUS[len(cards)]}
            yield Reason("action-short-row", seat, facts, "cards" if numbers else "stars")


def _star_reason(use: StarUse, seat: int) -> Reason:
    if use.card is None:
        return line_reason("action-star-line", seat, use.line, bonus=use.bonus)
    return line_reason("action-star-completes", seat, use.line, card=use.card)


def _score_declared(entry: ActionPoints, seat: int) -> EntryScore:
    """For a player who added up their own cards, and only counted their lines of stars."""
    lines = {length: count for length, count in ((3, entry.stars3), (4, entry.stars4)) if count}
    bonuses = {length: count * STAR_LINE_BONUS[length] for length, count in lines.items()}
    reasons = tuple(
        Reason("action-star-line", seat, {"count": lines[length], "stars": length, "bonus": bonus})
        for length, bonus in bonuses.items()
    )
    stars = sum(length * count for length, count in lines.items())
    crowded = Problem("too-many-star-lines", {"found": stars, "limit": GRID_SIZE})
    warnings = (crowded,) if stars > GRID_SIZE else ()
    return EntryScore(entry.points + sum(bonuses.values()), reasons, warnings)
