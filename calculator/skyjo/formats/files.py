"""The one reader for whatever a user gives as a game, on the command line and in the page."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..game import Game
from ..problems import InputError, Problem
from .backup import is_backup
from .game_file import load_game
from .text import decode, opening

# Zip (Excel, LibreOffice, Numbers), old Excel, and the markup that some save as a workbook.
_WORKBOOK = r"PK\x03\x04|\x11\x1a|<\?xml|<!doctype|<html|<table|\{\\rtf"
_JSON = r"""\{|\[\s*(?:[\[\]{"]|-?\d+\s*[,\]]|$)|(?s:.*)[{,]\s*"format"\s*:"""


@dataclass(frozen=True)
class Reading:
    """A game, and what the reader had to assume to get it."""

    game: Game
    warnings: tuple[Problem, ...] = ()
    is_sheet: bool = False


def read_file(content: bytes | str, *, game: str | None = None, counted: bool = False) -> Reading:
    """Read a game file or a sheet. `game` and `counted` say how to read a sheet."""
    _refuse_other_kinds(content)
    text = decode(content)
    if not text.strip():
        raise InputError("empty-file")
    if re.match(_JSON, opening(text.lstrip())):
        return Reading(load_game(content))
    from .sheet import read_sheet  # only here, so that the page does not load it to start

    return Reading(*read_sheet(text, game, counted), is_sheet=True)


def _refuse_other_kinds(content: bytes | str) -> None:
    """Comes before the check on size: a large workbook needs the same advice as a small one."""
    start = opening(content)
    if start.startswith("%PDF-"):
        raise InputError("file-is-pdf")
    if re.match(_WORKBOOK, start, re.IGNORECASE):
        raise InputError("file-is-workbook")
    if is_backup(content):
        raise InputError("file-is-backup")
