"""The columns that number the rounds and the games."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import groupby, pairwise

from .....limits import MIN_PLAYERS
from ...labels import mentions, role_of, round_number, row_role
from ...scores import (
    is_absence,
    looks_numeric,
)
from ..computed import Numbers
from .survey import (
    SURE_RUN,
    Survey,
    are_scores,
)


def find_labels(table: Survey) -> None:
    columns = table.columns
    first = min(columns.players)
    unheaded = sorted(c for c in table.texts if c < first and c not in table.header)
    columns.others.update(unheaded)
    headed = [
        column
        for column in columns.headings
        if role_of(table.heading(column)) in ("round", "players") and column not in columns.players
    ]
    headed = [column for column in headed if column in table.texts]
    for _ in range(2):  # a column for the game, then one for the round
        first = min(columns.players)
        if len(columns.players) <= MIN_PLAYERS or first in table.marked:
            break
        if _numbers_games(table.numbers(first)) and not any(
            map(partial(_counts_games, table), headed)
        ):
            columns.leave_out(first)
            headed.append(first)
        elif all(map(partial(_counts_games, table), [*headed, *filter(table.written, unheaded)])):
            is_label, is_sure = _numbers_rounds([cell.text for cell in table.texts.get(first, ())])
            if is_label:
                columns.leave_out(first)
                headed.append(first)
            if not is_sure:
                code = "sheet-column-as-rounds" if is_label else "sheet-column-as-player"
                columns.warnings[first] = table.header[first].warning(code)
    labels = [*headed, *sorted(unheaded, key=lambda column: not _is_numbered(table, column))]
    if len(labels) > 1 or (labels and _numbers_games(_round_numbers(table, labels[0]))):
        columns.games = next(filter(partial(_counts_games, table), labels), None)
    words = [c for c in table.header if c < first and c in table.texts and not table.written(c)]
    labels += [column for column in words if _is_numbered(table, column)]
    columns.rounds = next((column for column in labels if column != columns.games), None)
    for column in {*labels} - {columns.rounds, columns.games}:
        if are_scores(table.written(column)):
            raise table.texts[column][0].error("sheet-no-player")


def _round_numbers(table: Survey, column: int) -> Numbers:
    cells = (row.get(column) for row in table.rounds)
    return [round_number(cell.text, any_word=True) if cell else None for cell in cells]


def _is_numbered(table: Survey, column: int) -> bool:
    return [n for n in _round_numbers(table, column) if n is not None][:2] == [1, 2]


def _counts_games(table: Survey, column: int) -> bool:
    numbers = _round_numbers(table, column)
    if mentions(table.heading(column), "game"):
        return len(set(table.cells(column))) * 2 <= len(numbers) + 1 and len(numbers) > 1
    return _numbers_games(numbers) and role_of(table.heading(column)) != "round"


def _numbers_games(numbers: Numbers) -> bool:
    """1, 1, 1, 2, 2: each number lasts for several rounds, or is written only on the first."""
    runs = [number for number, _ in groupby(n for n in numbers if n is not None)]
    return runs == list(range(1, len(runs) + 1)) and 1 < len(runs) < len(numbers) / 2


def _numbers_rounds(texts: Sequence[str]) -> tuple[bool, bool]:
    """Whether a first column under an unknown heading holds rounds, and whether that is sure."""
    texts = [text for text in texts if not is_absence(text)]
    labels = [text for text in texts if looks_numeric(text) or round_number(text, any_word=True)]
    found = [round_number(text, any_word=True) for text in labels]
    if any(n is None and looks_numeric(text) for n, text in zip(found, labels, strict=True)):
        return False, True
    numbers = [number for number in found if number is not None]
    if not numbers:
        return any(map(row_role, texts)), True
    if all(any(map(str.isalpha, text)) for text in labels):  # as "R1", or "Runde 1"
        return True, True
    is_restarting = numbers[0] == 1 and all(b in (1, a + 1) for a, b in pairwise(numbers))
    steps = [after - before for before, after in pairwise(sorted(numbers))]
    if steps.count(1) * 3 < len(steps) * 2 and not (is_restarting and max(numbers) > 1):
        return False, True
    if len(labels) < len(texts) or (min(numbers) <= 1 and len(numbers) >= SURE_RUN):
        return True, True
    if min(numbers) == 1:
        return len(numbers) > 1, False
    return False, len(numbers) < 3  # 7, 8, 9 may be a player's, or the second page of a game
