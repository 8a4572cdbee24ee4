"""Reads the cells of a LibreOffice workbook (.ods)."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ....problems import InputError
from ..cell import BLANKS, Cell, Tab, check_cell_count
from .archive import Archive, number_text


def read_ods(archive: Archive) -> Iterator[Tab]:
    content = archive.tree("content.xml")
    styles = content.findall(".//style/table-properties[@display='false']/..")
    hidden_styles = {style.get("name") for style in styles}
    for table in (table for each in content.iter("spreadsheet") for table in each.findall("table")):
        tab = Tab([], table.get("name", ""), table.get("style-name") in hidden_styles, [])
        line = column = count = 0
        for each in table.iter("table-column"):
            start, column = column, column + _repeats(each, "columns")
            if each.get("visibility") == "collapse":
                tab.hidden_columns.append(range(start, column))
        # Empty rows come with a count, often a million, and stay one.
        for row in table.iter("table-row"):
            texts, height = _texts(row, tab=tab.name, line=line + 1), _repeats(row, "rows")
            check_cell_count(count := count + len(texts) * height)
            for number in range(line + 1, line + height + 1) if texts else ():
                tab.rows.append({column: Cell(text, number) for column, text in texts.items()})
            line += height
        yield tab


def _repeats(element: Element, what: str) -> int:
    return max(int(element.get(f"number-{what}-repeated", 1)), 1)


def _texts(row: Element, **place: object) -> dict[int, str]:
    texts, column = dict[int, str](), 0
    for cell in row:
        text, width = _text(cell), _repeats(cell, "columns")
        if "formula" in cell.attrib and not (text or len(cell) or "string-value" in cell.attrib):
            raise InputError("workbook-formula", **place)
        if text and cell.tag == "table-cell":  # else a merged cell covers it
            check_cell_count(len(texts) + width)
            texts |= dict.fromkeys(range(column, column + width), text)
        column += width
    return texts


def _text(cell: Element) -> str:
    """Its saved value, or else its paragraphs. A number that is shown as TRUE is no score."""
    for space in cell.findall("p//s") + cell.findall("p//tab") + cell.findall("p//line-break"):
        space.text = " "
    shown = " ".join("".join(each.itertext()) for each in cell.findall("p")).strip(BLANKS)
    kind = cell.get("value-type")
    if kind in ("float", "currency") and "value" in cell.attrib and not shown.isalpha():
        return number_text(cell.attrib["value"])
    if kind == "date":
        return cell.get("date-value", "")[:19].replace("T", " ").removesuffix(" 00:00:00")
    if kind == "time" and (time := re.match(r"PT(\d\d?)H(\d\d)M", cell.get("time-value", ""))):
        return f"{time[1]}:{time[2]}"
    return cell.get("boolean-value", "").upper() or cell.get("string-value", shown).strip(BLANKS)
