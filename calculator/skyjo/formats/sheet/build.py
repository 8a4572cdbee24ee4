"""Step 3 of reading a score sheet: builds a game from the cells and their layout.

Nothing is guessed, and written totals must add up. The score of the player who ends a round (the
finisher) may be doubled; `counted` is True if the sheet's numbers already include that doubling.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import cast

from ...game import Game, Player, check_size
from ...limits import MAX_ROUNDS
from ...problems import InputError
from .cell import Cell, first_cell, placed
from .escaping import unescape_name
from .labels import LONGEST_LABEL, role_of, words_of
from .layout import Layout
from .lines import Line, lines_of
from .rounds import WrittenRound, read_round
from .scores import MARKS, Score, is_absence, is_number, read_number, read_score
from .settings import read_yes_or_no


@dataclass(frozen=True)
class Total:
    """One player's total as written on the sheet, beside what their rounds add up to."""

    cell: Cell
    seat: int
    written: int
    sums: dict[bool, int]
    """The computed total, for each value of `counted`."""
    fits: frozenset[bool]
    """The values of `counted` for which the written total is right."""


@dataclass(frozen=True)
class WrittenGame:
    """A game as read, before `counted` is chosen. `empty` has its players and rules only."""

    empty: Game
    rounds: list[WrittenRound]
    totals: list[Total]

    def fits(self, counted: bool) -> bool:
        return all(counted in total.fits for total in self.totals)

    def game(self, counted: bool) -> Game:
        if not self.fits(counted):
            raise _wrong_total(self.totals, self.empty.names)
        try:
            return replace(self.empty, rounds=[played.taken(counted) for played in self.rounds])
        except InputError as error:
            played, seat = self.rounds[cast("int", error.facts["round"])], error.facts.get("seat")
            cell = played.cell(seat) if isinstance(seat, int) else played.line.first
            raise error.at(line=cell.line) from None


def build_game(layout: Layout) -> Game:
    if layout.numbers == "results":
        return _result(layout)
    return read_game(layout).game(layout.counted)


def read_game(layout: Layout) -> WrittenGame:
    lines = lines_of(layout)
    empty = _empty_game(layout, lines)
    if layout.numbers == "running":
        lines = as_differences(lines, empty.players)
    played = [line for line in lines if line.role == "round"]
    if len(played) > MAX_ROUNDS:
        raise InputError("too-many-rounds", line=played[MAX_ROUNDS].first.line, limit=MAX_ROUNDS)
    rounds = [read_round(line, index, empty) for index, line in enumerate(played)]
    return WrittenGame(empty, rounds, list(_totals(empty, lines, rounds)))


def as_differences(lines: Sequence[Line], players: Sequence[Player]) -> list[Line]:
    """Rows of running totals, changed so that each holds what it adds to the one before."""
    totals = [player.start for player in players]
    changed = []
    for line in lines:
        scores = list(line.scores)
        for seat, score in enumerate(scores):
            if score and line.role == "round":
                scores[seat] = Score(score.number - totals[seat], score.marked, worked_out=True)
                totals[seat] = score.number
        changed.append(replace(line, scores=scores))
    return changed


def join_games(first: Game, second: Game) -> Game:
    """The rounds of `second` follow those of `first`. Players are matched by name."""
    known = [words_of(name) for name in first.names]
    players = [*first.players, *(p for p in second.players if words_of(p.name) not in known)]
    order = [words_of(player.name) for player in players]
    rounds = []
    for game in (first, second):
        seats = [order.index(words_of(name)) for name in game.names]
        for played in game.rounds:
            entries = dict(zip(seats, played.entries, strict=True))
            finisher = None if played.finisher is None else seats[played.finisher]
            reseated = [entries.get(seat) for seat in range(len(players))]
            rounds.append(replace(played, entries=reseated, finisher=finisher))
    return replace(first, players=players, rounds=rounds)


def _result(layout: Layout) -> Game:
    lines = lines_of(layout)
    empty = _empty_game(layout, lines)
    line = next(line for line in lines if line.role == "round")
    totals = []
    for seat, cell in enumerate(line.cells):
        with placed(line.first, seat=seat, player=empty.names[seat]):
            totals.append(read_score(cell.text if cell else "").number)
    with placed(line.first):
        return replace(empty, result=totals)


