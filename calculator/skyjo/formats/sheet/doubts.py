"""Warnings on a sheet that reads without fault, but may not mean what it was read as."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ...games import RULEBOOKS
from ...games.rulebook import Round
from ...problems import InputError, Problem
from .rounds import WrittenRound

_TELLING_ROUNDS = 4  # fewer may all rise by chance
_RISING_PERCENT = 90  # a negative score makes a running total fall


def empty_cells(written: Sequence[WrittenRound], seats: int) -> Iterator[Problem]:
    """One warning for each run of rounds in which a player has nothing written."""
    for seat in range(seats):
        blanks = [played.line.cells[seat] is None for played in written]
        index = 0
        for is_blank, run in groupby(blanks):
            count = len(list(run))
            if is_blank:
                place = {"line": written[index].line.first.line, "round": index, "seat": seat}
                yield Problem("sheet-sat-out", {**place, "count": count})
            index += count


def other_games(written: Sequence[WrittenRound]) -> Iterator[Problem]:
    """A sheet that names no game, but whose every round is one of a game with no finisher."""
    if not written or any(played.as_points.finisher is not None for played in written):
        return
    for book in (book for book in RULEBOOKS.values() if not book.has_finisher):
        try:
            for played in written:
                entries = [n if n is None else book.entry_for_score(n) for n in played.numbers]
                book.check_round(Round(entries))
        except InputError:
            continue
        yield Problem("sheet-maybe-other-game", {"game": book.id})


def unnumbered_rounds(written: Sequence[WrittenRound]) -> Iterator[Problem]:
    """Among numbered rounds, a row with no label may be a total that does not add up."""
    if written and written[0].line.label:
        for line in (played.line for played in written if not played.line.label):
            yield Problem("sheet-round-unnumbered", {"line": line.first.line})


def running_totals(written: Sequence[WrittenRound]) -> Iterator[Problem]:
    """Many paper sheets hold each player's total so far, and not the round's score."""
    rises = [
        after > before
        for above, below in pairwise(written)
        for before, after in zip(above.numbers, below.numbers, strict=True)
        if before is not None and after is not None
    ]
    if len(written) >= _TELLING_ROUNDS and sum(rises) * 100 > len(rises) * _RISING_PERCENT:
        yield Problem("sheet-maybe-running", {"line": written[0].line.first.line})
