"""A round as a sheet writes it, and the two things that its finisher's number can mean."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...game import check_table
from ...games.doubling import FACTOR
from ...games.rulebook import Round, Rulebook
from ...names import name_key
from ...problems import InputError
from ...rules import Rules
from .escaping import unescape_name
from .labels import LONGEST_LABEL
from .lines import Line
from .scores import Score, is_absence, read_score
from .table import Cell, placed


@dataclass(frozen=True)
class WrittenRound:
    """`as_points` takes the finisher's number as before doubling, `as_counted` as after it.

    `as_counted` is itself `counted` only where the rules cannot give that number.
    """

    line: Line
    index: int
    numbers: tuple[int | None, ...]
    as_points: Round
    as_counted: Round

    def cell(self, seat: int) -> Cell:
        return self.line.cells[seat] or self.line.first


def read_round(
    line: Line, index: int, names: Sequence[str], book: Rulebook, rules: Rules
) -> WrittenRound:
    scores: list[Score | None] = [None] * len(names)
    entries: list[object] = [None] * len(names)
    for seat, cell in enumerate(line.cells):
        if cell and not is_absence(cell.text):
            with placed(cell, round=index, seat=seat, player=names[seat]):
                scores[seat] = score = read_score(cell.text)
                entries[seat] = book.entry_for_score(score.number)
    with placed(line.first, round=index):
        check_table(book, sum(score is not None for score in scores))
        finisher = _finisher(line, scores, names)
    numbers = tuple(score.number if score else None for score in scores)
    as_points = Round(entries, finisher)
    if book.form["counted"] is None:
        return WrittenRound(line, index, numbers, as_points, as_points)
    as_counted = _undoubled(numbers, finisher, book, rules) or Round(entries, finisher, True)
    is_worked_out = any(score and score.worked_out for score in scores)
    return WrittenRound(
        line, index, numbers, as_counted if is_worked_out else as_points, as_counted
    )


def _finisher(line: Line, scores: Sequence[Score | None], names: Sequence[str]) -> int | None:
    seats = {seat for seat, score in enumerate(scores) if score and score.marked}
    if line.finisher and not is_absence(line.finisher.text):
        keys = [name_key(name) for name in names]
        named = name_key(unescape_name(line.finisher.text[:LONGEST_LABEL]))
        if named not in keys:
            cell = line.finisher
            raise InputError("sheet-unknown-finisher", line=cell.line, value=cell.text)
        seats.add(keys.index(named))
    if len(seats) > 1:
        raise InputError("sheet-two-finishers", names=tuple(names[seat] for seat in sorted(seats)))
    finisher = min(seats, default=None)
    if finisher is not None and scores[finisher] is None:
        raise InputError("finisher-sat-out", seat=finisher, player=names[finisher])
    return finisher


def _undoubled(
    numbers: tuple[int | None, ...], finisher: int | None, book: Rulebook, rules: Rules
) -> Round | None:
    """The round that the rules score to these numbers, which can be explained and corrected."""
    if finisher is None or (score := numbers[finisher]) is None:
        return None
    bounds = book.form["number"]
    for guess in (score, score // FACTOR):
        points = [guess if seat == finisher else number for seat, number in enumerate(numbers)]
        if all(bounds["low"] <= p <= bounds["high"] for p in points if p is not None):
            played = Round([p if p is None else book.entry_for_score(p) for p in points], finisher)
            if book.score_round(played, rules).scores == numbers:
                return played
    return None