def _empty_game(layout: Layout, lines: Sequence[Line]) -> Game:
    players = _players(layout, lines)
    for line in lines:
        _check_row(line, layout)
    try:
        return Game(
            players,
            game=layout.game,
            rules=layout.rules,
            stopped=layout.stopped,
            title=layout.title,
            date=layout.date,
        )
    except InputError as error:
        headings = list(layout.columns.players.values())
        raise error.at(line=headings[cast("int", error.facts.get("seat", 0))].line) from None


def _players(layout: Layout, lines: Sequence[Line]) -> list[Player]:
    with placed(first_cell(layout.table.header)):
        check_size(len(layout.columns.players), 0)
    players = []
    for seat, heading in enumerate(layout.columns.players.values()):
        with placed(heading, seat=seat):
            player = Player(unescape_name(heading.text))
        players.append(replace(player, left=player.name in layout.left))
    seen: dict[str, Line] = {}
    for line in (line for line in lines if line.role in ("start", "left")):
        if (first := seen.setdefault(line.role, line)) is not line:
            raise line.first.error("sheet-said-twice", first=first.first.line)
        players = [_updated(players[s], s, line.role, cell) for s, cell in enumerate(line.cells)]
    return players


def _updated(player: Player, seat: int, role: str, cell: Cell | None) -> Player:
    if cell is None or is_absence(cell.text):
        return player
    with placed(cell, seat=seat, player=player.name):
        if role == "start":
            return replace(player, start=read_number(cell.text))
        return replace(player, left=read_yes_or_no(cell.text))


def _check_row(line: Line, layout: Layout) -> None:
    if line.role == "unknown":
        raise (line.label or line.first).error("sheet-unknown-row")
    if line.role in ("skipped", "remark"):
        return
    if is_in_one_cell(line):
        raise line.first.error("sheet-one-cell")
    for column, cell in line.row.items():
        is_stray = column not in layout.columns.players and column not in layout.columns.others
        if is_stray and (is_number(cell.text) or cell.text in MARKS):
            raise cell.error("sheet-no-player")


def is_in_one_cell(line: Line) -> bool:
    """A round typed with another separator, "3;16;25", lands in one cell."""
    text = line.first.text[:LONGEST_LABEL]
    if len(line.row) > 1 or not re.search(r"\d\*?[;,|\s]+[−-]?\d+\*?[;,|\s]+[−-]?\d", text):
        return False
    opening = "".join(words_of(text[:20])[:1])
    return opening.isdecimal() or role_of(opening) in ("round", "total")


def _running_totals(empty: Game, rounds: Sequence[WrittenRound], counted: bool) -> list[list[int]]:
    totals = [[player.start for player in empty.players]]
    for played in rounds:
        scores = empty.rulebook.score_round(played.taken(counted), empty.rules).scores
        totals.append([t + (score or 0) for t, score in zip(totals[-1], scores, strict=True)])
    return totals


def _totals(empty: Game, lines: Sequence[Line], rounds: list[WrittenRound]) -> Iterator[Total]:
    """A total is the sum of all rounds; one between rounds may instead sum those above it."""
    running = {counted: _running_totals(empty, rounds, counted) for counted in (False, True)}
    above, names = 0, empty.names  # `above` counts the rounds so far
    for line in (line for line in lines if line.role in ("round", "total")):
        above += line.role == "round"
        for seat, cell in enumerate(line.cells if line.role == "total" else line.running_totals):
            if cell and not is_absence(cell.text):
                with placed(cell, seat=seat, player=names[seat]):
                    written = read_score(cell.text).number  # a star here marks the winner
                sums = {counted: rows[above or -1][seat] for counted, rows in running.items()}
                fits = (c for c, rows in running.items() if written in (sums[c], rows[-1][seat]))
                yield Total(cell, seat, written, sums, frozenset(fits))


def _wrong_total(totals: Sequence[Total], names: Sequence[str]) -> InputError:
    wrong = [total for total in totals if not total.fits]
    before, after = ([t for t in totals if t.fits == {counted}] for counted in (False, True))
    if not wrong and before and after:
        facts = {"before": names[before[0].seat], "after": names[after[0].seat]}
        return InputError("sheet-totals-mixed", line=after[0].cell.line, **facts)
    total = [*wrong, *before, *after][0]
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
