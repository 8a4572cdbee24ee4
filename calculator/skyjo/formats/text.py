"""From bytes to text, in the encodings that editors and spreadsheets save."""

from __future__ import annotations

import codecs

from ..limits import MAX_FILE_BYTES, MEGABYTE
from ..problems import InputError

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


def opening(content: bytes | str) -> str:
    """The ASCII that a file starts with, in any encoding and at any size: enough for its kind."""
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
