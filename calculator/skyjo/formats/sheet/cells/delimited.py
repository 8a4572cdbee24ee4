"""Cells from CSV, pasted cells or a Markdown table, whatever the separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ....limits import MAX_CELLS, MAX_LINE_LENGTH
from ....problems import InputError
from ..cell import BLANKS, Cell, Row, check_cell_count, first_cell
from ..dates import may_be_date
from ..labels import LONGEST_LABEL, game_number, means, round_number
from ..scores import is_name, score_or_none

_SEPARATORS = "\t;,|"  # on a tie the first wins, as a comma may be a decimal one
_SAMPLE_ROWS, _SAMPLE_LENGTH = 50, 20_000
_WORDS_AND_SCORE = re.compile(r"(.*?\w.*?)(?: ?[:=] ?|[.)] | )[-+−(]*\d{1,3}\W*")


def read_delimited(text: str) -> list[Row] | None:
    """None if no separator makes a table of the text, which is then a note."""
    if between_quotes := re.match(rf'"[^"\n]*"([{_SEPARATORS}])"', text):
        return list(_rows(text, between_quotes[1]))  # an export's names may hold other separators
    separators = _SEPARATORS
    if declared := re.match(r'\s*"?sep=([^\w\n"])"?[\t;, ]*(?=\n|$)', text, re.IGNORECASE):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        # A spreadsheet may keep this line as a cell, then save with a separator of its own.
        separators = declared[1].strip(" ") + _SEPARATORS
    samples = {each: _sample(text.lstrip(BLANKS + _SEPARATORS), each) for each in separators}
    separator = max(samples, key=lambda each: _fit(samples[each]))
    if not _is_table(samples[separator]):
        return None
    if separator == "|":  # Markdown has bold text and ruled lines
        text = re.sub(r"(?m)\*\*|__|\\(?=\*)|^[|:+= -]*--[|:+= -]*$", "", text)
    rows = list(_rows(text, separator))
    # In a note, tabs are typed until the columns line up, so their number means nothing.
    full = [row for row in rows if len(row) > 1]
    is_even = separator == "\t" and len({(min(row), len(row)) for row in full}) == 1
    is_aligned = is_even and len({tuple(row) for row in full}) > 1
    return [dict(enumerate(row.values())) for row in rows] if is_aligned else rows


def _sample(text: str, separator: str) -> list[Row]:
    """The first rows that the separator splits."""
    rows: list[Row] = []
    with suppress(InputError):  # the whole text is judged later, with the right separator
        rows.extend(islice(_rows(text[:_SAMPLE_LENGTH], separator), _SAMPLE_ROWS))
    return [row for row in rows if len(row) > 1]


def _fit(rows: list[Row]) -> tuple[int, int, int]:
    """Rows with scores count first, so that the commas in one name cannot outvote a whole sheet."""
    scores = [sum(bool(score_or_none(cell.text)) for cell in row.values()) for row in rows]
    return sum(map(bool, scores)), sum(scores), len(rows)


def _is_table(rows: list[Row]) -> bool:
    """A table has names in cells of their own. A note has "Emma: 18" where it has a separator."""
    scored = [row for row in rows if any(score_or_none(cell.text) for cell in row.values())]
    if not scored:
        return bool(rows) and means(first_cell(rows[0]).text, "round")
    # One word on every row, as in "Kierros 1", is a label.
    openings = {_words_before_score(first_cell(row)) for row in scored} - {""}
    named = [{_words_before_score(cell) for cell in row.values()} - {""} for row in rows]
    is_note = len(openings) > 1 or any(len(n) == len(r) for n, r in zip(named, rows, strict=True))
    return not is_note and any(is_name(cell.text) for row in rows for cell in row.values())


def _words_before_score(cell: Cell) -> str:
    text = cell.text[:LONGEST_LABEL]
    is_label = round_number(text) or game_number(text) or score_or_none(text)
    if may_be_date(text) or (is_label and ":" not in text):
        return ""
    found = _WORDS_AND_SCORE.fullmatch(text)
    return found[1] if found and not means(found[1], "players") else ""


def _rows(text: str, separator: str) -> Iterator[Row]:
    # The last row is then an empty one, unless a quote left open swallows it.
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    line, count, fields = 1, 0, [""]
    try:
        for fields in reader:
            texts = ((i, field.strip(BLANKS)) for i, field in enumerate(fields) if field)
            filled = ((column, Cell(found, line)) for column, found in texts if found)
            if row := dict(islice(filled, MAX_CELLS + 1)):
                check_cell_count(count := count + len(row))
                yield row
            start, line = line, reader.line_num + 1
    except csv.Error:  # a cell past the reader's own limit on length
        code = "sheet-open-quote" if reader.line_num > line else "sheet-long-line"
        raise InputError(code, line=line, limit=MAX_LINE_LENGTH) from None
    if fields:
        raise InputError("sheet-open-quote", line=start)
