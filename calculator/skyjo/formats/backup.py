"""Reads and writes backups: JSON files that hold many games."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Container, Sequence
from itertools import count

from .. import validation
from ..game import Game
from ..limits import MAX_BACKUP_BYTES, MAX_BACKUP_GAMES
from ..problems import InputError
from . import strict_json
from .game_file import FORMAT, check_format, compact_game, format_of, game_from_dict
from .text import check_bytes, decode

_HEAD = '{{"format": {}, "games": [\n'
_BETWEEN = ",\n"
_TAIL = "\n]}\n"
_GAMES_KEY = r'[{,]\s*"games"\s*:\s*'


def write_backups(games: Sequence[Game]) -> list[str]:
    """The text of each file, one game a line. There are several only past the limits."""
    files: list[list[str]] = [[]]
    formats = [1]
    room = capacity = MAX_BACKUP_BYTES - len(_HEAD.format(FORMAT) + _TAIL)
    for game in games:
        line = compact_game(game)
        size = len(line.encode()) + len(_BETWEEN)
        if size > room or len(files[-1]) == MAX_BACKUP_GAMES:
            files.append([])
            formats.append(1)
            room = capacity
        files[-1].append(line)
        formats[-1] = max(formats[-1], format_of(game))
        room -= size
    return [
        _HEAD.format(number) + _BETWEEN.join(lines) + _TAIL
        for number, lines in zip(formats, files, strict=True)
    ]


def is_backup(start: str) -> bool:
    """Judged from the first few lines alone."""
    return start.startswith("{") and re.search(_GAMES_KEY, start) is not None


def read_backup(content: bytes | str) -> list[Game]:
    """One invalid game refuses the whole file, so that none is lost unnoticed."""
    check_bytes(content, MAX_BACKUP_BYTES)
    text = decode(content)
    try:
        fields = strict_json.parse(text)
    except InputError as error:
        if error.code == "not-json":  # nobody edits a backup, so a place in it would not help
            raise InputError("not-json", case="backup") from None
        raise
    if not isinstance(fields, dict) or "games" not in fields:
        raise InputError("not-a-backup")
    check_format(fields)
    written = validation.sequence(
        validation.mapping(fields, "games", ["format", "games"])["games"], "games"
    )
    if len(written) > MAX_BACKUP_GAMES:
        raise InputError("too-many-games", limit=MAX_BACKUP_GAMES)
    games = []
    for index, value in enumerate(written):
        try:
            games.append(game_from_dict(value))
        except InputError as error:
            raise error.at(line=_line_of_game(text, index)) from None
    return games


def derived_id(game: Game) -> str:
    """An id made from the keys of format 1, and a result with its date. No other key counts.

    Games are compared on their content, so a collision is safe.
    """
    bare = Game(
        game.players,
        game.rounds,
        game=game.game,
        rules=game.rules,
        stopped=game.stopped,
        created=game.created,
        result=game.result,
        date=None if game.result is None else game.date,
    )
    raw = compact_game(bare).encode()
    # Two checksums make 64 bits without shipping hashlib to the page.
    return f"{zlib.crc32(raw):08x}{zlib.crc32(raw[::-1]):08x}"


def free_id(wanted: str, taken: Container[str]) -> str:
    ids = (f"{wanted}-{copy}" if copy else wanted for copy in count())
    return next(free for free in ids if free not in taken)


def _line_of_game(text: str, index: int) -> int:
    """Where a game starts in a backup that is known to be valid JSON."""
    # Before the list there is only the number of the format, so the first bracket is its own.
    position = text.index("[")
    gap, decoder = re.compile(r"\s*[\[,]\s*"), json.JSONDecoder()
    for skipped in range(index + 1):
        if skipped:
            position = decoder.raw_decode(text, position)[1]
        before_game = gap.match(text, position)
        assert before_game is not None
        position = before_game.end()
    return strict_json.place_of(text, position)[0]
