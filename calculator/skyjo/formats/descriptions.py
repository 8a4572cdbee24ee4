"""Describes each game's entry form and house rules, for the page to use before Python loads."""

from __future__ import annotations

from ..games.rulebook import Rulebook
from ..limits import MIN_PLAYERS
from ..rules import CHOICES, NUMBER_RANGES, Rules
from .schema import GameDescription, HouseRule

_EXCLUDES = {"target": "rounds", "rounds": "target"}


def describe(book: Rulebook) -> GameDescription:
    return GameDescription(
        id=book.id,
        min_players=MIN_PLAYERS,
        max_players=book.max_players,
        has_finisher=book.has_finisher,
        form=book.form,
        house_rules=[
            _house_rule(key, rule)
            for key, rule in book.house_rules.items()
            if key not in book.fixed_rules
        ],
        scoring_rule=book.scoring_rule,
        end_rule=book.end_rule,
        starter_rule=book.starter_rule,
    )


def linked_rule_ids(book: Rulebook) -> set[str]:
    """Every rule id that the calculator may link to for this game. Each needs an anchor."""
    linked = (book.scoring_rule, book.end_rule, book.starter_rule)
    return {*book.rule_ids, *book.house_rules.values(), *filter(None, linked)}


def _house_rule(key: str, rule: str) -> HouseRule:
    described = HouseRule(key=key, rule=rule, default=getattr(Rules(), key))
    if key in NUMBER_RANGES:
        described["low"], described["high"] = NUMBER_RANGES[key]
    if key in CHOICES:
        described["choices"] = list(CHOICES[key])
    if key in _EXCLUDES:
        described["excludes"] = _EXCLUDES[key]
    return described
