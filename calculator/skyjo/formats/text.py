"""From a file to its text, in the encodings that editors and spreadsheets save."""

from __future__ import annotations

import codecs
import io
import json
import os
import re
from typing import IO, TypeAlias

from .. import validation
from ..limits import MAX_CHAT_BYTES, MAX_FILE_BYTES, MEGABYTE
from ..problems import InputError, Verbatim

Source: TypeAlias = "bytes | str | os.PathLike[str] | IO[bytes] | IO[str]"
"""A file's Path, the open file, or its content. A str is always content."""

_FILE_NAME = r"(?i)[^\n\t;,{]{1,500}\.(json|csv|tsv|txt|md|xlsx?|ods)"


def content_of(source: Source) -> bytes | str:
    if isinstance(source, os.PathLike):
        return file_bytes(os.fspath(source))
    if isinstance(source, str) and re.fullmatch(_FILE_NAME, source):
        raise InputError("name-for-content", value=Verbatim(source))
    if isinstance(source, io.TextIOWrapper) and _is_unread(source):
        source = source.buffer  # open() guessed an encoding, and an export is UTF-16
    try:
        content = source.read(MAX_CHAT_BYTES + 1) if hasattr(source, "read") else source
    except UnicodeDecodeError:
        raise InputError("not-text") from None
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise validation.wrong_type("a file", "a Path, or its content as bytes or str", source)
    return content if isinstance(content, str) else bytes(content)


def _is_unread(file: io.TextIOWrapper) -> bool:
    """Whether its bytes can be taken instead: none is read yet, and no encoding was chosen."""
    is_default = codecs.lookup(file.encoding).name in ("utf-8", "cp1252", "ascii")
    return is_default and (not file.seekable() or file.tell() == 0)


def file_bytes(path: str | int) -> bytes:
    """`path` may be a file descriptor. Reads one byte past the limit, to detect excess."""
    try:
        with open(path, "rb", closefd=isinstance(path, str)) as file:
            return file.read(MAX_CHAT_BYTES + 1)
    except FileNotFoundError:
        raise InputError("file-not-found", value=Verbatim(path)) from None
    except (OSError, ValueError):
        raise InputError("file-unreadable", value=Verbatim(path)) from None


def check_bytes(content: bytes | str, limit: int = MAX_FILE_BYTES) -> None:
    size = len(content if isinstance(content, bytes) else content.encode(errors="replace"))
    if size > limit:
        raise InputError("file-too-large", limit=limit // MEGABYTE)


def decode(content: bytes | str) -> str:
    """The one place where bytes become text: Unicode, or else Excel's plain CSV."""
    if isinstance(content, str):
        return content.lstrip("\ufeff")
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise InputError("not-text") from None
        return content.decode("cp1252", "replace")
