"""The files and links that a command is given, and the options that say how to read a sheet."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from ..formats.files import Reading, read_all
from ..formats.pasted_links import links_in
from ..formats.report import message_json
from ..formats.schema import Message
from ..formats.text import file_bytes
from ..games import RULEBOOKS
from ..problems import QUESTION, InputError, Verbatim
from ..rules import NUMBER_RANGES
from ..wording.catalogue import Catalogue
from .parser import UsageError, number_between

_STANDARD_INPUT = 0
_SHEET_FLAGS = ("--game", "--counted", "--running-totals", "--round-scores", "--results")
_NUMBERS_FLAGS = "--running-totals, --round-scores"
# The flags that answer a warning, by its code and case. The page has controls for these instead.
_FLAGS = {
    (QUESTION, None): _NUMBERS_FLAGS,
    (QUESTION, "running"): _NUMBERS_FLAGS,
    (QUESTION, "results"): "--results, --round-scores",
    (QUESTION, "after-end"): "--target",
    ("sheet-running-totals", None): "--round-scores",
    ("sheet-maybe-doubled", None): "--counted",
    ("sheet-game-in-title", None): "--game",
    ("sheet-maybe-other-game", None): "--game {game}",
}


def add_reading_options(parser: argparse.ArgumentParser, words: Catalogue) -> None:
    target = number_between(*NUMBER_RANGES["target"], words)
    parser.add_argument("--target", type=target, metavar="N", help=words.say("cli.target"))
    sheets = parser.add_argument_group(words.say("cli.sheet-options"))
    sheets.add_argument("--game", choices=list(RULEBOOKS), help=words.say("cli.game"))
    sheets.add_argument("--counted", action="store_true", help=words.say("cli.counted"))
    numbers = sheets.add_mutually_exclusive_group()
    for flag in ("running-totals", "round-scores", "results"):
        numbers.add_argument(f"--{flag}", action="store_true", help=words.say(f"cli.{flag}"))


def read_inputs(
    names: Sequence[str], options: argparse.Namespace, words: Catalogue
) -> list[Reading]:
    """Every game of every file, in order. With several files, each message names its file."""
    readings: list[Reading] = []
    running = options.running_totals or (False if options.round_scores else None)
    for name in names:
        is_link = bool(links_in(name)) and not os.path.exists(name)
        content = name if is_link else file_bytes(_STANDARD_INPUT if name == "-" else name)
        place = {"file": Verbatim(name)} if len(names) > 1 else {}
        try:
            found = read_all(
                content,
                game=options.game,
                counted=options.counted,
                running_totals=running,
                results=options.results,
                language=words.language,
                target=options.target,
            )
            readings += [_with_target(reading, options.target).at(**place) for reading in found]
        except InputError as error:
            raise error.at(**place) from None
    flags = tuple(flag for flag in _SHEET_FLAGS if getattr(options, flag[2:].replace("-", "_")))
    if flags and not any(reading.is_sheet for reading in readings):
        raise UsageError("sheet-flags", flags=flags, count=len(flags))
    return readings


def reading_warnings(reading: Reading, words: Catalogue) -> list[Message]:
    messages = []
    for warning in reading.warnings:
        messages.append(said := message_json(warning, words, reading.game.names))
        if flags := _FLAGS.get((warning.code, cast("str | None", warning.facts.get("case")))):
            flags = flags.format_map(warning.facts)
            said["message"] = words.say("cli.hint", message=said["message"], flags=flags)
    return messages


def _with_target(reading: Reading, target: int | None) -> Reading:
    if target is None:
        return reading
    game = reading.game
    rules = replace(game.rules, target=target, rounds=None)
    if "target" not in game.rulebook.house_rules:
        raise InputError("rule-not-in-game", key="target", allowed=(*game.rulebook.house_rules,))
    return replace(reading, game=replace(game, rules=rules))
