"""The XML inside a workbook, read within limits. The browser's Python has no ElementTree."""

from __future__ import annotations

import pyexpat
import re
import zipfile
from collections.abc import Iterator
from typing import IO, Literal, NoReturn

from ....limits import MAX_UNPACKED_BYTES, MAX_XML_ELEMENTS, MEGABYTE
from ....problems import InputError

Event = tuple[Literal["open", "close", "text"], str, dict[str, str]]
"""A tag and its attributes, without their prefixes; or some text."""

_CHUNK = 256 * 1024
# Excel writes each coloured cell, even if it is empty. One with an address can be skipped.
_EMPTY_CELL = re.compile(rb'<c r="[A-Z]{1,3}\d{1,7}"(?: [st]="\w{1,9}"){0,2} ?(?:/>|></c>)')


class Archive:
    """The limits hold for all of a workbook's parts together."""

    def __init__(self, file: zipfile.ZipFile) -> None:
        self._file = file
        self.names = frozenset(file.namelist())
        self._bytes = self._elements = 0

    def _open(self, name: str) -> IO[bytes]:
        entry = self._file.getinfo(name)
        if entry.flag_bits & 1:  # encrypted
            raise InputError("file-is-workbook", case="password")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("zipfile would unpack this method with no limit")
        self._bytes += entry.file_size  # zipfile never gives more than the entry declares
        self._check_size()
        return self._file.open(entry)

    def read(self, name: str) -> bytes:
        with self._open(name) as part:
            return part.read(MAX_UNPACKED_BYTES)

    def events(self, name: str) -> Iterator[Event]:
        found: list[Event] = []

        def opened(tag: str, attributes: dict[str, str]) -> None:
            self._elements += 1 + len(attributes) // 4  # four attributes count as one element
            # Reversed, so that the first of two attributes that differ only by prefix is kept.
            bare = {key.rpartition(":")[2]: attributes[key] for key in reversed(attributes)}
            found.append(("open", tag.rpartition(":")[2], bare))

        parser = pyexpat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = opened
        parser.EndElementHandler = lambda tag: found.append(("close", tag.rpartition(":")[2], {}))
        parser.CharacterDataHandler = lambda text: found.append(("text", text, {}))
        with self._open(name) as part:
            while True:
                chunk = part.read(_CHUNK)
                # A tag that fills a whole chunk could hold a million attributes.
                if len(chunk) == _CHUNK and b"<" not in chunk:
                    raise ValueError("endless tag or text")
                try:
                    parser.Parse(_EMPTY_CELL.sub(b"", chunk), not chunk)
                except pyexpat.ExpatError as error:
                    raise ValueError(error) from None
                self._check_size()
                yield from found
                found.clear()
                if not chunk:
                    return

    def _check_size(self) -> None:
        if self._bytes > MAX_UNPACKED_BYTES or self._elements > MAX_XML_ELEMENTS:
            limit = MAX_UNPACKED_BYTES // MEGABYTE
            raise InputError("workbook-too-large", limit=limit, elements=MAX_XML_ELEMENTS)


def _refuse_doctype(*_: object) -> NoReturn:
    """Only a DOCTYPE can declare entities, so none is ever expanded. No spreadsheet writes one."""
    raise ValueError("document type")


def number_text(value: str) -> str:
    """A stored number as a spreadsheet shows it: 18 for 18.0, and for 17.999999999999996."""
    return f"{float(value) + 0:.12g}"
