"""API calls that the page no longer makes.

A release offered them through `skyjo.door.answer`, so their arguments and replies must stay. Each
is a few lines over the code that the page uses now.

In each, `kept` is the games saved on the device, by id.
"""

from __future__ import annotations

from binascii import a2b_base64
from collections.abc import Sequence
from typing import TypedDict

from ..formats.arrivals import sort_arrivals
from ..formats.backup import read_backup
from ..formats.files import open_file, read_file
from ..formats.game_file import game_from_dict, game_to_dict
from ..formats.report import message_json
from ..formats.schema import GameFile
from ..game import Game
from ..ranking import player_figures
from ..wording.catalogue import Catalogue
from .schema import FiguresJson, Read, Scored
from .scoring import readable, scored
from .standings import figures_json


class Kept(TypedDict):
    """The game to store under its id, and whether that id is new to the device."""

    scored: Scored
    is_new: bool


class Statistics(TypedDict):
    careers: dict[str, list[FiguresJson]]
    unreadable: int


def read(words: Catalogue, base64: str, game: str | None, counted: bool) -> Read:
    content = a2b_base64(base64)
    if open_file(content).kind == "backup":
        return Read(scored=None, is_sheet=False, warnings=[])
    reading = read_file(content, game=game, counted=counted)
    return Read(
        scored=scored(reading.game, words),
        is_sheet=reading.is_sheet,
        warnings=[message_json(warning, words, reading.game.names) for warning in reading.warnings],
    )


def keep(words: Catalogue, game: GameFile, kept: dict[str, object]) -> list[Kept]:
    return _kept(words, kept, [game_from_dict(game)])


def keep_all(words: Catalogue, games: list[GameFile], kept: dict[str, object]) -> list[Kept]:
    return _kept(words, kept, [game_from_dict(game) for game in games])


def restore(words: Catalogue, base64: str, kept: dict[str, object]) -> list[Kept]:
    return _kept(words, kept, read_backup(a2b_base64(base64)))


def backup_games(words: Catalogue, base64: str) -> list[GameFile]:
    return [game_to_dict(game) for game in read_backup(a2b_base64(base64))]


def statistics(words: Catalogue, games: list[GameFile]) -> Statistics:
    unreadable: list[GameFile] = []
    found = player_figures(readable(games, unreadable))
    return Statistics(
        careers={game: list(map(figures_json, players)) for game, players in found.items()},
        unreadable=len(unreadable),
    )


def _kept(words: Catalogue, kept: dict[str, object], incoming: Sequence[Game]) -> list[Kept]:
    """What to store for each imported game. If it conflicts with a saved one, both are kept."""
    replies = []
    for arrival in sort_arrivals(kept, incoming, now=None):
        stays = arrival.kept if arrival.status == "older" else None
        is_new = arrival.status == "new" or arrival.apart is not None
        replies.append(
            Kept(scored=scored(arrival.apart or stays or arrival.game, words), is_new=is_new)
        )
    return replies
