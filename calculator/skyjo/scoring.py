"""From a game to its report: running totals, the end, ranks and winners."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from .game import Game, check_is_game
from .games.rulebook import Reason, Round, RoundScore
from .problems import Problem, Seats

EndReason = Literal["target", "rounds", "stopped", "result"]
"""With "result", only the final totals were entered."""
Points = tuple[int | None, ...]

NEAR_TARGET_PERCENT = 80


@dataclass(frozen=True)
class RoundReport:
    """`finisher` is the seat that ended the round, and `doubled` the seat whose score doubled.

    `raw` is before doubling. A round after the game's end has `counts` false and changes no total.
    """

    raw: Points
    scores: Points
    totals: Points
    finisher: int | None
    doubled: int | None
    counts: bool
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class Report:
    """The result of a game so far. Lists are in seat order, None where a player has no value."""

    players: tuple[str, ...]
    rounds: tuple[RoundReport, ...]
    totals: Points
    ranks: Points
    next_starter: int | None
    end_reason: EndReason | None
    winners: tuple[int, ...]
    warnings: tuple[Problem, ...]
    near_target: tuple[int, ...]
    tie_break: bool
    """The game would be over, but the best total is shared and an extra round is played."""

    @property
    def over(self) -> bool:
        return self.end_reason is not None


def score_game(game: Game) -> Report:
    """Score every round, and say where the game stands."""
    check_is_game(game)
    totals: Points = (None,) * len(game.players)
    rounds: list[RoundReport] = []
    warnings: list[Problem] = []
    # Set once the game should end. A tie may then call for more rounds before it does.
    pending_end: EndReason | None = None
    end: EndReason | None = None
    last_played = _last_round_played(game)

    for index, played in enumerate(game.rounds):
        scored = game.rulebook.score_round(played, game.rules)
        warnings += [warning.at(round=index) for warning in scored.warnings]
        counts = end is None
        if counts:
            if pending_end and (absent := _sitting_out(game, played, totals)):
                warnings.append(
                    Problem("deciding-round-sat-out", {"round": index, "absent": absent})
                )
            totals = _add_round(game, totals, scored)
            pending_end = pending_end or _reason_to_end(game, index, played, totals)
            if pending_end and not _needs_extra_round(game, totals, index, last_played):
                end = pending_end
                if extra := len(game.rounds) - index - 1:
                    facts = {"round": index + 1, "count": extra}
                    warnings.append(Problem("rounds-after-end", facts))
        rounds.append(
            RoundReport(
                scored.raw,
                scored.scores,
                totals,
                played.finisher,
                scored.doubled,
                counts,
                scored.reasons,
            )
        )

    if game.result is not None:
        totals, end = tuple(game.result), "result"
    elif end is None and game.stopped:
        # A table that accepts a shared win ended for the usual reason, and did not give up.
        end = pending_end if pending_end and game.win_shared else "stopped"
    ranks = _ranks(game, totals, [not player.left for player in game.players])
    return Report(
        players=game.names,
        rounds=tuple(rounds),
        totals=totals,
        ranks=ranks,
        next_starter=None if end else _next_starter(game),
        end_reason=end,
        winners=tuple(seat for seat, rank in enumerate(ranks) if end and rank == 1),
        warnings=tuple(warnings),
        near_target=() if end or pending_end else _near_target(game, totals),
        tie_break=pending_end is not None and end is None,
    )


def _add_round(game: Game, totals: Points, scored: RoundScore) -> Points:
    """A total stays None until the player's first score, which brings their starting points."""
    return tuple(
        total if score is None else (player.start if total is None else total) + score
        for player, total, score in zip(game.players, totals, scored.scores, strict=True)
    )


def _reason_to_end(game: Game, index: int, played: Round, totals: Points) -> EndReason | None:
    if index + 1 == game.rules.rounds:
        return "rounds"
    target = game.rulebook.target(game.rules)
    # Only a player of this round can end the game: one who left past the target cannot.
    reached = target is not None and any(
        entry is not None and total is not None and total >= target
        for entry, total in zip(played.entries, totals, strict=True)
    )
    if reached:
        return "target"
    return "stopped" if index + 1 == game.stopped_after else None


def _sitting_out(game: Game, played: Round, totals: Points) -> Seats:
    """Those who are still in the game, but have no entry in this round."""
    return Seats(
        seat
        for seat, player in enumerate(game.players)
        if played.entries[seat] is None and totals[seat] is not None and not player.left
    )


def _last_round_played(game: Game) -> dict[int, int]:
    return {
        seat: index
        for index, played in enumerate(game.rounds)
        for seat, entry in enumerate(played.entries)
        if entry is not None
    }


def _needs_extra_round(game: Game, totals: Points, index: int, last_played: dict[int, int]) -> bool:
    if not game.has_deciding_round:
        return False
    stayed = [not player.left for player in game.players]
    # Leaving must not cancel the deciding rounds that the leaver went on to play.
    were_there = [here or last_played.get(seat, -1) > index for seat, here in enumerate(stayed)]
    return any(_ranks(game, totals, present).count(1) > 1 for present in (stayed, were_there))


def _ranks(game: Game, totals: Points, present: Sequence[bool]) -> Points:
    """Equal totals share a rank, and the next is skipped: 1, 1, 3."""
    standings = [
        game.rulebook.standing(total) if here and total is not None else None
        for total, here in zip(totals, present, strict=True)
    ]
    order = sorted(standing for standing in standings if standing is not None)
    return tuple(None if standing is None else order.index(standing) + 1 for standing in standings)


def _next_starter(game: Game) -> int | None:
    seat = game.rulebook.next_starter(game.rounds[-1]) if game.rounds else None
    return None if seat is None or game.players[seat].left else seat


def _near_target(game: Game, totals: Points) -> tuple[int, ...]:
    target = game.rulebook.target(game.rules)
    return tuple(
        seat
        for seat, total in enumerate(totals)
        if target is not None
        and total is not None
        and not game.players[seat].left
        and total * 100 >= target * NEAR_TARGET_PERCENT
    )
