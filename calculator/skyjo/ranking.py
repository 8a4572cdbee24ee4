"""What each player has done over many games, kept apart by game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .game import Game
from .games import RULEBOOKS
from .names import name_key
from .scoring import score_game


@dataclass
class Career:
    """Rounds are taken as scored, doubling included. Those after a game's end are left out."""

    name: str
    games: int = 0
    wins: int = 0
    rounds: int = 0
    points: int = 0
    best_round: int | None = None
    finished: int = 0
    doubled: int = 0

    @property
    def average_round(self) -> float:
        return self.points / self.rounds


def careers(games: Iterable[Game]) -> dict[str, list[Career]]:
    """For each game played, its players, most wins first. One name is one person."""
    found: dict[str, dict[str, Career]] = {game: {} for game in RULEBOOKS}
    for game in games:
        report = score_game(game)
        counted = [scored for scored in report.rounds if scored.counts]
        for seat, name in enumerate(game.names):
            scores = [score for scored in counted if (score := scored.scores[seat]) is not None]
            if not scores:
                continue
            career = found[game.game].setdefault(name_key(name), Career(name))
            career.games += 1
            career.wins += seat in report.winners
            career.rounds += len(scores)
            career.points += sum(scores)
            earlier = [] if career.best_round is None else [career.best_round]
            career.best_round = min(earlier + scores, key=game.rulebook.standing)
            career.finished += sum(scored.finisher == seat for scored in counted)
            career.doubled += sum(scored.doubled == seat for scored in counted)
    return {
        game: sorted(players.values(), key=lambda c: (-c.wins, -c.games, name_key(c.name)))
        for game, players in found.items()
        if players
    }
