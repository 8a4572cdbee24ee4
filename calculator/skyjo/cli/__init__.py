"""The `skyjo` command. Exit status: 0 done, 1 bad input, 2 bad usage.

A command is a module here with `add_arguments(parser, words)` and `run(options, words)`. Its line
of help is `cli.<name>` in the catalogue.
"""

from __future__ import annotations

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from .. import __version__
from ..formats.report import message_json
from ..problems import InputError, Problem
from ..wording.catalogue import Catalogue, catalogue, languages
from .output import print_json, tell
from .parser import Parser, UsageError
from .serve import DEFAULT_PORT

__all__ = ["DEFAULT_PORT", "UsageError", "main"]

COMMANDS = ("score", "convert", "standings", "simulate", "serve")

_INTERRUPTED = 130
_STANDARD_OUTPUT = 1
_SHIPPED_SITE = Path(__file__).parent.with_name("site")


def main(arguments: Sequence[str] | None = None, site: Path = _SHIPPED_SITE) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    words = catalogue(_language(arguments))
    try:
        status = _run(arguments, words, site)
        print(end="", flush=True)  # unlike sys.stdout.flush(), safe when the output is closed
    except OSError as error:
        # Python flushes again at exit, and would print the same error there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), _STANDARD_OUTPUT)
        if isinstance(error, BrokenPipeError):  # the reader, such as `head`, has seen enough
            return 0
        failure = Problem("system-error", {"detail": error.strerror})
        tell("cli.error", message_json(failure, words), words)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _run(arguments: Sequence[str], words: Catalogue, site: Path) -> int:
    try:
        options = _parse(arguments, words, site)
        options.run(options, words)
    except InputError as error:
        message = message_json(error.problem, words)
        tell("cli.error", message, words)
        if "--json" in arguments:
            print_json({"error": message})
        return 2 if isinstance(error, UsageError) else 1
    return 0


def _language(arguments: Sequence[str]) -> str:
    """Found before parsing, so that help and usage errors are in that language too."""
    asked = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(arguments))
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wishes = [*reversed(asked), re.split(r"[_.@]", locale)[0]]
    return next((wish for wish in wishes if wish in languages()), "en")


def _parse(arguments: Sequence[str], words: Catalogue, site: Path) -> argparse.Namespace:
    parser = Parser(words, prog="skyjo", description=words.say("cli.about"))
    parser.add_argument(
        "--version", action="version", version=f"skyjo {__version__}", help=words.say("cli.version")
    )
    commands = parser.add_subparsers(
        title=words.say("cli.commands"), prog="skyjo", dest="command", metavar="COMMAND"
    )
    for name in COMMANDS:
        module, about = import_module(f".{name}", __name__), words.say(f"cli.{name}")
        command = commands.add_parser(name, words=words, help=about, description=about)
        module.add_arguments(command, words)
        command.set_defaults(run=module.run, parser=command)
    for each in (parser, *commands.choices.values()):
        each.add_argument("--lang", choices=languages(), help=words.say("cli.lang"))

    options, extra = parser.parse_known_args(arguments, argparse.Namespace(site=site))
    # argparse takes only one run of file names, so those that follow an option come back here.
    if hasattr(options, "files") and not any(re.match("-.", word) for word in extra):
        options.files += extra
    elif extra:
        getattr(options, "parser", parser).refuse("unknown", given=" ".join(extra))
    if options.command is None:
        parser.refuse("no-command", allowed=", ".join(COMMANDS))
    return options
