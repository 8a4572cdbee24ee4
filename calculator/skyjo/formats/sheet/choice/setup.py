"""What a table holds apart from its scores: who plays, and which rounds in what order."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import groupby
from typing import cast

from ....game import Game, Player, check_size
from ....games import RULEBOOKS
from ....limits import MAX_ROUNDS, MIN_PLAYERS
from ....problems import InputError, Problem
from ..candidates.columns import Columns, is_placeholder
from ..candidates.lines import Line
from ..candidates.table import Table
from ..cell import Cell, first_cell, placed
from ..escaping import unescape_name
from ..scores import is_absence, read_number
from ..settings import Settings, read_yes_or_no

_TOO_MANY_ZEROS = 3  # nobody scores exactly 0 so many rounds in a row


def drop_unused_players(table: Table, columns: Columns, kept: Set[int], is_shared: bool) -> Columns:
    """Takes a template's spare columns out of the table. `is_shared`: it has other games too."""
    played = [line for line in table.rounds if any(line.numbers)]
    columns = replace(columns, players={**columns.players}, warnings={**columns.warnings})
    columns.others = {*columns.others}
    for seat, (column, name) in reversed(list(enumerate(columns.players.items()))):
        cells = [cell for line in table.lines if (cell := line.cells[seat])]
        scores = [line.scores[seat] for line in played if line.cells[seat]]
        if column in kept or not played or len(columns.players) <= MIN_PLAYERS:
            continue
        if any(score and (score.number or score.marked) for score in scores):
            continue
        rounds = (line.cells[seat] for line in played if not line.scores[seat])
        if any(cell and not is_absence(cell.text) for cell in rounds):
            continue
        zeros = sum(score is not None for score in scores)
        is_summed = not zeros and any(c.text == "0" for c in cells) and len(scores) != 1
        if (
            is_placeholder(name.text)
            or is_summed
            or zeros >= _TOO_MANY_ZEROS
            or (is_shared and not zeros)
        ):
            is_plain = is_shared and not zeros
            columns.leave_out(column, None if is_plain else name.warning("sheet-column-unused"))
            for line in table.lines:
                line.drop_seat(seat)
        elif zeros > 1:
            columns.warnings[column] = name.warning("sheet-maybe-computed")
    return columns


def empty_game(columns: Columns, lines: Sequence[Line], settings: Settings, game: str) -> Game:
    """The players and the rules, with no round yet."""
    headings = list(columns.players.values())
    with placed(first_cell(columns.headings)):
        check_size(len(headings), 0)
    players = []
    for seat, heading in enumerate(headings):
        with placed(heading, seat=seat):
            players.append(Player(unescape_name(heading.text)))
    seen: dict[str, Cell] = {}
    for line in (line for line in lines if line.role in ("start", "left")):
        if (first := seen.setdefault(line.role, line.first)) is not line.first:
            raise line.first.error("sheet-said-twice", first=first.line)
        players = [_seated(players[s], s, line.role, cell) for s, cell in enumerate(line.cells)]
    rules, stopped = settings.rules(RULEBOOKS[game]), settings.values.get("stopped", False)
    try:
        return Game(players, game=game, rules=rules, stopped=stopped)
    except InputError as error:
        raise error.at(line=headings[cast("int", error.facts.get("seat", 0))].line) from None


def lines_in_play(lines: Sequence[Line], is_literal: bool) -> tuple[list[Line], list[Problem]]:
    """The rounds in the order of play, with the totals among them; and what had to be assumed."""
    warnings = [warning for line in lines for warning in line.warnings]
    for line in lines:
        if line.role == "unknown":
            raise (line.label or line.first).error("sheet-unknown-row")
        if line.error and line.role != "aside" and line.error.code in _WHOLE_ROW:
            raise line.error
        if line.role == "remark":
            warnings.append(line.first.warning("sheet-text-skipped"))
    kept, numbering = _in_order([x for x in lines if x.role in ("round", "unused", "total")])
    if not is_literal:
        warnings += _drop_last_zeros(kept)
    played = [line for line in kept if line.role == "round"]
    if len(played) > MAX_ROUNDS:
        raise InputError("too-many-rounds", line=played[MAX_ROUNDS].first.line, limit=MAX_ROUNDS)
    if not is_literal:
        known = {w.facts["line"] for w in warnings}
        warnings += [w for w in _unnumbered_rounds(played) if w.facts["line"] not in known]
        warnings += _empty_cells(played)
    return kept, [*warnings, *numbering]


_WHOLE_ROW = ("sheet-no-player", "sheet-one-cell")  # the others are raised with their round


def _seated(player: Player, seat: int, role: str, cell: Cell | None) -> Player:
    if cell is None or is_absence(cell.text):
        return player
    with placed(cell, seat=seat, player=player.name):
        if role == "start":
            return replace(player, start=read_number(cell.text))
        return replace(player, left=read_yes_or_no(cell.text))


def _in_order(lines: list[Line]) -> tuple[list[Line], list[Problem]]:
    rounds = [line for line in lines if line.role != "total"]
    numbers = [line.number or 0 for line in rounds]
    if numbers != sorted(numbers) == list(range(1, len(rounds) + 1)):
        by_number = iter(sorted(rounds, key=lambda line: line.number or 0))
        ordered = [line if line.role == "total" else next(by_number) for line in lines]
        return ordered, [Problem("sheet-rounds-sorted", {"line": rounds[0].first.line})]
    warnings, expected = [], 1
    for line in rounds:
        number = expected if line.number is None else line.number
        if line.role == "round" and number != expected:
            facts = {"line": line.first.line, "found": number, "expected": expected}
            warnings.append(Problem("sheet-round-number", facts))
        expected = number + 1
    return lines, warnings


def _drop_last_zeros(lines: Sequence[Line]) -> list[Problem]:
    """Some templates fill their unused rounds with zeros."""
    played = [line for line in lines if line.role == "round"]
    zeros: list[Line] = []
    for line in reversed(played):
        if line.is_marked or any(cell and cell.text.strip("0.,") for cell in line.cells):
            for unused in zeros:
                unused.role = "unused"
            return [Problem("sheet-zeros-skipped", {"line": x.first.line}) for x in zeros[-1:]]
        zeros.append(line)
    return []


def _unnumbered_rounds(played: Sequence[Line]) -> Iterator[Problem]:
    """Among numbered rounds, a row with no label may be a total that does not add up."""
    if played and played[0].number is not None:
        for line in (line for line in played if not line.label):
            yield Problem("sheet-round-unnumbered", {"line": line.first.line})


def _empty_cells(played: Sequence[Line]) -> Iterator[Problem]:
    """One warning for each run of rounds in which a player has nothing written."""
    for seat in range(len(played[0].cells) if played else 0):
        index = 0
        for is_blank, run in groupby([line.cells[seat] is None for line in played]):
            count = len(list(run))
            if is_blank:
                place = {"line": played[index].first.line, "round": index, "seat": seat}
                yield Problem("sheet-sat-out", {**place, "count": count})
            index += count
