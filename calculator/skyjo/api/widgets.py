"""API calls for the interactive widgets on the rules pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..formats.report import message_json
from ..games import RULEBOOKS
from ..games.rulebook import Round
from ..problems import Problem
from ..rules import Rules
from ..wording.catalogue import Catalogue, catalogue

if TYPE_CHECKING:
    from .schema import Verdict


def verdict(words: Catalogue, game: str, points: int, others: list[int]) -> Verdict:
    """Whether the player who ends a round with `points` is doubled, in a sentence to them."""
    book = RULEBOOKS[game]
    for entry in (points, *others):
        book.check_entry(entry, counted=False)
    scored = book.score_round(Round([points, *others], finisher=0), Rules())
    reason, score = scored.reasons[-1], scored.scores[0]
    key = ".".join(filter(None, ("verdict", reason.rule, reason.case)))
    assert score is not None
    return {
        "score": score,
        "is_doubled": scored.doubled is not None,
        "rule": reason.rule,
        "text": catalogue(words.language, ("widgets",)).say(key, points=points, score=score),
        "warnings": [message_json(_without_seat(warning), words) for warning in scored.warnings],
    }


def _without_seat(warning: Problem) -> Problem:
    """Here the players have neither names nor seats."""
    return Problem(warning.code, {key: v for key, v in warning.facts.items() if key != "seat"})
