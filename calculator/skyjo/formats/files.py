"""Reads whatever a user gives, by its content: a game file, a backup, a link or a sheet."""

from __future__ import annotations

import re
import warnings
from dataclasses import dataclass, replace

from ..game import Game
from ..problems import InputError, Problem, ReadingWarning
from ..wording.sentences import explain
from . import link
from .backup import is_backup, read_backup
from .game_file import load_game
from .text import Source, content_of, decode, opening

# Zip (Excel, LibreOffice, Numbers), old Excel, and the markup that some save as a workbook.
_WORKBOOK = r"PK\x03\x04|\x11\x1a|<\?xml|<!doctype|<html|<table|\{\\rtf"
_JSON = r"""\{|\[\s*(?:[\[\]{"]|-?\d+\s*[,\]]|$)|(?s:.*)[{,]\s*"format"\s*:"""
# The warnings that ask the user to choose. The others only say what was understood.
QUESTIONS = ("ambiguous-reading", "sheet-maybe-doubled", "sheet-maybe-other-game")


@dataclass(frozen=True)
class Reading:
    """A game, what the reader had to assume to get it, and its title on the sheet, if any."""

    game: Game
    warnings: tuple[Problem, ...] = ()
    is_sheet: bool = False
    title: str = ""

    def at(self, **place: object) -> Reading:
        """The same reading, with a place added to each warning."""
        return replace(self, warnings=tuple(warning.at(**place) for warning in self.warnings))


def read_games(source: Source, *, game: str | None = None, counted: bool = False) -> list[Game]:
    """Every game in a file or in its content. The options say how to read a sheet.

    A sheet that has another likely reading issues a `ReadingWarning`.
    """
    readings = read_all(source, game=game, counted=counted)
    for reading in readings:
        for problem in reading.warnings:
            if problem.code in QUESTIONS:
                message = explain(problem, names=reading.game.names)
                warnings.warn(ReadingWarning(message, problem), stacklevel=2)
    return [reading.game for reading in readings]


def read_file(content: Source, *, game: str | None = None, counted: bool = False) -> Reading:
    """Read a file that holds one game."""
    content = content_of(content)
    if is_backup(content):
        raise InputError("file-is-backup")
    first, *others = read_all(content, game=game, counted=counted)
    if others:
        raise InputError("several-games", count=len(others) + 1)
    return first


def read_all(source: Source, *, game: str | None = None, counted: bool = False) -> list[Reading]:
    """As `read_games`, with all that the reader has to say about each game."""
    content = content_of(source)
    _refuse_other_kinds(content)
    if is_backup(content):
        return [Reading(kept) for kept in read_backup(content)]
    text = decode(content)
    if not text.strip():
        raise InputError("empty-file")
    if re.match(_JSON, opening(text.lstrip())):
        return [Reading(load_game(content))]
    if fragments := link.links_in(text):
        return [Reading(link.unpack(fragment)) for fragment in fragments]
    from .sheet import read_sheet  # slow to import, and only sheets need it

    return [Reading(*read_sheet(text, game, counted), is_sheet=True)]


def _refuse_other_kinds(content: bytes | str) -> None:
    """Comes before the check on size: a large workbook needs the same advice as a small one."""
    start = opening(content)
    if start.startswith("%PDF-"):
        raise InputError("file-is-pdf")
    if re.match(_WORKBOOK, start, re.IGNORECASE):
        raise InputError("file-is-workbook")
