"""Reads whatever a user gives, by its content: a game file, a backup, a link or a sheet."""

from __future__ import annotations

import re
import warnings
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from .. import validation
from ..game import Game
from ..problems import QUESTION, InputError, Problem, ReadingWarning
from ..wording.sentences import explain
from . import link
from .backup import is_backup, read_backup
from .game_file import load_game
from .pasted_links import links_in
from .text import Source, content_of, decode, opening

if TYPE_CHECKING:
    from .sheet import Choices

Kind = Literal["game", "backup", "link", "sheet"]

_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # zip, and old Excel's container
# A workbook given as text, and the markup that some programs save under a workbook's name.
_DOCUMENT = r"PK\x03\x04|\x11\x1a|<\?xml|<!doctype|<html|<table|\{\\rtf"
_JSON = r"""\{|\[\s*(?:[\[\]{"]|-?\d+\s*[,\]]|$)|(?s:.*)[{,]\s*"format"\s*:"""
_TELEGRAM = r'\{[^\[]*"messages"\s*:\s*\['
# The warnings that ask the user to choose. The others only say what was understood.
QUESTIONS = (QUESTION, "sheet-maybe-doubled", "sheet-maybe-other-game")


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


@dataclass(frozen=True)
class File:
    """A file whose kind is known. `content` is a workbook's or a backup's bytes, or else text."""

    kind: Kind
    content: bytes | str

    def own_games(self) -> list[Game]:
        """The games of any kind but a sheet."""
        if self.kind == "backup":
            return read_backup(self.content)
        if self.kind == "game":
            return [load_game(self.content)]
        return [link.unpack(fragment) for fragment in links_in(str(self.content))]


def open_file(source: Source) -> File:
    """The one place that tells what a file is."""
    content = content_of(source)
    # The kind comes before the size: a large PDF needs the same advice as a small one.
    start = opening(content)
    if isinstance(content, bytes) and content.startswith(_WORKBOOK):
        return File("sheet", content)
    if start.startswith("%PDF-"):
        raise InputError("file-is-pdf")
    if re.match(_DOCUMENT, start, re.IGNORECASE):
        raise InputError("file-is-workbook")
    if is_backup(content):
        return File("backup", content)
    text = decode(content)
    if not text.strip():
        raise InputError("empty-file")
    if re.match(_TELEGRAM, start):
        from .sheet.cells.chat_exports import telegram_text  # slow to import, as all of `sheet`

        return File("sheet", telegram_text(text))
    if re.match(_JSON, opening(text.lstrip())):
        return File("game", content)
    return File("link" if links_in(text) else "sheet", text)


def read_games(
    source: Source,
    *,
    game: str | None = None,
    counted: bool = False,
    running_totals: bool | None = None,
    results: bool = False,
    language: str = "en",
) -> list[Game]:
    """Every game in a file or in its content. The options say how to read a sheet.

    Each question that a sheet raises is issued as a `ReadingWarning`.

    `counted`: the scores are already doubled. `running_totals`: each row holds the totals so far.
    `results`: each row holds one game's final totals.
    """
    readings = read_all(
        source,
        game=game,
        counted=counted,
        running_totals=running_totals,
        results=results,
        language=language,
    )
    for reading in readings:
        for problem in reading.warnings:
            if problem.code in QUESTIONS:
                message = explain(problem, language, reading.game.names)
                warnings.warn(ReadingWarning(message, problem), stacklevel=2)
    return [reading.game for reading in readings]


def read_all(
    source: Source,
    *,
    game: str | None = None,
    counted: bool = False,
    running_totals: bool | None = None,
    results: bool = False,
    language: str = "en",
    target: int | None = None,
) -> list[Reading]:
    """As `read_games`, with all that the reader has to say about each game."""
    numbers = _numbers(counted, running_totals, results)
    file = open_file(source)
    if file.kind != "sheet":
        return list(map(Reading, file.own_games()))
    from .sheet import Choices  # slow to import, and only sheets need it

    return _read_sheet(file.content, Choices(game, counted, numbers, target, language))


def read_file(content: Source, **options: Any) -> Reading:
    """Read a file that holds one game. It takes the options of `read_all`."""
    content = content_of(content)
    if open_file(content).kind == "backup":
        raise InputError("file-is-backup")
    first, *others = read_all(content, **options)
    if others:
        code = "sheet-second-game" if first.is_sheet else "several-games"
        raise InputError(code, count=len(others) + 1)
    return first


def _numbers(
    counted: object, running_totals: object, results: object
) -> Literal["rounds", "running", "results"] | None:
    """Checks the flags, and says what a sheet's numbers are. A string such as "no" is refused."""
    options = {"counted": counted, "running_totals": running_totals, "results": results}
    for name, value in options.items():
        if value not in (True, False, None):
            raise validation.wrong_type(name, "True or False", value)
    if results and running_totals is not None:
        raise ValueError("results and running_totals cannot be given together")
    if running_totals is None:
        return "results" if results else None
    return "running" if running_totals else "rounds"


def _read_sheet(content: bytes | str, choices: Choices) -> list[Reading]:
    from .sheet import read_sheet

    readings = []
    for found in read_sheet(content, choices):
        if found.game is None:
            raise found.error or InputError("sheet-no-names")
        title = found.game.title or ""
        title = " · ".join(filter(None, [title, *(d for d in found.dates[:1] if d not in title)]))
        readings.append(Reading(found.game, tuple(found.warnings), True, title))
    return readings
