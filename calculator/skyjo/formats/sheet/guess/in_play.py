"""Drops a table's unused players and rounds from one game, and puts the rest in order.

`tally` holds the game's rows, and `found` the layout and the warnings being worked out for it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ....limits import MIN_PLAYERS
from ....problems import Problem
from ..layout import Choices, Columns, Numbers, SheetGame, column_key
from ..lines import Line, lines_of
from ..scores import is_absence
from .tally import Tally

_TOO_MANY_ZEROS = 3  # nobody scores exactly 0 so many rounds in a row
_PLACEHOLDER = re.compile(r"[^\W\d]{2,}\.? ?#?\d\d?|\W+")  # "Player 4", in any language


def players_in_play(
    tally: Tally, found: SheetGame, choices: Choices, is_one_of_several: bool
) -> Columns:
    """The columns without a template's unused players, or those of the table's other games."""
    columns, table = found.layout.columns, found.layout.table
    players = dict(columns.players)
    played = [line for line in tally.rounds if any(line.numbers)]
    for seat, (column, name) in reversed(list(enumerate(columns.players.items()))):
        zeros = _zeros_of_idle_player(played, seat)
        is_chosen = choices.included.get(column_key(table, column))
        if zeros is None or is_chosen or found.is_export or len(players) <= MIN_PLAYERS:
            continue
        if not zeros and (is_one_of_several or tally.is_result):
            del players[column]
        elif _is_unused_column(name.text, zeros, tally, seat):
            del players[column]
            found.warnings.append(name.note("sheet-column-unused"))
        elif zeros > 1 or (zeros and tally.is_result and is_one_of_several):
            found.warnings.append(name.question("maybe-computed"))
    if table.players_run == "listed" and len(players) < len(columns.players):
        players = {
            column: players[column] for column in _in_order_of_appearance(list(players), tally)
        }
    return replace(
        columns, players=players, others={*columns.others, *columns.players} - {*players}
    )


def _zeros_of_idle_player(played: Sequence[Line], seat: int) -> int | None:
    """How many zeros a player has, if they have nothing else."""
    cells = [(line.cells[seat], line.scores[seat]) for line in played]
    if not played or any(score and (score.number or score.marked) for _, score in cells):
        return None
    if any(cell and not score and not is_absence(cell.text) for cell, score in cells):
        return None
    return sum(score is not None for _, score in cells)


def _is_unused_column(name: str, zeros: int, tally: Tally, seat: int) -> bool:
    """A template's "Player 4", or a column that holds nothing but a sum of 0."""
    dashes = sum(line.cells[seat] is not None for line in tally.rounds)
    cells = (line.cells[seat] for line in tally.lines)
    is_summed = not zeros and dashes != 1 and any(cell and cell.text == "0" for cell in cells)
    return is_summed or zeros >= _TOO_MANY_ZEROS or _PLACEHOLDER.fullmatch(name) is not None


def _in_order_of_appearance(columns: list[int], tally: Tally) -> list[int]:
    first: dict[int, tuple[int, int]] = {}
    for line in tally.rounds:
        first = {c: (cell.line, cell.position) for c, cell in line.row.items()} | first
    return sorted(columns, key=lambda column: (column not in first, first.get(column)))


def rounds_in_play(tally: Tally, found: SheetGame, blanks_are_meant: bool) -> None:
    """Sets the layout's rows. With `blanks_are_meant`, blanks and zeros are not queried."""
    lines = tally.lines if tally.is_result else _in_order(tally.lines, found.warnings)
    if not blanks_are_meant and not tally.is_result:
        found.warnings += _drop_last_zeros(lines)
    rows = {line.index: line.role for line in lines}
    numbers: Numbers = "results" if tally.is_result else "rounds"
    found.layout = replace(found.layout, rows=rows, numbers=numbers)
    if not blanks_are_meant and not tally.is_result:
        played = [line for line in lines_of(found.layout) if line.role == "round"]
        found.warnings += _empty_cells(played)
        asked = {warning.facts.get("line") for warning in found.warnings}
        if found.layout.table.players_run != "listed" and played and played[0].round_number:
            bare = (x.first for x in played if not x.label and x.first.line not in asked)
            found.warnings += [cell.question("wrong-total") for cell in bare]


def _in_order(lines: list[Line], warnings: list[Problem]) -> list[Line]:
    """Rounds 3, 2, 1 are played as 1, 2, 3. A number that is missing or repeated is a question."""
    rounds = [line for line in lines if line.role in ("round", "unplayed")]
    numbers = [line.round_number or 0 for line in rounds]
    if numbers != sorted(numbers) == list(range(1, len(rounds) + 1)):
        warnings.append(Problem("sheet-rounds-sorted", {"line": rounds[0].first.line}))
        by_number = iter(sorted(rounds, key=lambda line: line.round_number or 0))
        return [next(by_number) if x.role in ("round", "unplayed") else x for x in lines]
    expected = 1
    for line in rounds:
        number = expected if line.round_number is None else line.round_number
        if line.role == "round" and number != expected:
            warnings.append(line.first.question("round-number", found=number, expected=expected))
        expected = number + 1
    return lines


def _drop_last_zeros(lines: Sequence[Line]) -> list[Problem]:
    """Some templates fill their unplayed rounds with zeros."""
    zeros: list[Line] = []
    for line in reversed([line for line in lines if line.role == "round"]):
        if line.shows_finisher or any(cell and cell.text.strip("0.,") for cell in line.cells):
            for unplayed in zeros:
                unplayed.role = "unplayed"
            return [Problem("sheet-zeros-skipped", {"line": x.first.line}) for x in zeros[-1:]]
        zeros.append(line)
    return []


def _empty_cells(played: Sequence[Line]) -> Iterator[Problem]:
    """One note for each run of rounds in which a player has nothing written."""
    for seat in range(len(played[0].cells) if played else 0):
        index = 0
        for is_blank, run in groupby([line.cells[seat] is None for line in played]):
            count = len(list(run))
            if is_blank:
                place = {"line": played[index].first.line, "round": index, "seat": seat}
                yield Problem("sheet-sat-out", {**place, "count": count})
            index += count
