"""From a file to its text, in the encodings that editors and spreadsheets save."""

from __future__ import annotations

import codecs
import os
import re
from typing import IO, TypeAlias

from .. import validation
from ..limits import MAX_BACKUP_BYTES, MAX_FILE_BYTES, MEGABYTE
from ..problems import InputError, Verbatim

Source: TypeAlias = "bytes | str | os.PathLike[str] | IO[bytes] | IO[str]"
"""A file's Path, the open file, or its content. A str is always content."""

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE_BYTES = 400
_OPENING_LENGTH = 4096
_FILE_NAME = r"(?i)[^\n\t;,{]{1,500}\.(json|csv|tsv|txt|md|xlsx?|ods)"


def content_of(source: Source) -> bytes | str:
    if isinstance(source, os.PathLike):
        return file_bytes(os.fspath(source))
    if isinstance(source, str) and re.fullmatch(_FILE_NAME, source):
        raise InputError("name-for-content", value=Verbatim(source))
    content = source.read(MAX_BACKUP_BYTES + 1) if hasattr(source, "read") else source
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise validation.wrong_type("a file", "a Path, or its content as bytes or str", source)
    return content if isinstance(content, str) else bytes(content)


def file_bytes(path: str | int) -> bytes:
    """`path` may be a file descriptor. One byte past the largest limit is enough to refuse."""
    try:
        with open(path, "rb", closefd=isinstance(path, str)) as file:
            return file.read(MAX_BACKUP_BYTES + 1)
    except FileNotFoundError:
        raise InputError("file-not-found", value=Verbatim(path)) from None
    except (OSError, ValueError):
        raise InputError("file-unreadable", value=Verbatim(path)) from None


def opening(content: bytes | str) -> str:
    """The ASCII characters at the start of a file, in any encoding: enough to tell its kind."""
    start = content[:_OPENING_LENGTH]
    raw = start if isinstance(start, bytes) else start.encode(errors="ignore")
    return raw.decode("ascii", "ignore").replace("\0", "").lstrip()


def decode(content: bytes | str, limit: int = MAX_FILE_BYTES) -> str:
    size = len(content if isinstance(content, bytes) else content.encode(errors="replace"))
    if size > limit:
        raise InputError("file-too-large", limit=limit // MEGABYTE)
    if isinstance(content, str):
        return content.lstrip("\ufeff")
    for encoding in _likely_encodings(content):
        try:
            return content.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise InputError("not-text")


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    sample = content[:_SAMPLE_BYTES]
    # UTF-16 with no mark: digits and separators have one zero byte each.
    if sample.count(0) * 10 > len(sample):
        return ("utf-16-le" if sample[1::2].count(0) > sample[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1252")
