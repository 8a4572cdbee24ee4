"""Reads the cells of a LibreOffice workbook (.ods)."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ....problems import InputError
from ..cell import BLANKS, Cell, Row, Tab, check_cell_count
from .archive import Archive, Event, number_text


def read_ods(archive: Archive) -> list[Tab]:
    tabs: list[Tab] = []
    hidden_styles: set[str] = set()
    style, is_spreadsheet, cell_count = "", False, 0
    events = archive.events("content.xml")
    for tag, fields in ((tag, fields) for kind, tag, fields in events if kind == "open"):
        if tag == "style":
            style = fields.get("name", "")
        elif tag == "table-properties" and fields.get("display") == "false":
            hidden_styles.add(style)
        elif tag == "spreadsheet":
            is_spreadsheet = True
        elif tag == "table" and is_spreadsheet:
            tab = Tab([], fields.get("name", ""), fields.get("style-name") in hidden_styles)
            cell_count = _fill(tab, events, cell_count)
            tabs.append(tab)
    return tabs


def _fill(tab: Tab, events: Iterator[Event], cell_count: int) -> int:
    """Reads to the end of a tab. Empty rows come with a count, often a million, and stay one."""
    line = column = 0
    for kind, tag, fields in events:
        if (kind, tag) == ("close", "table"):
            break
        if (kind, tag) == ("open", "table-column"):
            start, column = column, column + _repeat_count(fields, "number-columns-repeated")
            if fields.get("visibility") == "collapse":
                tab.hidden_columns.append(range(start, column))
        elif (kind, tag) == ("open", "table-row"):
            texts = _texts(events, cell_count, tab=tab.name, line=line + 1)
            height = _repeat_count(fields, "number-rows-repeated")
            check_cell_count(cell_count := cell_count + len(texts) * height)
            tab.rows.extend(_repeated(texts, line + 1, height))
            line += height
    return cell_count


def _texts(events: Iterator[Event], cell_count: int, **place: object) -> dict[int, str]:
    """Reads to the end of a row."""
    texts: dict[int, str] = {}
    column = 0
    for kind, tag, fields in events:
        if (kind, tag) == ("close", "table-row"):
            break
        if kind == "open" and tag in ("table-cell", "covered-table-cell"):
            shown, width = _shown(events), _repeat_count(fields, "number-columns-repeated")
            is_saved = shown is not None or "string-value" in fields or _saved_value(fields)
            if "formula" in fields and not is_saved:
                raise InputError("workbook-formula", **place)
            if tag == "table-cell" and (text := _text(fields, shown or "")):
                check_cell_count(cell_count + len(texts) + width)
                texts |= dict.fromkeys(range(column, column + width), text)
            column += width
    return texts


def _repeat_count(fields: dict[str, str], key: str) -> int:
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
