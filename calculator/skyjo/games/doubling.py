"""The doubling rule of Skyjo and Skyjo Action.

The finisher is the player who ends a round. Unless their points are strictly the lowest, positive
points are doubled. `raw` holds each seat's points before that.
"""

from __future__ import annotations

from collections.abc import Sequence

from ..problems import Seats
from ..rules import Rules
from .rulebook import Reason

FACTOR = 2
RULE_IDS = frozenset(
    {
        "finisher-lowest",
        "finisher-doubled",
        "finisher-not-positive",
        "house-double-on-tie",
    }
)


def judge_finisher(raw: Sequence[int | None], finisher: int, rules: Rules) -> tuple[int, Reason]:
    """The finisher's score for the round, and why."""
    points = raw[finisher]
    assert points is not None
    rivals = [(seat, p) for seat, p in enumerate(raw) if p is not None and seat != finisher]
    lower = Seats(seat for seat, p in rivals if p < points)
    tied = Seats(seat for seat, p in rivals if p == points)

    if not lower and not tied:
        return points, Reason("finisher-lowest", finisher, {"points": points})
    if not lower and not rules.double_on_tie:
        facts = {"points": points, "tied_with": tied}
        return points, Reason("house-double-on-tie", finisher, facts)

    beaten_by = Seats(sorted(lower + tied)) if rules.double_on_tie else lower
    facts = {"points": points, "beaten_by": beaten_by}
    best = min(p for _, p in rivals)
    lowest = Seats(seat for seat, p in rivals if p == best)
    if points > 0:  # doubling −3 would be a reward
        case = "" if lower else "tie"
        return points * FACTOR, Reason("finisher-doubled", finisher, facts, case, lowest)
    if points < 0 and rules.double_negative:
        return points * FACTOR, Reason("finisher-doubled", finisher, facts, "negative", lowest)
    return points, Reason("finisher-not-positive", finisher, facts, lowest=lowest)


def was_doubled(scores: Sequence[int | None], finisher: int, rules: Rules) -> bool:
    """Whether the finisher's score was doubled, given scores that already include any doubling."""
    score = scores[finisher]
    if not score or score % FACTOR:
        return False
    halved = [score // FACTOR if seat == finisher else s for seat, s in enumerate(scores)]
    return (
        judge_finisher(halved, finisher, rules)[0] == score
        # A score that would have stood as it is was not doubled, though it could have been.
        and judge_finisher(scores, finisher, rules)[0] != score
    )
