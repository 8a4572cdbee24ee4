"""Finds the row of names, and turns a sheet whose players run down the side."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...limits import MIN_PLAYERS
from ...problems import InputError
from .labels import role_of, round_number
from .scores import MARKS, is_absence, looks_numeric
from .table import Cell, Row, first_cell


@dataclass(frozen=True)
class Upright:
    """A sheet with its players across the top."""

    titles: Sequence[Row]
    header: Row
    body: Sequence[Row]


def stand_upright(rows: Sequence[Row]) -> Upright:
    if turned := _turned(rows):
        return turned
    at = _header_index(rows)
    return Upright(rows[:at], rows[at], rows[at + 1 :])


def has_scores(row: Row) -> bool:
    return sum(looks_numeric(cell.text) for cell in row.values()) > 1


def _is_name(text: str) -> bool:
    if looks_numeric(text) or is_absence(text):
        return False
    return role_of(text) is None and round_number(text) is None


def _is_headed(row: Row) -> bool:
    return len(row) > 1 and role_of(first_cell(row).text) in ("round", "players")


def _header_index(rows: Sequence[Row]) -> int:
    """Of the rows of words above the first scores, the one that best covers them."""
    candidates: list[int] = []
    scored: set[int] = set()
    for index, row in enumerate(rows):
        texts = [cell.text for cell in row.values()]
        names, numbers = sum(map(_is_name, texts)), sum(map(looks_numeric, texts))
        if _is_headed(row) or (names > 1 and (not numbers or (names > numbers and not candidates))):
            candidates.append(index)
        elif candidates and numbers > 1:
            scored = set(list(row)[1:])
            break
    if not candidates:
        raise InputError("sheet-no-names")

    def fit(index: int) -> tuple[int, bool, bool, int]:
        row = rows[index]
        all_differ = len({cell.text for cell in row.values()}) == len(row)
        is_headed = _is_headed(row) and len(row) > MIN_PLAYERS
        return sum(column in scored for column in row), is_headed, all_differ, index

    return max(candidates, key=fit)


def _turned(rows: Sequence[Row]) -> Upright | None:
    scored = [
        index
        for index, row in enumerate(rows)
        if any(looks_numeric(cell.text) for cell in list(row.values())[1:])
    ]
    if (top := _top_of_turned(rows, scored)) is None:
        return None
    end = scored[-1] + 1
    while end < len(rows) and _continues(rows[end], rows[end - 1]):
        end += 1
    columns: dict[int, Row] = {}
    for index, row in enumerate(rows[top:end]):
        for column, cell in row.items():
            columns.setdefault(column, {})[index] = cell
    header, *body = (columns[column] for column in sorted(columns))
    return Upright([*rows[:top], *rows[end:]], header, body)


def _top_of_turned(rows: Sequence[Row], scored: Sequence[int]) -> int | None:
    """The table's first row, if names open its rows of scores."""
    named = [index for index in scored if _is_name(first_cell(rows[index]).text)]
    if len(named) < 2 or len(named) * 2 < len(scored):
        return None
    if any(role_of(first_cell(rows[i]).text) is None for i in scored if i > named[-1]):
        return None  # those were titles, such as "Table, 4", and the rounds follow
    side = min(rows[named[-1]])
    top = next((i for i in range(named[-1]) if _heads_rounds(rows[i], side)), None)
    if top is None:
        top = max((i for i in range(named[0]) if max(rows[i]) > side), default=named[0])
    across = [cell for column, cell in rows[top].items() if column > side]
    down = [first_cell(rows[index]) for index in named]
    return top if _name_likeness(down) > _name_likeness(across) else None


def _heads_rounds(row: Row, side: int) -> bool:
    numbers = [round_number(cell.text) for column, cell in row.items() if column > side]
    is_player = side in row and _is_name(row[side].text)
    return not is_player and numbers[:2] in ([1], [1, 2], [1, None])


def _continues(row: Row, above: Row) -> bool:
    """Whether a row under the last scores is of the table, and not a note or a legend."""
    cell = first_cell(row)
    return cell.line == first_cell(above).line + 1 and cell.text[0] not in MARKS + "#"


def _name_likeness(cells: Iterable[Cell]) -> int:
    """Highest for Emma and Lucas; lower for words that are numbered, which may be rounds."""
    names = [cell.text for cell in cells if _is_name(cell.text)]
    unnumbered = [name for name in names if not any(map(str.isdigit, name))]
    return (len(names) > 1) + (len(unnumbered) > 1)
