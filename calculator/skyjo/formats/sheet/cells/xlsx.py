"""Reads the cells of an Excel workbook (.xlsx)."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from ....problems import InputError
from ..cell import BLANKS, Cell, Row, Tab, check_cell_count
from .archive import Archive, Event, number_text

_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}  # Excel's own
_SECONDS_A_DAY = 24 * 60 * 60


@dataclass(frozen=True)
class _Shared:
    """What the cells of every tab refer to."""

    strings: list[str]
    date_styles: set[str]
    day_zero: datetime


def read_xlsx(archive: Archive) -> list[Tab]:
    book = [(tag, fields) for tag, fields in _start_tags(archive, "xl/workbook.xml")]
    is_1904 = any(fields.get("date1904") in ("1", "true") for _, fields in book)
    day_zero = datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 30)
    shared = _Shared(list(_strings(archive)), _date_styles(archive), day_zero)
    parts = {
        fields["Id"]: "xl/" + fields["Target"].removeprefix("/xl/")
        for tag, fields in _start_tags(archive, "xl/_rels/workbook.xml.rels")
        if tag == "Relationship"
    }
    tabs, count = [], 0
    for fields in (fields for tag, fields in book if tag == "sheet"):
        try:
            rows, hidden = _cells(archive, parts[fields["id"]], shared, count)
        except InputError as error:
            raise error.at(tab=fields["name"]) from None
        count += sum(map(len, rows))
        tabs.append(Tab(rows, fields["name"], fields.get("state", "visible") != "visible", hidden))
    return tabs


def _start_tags(archive: Archive, name: str) -> Iterator[tuple[str, dict[str, str]]]:
    if name in archive.names:
        yield from ((tag, fields) for kind, tag, fields in archive.events(name) if kind == "open")


def _strings(archive: Archive) -> Iterator[str]:
    name = "xl/sharedStrings.xml"
    pieces: list[str] = []
    is_text = is_phonetic = False
    for kind, tag, _ in archive.events(name) if name in archive.names else ():
        if kind == "text":
            pieces += [tag] if is_text and not is_phonetic else []
        elif tag == "t":
            is_text = kind == "open"
        elif tag == "rPh":
            is_phonetic = kind == "open"
        elif (kind, tag) == ("close", "si"):
            yield "".join(pieces).strip(BLANKS)
            pieces = []


def _date_styles(archive: Archive) -> set[str]:
    """A date is stored as a number, and only its cell's style tells."""
    formats, styles, section = set(map(str, _DATE_FORMATS)), [], ""
    for tag, fields in _start_tags(archive, "xl/styles.xml"):
        if tag == "numFmt" and section != "dxfs":  # those are for conditional formatting
            # Quoted text, a colour, and what follows a backslash, _ or * are only decoration.
            code = re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", fields.get("formatCode", "")[:255])
            if re.search(r"(?i)[dmyhs]", code) and not re.search(r"(?i)general|standard", code):
                formats.add(fields["numFmtId"])
        elif tag in ("cellXfs", "cellStyleXfs", "dxfs"):
            section = tag
        elif tag == "xf" and section == "cellXfs":
            styles.append(fields.get("numFmtId"))
    return {str(index) for index, style in enumerate(styles) if style in formats}


def _cells(
    archive: Archive, part: str, shared: _Shared, count: int
) -> tuple[list[Row], list[range]]:
    """The rows of one tab, and its hidden columns. Hidden rows stay: filters hide real rounds."""
    rows: dict[int, Row] = {}
    hidden: list[range] = []
    line = column = merge_steps = 0
    events = archive.events(part)
    for tag, fields in ((tag, fields) for kind, tag, fields in events if kind == "open"):
        if tag == "row":
            line, column = int(fields.get("r", line + 1)), 0
        elif tag == "col" and fields.get("hidden") in ("1", "true"):
            hidden.append(range(int(fields["min"]), int(fields["max"]) + 1))
        elif tag == "mergeCell":
            merge_steps += _clear_covered(rows, fields["ref"], merge_steps)
        elif tag == "c":
            column = _position(fields["r"])[1] if "r" in fields else column + 1
            if (value := _value(events, fields, line)) and (text := _text(value, fields, shared)):
                check_cell_count(count := count + 1)
                rows.setdefault(line, {})[column] = Cell(text, line)
    return [dict(sorted(row.items())) for _, row in sorted(rows.items()) if row], hidden


def _value(events: Iterator[Event], cell: dict[str, str], line: int) -> str:
    """Reads to the end of a cell. It may hold its text twice: in <v>, and inline in <t>."""
    texts: dict[str, str] = {}
    inside = ""
    for kind, tag, _ in events:
        if (kind, tag) == ("close", "c"):
            break
        if kind == "text":
            texts[inside] = texts.get(inside, "") + tag
        else:
            inside = tag if kind == "open" else ""
            texts.setdefault(inside, "")
    inline, saved = texts.get("t", ""), texts.get("v", "")
    if "f" in texts and not (saved or inline) and cell.get("t") not in ("s", "str", "inlineStr"):
        raise InputError("workbook-formula", line=line)
    return (inline or saved) if cell.get("t") == "inlineStr" else (saved or inline)


def _position(reference: str) -> tuple[int, int]:
    """The row and the column of "B7", both from 1."""
    letters = reference.rstrip("0123456789")
    if len(letters) > 3:
        raise ValueError(reference)
    column = sum((ord(c) - ord("A") + 1) * 26**i for i, c in enumerate(reversed(letters)))
    return int(reference[len(letters) :]), column


def _clear_covered(rows: dict[int, Row], span: str, steps_so_far: int) -> int:
    """Deletes the values that a merged cell hides. Returns the steps taken, which are limited."""
    first, _, last = span.partition(":")
    (top, left), (bottom, right) = _position(first), _position(last or first)
    lines = range(top, bottom + 1) if bottom - top < len(rows) else list(rows)
    touched = [(line, column) for line in lines for column in rows.get(line, ())]
    check_cell_count((steps_so_far + len(touched) + len(lines)) // 20)  # 20 steps count as a cell
    for line, column in touched:
        if top <= line <= bottom and left <= column <= right and (line, column) != (top, left):
            del rows[line][column]
    return len(touched) + len(lines)


def _text(value: str, cell: dict[str, str], shared: _Shared) -> str:
    kind = cell.get("t", "n")
    if kind == "s":
        return shared.strings[int(value)]
    if kind == "b":
        return "TRUE" if value == "1" else "FALSE"
    if kind != "n":
        return value.strip(BLANKS)
    if cell.get("s", "0") not in shared.date_styles or not 0 <= float(value) < 1e6:
        return number_text(value)
    moment = shared.day_zero + timedelta(seconds=round(float(value) * _SECONDS_A_DAY))
    if float(value) < 1:
        return f"{moment:%H:%M}"
    return moment.isoformat(" ").removesuffix(" 00:00:00")
