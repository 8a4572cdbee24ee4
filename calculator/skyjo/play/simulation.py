"""Whole games between strategies."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .. import validation
from ..game import Game, Player, as_rules, check_table
from ..games.rulebook import Round
from ..limits import MAX_ROUNDS
from ..problems import InputError
from ..rules import Rules
from ..scoring import Report, score_game
from .deck import seed_or_any, subseed
from .position import SKYJO, shuffled_deck
from .table import Table
from .view import Strategy

MAX_GAMES = 10_000_000
MAX_MOVES = 20_000
"""In one round. Eight players who know the game need about 200."""

_Z_95 = 1.96
_PLAYERS = tuple(Player(str(seat + 1)) for seat in range(SKYJO.max_players))


@dataclass(frozen=True)
class Simulation:
    """The tuples follow the order in which the strategies were given."""

    games: int
    seed: int
    win_shares: tuple[float, ...]
    average_rounds: tuple[float, ...]
    """Each strategy's points a round, after doubling."""
    lengths: tuple[tuple[int, int], ...]
    """Each number of rounds that a game took, and how many games took it."""

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """The lowest and the highest that each true share may be, with 95% confidence."""
        return tuple(interval(share, self.games) for share in self.win_shares)

    @property
    def margins(self) -> tuple[float, ...]:
        """How far each true share may be from the one measured, with 95% confidence."""
        return tuple(margin(share, self.games) for share in self.win_shares)

    @property
    def rounds_per_game(self) -> float:
        return sum(rounds * games for rounds, games in self.lengths) / self.games


def interval(share: float, trials: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest for a share of 0 or 1."""
    spread = _Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0.0, centre - half), min(1.0, centre + half)  # rounding may pass an end


def margin(share: float, trials: int) -> float:
    """The wider side of the interval."""
    return max(abs(end - share) for end in interval(share, trials))


def simulate(
    strategies: Sequence[Strategy],
    games: int = 1000,
    seed: int | None = None,
    *,
    rules: Rules | Mapping[str, object] | None = None,
) -> Simulation:
    """Plays games with one seat for each strategy. Seats rotate, and a tie splits the win."""
    strategies, rules, seed = _checked(strategies), as_rules(rules), seed_or_any(seed)
    validation.whole_number(games, "games", 1, MAX_GAMES)
    count = len(strategies)
    wins, points = [0.0] * count, [0] * count
    lengths: Counter[int] = Counter()
    for number in range(games):
        order = [(seat + number) % count for seat in range(count)]
        report = _play_game(strategies, order, rules, subseed(seed, number))
        for seat in report.winners:
            wins[order[seat]] += 1 / len(report.winners)
        for seat, total in enumerate(report.totals):
            points[order[seat]] += total or 0
        lengths[len(report.rounds)] += 1
    rounds = sum(lengths.elements())
    return Simulation(
        games,
        seed,
        tuple(won / games for won in wins),
        tuple(total / rounds for total in points),
        tuple(sorted(lengths.items())),
    )


def play_game(
    strategies: Sequence[Strategy],
    seed: int | None = None,
    *,
    rules: Rules | Mapping[str, object] | None = None,
) -> Report:
    """The report of one game, with the strategies seated in the order given."""
    strategies = _checked(strategies)
    return _play_game(strategies, range(len(strategies)), as_rules(rules), seed_or_any(seed))


def _checked(strategies: Sequence[Strategy]) -> tuple[Strategy, ...]:
    if not isinstance(strategies, Sequence) or not all(map(callable, strategies)):
        raise TypeError('strategies must be a list of functions, such as STRATEGIES["best"]')
    check_table(SKYJO, len(strategies))
    return tuple(strategies)


def _play_game(
    strategies: Sequence[Strategy], order: Sequence[int], rules: Rules, seed: int
) -> Report:
    """`order` gives each seat's place among the strategies."""
    players = _PLAYERS[: len(order)]
    rounds: list[Round] = []
    totals = [0] * len(order)
    target, starter, may_end = SKYJO.target(rules), None, False
    for index in range(MAX_ROUNDS):
        round_seed = subseed(seed, index)
        table = Table.deal(len(order), shuffled_deck(round_seed), rules, round_seed, starter)
        _play_round(table, strategies, order)
        played = table.to_round()
        scored = SKYJO.score_round(played, rules)
        rounds.append(Round(scored.raw, played.finisher))
        totals = [total + (score or 0) for total, score in zip(totals, scored.scores, strict=True)]
        # score_game decides the end. It reads every round again, so it is not asked too early.
        may_end |= len(rounds) == rules.rounds if target is None else max(totals) >= target
        if may_end and (report := score_game(Game(players, rounds, rules=rules))).over:
            return report
        starter = SKYJO.next_starter(played)
    raise InputError("game-never-ends", rule="game-end", limit=MAX_ROUNDS)


def _play_round(table: Table, strategies: Sequence[Strategy], order: Sequence[int]) -> None:
    seated = [strategies[place] for place in order]
    for _ in range(MAX_MOVES):
        move = seated[table.seat](table.view(table.seat))
        try:
            table.play(move)
        except InputError as error:
            raise InputError(
                "strategy-illegal-move",
                rule=error.facts["rule"],
                strategy=order[table.seat] + 1,
                value=move,
                allowed=table.legal,
            ) from error
        if not table.legal:
            return
    raise InputError("round-never-ends", rule="round-end", limit=MAX_MOVES)
