"""Detects a row or a column that is computed from the scores, by its numbers alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate

from ....games.doubling import FACTOR

Values = Sequence[float | None]


def agree(written: Values, computed: Values) -> bool:
    """Whether each written number is the computed one, give or take an average's rounding."""
    pairs = [(a, b) for a, b in zip(written, computed, strict=True) if a is not None]
    return bool(pairs) and all(_is_same(a, b) for a, b in pairs)


def accumulates(totals: Values, scores: Values, may_double: bool = True) -> int:
    """On how many rows `totals` is the running total of `scores`; 0 unless it is on most.

    One row at least must add two numbers that are not zero, or a mere copy would pass.
    """
    hits = rows = real_additions = 0
    before = 0.0
    for total, score in zip(totals, scores, strict=True):
        if total is not None and score is not None:
            steps = (score, score * FACTOR) if may_double else (score,)  # a round may count double
            has_grown = total - before in steps
            rows += 1
            hits += has_grown or total in steps  # or a new game has started
            real_additions += has_grown and before != 0 and score != 0
        before = before if total is None else total
    return hits if hits * 3 >= rows * 2 and (real_additions or rows == 1) else 0


def follows_from_columns(column: Values, players: Sequence[Values], target: int) -> int:
    """On how many rows a column is the players' sum, lowest, gap…; 0 unless it is on nearly all."""
    written = sum(number is not None for number in column)
    best = 0
    for computed in _column_formulas(players, target):
        hits = sum(a is not None and _is_same(a, b) for a, b in zip(column, computed, strict=True))
        # One row in four may be a total, where the formula differs.
        best = max(best, hits if hits >= written - written // 4 else 0)
    return best


def ranks_of(totals: Values) -> Iterator[Values]:
    """Lowest first or highest first, with ties counted as 1, 1, 3 or as 1, 1, 2."""
    known = [total for total in totals if total is not None]
    for order in (known, set(known)):
        for sign in (1, -1):
            yield [t if t is None else 1 + sum(sign * o < sign * t for o in order) for t in totals]


def row_formulas(totals: Values, rounds: Sequence[Values], target: int) -> Iterator[Values]:
    """What a sheet may show under its totals: points to go, the gap, each player's average…"""
    known = [total for total in totals if total is not None]
    for base in (target, min(known, default=0), max(known, default=0)):
        yield [None if total is None else base - total for total in totals]
        yield [None if total is None else total - base for total in totals]
    yield [None if total is None else max(target - total, 0) for total in totals]
    played = [[n for n in scores if n is not None] for scores in zip(*rounds, strict=True)]
    for formula in (min, max, _mean):
        yield [formula(scores) if scores else None for scores in played]


def _is_same(written: float, computed: float | None) -> bool:
    if computed is None:
        return False
    if computed == int(computed):
        return written == computed
    # Rounded to a whole number, or to one decimal.
    return abs(written - computed) <= (0.5 if written == int(written) else 0.051)


def _mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers)


def _gap(numbers: Sequence[float]) -> float:
    return max(numbers) - min(numbers)


def _column_formulas(players: Sequence[Values], target: int) -> Iterator[Values]:
    totals = [list(accumulate(score or 0 for score in scores)) for scores in players]
    for table in (players, totals):
        rows = [[n for n in row if n is not None] for row in zip(*table, strict=True)]
        for formula in (sum, min, max, _mean, _gap):
            yield [formula(row) if row else None for row in rows]
        yield [target - max(row) if row else None for row in rows]
    for scores in totals:
        yield [target - total for total in scores]
    if len(players) == 2:
        for first, second in (players, players[::-1], totals, totals[::-1]):
            yield [(a or 0) - (b or 0) for a, b in zip(first, second, strict=True)]
