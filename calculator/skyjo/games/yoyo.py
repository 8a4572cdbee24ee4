"""YoYo, a shedding game: which card may follow which, and its scoring."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, cast

from .. import validation
from ..problems import InputError, Problem, Seats
from ..rules import Rules
from .form import EntryForm, Range
from .rulebook import Entry, EntryScore, Reason, Round, RoundScore, Rulebook

Colour = Literal["blue", "red", "yellow"]

EMPTY_HAND_BONUS = 5


@dataclass(frozen=True)
class YoyoCard:
    """Blue cards are played upwards and red ones downwards. A yellow may follow any card."""

    colour: Colour
    value: int


_BLUE_AND_RED_VALUES = sorted([*range(1, 21), 1, 2, 19, 20])
DECK = (
    *(YoyoCard("blue", value) for value in _BLUE_AND_RED_VALUES),
    *(YoyoCard("red", value) for value in _BLUE_AND_RED_VALUES),
    *(YoyoCard("yellow", value) for value in range(3, 19)),
)
_HAND = Range(low=0, high=len(DECK) - 1)  # one card at least lies on the pile


def may_follow(top: YoyoCard, card: YoyoCard) -> bool:
    """Whether `card` may be played on `top`. On yellow, sources differ; the rules page says how."""
    if card.colour == "yellow":
        return True
    if top.colour not in (card.colour, "yellow"):
        return card.value == top.value
    return card.value >= top.value if card.colour == "blue" else card.value <= top.value


class Yoyo(Rulebook):
    """A player's entry for a round is the number of cards left in their hand. High totals win."""

    id = "yoyo"
    max_players = 6
    has_finisher = False
    house_rules: Mapping[str, str] = {"rounds": "yoyo-game-end", "final_tie": "yoyo-final-tie"}
    rule_ids = frozenset({"yoyo-empty-hand", "yoyo-cards-left"})
    scoring_rule = "yoyo-empty-hand"
    end_rule = "yoyo-game-end"
    form = EntryForm(number=_HAND, counted=None, grid=None, tallies=[])

    def check_entry(self, entry: Entry, counted: bool) -> None:
        if not validation.is_whole(entry) or not _HAND["low"] <= entry <= _HAND["high"]:
            raise InputError("hand-out-of-range", value=entry, **_HAND)

    def check_round(self, played: Round) -> None:
        if 0 not in played.entries:
            raise InputError("no-empty-hand")

    def entry_for_score(self, score: int) -> Entry:
        if score == EMPTY_HAND_BONUS:
            return 0
        if not -_HAND["high"] <= score < 0:
            raise InputError(
                "not-a-yoyo-score", value=score, bonus=EMPTY_HAND_BONUS, low=-_HAND["high"]
            )
        return -score

    def score_entry(self, entry: Entry, seat: int, rules: Rules) -> EntryScore:
        cards = cast("int", entry)
        if cards:
            return EntryScore(-cards, (Reason("yoyo-cards-left", seat, {"count": cards}),))
        return EntryScore(EMPTY_HAND_BONUS, (Reason("yoyo-empty-hand", seat),))

    def score_round(self, played: Round, rules: Rules) -> RoundScore:
        hands = {seat: cast("int", e) for seat, e in enumerate(played.entries) if e is not None}
        scored = {seat: self.score_entry(cards, seat, rules) for seat, cards in hands.items()}
        scores = tuple(
            scored[s].points if s in scored else None for s in range(len(played.entries))
        )
        warnings = []
        if len(empty := Seats(seat for seat, cards in hands.items() if not cards)) > 1:
            warnings.append(Problem("several-empty-hands", {"seats": empty}))
        if (held := sum(hands.values())) > _HAND["high"]:
            warnings.append(Problem("too-many-in-hand", {"found": held, "limit": len(DECK)}))
        reasons = tuple(reason for hand in scored.values() for reason in hand.reasons)
        return RoundScore(scores, scores, reasons, tuple(warnings))

    def standing(self, points: int) -> int:
        return -points
