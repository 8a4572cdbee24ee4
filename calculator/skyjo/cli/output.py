"""Printing, whatever the terminal's encoding."""

from __future__ import annotations

import json
import sys
from typing import TextIO

from ..formats.schema import Message
from ..wording.catalogue import Catalogue

_PLAIN_SIGNS = str.maketrans("−–×’“”«»\u202f\u00a0·", "--x'" + '"' * 4 + "  -")


def print_text(text: str) -> None:
    print(_printable(text, sys.stdout))


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=not _is_unicode(sys.stdout)))


def print_bytes(content: bytes) -> None:
    if sys.stdout:
        sys.stdout.flush()
        sys.stdout.buffer.write(content)


def tell(key: str, message: Message, words: Catalogue) -> None:
    """Print an error or a warning to standard error."""
    if sys.stderr:  # when it is closed, print() would write into the report instead
        print(_printable(words.say(key, message=message["message"]), sys.stderr), file=sys.stderr)


def _is_unicode(stream: TextIO | None) -> bool:
    return ((stream and stream.encoding) or "utf-8").lower().startswith("utf")


def _printable(text: str, stream: TextIO | None) -> str:
    """A minus sign that a terminal cannot draw must not come out as a question mark."""
    return text if _is_unicode(stream) else text.translate(_PLAIN_SIGNS)
