"""API calls that back up the saved games, and compare imported games with them."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from ..formats.arrivals import Outline, Status, candidates, sort_arrivals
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


class KeptOutline(TypedDict):
    id: str
    created: str | None
    totals: list[int | None]
    first_round: list[int | None]


class ImportedFile(TypedDict):
    games: list[GameFile]
    undated: NotRequired[str]
    """The date for those of its games that have none."""


class Backup(TypedDict):
    files: list[str]
    unreadable: int


def back_up(words: Catalogue, games: list[GameFile]) -> Backup:
    unreadable: list[GameFile] = []
    files = write_backups(list(readable(games, unreadable)))
    return Backup(files=files, unreadable=len(unreadable))


def likely_copies(words: Catalogue, games: list[GameFile], kept: list[KeptOutline]) -> list[str]:
    """The ids of the saved games that `arrivals` needs whole."""
    outlines = (
        Outline(each["id"], each["created"], (*each["totals"],), (*each["first_round"],))
        for each in kept
    )
    return candidates(map(game_from_dict, games), outlines)


def arrivals(
    words: Catalogue,
    files: list[ImportedFile],
    kept: dict[str, object],
    deleted: dict[str, object],
    now: str,
) -> list[Arrival]:
    incoming = [(list(map(game_from_dict, each["games"])), each.get("undated")) for each in files]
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
        for found in sort_arrivals(kept, incoming, now, deleted)
    ]
