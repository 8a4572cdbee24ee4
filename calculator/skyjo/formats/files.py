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
from .pasted_links import links_in
from .text import Source, content_of, decode, opening

_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # zip, and old Excel's container
# A workbook given as text, and the markup that some programs save under a workbook's name.
_DOCUMENT = r"PK\x03\x04|\x11\x1a|<\?xml|<!doctype|<html|<table|\{\\rtf"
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


def read_games(
    source: Source,
    *,
    game: str | None = None,
    counted: bool = False,
    running_totals: bool | None = None,
) -> list[Game]:
    """Every game in a file or in its content. The options say how to read a sheet.

    A sheet that has another likely reading issues a `ReadingWarning`.
    """
    readings = read_all(source, game=game, counted=counted, running_totals=running_totals)
    for reading in readings:
        for problem in reading.warnings:
            if problem.code in QUESTIONS:
                message = explain(problem, names=reading.game.names)
                warnings.warn(ReadingWarning(message, problem), stacklevel=2)
    return [reading.game for reading in readings]


def read_file(
    content: Source,
    *,
    game: str | None = None,
    counted: bool = False,
    running_totals: bool | None = None,
) -> Reading:
    """Read a file that holds one game."""
    content = content_of(content)
    if is_backup(content):
        raise InputError("file-is-backup")
    first, *others = read_all(content, game=game, counted=counted, running_totals=running_totals)
    if others:
        code = "sheet-second-game" if first.is_sheet else "several-games"
        raise InputError(code, count=len(others) + 1)
    return first


def read_all(
    source: Source,
    *,
    game: str | None = None,
    counted: bool = False,
    running_totals: bool | None = None,
) -> list[Reading]:
    """As `read_games`, with all that the reader has to say about each game."""
    content = content_of(source)
    if (sheet := as_sheet(content)) is None:
        return [Reading(found) for found in _read_own_format(content)]
    from .sheet import Options, read_sheet  # slow to import, and only sheets need it

    readings = []
    for found in read_sheet(sheet, Options(game, counted, running_totals)):
        if found.game is None:
            raise found.error or InputError("sheet-no-names")
        readings.append(Reading(found.game, tuple(found.warnings), True, found.title))
    return readings


def as_sheet(content: bytes | str) -> bytes | str | None:
    """A workbook's bytes or a sheet's text; None for a game file, a backup or a link."""
    # The kind comes before the size: a large PDF needs the same advice as a small one.
    start = opening(content)
    if isinstance(content, bytes) and content.startswith(_WORKBOOK):
        return content
    if start.startswith("%PDF-"):
        raise InputError("file-is-pdf")
    if re.match(_DOCUMENT, start, re.IGNORECASE):
        raise InputError("file-is-workbook")
    if is_backup(content):
        return None
    text = decode(content)
    if not text.strip():
        raise InputError("empty-file")
    return None if _is_json(text) or links_in(text) else text


def _is_json(text: str) -> bool:
    return re.match(_JSON, opening(text.lstrip())) is not None


def _read_own_format(content: bytes | str) -> list[Game]:
    if is_backup(content):
        return read_backup(content)
    if _is_json(text := decode(content)):
        return [load_game(content)]
    return [link.unpack(fragment) for fragment in links_in(text)]
