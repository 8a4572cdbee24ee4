"""Reads whatever a user gives, by its content: a game file, a backup, links or a sheet."""

from __future__ import annotations

import re
import warnings
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from .. import validation
from ..game import Game
from ..games import RULEBOOKS
from ..limits import MAX_CHAT_BYTES
from ..problems import InputError, Problem, ReadingWarning
from ..wording.catalogue import subject
from ..wording.sentences import explain
from . import link
from .backup import is_backup, read_backup
from .game_file import load_game
from .pasted_links import take_links
from .text import Source, check_bytes, content_of, decode

if TYPE_CHECKING:
    from .sheet.choices import Choices
    from .sheet.parts import Opened

Kind = Literal["game", "backup", "link", "sheet"]

_OPENING_LENGTH = 4096
_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # zip, and old Excel's container
# A workbook given as text, and the markup that some programs save under a workbook's name.
_DOCUMENT = r"PK\x03\x04|\W*\x11\W*\x1a|<\?xml|<!doctype|<html|<table|\{\\rtf"
_JSON = r"""\{|\[\s*(?:[\[\]{"]|-?\d+\s*[,\]]|$)|(?s:.*)[{,]\s*"format"\s*:"""
_TELEGRAM = r'\{[^\[]*"messages"\s*:\s*\['
_LEFT_OUT = ("sheet-left-out", "sheet-column-left-out", "link-damaged", "link-newer")


@dataclass(frozen=True)
class Reading:
    """A game, what the reader has to say about it, and its title on the sheet, if any."""

    game: Game
    warnings: tuple[Problem, ...] = ()
    is_sheet: bool = False
    title: str = ""

    def at(self, **place: object) -> Reading:
        """The same reading, with a place added to each warning."""
        return replace(self, warnings=tuple(warning.at(**place) for warning in self.warnings))


@dataclass
class File:
    """A text may hold both links and scores."""

    kind: Kind
    games: list[Game] = field(default_factory=list)
    """Those that are stored whole, and need no reader."""
    bad_links: list[InputError] = field(default_factory=list)
    sheet: Opened | None = None


def open_file(source: Source) -> File:
    """The one place that tells what a file is."""
    content = content_of(source)
    if isinstance(content, bytes) and content.startswith(_WORKBOOK):
        from .sheet.cells.workbook import read_workbook  # slow to import, as all of `sheet`
        from .sheet.parts import Opened

        unpacked = read_workbook(content)
        return (
            _open_text(unpacked)
            if isinstance(unpacked, str)
            else File("sheet", sheet=Opened(unpacked))
        )
    # The kind comes before the size: a large PDF needs the same advice as a small one.
    text = decode(content[:MAX_CHAT_BYTES])
    start = text[:_OPENING_LENGTH].lstrip()
    if start.startswith("%PDF-"):
        raise InputError("file-is-pdf")
    if re.match(_DOCUMENT, start, re.IGNORECASE):
        raise InputError("file-is-workbook")
    if re.match(_TELEGRAM, start):
        from .sheet.notes.chats import telegram_text

        check_bytes(content, MAX_CHAT_BYTES)
        return _open_text(telegram_text(text))
    if is_backup(start):
        return File("backup", read_backup(text))
    check_bytes(content)
    if not text.strip():
        raise InputError("empty-file")
    if re.match(_JSON, text.lstrip()[:_OPENING_LENGTH]):
        return File("game", [load_game(text)])
    return _open_text(text)


def _open_text(text: str) -> File:
    check_bytes(text)
    links, rest = take_links(text)
    file = File("link" if links else "sheet")
    for line, fragment in links:
        try:
            file.games.append(link.unpack(fragment))
        except InputError as error:
            file.bad_links.append(error.at(line=line) if rest.strip() or links[1:] else error)
    if not links or re.search(r"\d", rest):
        from .sheet.parts import open_text

        file.sheet = open_text(rest)
    return file


