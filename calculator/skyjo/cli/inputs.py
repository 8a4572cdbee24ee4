"""The files and links that a command is given, and the options that say how to read a sheet."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from dataclasses import replace

from ..formats.files import Reading, read_all
from ..formats.pasted_links import take_links
from ..formats.report import message_json
from ..formats.schema import Message
from ..formats.text import file_bytes
from ..games import RULEBOOKS
from ..problems import InputError, Verbatim
from ..rules import NUMBER_RANGES
from ..wording.catalogue import Catalogue
from .parser import UsageError, number_between

_STANDARD_INPUT = 0
# In each group, one flag at most may be given.
_SHEET_FLAGS = (
    ("counted", "before-doubling"),
    ("running-totals", "round-scores", "results"),
    ("day-first", "month-first"),
    ("skip-unread",),
)


def add_reading_options(parser: argparse.ArgumentParser, words: Catalogue) -> None:
    target = number_between(*NUMBER_RANGES["target"], words)
    parser.add_argument("--target", type=target, metavar="N", help=words.say("cli.target"))
    sheets = parser.add_argument_group(words.say("cli.sheet-options"))
    sheets.add_argument("--game", choices=list(RULEBOOKS), help=words.say("cli.game"))
    for flags in _SHEET_FLAGS:
        group = sheets.add_mutually_exclusive_group()
        for flag in flags:
            group.add_argument(f"--{flag}", action="store_true", help=words.say(f"cli.{flag}"))


def read_inputs(
    names: Sequence[str], options: argparse.Namespace, words: Catalogue, needs_dates: bool
) -> list[Reading]:
    """Every game of every file, in order. With several files, each message names its file."""
    readings: list[Reading] = []
    for name in names:
        is_link = bool(take_links(name)[0]) and not os.path.exists(name)
        content = name if is_link else file_bytes(_STANDARD_INPUT if name == "-" else name)
        place = {"file": Verbatim(name)} if len(names) > 1 else {}
        try:
            found = read_all(
                content,
                game=options.game,
                counted=_either(options.counted, options.before_doubling),
                running_totals=_either(options.running_totals, options.round_scores),
                results=options.results,
                day_first=_either(options.day_first, options.month_first),
                skip_unread=options.skip_unread,
                language=words.language,
                target=options.target,
                needs_dates=needs_dates,
            )
            readings += [_with_target(reading, options.target).at(**place) for reading in found]
        except InputError as error:
            raise error.at(**place) from None
    # A flag that changed nothing would let the user believe that it had.
    known = ("game", *(flag for flags in _SHEET_FLAGS for flag in flags))
    given = tuple(f"--{flag}" for flag in known if getattr(options, flag.replace("-", "_")))
    if given and not any(reading.is_sheet for reading in readings):
        raise UsageError("sheet-flags", flags=given, count=len(given))
    return readings


def _either(yes: bool, no: bool) -> bool | None:
    return yes if yes or no else None


def reading_warnings(reading: Reading, words: Catalogue) -> list[Message]:
    return [message_json(warning, words, reading.game.names) for warning in reading.warnings]


def _with_target(reading: Reading, target: int | None) -> Reading:
    if target is None:
        return reading
    game = reading.game
    rules = replace(game.rules, target=target, rounds=None)
    if "target" not in game.rulebook.house_rules:
        raise InputError("rule-not-in-game", key="target", allowed=(*game.rulebook.house_rules,))
    return replace(reading, game=replace(game, rules=rules))
