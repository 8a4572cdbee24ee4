"""`skyjo convert`: a game in another format, as the page would save it."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from ..formats import backup, link
from ..formats.game_file import dump_game
from ..game import Game
from ..limits import MAX_BACKUP_GAMES
from ..problems import InputError
from ..wording.catalogue import Catalogue
from .inputs import add_reading_options, read_inputs, reading_warnings
from .output import print_bytes, tell
from .parser import number_between


def add_arguments(parser: argparse.ArgumentParser, words: Catalogue) -> None:
    parser.add_argument("file", metavar="FILE", help=words.say("cli.file"))
    parser.add_argument(
        "--to", required=True, choices=("json", "csv", "link"), help=words.say("cli.to")
    )
    parser.add_argument("--url", help=words.say("cli.url"))
    number = number_between(1, MAX_BACKUP_GAMES, words)
    parser.add_argument("--pick", type=number, metavar="N", help=words.say("cli.pick"))
    add_reading_options(parser, words)


def run(options: argparse.Namespace, words: Catalogue) -> None:
    if options.url is not None and options.to != "link":
        options.parser.refuse("url-without-link")
    readings = read_inputs([options.file], options, words, needs_dates=True)
    if options.pick:
        if options.pick > len(readings):
            raise InputError("no-such-game", number=options.pick, count=len(readings))
        readings = [readings[options.pick - 1]]
    content = _converted([reading.game for reading in readings], options, words.language)
    for reading in readings:
        for warning in reading_warnings(reading, words):
            tell("cli.warning", warning, words)
    print_bytes(content)


def _converted(games: Sequence[Game], options: argparse.Namespace, language: str) -> bytes:
    if options.to == "link":
        address = (options.url or "").partition("#")[0]
        lines = "".join(f"{address}#game={link.pack(game)}\n" for game in games)
        return lines.encode(errors="replace")
    if len(games) != 1:
        backups = backup.write_backups(games) if options.to == "json" else []
        if len(backups) != 1:
            raise InputError("pick-a-game", count=len(games))
        return backups[0].encode()
    if options.to == "json":
        return dump_game(games[0]).encode()
    from ..formats.sheet.writer import write_sheet  # slow to import, and only this format needs it

    return write_sheet(games[0], language)
