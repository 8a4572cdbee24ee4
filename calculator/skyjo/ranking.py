"""Standings: what each player has done over many games, in a table for each kind of game."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import combinations, permutations
from math import inf
from typing import NotRequired, TypedDict

from . import validation
from .game import Game, Player, check_is_game
from .games import RULEBOOKS
from .identity import distinct
from .names import name_key
from .periods import When, played_at, span
from .scoring import Report, score_game


class StandingsRow(TypedDict):
    name: str
    rank: int
    games: int
    wins: int
    rounds: int
    points: int


class Standings(TypedDict):
    """`unfinished` and `undated` count the games left out; `undated` only if a period is given."""

    standings: dict[str, list[StandingsRow]]
    unfinished: int
    undated: NotRequired[int]


@dataclass
class Opponent:
    """A player's games with one other. A tie, or a game that either left, is in `games` alone."""

    name: str
    games: int = 0
    ahead: int = 0
    behind: int = 0


@dataclass
class PlayerFigures:
    """Rounds are taken as scored, doubling included. Those after a game's end are left out."""

    name: str
    games: int = 0
    wins: int = 0
    rounds: int = 0
    points: int = 0
    best_round: int | None = None
    finished: int = 0
    """The rounds that the player ended. `doubled` counts those that doubled their score."""
    doubled: int = 0
    rank: int = 0
    final_totals: list[int] = field(default_factory=list, compare=False)
    """One for each finished game that the player did not leave."""
    opponents: dict[str, Opponent] = field(default_factory=dict, compare=False)

    @property
    def average_round(self) -> float | None:
        return self.points / self.rounds if self.rounds else None

    @property
    def average_total(self) -> float | None:
        totals = self.final_totals
        return sum(totals) / len(totals) if totals else None


@dataclass(frozen=True)
class Ranking:
    tables: dict[str, list[PlayerFigures]]
    unfinished: int
    undated: int
    by_total: frozenset[str] = frozenset()
    """The tables in which some game has only final totals. Their tie-break is the average total."""

    def average(self, game: str, player: PlayerFigures) -> float | None:
        """The average that breaks a tie in this table."""
        return player.average_total if game in self.by_total else player.average_round


def standings(
    games: Iterable[Game],
    *,
    since: When | None = None,
    until: When | None = None,
    players: Iterable[Player | str] | None = None,
) -> Standings:
    """What `skyjo standings --json` prints. `players` keeps the games that they all played."""
    ranking = rank_players(games, since, until, players)
    tables = {
        game: [
            StandingsRow(
                name=p.name,
                rank=p.rank,
                games=p.games,
                wins=p.wins,
                rounds=p.rounds,
                points=p.points,
            )
            for p in table
        ]
        for game, table in ranking.tables.items()
    }
    found = Standings(standings=tables, unfinished=ranking.unfinished)
    if ranking.undated:
        found["undated"] = ranking.undated
    return found


def rank_players(
    games: Iterable[Game],
    since: When | None = None,
    until: When | None = None,
    players: Iterable[Player | str] | None = None,
) -> Ranking:
    if not isinstance(games, Iterable) or isinstance(games, str | bytes):
        raise validation.wrong_type("games", "a list of Game", games)
    given = list(games)
    for game in given:
        check_is_game(game)
    first, last = span(since, until)
    wanted = _name_keys(() if players is None else players)
    tally, unfinished, undated = _Tally(), 0, 0
    # A game that was given twice, as a file and as a link, counts once.
    for game, *_ in distinct(game for game in given if not game.is_example):
        if wanted and not wanted <= set(map(name_key, game.names)):
            continue
        if since is not None or until is not None:
            moment = played_at(game)
            undated += moment is None
            if moment is None or not first <= moment <= last:
                continue
        # A game that was stopped before its first round has no winner.
        if (report := score_game(game)).over and (game.rounds or game.result):
            tally.add(game, report)
        else:
            unfinished += 1
    ranking = Ranking(dict(tally.tables()), unfinished, undated, frozenset(tally.with_results))
    for kind in ranking.tables:
        _rank_table(ranking, kind)
    return ranking


