"""One row as a round, under both meanings of its finisher's number: before or after doubling."""

from __future__ import annotations

from dataclasses import dataclass

from ....game import Game, check_table
from ....games.doubling import FACTOR
from ....games.rulebook import Entry, Round, Rulebook
from ....problems import InputError
from ....rules import Rules
from ..candidates.lines import Line
from ..cell import Cell, placed
from ..scores import is_absence, read_score


@dataclass(frozen=True)
class WrittenRound:
    """`as_points` takes the finisher's number as before doubling, `as_counted` as after it."""

    line: Line
    index: int
    numbers: tuple[int | None, ...]
    as_points: Round
    as_counted: Round
    can_be_counted: bool = True
    """The doubling rule can give that number in this round."""
    said_doubled: bool = False

    def cell(self, seat: int) -> Cell:
        return self.line.cells[seat] or self.line.first


def read_round(line: Line, index: int, empty: Game) -> WrittenRound:
    book, names, scores = empty.rulebook, empty.names, line.scores
    entries: list[Entry | None] = [None] * len(names)
    for seat, (cell, score) in enumerate(zip(line.cells, scores, strict=True)):
        if cell and (score or not is_absence(cell.text)):
            try:
                entries[seat] = book.entry_for_score((score or read_score(cell.text)).number)
                _check_entry(entries[seat], book)
            except InputError as error:
                raise error.at(line=cell.line, round=index, seat=seat, player=names[seat]) from None
    marked = [seat for seat, score in enumerate(scores) if score and score.marked]
    with placed(line.first, round=index):
        check_table(book, sum(score is not None for score in scores))
        if line.error:
            raise line.error
        if len(marked) > 1:
            raise InputError("sheet-two-finishers", names=tuple(names[seat] for seat in marked))
    finisher = min(marked, default=None)
    numbers = tuple(score.number if score else None for score in scores)
    as_points = Round(entries, finisher)
    if book.form["counted"] is None:
        return WrittenRound(line, index, numbers, as_points, as_points)
    undoubled = _undoubled(numbers, finisher, book, empty.rules)
    is_usable = undoubled is not None and _is_valid(undoubled, book)
    as_counted = undoubled if undoubled and is_usable else Round(entries, finisher, True)
    said_doubled = any(score and score.said_doubled for score in scores)
    if any(score and score.worked_out for score in scores):
        as_points = as_counted
    elif said_doubled and undoubled is None and (numbers[marked[0]] or 0) % FACTOR:
        as_counted, undoubled, said_doubled = as_points, as_points, False  # odd, so not yet doubled
    can_be_counted = undoubled is not None
    return WrittenRound(line, index, numbers, as_points, as_counted, can_be_counted, said_doubled)


def _check_entry(entry: Entry, book: Rulebook) -> None:
    """Refuses a number that neither meaning allows, before it spoils a total."""
    try:
        book.check_entry(entry, book.form["counted"] is not None)
    except InputError:
        book.check_entry(entry, False)  # raises again, with the range that players know


def _is_valid(played: Round, book: Rulebook) -> bool:
    try:
        for entry in played.entries:
            if entry is not None:
                book.check_entry(entry, played.counted)
    except InputError:
        return False
    return True


def _undoubled(
    numbers: tuple[int | None, ...], finisher: int | None, book: Rulebook, rules: Rules
) -> Round | None:
    """The round, before doubling, that scores these numbers. Only that form can be explained."""
    if finisher is None or (score := numbers[finisher]) is None:
        return None
    for guess in (score, score // FACTOR):
        points = [guess if seat == finisher else number for seat, number in enumerate(numbers)]
        played = Round([p if p is None else book.entry_for_score(p) for p in points], finisher)
        if book.score_round(played, rules).scores == numbers:
            return played
    return None
