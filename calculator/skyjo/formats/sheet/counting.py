"""Whether a sheet's marked numbers are before or after doubling. Its totals decide, if they can."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...game import Game
from ...games.rulebook import Round
from ...problems import InputError, Problem
from .lines import Line
from .rounds import WrittenRound
from .scores import is_absence, read_score
from .table import Cell, placed


@dataclass(frozen=True)
class _Total:
    """A total as written, and what its column makes under each reading (`counted` or not)."""

    cell: Cell
    seat: int
    written: int
    sums: dict[bool, int]
    fits: frozenset[bool]


def count_rounds(
    table: Game, written: Sequence[WrittenRound], lines: Sequence[Line], counted: bool
) -> tuple[list[Round], list[Problem]]:
    """`table` has the players and the rules. `counted` is the reading to take if both fit."""
    running = {reading: _running_totals(table, written, reading) for reading in (False, True)}
    totals = list(_totals(table, lines, running))
    fitting = [r for r in (counted, not counted) if all(r in total.fits for total in totals)]
    if not fitting:
        raise _misfit(totals, table.names)
    rounds = [_taken(played, fitting[0]) for played in written]
    doubts = [
        doubt
        for played, taken in zip(written, rounds, strict=True)
        for doubt in _doubts(table, played, taken, is_assumed=fitting == [False, True])
    ]
    if counted and not fitting[0]:
        doubts.append(Problem("sheet-not-counted", {"line": totals[-1].cell.line}))
    return rounds, doubts


def is_unlabelled_total(table: Game, written: Sequence[WrittenRound]) -> bool:
    """Whether the last row has no label and no finisher, and is the sum of those above."""
    if len(written) < 3:
        return False
    *above, last = written
    if last.line.label or last.as_points.finisher is not None or not any(last.numbers):
        return False
    numbers = [number or 0 for number in last.numbers]
    return any(_running_totals(table, above, reading)[-1] == numbers for reading in (False, True))


def _taken(played: WrittenRound, counted: bool) -> Round:
    return played.as_counted if counted else played.as_points


def _running_totals(table: Game, written: Sequence[WrittenRound], counted: bool) -> list[list[int]]:
    totals = [[player.start for player in table.players]]
    for played in written:
        scores = played.numbers if counted else _scores(table, played.as_points)
        totals.append([t + (score or 0) for t, score in zip(totals[-1], scores, strict=True)])
    return totals


def _scores(table: Game, played: Round) -> tuple[int | None, ...]:
    return table.rulebook.score_round(played, table.rules).scores


def _totals(
    table: Game, lines: Sequence[Line], running: dict[bool, list[list[int]]]
) -> Iterator[_Total]:
    """A total is the sum of all rows; one between rounds may instead sum those above it."""
    above, names = 0, table.names
    for line in lines:
        above += line.role == "round"
        for seat, cell in enumerate(line.cells if line.role == "total" else ()):
            if cell and not is_absence(cell.text):
                with placed(cell, seat=seat, player=names[seat]):
                    written = read_score(cell.text).number  # a mark here points to the winner
                sums = {reading: rows[above or -1][seat] for reading, rows in running.items()}
                fits = (r for r, rows in running.items() if written in (sums[r], rows[-1][seat]))
                yield _Total(cell, seat, written, sums, frozenset(fits))


def _misfit(totals: Sequence[_Total], names: Sequence[str]) -> InputError:
    wrong = [total for total in totals if not total.fits]
    if not wrong:
        before, after = (next(t for t in totals if t.fits == {r}) for r in (False, True))
        return InputError(
            "sheet-totals-mixed",
            line=after.cell.line,
            before=names[before.seat],
            after=names[after.seat],
        )
    total = wrong[0]
    others = tuple(dict.fromkeys(names[t.seat] for t in wrong if t.seat != total.seat))
    code = "sheet-total" if total.sums[False] == total.sums[True] else "sheet-total-either-way"
    return InputError(
        "sheet-totals" if others else code,
        line=total.cell.line,
        seat=total.seat,
        player=names[total.seat],
        written=total.written,
        sum=total.sums[False],
        counted=total.sums[True],
        others=others,
    )


def _doubts(table: Game, played: WrittenRound, taken: Round, is_assumed: bool) -> Iterator[Problem]:
    if (seat := taken.finisher) is None:
        return
    facts = {"line": played.cell(seat).line, "round": played.index, "seat": seat}
    facts["written"] = played.numbers[seat] or 0
    if taken.counted and not played.can_be_counted:
        yield Problem("sheet-against-the-rule", facts)
    elif is_assumed and played.can_be_counted and taken != played.as_counted:
        yield Problem("sheet-maybe-doubled", {**facts, "score": _scores(table, taken)[seat]})
