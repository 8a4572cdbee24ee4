"""`skyjo serve`: the site, on this machine."""

from __future__ import annotations

import argparse

from ..problems import InputError
from ..wording.catalogue import Catalogue
from .parser import number_between

DEFAULT_PORT = 8150  # fixed, because a browser keeps games by address and port


def add_arguments(parser: argparse.ArgumentParser, words: Catalogue) -> None:
    port = number_between(0, 65535, words)
    parser.add_argument(
        "--port", type=port, default=DEFAULT_PORT, metavar="N", help=words.say("cli.port")
    )


def run(options: argparse.Namespace, words: Catalogue) -> None:
    from ..server import serve  # slow to import, and only this command needs it

    if not options.site.is_dir():
        raise InputError("no-site")
    serve(options.site, options.port, words)
