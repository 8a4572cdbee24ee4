"""`skyjo standings`: who is winning, over the games of some files."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from datetime import date

from ..formats.report import message_json
from ..identity import compare, distinct, identities
from ..problems import Problem
from ..ranking import rank_players, standings
from ..wording.catalogue import Catalogue
from ..wording.standings import standings_table
from .inputs import add_reading_options, read_inputs, reading_warnings
from .output import print_json, print_text, tell


def add_arguments(parser: argparse.ArgumentParser, words: Catalogue) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=words.say("cli.file"))
    for flag in ("since", "until"):
        parser.add_argument(
            f"--{flag}", type=_day(words), metavar="DATE", help=words.say(f"cli.{flag}")
        )
    parser.add_argument("--json", action="store_true", help=words.say("cli.json"))
    add_reading_options(parser, words)


def run(options: argparse.Namespace, words: Catalogue) -> None:
    readings = read_inputs(options.files, options, words, bool(options.since or options.until))
    games = [reading.game for reading in readings]
    warnings = [warning for reading in readings for warning in reading_warnings(reading, words)]
    for counted, *copies in distinct(games):
        if any(not identities(c) or compare(c, counted) == "differs" for c in copies):
            problem = Problem("counted-once", {"names": counted.names, "count": len(copies) + 1})
            warnings.append(message_json(problem, words))
    for warning in warnings:
        tell("cli.warning", warning, words)
    if options.json:
        print_json(standings(games, since=options.since, until=options.until))
    else:
        print_text(standings_table(rank_players(games, options.since, options.until), words))


def _day(words: Catalogue) -> Callable[[str], date]:
    def day(typed: str) -> date:
        try:
            return date.fromisoformat(typed)
        except ValueError:
            raise argparse.ArgumentTypeError(words.say("cli.day", given=typed)) from None

    return day