def read_games(
    source: Source,
    *,
    game: str | None = None,
    counted: bool | None = None,
    running_totals: bool | None = None,
    results: bool = False,
    day_first: bool | None = None,
    skip_unread: bool = False,
    language: str = "en",
) -> list[Game]:
    """Every game in a file or in its content. The options say how to read a sheet.

    A sheet that could mean several things raises an InputError, "ambiguous-reading". What is left
    out of one is issued as a `ReadingWarning`.

    `counted`: the marked scores are already doubled. `running_totals`: each row holds the totals
    so far. `results`: each row holds one game's final totals. `day_first`: 3/8 is in August.
    `skip_unread`: lines that are not understood are left out, and raise no doubt.
    """
    readings = read_all(
        source,
        game=game,
        counted=counted,
        running_totals=running_totals,
        results=results,
        day_first=day_first,
        skip_unread=skip_unread,
        language=language,
    )
    for problem in (problem for reading in readings for problem in reading.warnings):
        if problem.code in _LEFT_OUT:
            warnings.warn(ReadingWarning(explain(problem, language), problem), stacklevel=2)
    return [reading.game for reading in readings]


def read_all(
    source: Source,
    *,
    game: str | None = None,
    counted: bool | None = None,
    running_totals: bool | None = None,
    results: bool = False,
    day_first: bool | None = None,
    skip_unread: bool = False,
    language: str = "en",
    target: int | None = None,
    needs_dates: bool = True,
) -> list[Reading]:
    """As `read_games`, with all that the reader has to say about each game.

    Without `needs_dates`, a date that reads two ways is dropped, and raises no doubt.
    """
    flags = {"counted": counted, "day_first": day_first, "skip_unread": skip_unread}
    for name, value in {**flags, "running_totals": running_totals, "results": results}.items():
        if value not in (True, False, None):  # such as the string "no"
            raise validation.wrong_type(name, "True or False", value)
    if results and running_totals is not None:
        raise ValueError("results and running_totals cannot be given together")
    said = {
        "game": game and validation.choice(game, "game", RULEBOOKS),
        "counted": _either(counted, "counted", "before"),
        "numbers": "results" if results else _either(running_totals, "running", "rounds"),
        "order": _either(day_first, "day-first", "month-first"),
    }
    file = open_file(source)
    readings = list(map(Reading, file.games))
    notes = [error.problem for error in file.bad_links]
    if file.sheet:
        from .sheet.choices import Choices

        answers = {key: answer for key, answer in said.items() if answer}
        choices = Choices(answers, target, writes_day_first(language) or None, skip_unread)
        found, left_out = _read_sheet(file, file.sheet, choices, needs_dates)
        readings, notes = readings + found, notes + left_out
    if file.bad_links and not readings:
        raise file.bad_links[0]
    first = [replace(each, warnings=(*notes, *each.warnings)) for each in readings[:1]]
    return first + readings[1:]


def _either(flag: bool | None, if_true: str, if_false: str) -> str | None:
    return None if flag is None else if_true if flag else if_false


def writes_day_first(language: str) -> bool:
    return subject(language, "sheet")["date.order"] == "day-month"


def _read_sheet(
    file: File, opened: Opened, choices: Choices, needs_dates: bool
) -> tuple[list[Reading], list[Problem]]:
    """Its games, and the notes on what was left out."""
    from .sheet import doubts, reader

    sheet = reader.read_sheet(opened, choices, file.games)
    if asked := doubts.first_doubt(opened, sheet, needs_dates):
        raise asked.error()
    if error := next((part.error for part in sheet.parts if part.error), None):
        raise error
    if not sheet.games and file.kind == "sheet":
        raise doubts.why_no_game(sheet)
    for found in sheet.two_way_dates if sheet.day_first is None else ():
        found.game = replace(found.game, date=None)
    readings = [
        Reading(found.game, tuple(found.notes), True, found.game.title or "").at(**part.tab)
        for part in sheet.parts
        for found in part.games
    ]
    return readings, doubts.left_out_notes(sheet)
