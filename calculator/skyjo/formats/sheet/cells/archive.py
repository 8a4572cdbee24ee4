"""The XML inside a workbook, read within limits."""

import pyexpat
import re
import zipfile
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder

from ....limits import MAX_UNPACKED_BYTES, MAX_XML_ELEMENTS, MEGABYTE
from ....problems import InputError

# Excel writes each coloured cell, even if it is empty. One with an address can be skipped.
_EMPTY_CELL = re.compile(rb'<c r="[A-Z]{1,3}\d{1,7}"(?: [st]="\w{1,9}"){0,2} ?(?:/>|></c>)')


class Archive:
    """The limits hold for all of a workbook's parts together."""

    def __init__(self, file: zipfile.ZipFile) -> None:
        self._file, self.names = file, frozenset(file.namelist())
        self._bytes = self._elements = 0

    def read(self, name: str) -> bytes:
        entry = self._file.getinfo(name)
        if entry.flag_bits & 1:  # encrypted
            raise InputError("file-is-workbook", case="password")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("zipfile would unpack this method with no limit")
        self._count(size=entry.file_size)
        with self._file.open(entry) as part:
            return part.read(entry.file_size + 1)

    def tree(self, name: str) -> Element:
        """With no prefixes on its tags and attributes. A part that is missing is empty."""
        xml = _EMPTY_CELL.sub(b"", self.read(name)) if name in self.names else b"<none/>"
        # Four attributes count as one element.
        self._count(elements=xml.count(b"<") - xml.count(b"</") + xml.count(b"=") // 4)
        builder, parser = TreeBuilder(), pyexpat.ParserCreate()
        parser.StartDoctypeDeclHandler = _refuse_doctype
        # Reversed, so that the first of two attributes that differ only by prefix is kept.
        parser.StartElementHandler = lambda tag, fields: builder.start(
            _bare(tag), {_bare(key): fields[key] for key in reversed(fields)}
        )
        parser.EndElementHandler = lambda tag: builder.end(_bare(tag))
        parser.CharacterDataHandler = builder.data
        parser.Parse(xml, True)
        return builder.close()

    def _count(self, size: int = 0, elements: int = 0) -> None:
        self._bytes, self._elements = self._bytes + size, self._elements + elements
        if self._bytes > MAX_UNPACKED_BYTES or self._elements > MAX_XML_ELEMENTS:
            limit = MAX_UNPACKED_BYTES // MEGABYTE
            raise InputError("workbook-too-large", limit=limit, elements=MAX_XML_ELEMENTS)


def _bare(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse_doctype(*_: object) -> NoReturn:
    """Only a DOCTYPE can declare entities, so none is ever expanded. No spreadsheet writes one."""
    raise ValueError("document type")


def number_text(value: str) -> str:
    """A stored number as a spreadsheet shows it: 18 for 18.0, and for 17.999999999999996."""
    return f"{float(value) + 0:.12g}"
