"""A report as JSON, worded in one language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from ..game import Game
from ..games.rulebook import Reason
from ..problems import Problem
from ..scoring import RoundReport, score_game
from ..wording.catalogue import Catalogue, catalogue
from ..wording.sentences import word_departures, word_outcome, word_problem, word_reason
from .schema import Departure, Message, ReasonJson, ReportJson, RoundJson, Where


def report_json(game: Game, language: str = "en") -> ReportJson:
    """Score a game, and give what `skyjo score --json` prints."""
    report, words = score_game(game), catalogue(language)
    return ReportJson(
        game=game.game,
        players=list(report.players),
        rounds=[_round_json(scored, report.players, words) for scored in report.rounds],
        totals=list(report.totals),
        ranks=list(report.ranks),
        next_starter=report.next_starter,
        over=report.over,
        end_reason=report.end_reason,
        winners=list(report.winners),
        warnings=[message_json(warning, words, report.players) for warning in report.warnings],
        target=game.rulebook.target(game.rules),
        near_target=list(report.near_target),
        tie_break=report.tie_break,
        departures=[
            Departure(key=key, rule=game.rulebook.house_rules[key], text=text)
            for key, text in word_departures(game, words).items()
        ],
        outcome=word_outcome(game, report, words),
    )


def message_json(problem: Problem, words: Catalogue, names: Sequence[str] = ()) -> Message:
    where = {key: problem.facts[key] for key in ("round", "seat", "line") if key in problem.facts}
    message = word_problem(problem, words, names)
    return Message(code=problem.code, message=message, where=cast("Where", where))


def merge_no_finisher_warnings(warnings: list[Message], words: Catalogue) -> list[Message]:
    """Most sheets never mark who ended a round. That is said once, not for each round."""
    others = [warning for warning in warnings if warning["code"] != "no-finisher"]
    if (count := len(warnings) - len(others)) < 2:
        return warnings
    return [*others, message_json(Problem("no-finishers", {"count": count}), words)]


def reason_json(
    reason: Reason, score: int | None, names: Sequence[str], words: Catalogue
) -> ReasonJson:
    facts = {key: list(v) if isinstance(v, tuple) else v for key, v in reason.facts.items()}
    text = word_reason(reason, score, names, words)
    return ReasonJson(rule=reason.rule, seat=reason.seat, facts=facts, text=text)


def _round_json(scored: RoundReport, names: Sequence[str], words: Catalogue) -> RoundJson:
    return RoundJson(
        raw=list(scored.raw),
        scores=list(scored.scores),
        totals=list(scored.totals),
        finisher=scored.finisher,
        doubled=scored.doubled,
        counts=scored.counts,
        reasons=[reason_json(r, scored.scores[r.seat], names, words) for r in scored.reasons],
    )
