"""Reads one row of a score sheet as a round.

The score of the player who ended the round (the finisher) may be doubled. A sheet may give it
before or after doubling, so both readings are kept. `counted` means after.
"""

from __future__ import annotations

from dataclasses import dataclass

from ...game import Game, check_table
from ...games.doubling import FACTOR
from ...games.rulebook import Entry, Round, Rulebook
from ...problems import InputError
from .cell import Cell, placed
from .lines import Line
from .scores import is_absence, read_score


@dataclass(frozen=True)
class WrittenRound:
    """`as_points` takes the finisher's number as before doubling, `as_counted` as after it."""

    line: Line
    as_points: Round
    as_counted: Round
    can_be_counted: bool = True
    """The doubling rule can give that number in this round."""
    said_doubled: bool = False
    """The cell says so, as in "22 (×2)"."""

    def cell(self, seat: int) -> Cell:
        return self.line.cells[seat] or self.line.first

    def taken(self, counted: bool) -> Round:
        return self.as_counted if counted else self.as_points


def read_round(line: Line, index: int, empty: Game) -> WrittenRound:
    """`empty` has the players and the rules."""
    book, entries = empty.rulebook, _entries(line, index, empty)
    marked = [seat for seat, score in enumerate(line.scores) if score and score.marked]
    with placed(line.first, round=index):
        check_table(book, sum(entry is not None for entry in entries))
        if line.error:
            raise line.error
        if len(marked) > 1:
            raise InputError("sheet-two-finishers", names=tuple(empty.names[s] for s in marked))
    as_points = Round(entries, min(marked, default=None))
    if book.form["counted"] is None:
        return WrittenRound(line, as_points, as_points)
    if not marked:
        return WrittenRound(line, as_points, Round(entries, counted=True))
    return _both_ways(line, as_points, marked[0], empty)


def _both_ways(line: Line, as_points: Round, finisher: int, empty: Game) -> WrittenRound:
    score, undoubled = line.scores[finisher], _undoubled(line.points, finisher, empty)
    assert score
    as_counted = Round(as_points.entries, finisher, counted=True)
    if undoubled and _is_valid(undoubled, empty.rulebook):
        as_counted = undoubled
    if score.worked_out:
        return WrittenRound(line, as_counted, as_counted, undoubled is not None)
    if score.said_doubled and undoubled is None:  # no doubling gives it, so it is still to be done
        return WrittenRound(line, as_points, as_points)
    return WrittenRound(line, as_points, as_counted, undoubled is not None, score.said_doubled)


def _entries(line: Line, index: int, empty: Game) -> list[Entry | None]:
    book = empty.rulebook
    entries: list[Entry | None] = [None] * len(line.cells)
    for seat, (cell, score) in enumerate(zip(line.cells, line.scores, strict=True)):
        if cell and (score or not is_absence(cell.text)):
            try:
                entries[seat] = book.entry_for_score((score or read_score(cell.text)).number)
                if not _is_valid(Round([entries[seat]], counted=book.has_finisher), book):
                    book.check_entry(entries[seat], False)  # with the range that players know
            except InputError as error:
                place = {"line": cell.line, "round": index, "seat": seat}
                raise error.at(**place, player=empty.players[seat].name) from None
    return entries


def _is_valid(played: Round, book: Rulebook) -> bool:
    try:
        for entry in played.entries:
            if entry is not None:
                book.check_entry(entry, played.counted)
    except InputError:
        return False
    return True


def _undoubled(scores: list[int | None], finisher: int, empty: Game) -> Round | None:
    """The round, before doubling, that gives these scores. None if the rules give no such round."""
    book, score = empty.rulebook, scores[finisher] or 0
    for own in (score, score // FACTOR):
        points = [own if seat == finisher else other for seat, other in enumerate(scores)]
        played = Round([p if p is None else book.entry_for_score(p) for p in points], finisher)
        if list(book.score_round(played, empty.rules).scores) == scores:
            return played
    return None
