"""Whether a table holds each round's scores or running totals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import cast

from ....game import Game
from ....games import RULEBOOKS
from ....games.rulebook import Round
from ....games.skyjo import POINTS
from ....problems import InputError, Problem
from ..candidates.lines import Line
from ..scores import Score
from .plausibility import evidence
from .rounds import read_round
from .totals import choose_doubling, has_totals

# The evidence needed to choose with no question. Short of it, round scores are assumed.
_SURE_OF_RUNNING_TOTALS = 6.5
_SURE_OF_ROUND_SCORES = -6.0
_LAST_ROW_AT_TARGET = 3.0  # a lone round of 100 is rare, and a game's last totals are not
_LEANS_TO_RUNNING_TOTALS = 3.0  # enough for a finished game, with a question
_SAID_IN_A_TITLE = 5.0
_FINISHERS_MARKED = -1.5  # few who keep running totals also mark the finisher
_RISING_ROWS = 4


@dataclass(frozen=True)
class Choice:
    game: Game
    warnings: list[Problem]
    is_running: bool = False
    other: Game | None = None
    """The game under the other reading, when that is likely too."""


def choose(
    empty: Game, lines: Sequence[Line], counted: bool, running: bool | None, is_hinted: bool
) -> Choice:
    """`empty` has the players and the rules. `running` is None unless the user has said."""
    if running is not None:
        return _read(empty, _as_differences(empty, lines) if running else lines, counted, running)
    differences = _as_differences(empty, lines)
    as_rounds, as_running = _try(empty, lines, counted, False), None
    if _could_be_running(lines, differences):
        as_running = _try(empty, differences, True, True)
    if as_running is None:
        return _or_raise(as_rounds)

    line = next(line.first.line for line in lines if line.role == "round")
    is_weighed = empty.rulebook.has_finisher and not has_totals(lines)
    if not is_weighed:  # only one reading can fit
        weight = _SURE_OF_ROUND_SCORES if isinstance(as_rounds, Choice) else _SURE_OF_RUNNING_TOTALS
    else:
        weight = _evidence_for_running(empty, lines, differences) + is_hinted * _SAID_IN_A_TITLE
    if isinstance(as_running, Choice) and weight >= _SURE_OF_RUNNING_TOTALS:
        note = Problem("sheet-running-totals", {"line": line})
        return replace(as_running, warnings=[note, *as_running.warnings])
    if isinstance(as_running, InputError) and is_weighed and weight >= _SURE_OF_RUNNING_TOTALS:
        raise as_running  # running totals, with a slip in them
    if (
        isinstance(as_running, Choice)
        and weight >= _LEANS_TO_RUNNING_TOTALS
        and _is_over(lines, empty)
    ):
        # As round scores, the last row would hold a single round of 100 or more.
        question = Problem("ambiguous-reading", {"line": line, "case": "running"})
        other = as_rounds.game if isinstance(as_rounds, Choice) else None
        return replace(as_running, warnings=[question, *as_running.warnings], other=other)
    chosen = _or_raise(as_rounds)
    if weight <= _SURE_OF_ROUND_SCORES or not isinstance(as_running, Choice):
        return chosen
    question = Problem("ambiguous-reading", {"line": line})
    return replace(chosen, warnings=[question, *chosen.warnings], other=as_running.game)


def other_games(game: Game) -> Iterator[Problem]:
    """For a sheet that names no game: is its every round one of a game with no finisher?"""
    if not game.rounds or any(played.finisher is not None for played in game.rounds):
        return
    for book in (book for book in RULEBOOKS.values() if not book.has_finisher):
        try:
            for played in game.rounds:
                numbers = cast("Sequence[int | None]", played.entries)
                book.check_round(
                    Round([n if n is None else book.entry_for_score(n) for n in numbers])
                )
        except InputError:
            continue
        yield Problem("sheet-maybe-other-game", {"game": book.id})


def _or_raise(outcome: Choice | InputError) -> Choice:
    if isinstance(outcome, InputError):
        raise outcome
    return outcome


def _try(empty: Game, lines: Sequence[Line], counted: bool, running: bool) -> Choice | InputError:
    try:
        return _read(empty, lines, counted, running)
    except InputError as error:
        return error


def _read(empty: Game, lines: Sequence[Line], counted: bool, running: bool) -> Choice:
    played = [line for line in lines if line.role == "round"]
    written = [read_round(line, index, empty) for index, line in enumerate(played)]
    rounds, warnings = choose_doubling(empty, written, lines, counted or running)
    try:
        return Choice(replace(empty, rounds=rounds), warnings, running)
    except InputError as error:
        at, seat = written[cast("int", error.facts["round"])], error.facts.get("seat")
        cell = at.cell(seat) if isinstance(seat, int) else at.line.first
        raise error.at(line=cell.line) from None


def _as_differences(empty: Game, lines: Sequence[Line]) -> list[Line]:
    """The same lines, where each round holds what it adds to the one before."""
    totals = [player.start for player in empty.players]
    changed = []
    for line in lines:
        if line.role == "round":
            scores = list(line.scores)
            for seat, score in enumerate(scores):
                if score:
                    scores[seat] = Score(score.number - totals[seat], score.marked, worked_out=True)
                    totals[seat] = score.number
            line = replace(line, scores=scores)
        changed.append(line)
    # A template's formulas repeat the last totals down its unused rounds.
    for line in reversed([line for line in changed if line.role == "round"][1:]):
        if any(line.numbers) or None in line.scores:
            break
        line.role = "unused"
    return changed


def _numbers(lines: Sequence[Line]) -> list[list[int | None]]:
    return [
        [s.number if s else None for s in line.scores] for line in lines if line.role == "round"
    ]


def _is_over(lines: Sequence[Line], empty: Game) -> bool:
    """Whether the last row alone reaches the target."""
    target = empty.rulebook.target(empty.rules)
    return target is not None and any((n or 0) >= target for n in _numbers(lines)[-1])


def _could_be_running(lines: Sequence[Line], differences: Sequence[Line]) -> bool:
    played = [line for line in lines if line.role == "round"]
    shows_rounds = any(
        any(line.totals) or any(score and score.worked_out for score in line.scores)
        for line in played
    )
    return len(_numbers(differences)) > 1 and not shows_rounds


def _evidence_for_running(empty: Game, lines: Sequence[Line], differences: Sequence[Line]) -> float:
    as_running = _numbers(differences)
    as_rounds = _numbers(lines)
    repeats, as_rounds = len(as_rounds) - len(as_running), as_rounds[: len(as_running)]
    is_marked = any(line.is_marked for line in lines if line.role == "round")
    later = [score for played in as_running[1:] for score in played if score is not None]
    if sum(later) <= 3 * len(later) if is_marked else max(later, default=0) <= 0:  # totals grow
        return _SURE_OF_ROUND_SCORES
    target = empty.rulebook.target(empty.rules)
    has_stars = empty.rulebook.form["number"]["low"] < POINTS["low"]
    weight = evidence(as_running, target, has_stars) - evidence(as_rounds, target, has_stars)
    weight += _LAST_ROW_AT_TARGET if _is_over(lines, empty) else is_marked * _FINISHERS_MARKED
    weight += bool(repeats) * _SAID_IN_A_TITLE
    rises = all(
        a is None or b is None or b > a
        for above, below in pairwise(as_rounds)
        for a, b in zip(above, below, strict=True)
    )
    return max(weight, 0) if rises and len(as_rounds) >= _RISING_ROWS else weight
