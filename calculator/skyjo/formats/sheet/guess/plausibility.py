"""How likely some numbers are as the rounds of a game of Skyjo.

Evidence is a natural logarithm of odds: 7 is about a thousand to one. `scripts/bench/sheets.py`
measures the errors that these figures lead to.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import exp, lgamma, log

from ....games.doubling import FACTOR, was_doubled
from ....rules import Rules

_LEVELS = (11, 16, 22, 28, 35)  # average points in a round, from experts to children
_POINTS_FLOOR = -16  # points follow a gamma distribution that starts here
_OUTLIER = 2e-5  # added to every score's chance, so that none is impossible
_DOUBLED_SHARE = 0.35  # the share of rounds in which the player who ends it scores double
# The evidence from where a total first reaches the target.
_ENDS_ON_LAST_ROW = 1.5
_PLAYED_PAST_THE_END = -4.0


def evidence(rounds: Sequence[Sequence[int | None]], target: int | None, has_stars: bool) -> float:
    """The log-likelihood that these are the round scores of one game.

    Skyjo Action's stars make negative scores much more common, so those are scaled down.
    """
    scores = [[s // 4 if has_stars and s < 0 else s for s in r if s is not None] for r in rounds]
    # Players keep one level of skill all game, whereas running totals keep rising.
    rules = Rules()
    weighed = [(r, [s for seat, s in enumerate(r) if was_doubled(r, seat, rules)]) for r in scores]
    by_level = [sum(_round_evidence(*played, level) for played in weighed) for level in _LEVELS]
    best = max(by_level)
    # Log-sum-exp: adds up the likelihoods of the levels.
    return best + log(sum(exp(each - best) for each in by_level)) + _ending(rounds, target)


def _round_evidence(scores: Sequence[int], maybe_doubled: Sequence[int], level: int) -> float:
    """One score at most is doubled."""
    doubled = sum(_chance(s // FACTOR, level) / _chance(s, level) for s in maybe_doubled)
    plain = sum(log(_chance(score, level)) for score in scores)
    return plain + log(1 - _DOUBLED_SHARE + _DOUBLED_SHARE * doubled / max(len(scores) - 1, 1))


@lru_cache(maxsize=4096)
def _chance(points: int, level: int) -> float:
    """The gamma density at `points`. Weaker players' scores are also more spread out."""
    if points <= _POINTS_FLOOR:
        return _OUTLIER / 20
    mean, deviation, x = level - _POINTS_FLOOR, 7 + level / 4, min(points, 10_000) - _POINTS_FLOOR
    shape, scale = (mean / deviation) ** 2, deviation**2 / mean
    return _OUTLIER + exp((shape - 1) * log(x) - x / scale - lgamma(shape) - shape * log(scale))


def _ending(rounds: Sequence[Sequence[int | None]], target: int | None) -> float:
    sums = [0] * len(rounds[0])
    for number, played in enumerate(rounds, 1):
        sums = [before + (score or 0) for before, score in zip(sums, played, strict=True)]
        if target is not None and max(sums) >= target:
            return _ENDS_ON_LAST_ROW if number == len(rounds) else _PLAYED_PAST_THE_END
    return 0
