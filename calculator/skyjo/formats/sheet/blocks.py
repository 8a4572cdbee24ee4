"""Cuts a tab into blocks: each is some titles, a header, and the rows below it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .cell import Row, TableRow, first_cell, joined
from .choices import Asking
from .dates import is_date
from .labels import game_number, role_of, round_number, row_role, same_name
from .scores import is_name, looks_numeric


class Block(NamedTuple):
    titles: list[TableRow]
    headers: list[Row]  # the one or two rows of words right above the scores, if there are any
    body: list[TableRow]


def numeric_columns(*rows: Row) -> set[int]:
    return {column for row in rows for column, cell in row.items() if looks_numeric(cell.text)}


def names_in(row: Row, columns: set[int]) -> set[object]:
    return {same_name(c.text) for at, c in row.items() if at in columns and is_name(c.text)}


def side_by_side(rows: Sequence[Row], key: str, asking: Asking) -> list[list[Row]]:
    """Splits at an empty column. If only new names follow it, they may be more players."""
    filled, starts = {column for row in rows for column in row}, [0]
    after_gaps = (at for at in sorted(filled) if at - 1 not in filled)
    for at in (at for at in after_gaps if {at - 3, at - 2, at + 1} <= filled):
        top = next((row for row in rows if at + 1 in row and at in row), {})
        left, right = {each for each in top if each < at}, {each for each in top if each >= at}
        is_odd = top and len(names_in(top, right) - names_in(top, left)) == len(right)
        if not is_odd or asking.ask("new-game", f"{key}:{at}", top[at], "same", "new") == "new":
            starts.append(at)
    spans = [range(*span) for span in pairwise([*starts, max(filled, default=0) + 1])]
    parts = ([{at: c for at, c in row.items() if at in span} for row in rows] for span in spans)
    return [list(filter(None, part)) for part in parts]


def cut(rows: Sequence[Row]) -> list[Block]:
    blocks: list[Block] = []
    words: list[TableRow] = []
    for above, row, below in zip([None, *rows], rows, [*rows[1:], {}], strict=False):
        here = TableRow(row, bool(above and first_cell(row).line > first_cell(above).line + 1))
        is_apart = not blocks or here.follows_gap or bool(words)
        if not _holds_scores(row, bool(blocks)) or (is_apart and _numbers_rounds(row, below)):
            words.append(here)
            continue
        headers = _headers(words, row)
        # Names where the scores were, as in a ranking, open a table too.
        tops = (each.cells for block in blocks[-1:] if is_apart for each in block.body[:3])
        if not blocks or headers or names_in(row, numeric_columns(*tops)):
            top = next((at for at, word in enumerate(words) if word.cells in headers), len(words))
            blocks.append(Block(words[:top], headers, []))
            words = [word for word in words[top:] if word.cells not in headers]
        blocks[-1].body.extend([*words, here])
        words = []
    blocks = blocks or [Block([], [], [])]
    blocks[-1].body.extend(words)
    return blocks


def _holds_scores(row: Row, is_in_table: bool) -> bool:
    """One number beside a label, as in "Year, 2026" or "Game, 3", is a title."""
    if len(numeric := numeric_columns(row)) != 1:
        return bool(numeric)
    text = joined(row.values()).text
    is_fact = row_role(first_cell(row).text) == "skip" or re.search(r" 20\d\d$", text)
    return not (len(row) < 3 and (is_fact or game_number(text))) and (is_in_table or len(row) > 1)


def _numbers_rounds(row: Row, below: Row) -> bool:
    """Whether this is "Name, 1, 2, 3" above a player's row."""
    numeric = sorted(numeric_columns(row))
    numbers = [round_number(row[column].text) for column in numeric]
    names = [at for at, cell in below.items() if at < numeric[0] and is_name(cell.text)]
    if not names or numbers != list(range(1, len(numbers) + 1)):
        return False
    return len(numbers) > 2 or not names_in(row, {names[0]})


def _headers(words: Sequence[TableRow], scores: Row) -> list[Row]:
    """The last rows of words that head some scores. A row such as "Winner, Emma" does not."""
    headers, numeric = list[Row](), numeric_columns(scores)
    for row, follows_gap, _ in reversed(words):
        first = first_cell(row).text
        is_fact = role_of(first) in ("finisher", "left") or (row_role(first) and len(row) == 2)
        # A dated row with a word for its one score is a slip, which is refused later.
        is_slip = len(names_in(row, numeric)) == 1 and is_date(first) and len(numeric) == 1
        if len(row) > 1 and not (is_fact or is_slip) and row.keys() & numeric:
            headers.insert(0, row)
        if headers and (follows_gap or len(headers) == 2 or headers[0] is not row):
            break
    return headers
