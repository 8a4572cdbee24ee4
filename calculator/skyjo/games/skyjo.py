"""Skyjo's scoring. A player's entry for a round is their points, or their final grid of cards.

The finisher, who ended the round, may score double. In a `counted` round that is already done.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from .. import validation
from ..cards import (
    COLUMN_COUNT,
    COLUMNS,
    DECK,
    GRID_SIZE,
    HIGHEST_CARD,
    LOWEST_CARD,
    ROW_COUNT,
    ROWS,
    STAR,
    Card,
    Grid,
    Line,
    card_error,
    cells_of,
)
from ..problems import InputError, Position, Problem
from ..rules import Rules
from . import doubling
from .form import EntryForm, GridForm, Range
from .rulebook import Entry, EntryScore, Reason, Round, RoundScore, Rulebook

POINTS = Range(low=GRID_SIZE * LOWEST_CARD, high=GRID_SIZE * HIGHEST_CARD)


def twice(bounds: Range) -> Range:
    """The bounds for a score that may already be doubled."""
    return Range(low=bounds["low"] * doubling.FACTOR, high=bounds["high"] * doubling.FACTOR)


def check_points(points: object, bounds: Range) -> None:
    if not validation.is_whole(points):
        raise InputError("points-not-whole", value=points, **bounds)
    if not bounds["low"] <= points <= bounds["high"]:
        raise InputError("points-out-of-range", value=points, **bounds)


def read_grid(rows: object) -> Grid:
    return Grid(cast("list[list[Card | None]]", rows))  # Grid checks what it is given


def line_reason(rule: str, seat: int, line: Line, **facts: object) -> Reason:
    return Reason(rule, seat, {line.kind: Position(line.index), **facts}, line.kind)


class Skyjo(Rulebook):
    id = "skyjo"
    max_players = 8
    has_finisher = True
    house_rules: Mapping[str, str] = {
        "target": "house-target",
        "rounds": "house-rounds",
        "clear_at_reveal": "house-clear-at-reveal",
        "clear_rows": "house-clear-rows",
        "double_on_tie": "house-double-on-tie",
        "double_negative": "house-double-negative",
        "final_tie": "house-final-tie",
    }
    rule_ids = doubling.RULE_IDS | {"column-at-reveal", "house-clear-at-reveal", "house-clear-rows"}
    scoring_rule = "finisher-doubled"
    end_rule = "game-end"
    starter_rule = "next-round-starter"
    form = EntryForm(
        number=POINTS,
        counted=twice(POINTS),
        grid=GridForm(rows=ROW_COUNT, columns=COLUMN_COUNT, cards=[*DECK], rows_clear="clear_rows"),
        tallies=[],
    )
    deck: Mapping[Card, int] = DECK
    _row_rule = "house-clear-rows"

    def read_entry(self, value: object) -> Entry:
        if isinstance(value, dict):
            return read_grid(validation.mapping(value, "entries", ["grid"])["grid"])
        return value

    def write_entry(self, entry: Entry) -> object:
        return {"grid": entry.rows} if isinstance(entry, Grid) else entry

    def check_entry(self, entry: Entry, counted: bool) -> None:
        if not isinstance(entry, Grid):
            check_points(entry, twice(self.form["number"]) if counted else self.form["number"])
        elif STAR in entry.cells and STAR not in self.deck:
            raise card_error(STAR)

    def entry_for_score(self, score: int) -> Entry:
        return score

    def score_entry(self, entry: Entry, seat: int, rules: Rules) -> EntryScore:
        if not isinstance(entry, Grid):
            return EntryScore(cast("int", entry))
        matching = entry.matching(COLUMNS + ROWS if rules.clear_rows else COLUMNS)
        cleared = matching if rules.clear_at_reveal else []
        reasons = tuple(self._matching_reason(entry, line, seat, rules) for line in matching)
        # Four columns gone also leave three empty rows.
        row_is_gone = not rules.clear_rows and 0 < len(entry.removed(ROWS)) < ROW_COUNT
        return EntryScore(
            entry.sum_without(cleared),
            reasons,
            (Problem("row-removed"),) if row_is_gone else (),
            frozenset(cells_of(cleared)),
        )

    def score_round(self, played: Round, rules: Rules) -> RoundScore:
        raw: list[int | None] = []
        reasons: list[Reason] = []
        warnings: list[Problem] = []
        for seat, entry in enumerate(played.entries):
            if entry is None:
                raw.append(None)
                continue
            alone = self.score_entry(entry, seat, rules)
            raw.append(alone.points)
            reasons += alone.reasons
            # These only warn: a table may play with two boxes.
            unlikely = [
                *alone.warnings,
                *self._impossible_with_one_deck(alone.points, played, seat, rules),
            ]
            warnings += [warning.at(seat=seat) for warning in unlikely]
        warnings += self._surplus_cards(played.entries)

        scores, finisher, is_doubled = list(raw), played.finisher, False
        if finisher is None:
            if not played.counted:
                warnings.append(Problem("no-finisher"))
        elif played.counted:
            # The scores stand as they are. This only says whether to show one as doubled.
            is_doubled = doubling.was_doubled(raw, finisher, rules)
        else:
            scores[finisher], verdict = doubling.judge_finisher(raw, finisher, rules)
            reasons.append(verdict)
            is_doubled = scores[finisher] != raw[finisher]
        doubled = finisher if is_doubled else None
        return RoundScore(tuple(raw), tuple(scores), tuple(reasons), tuple(warnings), doubled)

    def standing(self, points: int) -> int:
        return points

    def target(self, rules: Rules) -> int | None:
        return rules.target if rules.rounds is None else None

    def next_starter(self, last_round: Round) -> int | None:
        return last_round.finisher

    def one_box(self, rules: Rules) -> Range:
        """The fewest and the most points that the cards of one box can make."""
        # Lowest: five −2s and seven −1s. Highest: ten 12s and two 11s; or eight 12s and four 11s,
        # if a column of three 12s would be removed.
        return Range(low=-17, high=140 if rules.clear_at_reveal else 142)

    def grid_of(self, entry: Entry) -> Grid | None:
        return entry if isinstance(entry, Grid) else None

    def _matching_reason(self, grid: Grid, line: Line, seat: int, rules: Rules) -> Reason:
        if not rules.clear_at_reveal:
            rule = "house-clear-at-reveal"
        else:
            rule = "column-at-reveal" if line.kind == "column" else self._row_rule
        return line_reason(rule, seat, line, card=grid.cells[line.cells[0]])

    def _impossible_with_one_deck(
        self, points: int, played: Round, seat: int, rules: Rules
    ) -> list[Problem]:
        bounds = self.one_box(rules)
        # With no finisher marked, anyone's score may be the doubled one.
        if played.counted and played.finisher in (None, seat):
            wider = twice(bounds)
            bounds = Range(
                low=(wider if rules.double_negative else bounds)["low"], high=wider["high"]
            )
        if bounds["low"] <= points <= bounds["high"]:
            return []
        return [Problem("beyond-one-box", {"value": points, **bounds})]

    def _surplus_cards(self, entries: Sequence[Entry | None]) -> Iterator[Problem]:
        """Warns where the round's grids hold more of a card than one box has."""
        grids = [grid for grid in map(self.grid_of, entries) if grid]
        for card, count in Counter(card for grid in grids for card in grid.cells).items():
            if card is not None and count > self.deck[card]:
                facts = {"card": card, "found": count, "limit": self.deck[card]}
                yield Problem("too-many-stars" if card == STAR else "too-many-cards", facts)