def _name_keys(players: Iterable[Player | str]) -> set[str]:
    is_collection = isinstance(players, Iterable) and not isinstance(players, str | bytes)
    given = list(players) if is_collection else [None]
    names = [player.name if isinstance(player, Player) else player for player in given]
    if not all(isinstance(name, str) for name in names):
        raise validation.wrong_type("players", "a list or a set of names or of Player", players)
    return {name_key(str(name)) for name in names}


def player_figures(games: Iterable[Game]) -> dict[str, list[PlayerFigures]]:
    """Over every game given, finished or not: most wins first, and no rank."""
    tally = _Tally()
    for game in games:
        tally.add(game, score_game(game))
    return {
        game: sorted(table, key=lambda p: (-p.wins, -p.games, name_key(p.name)))
        for game, table in tally.tables()
    }


def similar_names(games: Iterable[Game]) -> list[tuple[str, str]]:
    """Pairs that differ only by accents or punctuation, and that never sat in one game."""
    spellings: dict[str, dict[str, str]] = {}
    seen_in: dict[str, set[int]] = {}
    for number, game in enumerate(games):
        for name in game.names:
            if (key := name_key(name)) not in seen_in:
                letters = "".join(filter(str.isalnum, unicodedata.normalize("NFD", key)))
                spellings.setdefault(letters or key, {})[key] = name
            seen_in.setdefault(key, set()).add(number)
    return [
        (group[a], group[b])
        for group in spellings.values()
        # The spelling with accents comes first, then the one that is used more.
        for a, b in combinations(sorted(group, key=lambda k: (k.isascii(), -len(seen_in[k]))), 2)
        if seen_in[a].isdisjoint(seen_in[b])
    ]


class _Tally:
    """One name is one person."""

    def __init__(self) -> None:
        self._players: dict[str, dict[str, PlayerFigures]] = {game: {} for game in RULEBOOKS}
        self.with_results: set[str] = set()

    def add(self, game: Game, report: Report) -> None:
        counted = [scored for scored in report.rounds if scored.counts]
        if game.result is not None:
            self.with_results.add(game.game)
        for seat, name in enumerate(game.names):
            if (total := report.totals[seat]) is None:
                continue
            scores = [score for scored in counted if (score := scored.scores[seat]) is not None]
            player = self._players[game.game].setdefault(name_key(name), PlayerFigures(name))
            player.games += 1
            player.wins += seat in report.winners
            if report.over and report.ranks[seat]:
                player.final_totals.append(total)
            player.rounds += len(scores)
            player.points += sum(scores)
            earlier = [] if player.best_round is None else [player.best_round]
            player.best_round = min(earlier + scores, key=game.rulebook.standing, default=None)
            player.finished += sum(scored.finisher == seat for scored in counted)
            player.doubled += sum(scored.doubled == seat for scored in counted)
        self._add_opponents(game, report)

    def _add_opponents(self, game: Game, report: Report) -> None:
        table = self._players[game.game]
        ranked = zip(game.names, report.totals, report.ranks, strict=True)
        played = [(name_key(name), rank) for name, total, rank in ranked if total is not None]
        for (key, rank), (other, other_rank) in permutations(played, 2):
            record = table[key].opponents.setdefault(other, Opponent(table[other].name))
            record.games += 1
            if rank and other_rank:
                record.ahead += rank < other_rank
                record.behind += rank > other_rank

    def tables(self) -> Iterator[tuple[str, list[PlayerFigures]]]:
        return ((game, list(found.values())) for game, found in self._players.items() if found)


def _rank_table(ranking: Ranking, game: str) -> None:
    """By wins, then by the better average. Players who are equal on both share a rank."""

    def merit(player: PlayerFigures) -> tuple[int, float]:
        average = ranking.average(game, player)
        # `standing(1)` is 1 in a game where low scores win, and -1 where high scores do.
        return -player.wins, inf if average is None else average * RULEBOOKS[game].standing(1)

    table = ranking.tables[game]
    table.sort(key=lambda player: (merit(player), name_key(player.name)))
    ranks: dict[tuple[int, float], int] = {}
    for place, player in enumerate(table, 1):
        player.rank = ranks.setdefault(merit(player), place)
