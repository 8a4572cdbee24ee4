"""The lowest and highest points that one deck allows in a round, for the rules pages to quote."""

from __future__ import annotations

from dataclasses import dataclass

from skyjo import Rules
from skyjo.games import RULEBOOKS
from skyjo.games.action import ACTION_PENALTY
from skyjo.games.doubling import FACTOR
from skyjo.games.skyjo import Skyjo
from skyjo.wording.catalogue import signed


@dataclass(frozen=True)
class Bounds:
    """`high` is for the grid alone; `with_actions` adds Skyjo Action's penalty for cards held."""

    low: str
    high: int
    doubled: int
    with_actions: int

    @classmethod
    def of(cls, game: str, rules: Rules) -> Bounds:
        rulebook = RULEBOOKS[game]
        assert isinstance(rulebook, Skyjo)
        possible = rulebook.one_box(rules)
        action_cards = sum(
            tally["high"] for tally in rulebook.form["tallies"] if tally["key"] == "actions"
        )
        high = possible["high"] - action_cards * ACTION_PENALTY
        return cls(signed(possible["low"]), high, high * FACTOR, possible["high"])
