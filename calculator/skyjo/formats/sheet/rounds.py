"""A round as a sheet writes it, and the two things that its finisher's number can mean."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...game import check_table
from ...games.doubling import FACTOR
from ...games.rulebook import Entry, Round, Rulebook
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

    `can_be_counted`: the doubling rule can give that number in this round.
    """

    line: Line
    index: int
    numbers: tuple[int | None, ...]
    as_points: Round
    as_counted: Round
    can_be_counted: bool = True

    def cell(self, seat: int) -> Cell:
        return self.line.cells[seat] or self.line.first


def read_round(
    line: Line, index: int, names: Sequence[str], book: Rulebook, rules: Rules
) -> WrittenRound:
    scores: list[Score | None] = [None] * len(names)
    entries: list[Entry | None] = [None] * len(names)
    for seat, cell in enumerate(line.cells):
        if cell and not is_absence(cell.text):
            with placed(cell, round=index, seat=seat, player=names[seat]):
                scores[seat] = score = read_score(cell.text)
                entries[seat] = book.entry_for_score(score.number)
                _check_entry(entries[seat], book)
    with placed(line.first, round=index):
        check_table(book, sum(score is not None for score in scores))
        finisher = _finisher(line, scores, names)
    numbers = tuple(score.number if score else None for score in scores)
    as_points = Round(entries, finisher)
    if book.form["counted"] is None:
        return WrittenRound(line, index, numbers, as_points, as_points)
    undoubled = _undoubled(numbers, finisher, book, rules)
    as_counted = (
        undoubled if undoubled and _fits(undoubled, book) else Round(entries, finisher, True)
    )
    if any(score and score.worked_out for score in scores):
        as_points = as_counted
    return WrittenRound(line, index, numbers, as_points, as_counted, undoubled is not None)


def _check_entry(entry: Entry, book: Rulebook) -> None:
    """What no reading allows is refused in its own cell, before it spoils a total."""
    try:
        book.check_entry(entry, book.form["counted"] is not None)
    except InputError:
        book.check_entry(entry, False)  # for the range that players know


def _fits(played: Round, book: Rulebook) -> bool:
    try:
        for entry in played.entries:
            if entry is not None:
                book.check_entry(entry, played.counted)
    except InputError:
        return False
    return True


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
    for guess in (score, score // FACTOR):
        points = [guess if seat == finisher else number for seat, number in enumerate(numbers)]
        played = Round([p if p is None else book.entry_for_score(p) for p in points], finisher)
        if book.score_round(played, rules).scores == numbers:
            return played
    return None
