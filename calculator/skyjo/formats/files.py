"""The one reader for whatever a user gives as a game, on the command line and in the page."""

from __future__ import annotations

from dataclasses import dataclass

from ..game import Game
from ..problems import InputError, Problem
from .game_file import load_game
from .text import decode


@dataclass(frozen=True)
class Reading:
    """A game, and what the reader had to assume to get it."""

    game: Game
    warnings: tuple[Problem, ...] = ()
    is_sheet: bool = False


def read_file(content: bytes | str, *, game: str | None = None, counted: bool = False) -> Reading:
    """Read a game file or a sheet. `game` and `counted` say how to read a sheet."""
    if not decode(content).strip():
        raise InputError("empty-file")
    return Reading(load_game(content))
