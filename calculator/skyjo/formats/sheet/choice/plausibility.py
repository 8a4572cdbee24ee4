"""How likely some numbers are as the rounds of a game of Skyjo.

Evidence is a natural logarithm of odds: 7 is about a thousand to one. `python -m
scripts.bench.sheets` measures the errors that these figures lead to.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence

# A round's score, and the logarithm of its chance. Broad, to cover children and experts alike.
_CHANCES = (
    *((-25, -16.0), (-10, -9.5), (-5, -6.8), (0, -4.9), (5, -4.0), (10, -3.6), (20, -3.55)),
    *((30, -3.9), (40, -4.5), (60, -5.9), (80, -7.3), (100, -8.8), (140, -12.0), (290, -18.0)),
)
_SCORES = [score for score, _ in _CHANCES]
_ENDS_ON_LAST_ROW = 1.5
_PLAYED_PAST_THE_END = -4.0


def evidence(rounds: Sequence[Sequence[int | None]], target: int | None, has_stars: bool) -> float:
    """For these being the scores of a game. Stars make low scores much more common."""
    scores = [score for played in rounds for score in played if score is not None]
    total = sum(_chance(score / 4 if has_stars and score < 0 else score) for score in scores)
    sums = [0] * len(rounds[0])
    for number, played in enumerate(rounds, 1):
        sums = [before + (score or 0) for before, score in zip(sums, played, strict=True)]
        if target is not None and max(sums) >= target:
            return total + (_ENDS_ON_LAST_ROW if number == len(rounds) else _PLAYED_PAST_THE_END)
    return total


def _chance(score: float) -> float:
    score = min(max(score, _SCORES[0]), _SCORES[-1] - 1)
    at = bisect_right(_SCORES, score)
    (low, at_low), (high, at_high) = _CHANCES[at - 1], _CHANCES[at]
    return at_low + (at_high - at_low) * (score - low) / (high - low)
