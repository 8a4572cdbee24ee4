"""LibreOffice's .ods."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ....problems import InputError
from ..cell import BLANKS, Cell, Row, Tab, check_cell_count
from .archive import Archive, Event, number_text


def read_ods(archive: Archive) -> list[Tab]:
    """Empty rows and cells come with a count, often a million, and are only counted."""
    tabs: list[Tab] = []
    texts: dict[int, str] = {}
    line = column = count = height = 0
    is_spreadsheet = False
    events = archive.events("content.xml")
    for kind, tag, fields in events:
        if (kind, tag) == ("close", "table-row") and tabs:
            check_cell_count(count := count + len(texts) * height)
            tabs[-1].rows.extend(_repeated(texts, line + 1, height))
            line += height
        elif kind != "open":
            continue
        elif tag == "spreadsheet":
            is_spreadsheet = True
        elif tag == "table" and is_spreadsheet:
            tabs.append(Tab([], fields.get("name", "")))
            line = 0
        elif tag == "table-row":
            texts, column, height = {}, 0, _count(fields, "number-rows-repeated")
        elif tag in ("table-cell", "covered-table-cell") and tabs:
            shown, width = _shown(events), _count(fields, "number-columns-repeated")
            if "formula" in fields and shown is None and not _saved_value(fields):
                raise InputError("workbook-formula", tab=tabs[-1].name, line=line + 1)
            if tag == "table-cell" and (text := _text(fields, shown or "")):
                check_cell_count(count + len(texts) + width)
                texts |= dict.fromkeys(range(column, column + width), text)
            column += width
    return tabs


def _count(fields: dict[str, str], key: str) -> int:
    return max(int(fields.get(key, 1)), 1)


def _repeated(texts: dict[int, str], first: int, height: int) -> Iterator[Row]:
    for line in range(first, first + height) if texts else ():
        yield {column: Cell(text, line) for column, text in texts.items()}


def _shown(events: Iterator[Event]) -> str | None:
    """Reads to the end of a cell, and gives its paragraphs, without its comments and drawings."""
    pieces: list[str] = []
    path: list[str] = []
    for kind, tag, _ in events:
        if kind == "close":
            if not path:
                break
            path.pop()
            continue
        if kind == "open":
            path.append(tag)
        if path[:1] == ["p"]:
            pieces.append(tag if kind == "text" else "" if tag in ("span", "a") else " ")
    return "".join(pieces).strip(BLANKS) if pieces else None


def _text(fields: dict[str, str], shown: str) -> str:
    """A number that is shown as a word, such as TRUE, is no score."""
    is_word = shown.isalpha() and fields.get("value-type") == "float"
    return shown if is_word else _saved_value(fields) or shown


def _saved_value(fields: dict[str, str]) -> str:
    kind = fields.get("value-type")
    if kind in ("float", "currency") and "value" in fields:
        return number_text(fields["value"])
    if kind == "date":
        return fields.get("date-value", "")[:19].replace("T", " ").removesuffix(" 00:00:00")
    if kind == "time" and (time := re.match(r"PT(\d\d?)H(\d\d)M", fields.get("time-value", ""))):
        return f"{time[1]}:{time[2]}"
    return fields.get("boolean-value", "").upper() or fields.get("string-value", "").strip(BLANKS)
