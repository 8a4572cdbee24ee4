"""Reads the cells of an Excel workbook (.xlsx)."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from ....problems import InputError
from ..cell import BLANKS, Cell, Row, Tab, check_cell_count
from .archive import Archive, number_text

_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}  # Excel's own
_TRUE = ("1", "true")


def read_xlsx(archive: Archive) -> Iterator[Tab]:
    book, date_styles = archive.tree("xl/workbook.xml"), _date_styles(archive.tree("xl/styles.xml"))
    strings = [_string(item) for item in archive.tree("xl/sharedStrings.xml").iter("si")]
    is_1904 = any(each.get("date1904") in _TRUE for each in book.iter("workbookPr"))
    day_zero = datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 30)
    parts = {each.get("Id"): each.attrib for each in archive.tree("xl/_rels/workbook.xml.rels")}
    for listed in book.iter("sheet"):
        tab = archive.tree("xl/" + parts[listed.attrib["id"]]["Target"].removeprefix("/xl/"))
        name, rows = listed.attrib["name"], dict[int, Row]()
        for line, column, cell in _cells(tab, name):
            is_date = cell.get("s", "0") in date_styles
            if text := _text(cell, strings, day_zero if is_date else None):
                rows.setdefault(line, {})[column] = Cell(text, line)
        _clear_covered(rows, [merged.attrib["ref"] for merged in tab.iter("mergeCell")])
        # Hidden rows stay, as a filter hides real rounds.
        columns = [each.attrib for each in tab.iter("col") if each.get("hidden") in _TRUE]
        hidden = [range(int(each["min"]), int(each["max"]) + 1) for each in columns]
        filled = [dict(sorted(row.items())) for _, row in sorted(rows.items()) if row]
        yield Tab(filled, name, listed.get("state", "visible") != "visible", hidden)


def _string(item: Element) -> str:
    """Plain, or in styled runs. Its phonetic guide is left out."""
    return "".join(part.text or "" for part in item.findall("t") + item.findall("r/t"))


def _date_styles(styles: Element) -> set[str]:
    """A date is stored as a number, and only its cell's style tells."""
    formats = set(map(str, _DATE_FORMATS))
    for each in styles.findall("numFmts/numFmt"):
        # Quoted text, a colour, and what follows a backslash, _ or * are only decoration.
        code = re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", each.get("formatCode", "")[:255])
        if re.search(r"(?i)[dmyhs]", code) and not re.search(r"(?i)general|standard", code):
            formats.add(each.attrib["numFmtId"])
    used = enumerate(styles.findall("cellXfs/xf"))
    return {str(index) for index, style in used if style.get("numFmtId") in formats}


def _cells(tab: Element, name: str) -> Iterator[tuple[int, int, Element]]:
    line = 0
    for row in tab.findall("sheetData/row"):
        line, column = int(row.get("r", line + 1)), 0
        for cell in row.findall("c"):
            column = _position(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
            is_saved = cell.findtext("v") or cell.get("t") in ("s", "str", "inlineStr")
            if cell.find("f") is not None and not is_saved:
                raise InputError("workbook-formula", line=line, tab=name)
            yield line, column, cell


def _position(reference: str) -> tuple[int, int]:
    """The row and the column of "B7", both from 1."""
    ((letters, digits),) = re.findall(r"^([A-Z]{1,3})(\d+)$", reference)
    column = sum((ord(c) - ord("A") + 1) * 26**i for i, c in enumerate(reversed(letters)))
    return int(digits), column


def _clear_covered(rows: dict[int, Row], spans: list[str]) -> None:
    """Deletes the values that merged cells hide."""
    steps = 0
    for first, _, last in (span.partition(":") for span in spans):
        (top, left), (bottom, right) = _position(first), _position(last or first)
        lines = range(top, bottom + 1) if bottom - top < len(rows) else list(rows)
        touched = [(line, column) for line in lines for column in rows.get(line, ())]
        check_cell_count((steps := steps + len(touched) + len(lines)) // 20)  # this bounds the work
        for line, column in touched:
            if top <= line <= bottom and left <= column <= right and (line, column) != (top, left):
                del rows[line][column]


def _text(cell: Element, strings: list[str], day_zero: datetime | None) -> str:
    """`day_zero` is given for a cell that has the style of a date."""
    kind, inline = cell.get("t", "n"), "".join(map(_string, cell.findall("is")))
    value = inline or cell.findtext("v")
    if not value or kind != "n":
        value = strings[int(value)] if value and kind == "s" else value or ""
        return ("TRUE" if value == "1" else "FALSE") if kind == "b" else value.strip(BLANKS)
    if day_zero is None or not 0 <= float(value) < 1e6:
        return number_text(value)
    moment = day_zero + timedelta(seconds=round(float(value) * 24 * 60 * 60))
    return f"{moment:%H:%M}" if float(value) < 1 else str(moment).removesuffix(" 00:00:00")
