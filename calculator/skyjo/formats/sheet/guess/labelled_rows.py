"""Gives each row of a score sheet the role that its label or its cells show: round, total…

A row that stays "unknown" is judged by its numbers later, in `rows.py`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from ..build import is_in_one_cell
from ..cell import Cell, texts_of
from ..dates import date_in
from ..labels import mentions, role_of, round_number, row_role, words_of
from ..layout import Choices, Columns, Layout, RowRole, row_key
from ..lines import Line, mark_doublings, read_line
from ..scores import Score, doubled_pair, is_absence, is_date, looks_numeric, score_or_none

_ROLES: dict[str | None, RowRole] = {
    "total": "total",
    "start": "start",
    "left": "left",
    "aside": "skipped",  # a rank, an average, a comment…
}
_LONGEST_DATE = 40  # with its weekday and its time


def labelled_lines(layout: Layout, choices: Choices) -> list[Line]:
    columns = layout.columns
    names = {words_of(cell.text) for cell in columns.players.values()}
    lines = [read_line(layout, index) for index in range(len(layout.table.body))]
    for line in lines:
        line.label, line.role = _label_and_role(line, columns)
        line.role = _role_by_content(line, layout, names)
        is_used = choices.included.get(row_key(layout.table, line.index))
        if is_used is not None and not (is_used and line.role in ("total", "start", "left")):
            line.role = "round" if is_used else "skipped"
    totals = [line for line in lines if line.role == "total"]
    if len(totals) > 1 and not any(line.role in ("round", "unknown") for line in lines):
        for line in totals:  # running totals or results, each labelled as a total
            line.role = "round"
    scored = [line for line in lines if line.role in ("round", "unknown")]
    _fill_down([line for line in lines if line.role in ("round", "unknown", "total")], columns)
    mark_doublings(scored)
    return lines


def _fill_down(lines: Sequence[Line], columns: Columns) -> None:
    """A blank game or date means "as above"."""
    game, date = None, ""
    for line in lines:
        others = (
            cell.text for c, cell in line.row.items() if c in columns.others - {columns.finisher}
        )
        dates = (date_in(text) for text in others if len(text) <= _LONGEST_DATE)
        game = line.game_title = line.game_title or game
        date = line.date = next(filter(None, dates), date)


def _label_and_role(line: Line, columns: Columns) -> tuple[Cell | None, RowRole]:
    """From the column of rounds or, failing that, from another cell left of the players."""
    label = line.label
    text = label.text if label else ""
    if row_role(text) in _ROLES:
        return label, _ROLES[row_role(text)]
    if round_number(text) is not None or is_date(text) or date_in(text):
        return label, "round"
    start = min(columns.players)
    left = [cell for c, cell in line.row.items() if c < start and c != columns.finisher]
    for cell in left:
        if role_of(cell.text) in _ROLES:
            return cell, _ROLES[role_of(cell.text)]
    if not label and len(left) == 1 and row_role(left[0].text) == "total":
        return left[0], "total"
    return label, "total" if text in ("=", "Σ", "∑") else "unknown"


def _role_by_content(line: Line, layout: Layout, names: set[tuple[str, ...]]) -> RowRole:
    written = [cell.text for cell in line.cells if cell and not is_absence(cell.text)]
    if line.role == "skipped":  # with a finisher's mark, "Note 2" may be a round after all
        return "remark" if any(score and score.marked for score in line.scores) else "skipped"
    if is_in_one_cell(line) and layout.table.players_run != "listed":
        return "round"
    if line.role not in ("round", "unknown"):
        return line.role
    if not written:
        return _role_with_no_score(line)
    return "remark" if _is_remark(line, written, names) else line.role


def _role_with_no_score(line: Line) -> RowRole:
    is_title = len(line.row) == 1 and (
        mentions(line.first.text, "game") or date_in(line.first.text)
    )
    is_numbered = line.role == "round" or line.round_number is not None
    if is_numbered and line.finisher:
        return "round"
    is_bare = line.role == "round" or len(words_of(line.first.text)) <= 2
    return "unplayed" if is_numbered and is_bare and not is_title else "remark"


def _is_remark(line: Line, written: Sequence[str], names: set[tuple[str, ...]]) -> bool:
    """Words, or a ranking such as "1, Emma, 44". A typo such as "l2" is still a score."""
    if line.role == "round":
        return any(words_of(text) in names for text in written if text[0].isalpha())
    typos = (len(text) < 5 and any(map(str.isdigit, text)) for text in written)
    scores = max(sum(map(looks_numeric, written)), sum(typos))
    has_name = any(words_of(text) in names for text in [line.first.text, *written])
    return not scores or (has_name and scores < len(line.cells) and line.round_number is None)


def is_heading_again(line: Line, columns: Columns) -> bool:
    """The names again, or "Score, Total" under each."""
    texts = texts_of(line.row)
    if len(texts) < 2 or any(map(looks_numeric, texts)):
        return False
    names = {cell.text for cell in columns.players.values()}
    return len(set(texts)) < len(texts) or not names.isdisjoint(texts)


def meaning_of_second_numbers(layout: Layout) -> Literal["total", "score", "doubling"]:
    """In "3 (21)" one number is the running total; in a lone "11 (22)", the doubled score."""
    rows = [
        [score_or_none(row[c].text) if c in row else None for c in layout.columns.players]
        for row in layout.table.body
        if not row_role(next(iter(row.values())).text)
    ]
    scores = [score for row in rows for score in row if score]
    paired = [score for score in scores if score.second is not None]
    if all(map(doubled_pair, paired)) or (len(paired) * 2 < len(scores) > 2 * len(rows[0])):
        return "doubling"
    return "score" if sum(_votes_for_total_first(list(filter(any, rows)))) > 0 else "total"


def _votes_for_total_first(rows: Sequence[Sequence[Score | None]]) -> Iterator[int]:
    for above, below in pairwise(rows):
        for a, b in zip(above, below, strict=True):
            if a and b and b.second is not None:
                total = a.number if a.second is None else a.second
                yield (b.number == a.number + b.second) - (b.second == total + b.number)
