"""API calls for the standings."""

from __future__ import annotations

from binascii import b2a_base64
from typing import Literal, NotRequired, TypedDict

from ..formats.schema import GameFile
from ..game import Game
from ..names import name_key
from ..periods import evenings
from ..problems import InputError
from ..ranking import PlayerFigures, Ranking, rank_players, similar_names
from ..wording import standings as wording
from ..wording.catalogue import Catalogue
from .schema import Exported, FiguresJson
from .scoring import readable

_EVENINGS = {"tonight": 1, "week": 7}


class Scope(TypedDict):
    """Which games to rank. "tonight" and "week" count back from `now`; "dates" uses the others."""

    period: Literal["tonight", "week", "all", "dates"]
    now: str
    since: NotRequired[str]
    until: NotRequired[str]
    players: NotRequired[list[str]]


class OpponentJson(TypedDict):
    name: str
    games: int
    ahead: int
    behind: int


class RankedPlayer(TypedDict):
    """`average` breaks a tie on wins. It is per game in a `by_total` table, else per round."""

    rank: int
    average: float | None
    figures: FiguresJson
    share_of_wins: float
    opponents: list[OpponentJson]


class StandingsView(TypedDict):
    """`tables` has a ranking for each kind of game, and `text` is the same for a chat.

    `by_total` lists the tables in which some game has only final totals. `similar` pairs the names
    that may be one person; it and `names` cover all the games, whatever the scope.
    """

    tables: dict[str, list[RankedPlayer]]
    by_total: list[str]
    notes: list[str]
    text: str
    names: list[str]
    similar: list[list[str]]
    unreadable: int


class Renaming(TypedDict):
    id: str
    was: str


def standings(words: Catalogue, games: list[GameFile], scope: Scope) -> StandingsView:
    unreadable: list[GameFile] = []
    played = [game for game in readable(games, unreadable) if not game.is_example]
    ranking = _rank(played, scope)
    names: dict[str, str] = {}
    for name in dict.fromkeys(name for game in played for name in game.names):
        names.setdefault(name_key(name), name)
    return StandingsView(
        tables={
            game: [_ranked_json(player, ranking.average(game, player)) for player in table]
            for game, table in ranking.tables.items()
        },
        by_total=sorted(ranking.by_total),
        notes=wording.notes(ranking, words),
        text=wording.standings_chat(ranking, words),
        names=[names[key] for key in sorted(names)],
        similar=[list(pair) for pair in similar_names(played)],
        unreadable=len(unreadable),
    )


def standings_sheet(words: Catalogue, games: list[GameFile], scope: Scope) -> Exported:
    from ..formats.sheet.escaping import escape_name  # the page fetches these only when needed
    from ..formats.sheet.writer import write_rows

    def headings(is_by_total: bool) -> list[str | int]:
        return [words.say("standings.game"), *wording.headings(words, is_by_total)]

    ranking = _rank(list(readable(games, [])), scope)
    rows = [] if ranking.tables else [headings(False)]
    for game, table in ranking.tables.items():
        if not rows or ranking.by_total:  # the last column may then differ between tables
            rows.append(headings(game in ranking.by_total))
        for p in table:
            average = wording.average(ranking.average(game, p), words)
            kind = words.say(f"game.{game}")
            rows.append([kind, p.rank, escape_name(p.name), *wording.figures(p), average])
    return Exported(base64=b2a_base64(write_rows(rows), newline=False).decode())


def merge_names(words: Catalogue, games: list[GameFile], keep: str, drop: str) -> list[Renaming]:
    """The games in which to rename a player, so that `drop` becomes `keep` in every game."""
    renamings = []
    for game in readable(games, []):
        seats = {name_key(name): seat for seat, name in enumerate(game.names)}
        if game.is_example or (seat := seats.get(name_key(drop))) is None:
            continue
        if name_key(keep) in seats:
            raise InputError("played-together", first=keep, second=drop)
        renamings.append(Renaming(id=game.id or "", was=game.names[seat]))
    return renamings


def _ranked_json(player: PlayerFigures, average: float | None) -> RankedPlayer:
    most_met_first = sorted(player.opponents.values(), key=lambda o: (-o.games, name_key(o.name)))
    return RankedPlayer(
        rank=player.rank,
        average=average,
        figures=figures_json(player),
        share_of_wins=player.wins / player.games,
        opponents=[
            OpponentJson(name=o.name, games=o.games, ahead=o.ahead, behind=o.behind)
            for o in most_met_first
        ],
    )


def figures_json(player: PlayerFigures) -> FiguresJson:
    return FiguresJson(
        name=player.name,
        games=player.games,
        wins=player.wins,
        rounds=player.rounds,
        average_round=player.average_round and round(player.average_round, 1),
        best_round=player.best_round,
        finished=player.finished,
        doubled=player.doubled,
    )


def _rank(games: list[Game], scope: Scope) -> Ranking:
    period, players = scope["period"], scope.get("players")
    if period in _EVENINGS:
        return rank_players(games, *evenings(scope["now"], _EVENINGS[period]), players)
    if period == "dates":
        return rank_players(games, scope.get("since") or None, scope.get("until") or None, players)
    return rank_players(games, players=players)
