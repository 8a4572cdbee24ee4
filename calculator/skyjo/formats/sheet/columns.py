"""What each column of an upright sheet holds: a player, the round's label, the finisher."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ...limits import MIN_PLAYERS
from ...problems import InputError, Problem
from .labels import role_of, round_number, row_role
from .orientation import has_scores
from .scores import is_absence, is_marked, is_number, looks_numeric
from .table import Cell, Row

_SURE_RUN = 5  # a player may score 1, 2 and 3 in turn, but hardly goes on so


@dataclass(frozen=True)
class Columns:
    """`others` are all the columns that are accounted for, and are no player's."""

    players: dict[int, Cell]
    rounds: int | None
    finisher: int | None
    others: frozenset[int]
    doubts: tuple[Problem, ...]


def find_columns(header: Row, body: Sequence[Row]) -> Columns:
    header = _with_corner(header, body)
    numbers = [(c, cell) for row in body for c, cell in row.items() if is_number(cell.text)]
    marked = {column: cell for column, cell in reversed(numbers) if is_marked(cell.text)}
    # Only a player finishes a round, even one called Total.
    roles = {c: None if c in marked else role_of(cell.text) for c, cell in header.items()}
    players = {column: cell for column, cell in header.items() if roles[column] is None}
    if not players:
        raise InputError("sheet-no-names")
    if nameless := [cell for column, cell in marked.items() if column not in header]:
        raise InputError("sheet-no-player", line=nameless[-1].line, value=nameless[-1].text)

    first, last = min(players), max(header)
    unheaded = sorted({c for row in body for c in row if c < first and c not in header})
    headed = [column for column, role in roles.items() if role in ("round", "players")]
    rounds = next(iter(headed or unheaded), None)
    doubts: list[Problem] = []
    if rounds is None and len(players) > MIN_PLAYERS:
        # A total row that is wider than the names brings a label, but no column for labels.
        aligned = [row for row in body if not is_pushed_total(row, first, last)]
        numbers_rounds, is_sure = _numbers_rounds(_texts(aligned, first))
        if not is_sure:
            code = "sheet-column-as-rounds" if numbers_rounds else "sheet-column-as-player"
            doubts.append(_about(code, header[first]))
        if numbers_rounds:
            rounds = first
            del players[first]

    finisher = next((column for column, role in roles.items() if role == "finisher"), None)
    others = frozenset({*header, *unheaded} - {*players})
    unread = sorted({c for c, _ in numbers if c in header} - {*players, rounds, finisher})
    doubts += [_about("sheet-column-skipped", header[column]) for column in unread]
    return Columns(players, rounds, finisher, others, tuple(doubts))


def is_pushed_total(row: Row, first: int, last: int) -> bool:
    """With no column for labels, typing "Total" first pushes its row one cell to the right."""
    return (min(row), max(row)) == (first, last + 1) and row_role(row[first].text) == "total"


def _about(code: str, heading: Cell) -> Problem:
    return Problem(code, {"line": heading.line, "value": heading.text})


def _texts(body: Sequence[Row], column: int) -> list[str]:
    return [row[column].text for row in body if column in row]


def _with_corner(header: Row, body: Sequence[Row]) -> Row:
    """Names typed with no cell above the rounds' numbers stand one column too far left."""
    scored = [row for row in body if has_scores(row)]
    corner = min(header)
    if {max(row) for row in scored} != {max(header) + 1} or role_of(header[corner].text):
        return header
    numbers = [round_number(text) for text in _texts(scored, corner) if row_role(text) is None]
    if numbers and numbers == list(range(1, len(numbers) + 1)):
        return {column + 1: cell for column, cell in header.items()}
    return header


def _numbers_rounds(texts: Sequence[str]) -> tuple[bool, bool]:
    """Whether a first column under an unknown heading holds rounds, and whether that is sure."""
    texts = [text for text in texts if not is_absence(text)]
    labels = [text for text in texts if row_role(text) is None]
    found = [round_number(text, any_word=True) for text in labels]
    if any(n is None and looks_numeric(text) for n, text in zip(found, labels, strict=True)):
        return False, True
    numbers = sorted(number for number in found if number is not None)
    if not numbers:
        return len(labels) < len(texts), True
    if any(round_number(text) is not None and text[0].isalpha() for text in labels):
        return True, True
    steps = [after - before for before, after in pairwise(numbers)]
    if steps.count(1) * 3 < len(steps) * 2:
        return False, True
    if len(labels) < len(texts) or (numbers[0] <= 1 and len(numbers) >= _SURE_RUN):
        return True, True
    if numbers[0] == 1:
        return len(numbers) > 1, False
    return False, len(numbers) < 3  # 7, 8, 9 may be a player's, or the second page of a game
