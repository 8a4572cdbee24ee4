"""The `skyjo` command. Exit status: 0 done, 1 bad input, 2 bad usage."""

from __future__ import annotations

import argparse
import contextlib
import io
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn, TextIO

from .formats.files import read_file
from .formats.report import message_json, report_json
from .formats.schema import Message
from .games import RULEBOOKS
from .limits import MAX_FILE_BYTES
from .problems import InputError, Problem
from .rules import NUMBER_RANGES
from .scoring import score_game
from .wording.catalogue import Catalogue, catalogue, languages
from .wording.terminal import sheet_text

DEFAULT_PORT = 8150  # fixed, because a browser keeps games by address and port
_INTERRUPTED = 130
_STANDARD_OUTPUT = 1
_SHIPPED_SITE = Path(__file__).with_name("site")


class UsageError(InputError):
    """The command line itself is wrong."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        raise UsageError("bad-usage", detail=tuple(message.split(", ")))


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
        _tell("cli.error", message_json(failure, words), words)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _run(arguments: Sequence[str], words: Catalogue, site: Path) -> int:
    try:
        options = _parser(words).parse_args(arguments, argparse.Namespace(site=site))
        options.run(options, words)
    except InputError as error:
        message = message_json(error.problem, words)
        _tell("cli.error", message, words)
        if "--json" in arguments:
            _print_json({"error": message})
        return 2 if isinstance(error, UsageError) else 1
    return 0


def _language(arguments: Sequence[str]) -> str:
    """Found before parsing, so that help and usage errors are in that language too."""
    asked = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(arguments))
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wishes = [*reversed(asked), re.split(r"[_.@]", locale)[0]]
    return next((wish for wish in wishes if wish in languages()), "en")


def _parser(words: Catalogue) -> argparse.ArgumentParser:
    parser = _Parser(prog="skyjo", description=words.say("cli.about"), allow_abbrev=False)
    commands = parser.add_subparsers(required=True, metavar="{score,serve}")

    score = commands.add_parser("score", help=words.say("cli.score"), allow_abbrev=False)
    score.set_defaults(run=_score)
    score.add_argument("file", metavar="FILE", help=words.say("cli.file"))
    score.add_argument("--json", action="store_true", help=words.say("cli.json"))
    score.add_argument("--game", choices=list(RULEBOOKS), help=words.say("cli.game"))
    target = _number_between(*NUMBER_RANGES["target"], words)
    score.add_argument("--target", type=target, metavar="N", help=words.say("cli.target"))
    score.add_argument("--counted", action="store_true", help=words.say("cli.counted"))

    serve = commands.add_parser("serve", help=words.say("cli.serve"), allow_abbrev=False)
    serve.set_defaults(run=_serve)
    port = _number_between(0, 65535, words)
    serve.add_argument(
        "--port", type=port, default=DEFAULT_PORT, metavar="N", help=words.say("cli.port")
    )

    for command in (score, serve):
        command.add_argument("--lang", choices=languages(), help=words.say("cli.lang"))
    return parser


def _number_between(low: int, high: int, words: Catalogue) -> Callable[[str], int]:
    def number(typed: str) -> int:
        with contextlib.suppress(ValueError):
            if low <= int(typed) <= high:
                return int(typed)
        raise argparse.ArgumentTypeError(words.say("cli.range", low=low, high=high))

    return number


def _score(options: argparse.Namespace, words: Catalogue) -> None:
    reading = read_file(_contents(options.file), game=options.game, counted=options.counted)
    if not reading.is_sheet and (options.game or options.counted):
        raise UsageError("sheet-flags")
    game = reading.game
    if options.target is not None:
        if "target" not in game.rulebook.house_rules:
            raise InputError(
                "rule-not-in-game", key="target", allowed=(*game.rulebook.house_rules,)
            )
        game = replace(game, rules=replace(game.rules, target=options.target, rounds=None))

    report = report_json(game, words.language)
    report["warnings"][:0] = [
        message_json(warning, words, game.names) for warning in reading.warnings
    ]
    for warning in report["warnings"]:
        _tell("cli.warning", warning, words)
    if options.json:
        _print_json(report)
    else:
        print(_printable(sheet_text(game, score_game(game), words), sys.stdout))


def _serve(options: argparse.Namespace, words: Catalogue) -> None:
    from .server import serve

    if not options.site.is_dir():
        raise InputError("no-site")
    serve(options.site, options.port, words)


def _contents(path: str) -> bytes:
    # One byte past the limit is enough to refuse, however long the file is.
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError("file-not-found", value=path) from None
    except (OSError, ValueError):
        raise InputError("file-unreadable", value=path) from None


def _tell(key: str, message: Message, words: Catalogue) -> None:
    if sys.stderr:  # when it is closed, print() would write into the report instead
        print(_printable(words.say(key, message=message["message"]), sys.stderr), file=sys.stderr)


def _speaks_unicode(stream: TextIO | None) -> bool:
    return ((stream and stream.encoding) or "utf-8").lower().startswith("utf")


def _printable(text: str, stream: TextIO | None) -> str:
    """A minus sign that a terminal cannot draw must not come out as a question mark."""
    plain_signs = str.maketrans("−–×’“”«»\u202f\u00a0·", "--x'" + '"' * 4 + "  -")
    return text if _speaks_unicode(stream) else text.translate(plain_signs)


def _print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=not _speaks_unicode(sys.stdout)))
