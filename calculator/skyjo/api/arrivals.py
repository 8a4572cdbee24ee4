"""API calls that back up the saved games, and compare imported games with them."""

from __future__ import annotations

from binascii import a2b_base64
from typing import TypedDict

from ..formats.arrivals import Status, sort_arrivals
from ..formats.backup import read_backup, write_backups
from ..formats.game_file import game_from_dict, game_to_dict
from ..formats.schema import GameFile
from ..wording.catalogue import Catalogue
from .schema import Scored
from .scoring import readable, scored


class Arrival(TypedDict):
    """As `formats.arrivals.Arrival`."""

    status: Status
    scored: Scored
    kept: Scored | None
    apart: Scored | None


class Backup(TypedDict):
    files: list[str]
    unreadable: int


def back_up(words: Catalogue, games: list[GameFile]) -> Backup:
    unreadable: list[GameFile] = []
    files = write_backups(list(readable(games, unreadable)))
    return Backup(files=files, unreadable=len(unreadable))


def backup_games(words: Catalogue, base64: str) -> list[GameFile]:
    return [game_to_dict(game) for game in read_backup(a2b_base64(base64))]


def arrivals(
    words: Catalogue, games: list[GameFile], kept: dict[str, object], now: str
) -> list[Arrival]:
    return [
        Arrival(
            status=found.status,
            scored=scored(found.game, words),
            kept=scored(found.kept, words) if found.kept else None,
            apart=scored(found.apart, words) if found.apart else None,
        )
        for found in sort_arrivals(kept, [game_from_dict(game) for game in games], now)
    ]
