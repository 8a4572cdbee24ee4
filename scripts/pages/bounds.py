"""The limits of a round's score, as a page quotes them."""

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
    """`high` is for the grid alone, and `with_actions` adds every action card."""

    low: str
    high: int
    doubled: int
    with_actions: int

    @classmethod
    def of(cls, game: str, rules: Rules) -> Bounds:
        rulebook = RULEBOOKS[game]
        assert isinstance(rulebook, Skyjo)
        box = rulebook.one_box(rules)
        held = sum(tally["high"] for tally in rulebook.form["tallies"] if tally["key"] == "actions")
        high = box["high"] - held * ACTION_PENALTY
        return cls(signed(box["low"]), high, high * FACTOR, box["high"])
