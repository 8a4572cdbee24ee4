"""Checks the written totals, which also show whether marked scores are already doubled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ....game import Game
from ....games.rulebook import Round
from ....problems import InputError, Problem
from ..candidates.lines import Line
from ..cell import Cell, placed
from ..labels import mentions
from ..scores import is_absence, read_score
from .rounds import WrittenRound


@dataclass(frozen=True)
class _Total:
    """A total as written, and what its column makes under each reading (`counted` or not)."""

    cell: Cell
    seat: int
    written: int
    sums: dict[bool, int]
    fits: frozenset[bool]


def has_totals(lines: Sequence[Line]) -> bool:
    """Whether a total sums two rounds or more."""
    last = max((i for i, line in enumerate(lines) if line.role == "round"), default=0)
    first = min((i for i, line in enumerate(lines) if line.role == "round"), default=0)
    totals = [i for i, line in enumerate(lines) if line.role == "total" and any(line.scores)]
    return any(i != first + 1 or i > last for i in totals)


def choose_doubling(
    empty: Game, written: Sequence[WrittenRound], lines: Sequence[Line], counted: bool
) -> tuple[list[Round], list[Problem]]:
    """`empty` has the players and the rules. `counted` is the reading to take if both fit."""
    running = {reading: _running_totals(empty, written, reading) for reading in (False, True)}
    totals = list(_totals(empty, lines, running))
    preferred = counted or any(played.said_doubled for played in written)
    fitting = [r for r in (preferred, not preferred) if all(r in total.fits for total in totals)]
    if not fitting:
        raise _misfit(totals, empty.names)
    rounds = [_taken(played, fitting[0]) for played in written]
    warnings = [
        warning
        for played, taken in zip(written, rounds, strict=True)
        for warning in _warnings(empty, played, taken, is_assumed=len(fitting) > 1 and not counted)
    ]
    if counted and not fitting[0]:
        warnings.append(Problem("sheet-not-counted", {"line": totals[-1].cell.line}))
    return rounds, warnings


def _taken(played: WrittenRound, counted: bool) -> Round:
    return played.as_counted if counted else played.as_points


def _running_totals(empty: Game, written: Sequence[WrittenRound], counted: bool) -> list[list[int]]:
    totals = [[player.start for player in empty.players]]
    for played in written:
        scores = played.numbers if counted else _scores(empty, played.as_points)
        totals.append([t + (score or 0) for t, score in zip(totals[-1], scores, strict=True)])
    return totals


def _scores(empty: Game, played: Round) -> tuple[int | None, ...]:
    return empty.rulebook.score_round(played, empty.rules).scores


def _totals(
    empty: Game, lines: Sequence[Line], running: dict[bool, list[list[int]]]
) -> Iterator[_Total]:
    """A total is the sum of all rows; one between rounds may instead sum those above it."""
    above, names = 0, empty.names
    for line in lines:
        above += line.role == "round"
        for seat, cell in enumerate(line.cells if line.role == "total" else line.totals):
            if cell and not is_absence(cell.text) and line.role != "unused":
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


def _warnings(
    empty: Game, played: WrittenRound, taken: Round, is_assumed: bool
) -> Iterator[Problem]:
    if (seat := taken.finisher) is None:
        return
    facts = {"line": played.cell(seat).line, "round": played.index, "seat": seat}
    facts["written"] = played.numbers[seat] or 0
    if taken.counted and not played.can_be_counted:
        yield Problem("sheet-against-the-rule", facts)
    elif is_assumed and played.said_doubled and taken != played.as_points:
        if not mentions(played.cell(seat).text, "doubled"):  # "×2" may be a step still to take
            yield Problem("sheet-taken-as-doubled", facts)
    elif is_assumed and played.can_be_counted and taken != played.as_counted:
        yield Problem("sheet-maybe-doubled", {**facts, "score": _scores(empty, taken)[seat]})
