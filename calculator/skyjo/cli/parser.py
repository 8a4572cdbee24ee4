"""argparse, with its help and its errors in the user's language."""

from __future__ import annotations

import argparse
import contextlib
import re
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from ..problems import InputError, Verbatim
from ..wording.catalogue import Catalogue

# argparse reports an error only as an English sentence. Each key is a `usage.*` of the catalogue.
_ERRORS = {
    "missing": r"the following arguments are required: (?P<name>.*)",
    "choice": r"argument (?P<name>\S+): invalid choice: '?(?P<given>.*?)'? "
    r"\(choose from (?P<allowed>.*)\)",
    "no-value": r"argument (?P<name>\S+): expected .* argument",
    "extra-value": r"argument (?P<name>\S+): ignored explicit argument .*",
    "conflict": r"argument (?P<name>\S+): not allowed with argument (?P<other>\S+)",
    "value": r"argument (?P<name>\S+): invalid \S+ value: '?(?P<given>.*?)'?",
    "argument": r"argument (?P<name>\S+): (?P<detail>.*)",
    "other": r"(?P<detail>.*)",
}


class UsageError(InputError):
    """The command line itself is wrong."""


class Parser(argparse.ArgumentParser):
    def __init__(self, words: Catalogue, **settings: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **settings)
        self.words = words
        self._positionals.title = words.say("cli.arguments")
        self._optionals.title = words.say("cli.options")
        self.add_argument("-h", "--help", action="help", help=words.say("cli.help"))

    def format_usage(self) -> str:
        return super().format_usage().replace("usage:", self.words.say("cli.usage"), 1)

    def format_help(self) -> str:
        return super().format_help().replace("usage:", self.words.say("cli.usage"), 1)

    def error(self, message: str) -> NoReturn:
        matches = ((key, re.fullmatch(form, message, re.DOTALL)) for key, form in _ERRORS.items())
        key, facts = next((key, found.groupdict()) for key, found in matches if found)
        if "allowed" in facts:
            facts["allowed"] = facts["allowed"].replace("'", "")
        self.refuse(key, **facts)

    def refuse(self, key: str, **facts: object) -> NoReturn:
        """Print the usage line, and raise the error that `usage.<key>` words."""
        self.print_usage(sys.stderr)
        raise UsageError("bad-usage", detail=Verbatim(self.words.say(f"usage.{key}", **facts)))


def number_between(low: int, high: int, words: Catalogue) -> Callable[[str], int]:
    """An argparse `type` for a whole number."""

    def number(typed: str) -> int:
        with contextlib.suppress(ValueError):
            if low <= int(typed) <= high:
                return int(typed)
        raise argparse.ArgumentTypeError(words.say("cli.range", low=low, high=high, given=typed))

    return number
