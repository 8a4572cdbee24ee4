"""API calls that back up the saved games, and compare imported games with them."""

from __future__ import annotations

from typing import TypedDict

from ..formats.arrivals import Status, sort_arrivals
from ..formats.backup import write_backups
from ..formats.game_file import game_from_dict
from ..formats.schema import GameFile
from ..identity import differences
from ..wording.catalogue import Catalogue
from ..wording.sentences import word_problem
from .schema import Scored
from .scoring import readable, scored


class Arrival(TypedDict):
    """An imported game (`scored`), and the saved game that it matches (`kept`), if any.

    `apart` is the imported game under a new id, for a user who wants to keep both.
    """

    status: Status
    scored: Scored
    kept: Scored | None
    apart: Scored | None
    differences: list[str]


class Backup(TypedDict):
    files: list[str]
    unreadable: int


def back_up(words: Catalogue, games: list[GameFile]) -> Backup:
    unreadable: list[GameFile] = []
    files = write_backups(list(readable(games, unreadable)))
    return Backup(files=files, unreadable=len(unreadable))


def arrivals(
    words: Catalogue, games: list[GameFile], kept: dict[str, object], now: str
) -> list[Arrival]:
    return [
        Arrival(
            status=found.status,
            scored=scored(found.game, words),
            kept=scored(found.kept, words) if found.kept else None,
            apart=scored(found.apart, words) if found.apart else None,
            differences=[
                word_problem(each, words)
                for each in (differences(found.game, found.kept) if found.kept else ())
            ],
        )
        for found in sort_arrivals(kept, [game_from_dict(game) for game in games], now)
    ]
