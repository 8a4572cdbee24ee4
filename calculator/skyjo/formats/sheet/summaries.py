"""Tells the games of a sheet from its rankings, statistics and copies."""

from __future__ import annotations

from collections.abc import Sequence

from ...limits import MIN_PLAYERS
from ...names import name_key
from ...problems import Problem
from ...scoring import score_game
from .sheet_game import SheetGame


def without_summaries(found: Sequence[SheetGame]) -> tuple[list[SheetGame], list[Problem]]:
    """Sets apart the tables that are no game: rankings, statistics, copies as running totals."""
    major = [table for table in found if not table.is_minor and (table.lines or table.error)]
    played = [table for table in major if table.game and table.game.rounds]
    if len(found) == 1 or not (major or found):
        return list(found), []
    if not major:
        major = [next((t for t in found if t.game and t.game.rounds), found[0])]
    players = {name_key(name) for table in played if table.game for name in table.game.names}
    totals: dict[frozenset[tuple[str, float]], list[SheetGame]] = {}
    for table in played:
        assert table.game
        rounds = score_game(table.game).rounds
        for scored in rounds[1:] if len(rounds) > 1 else ():
            totals.setdefault(_by_name(table, scored.totals), []).append(table)

    games, warnings, dropped = [], [], set()
    is_major = set(map(id, major))
    for table in reversed(found):
        rows = [_by_name(table, line.numbers) for line in table.lines if line.role == "round"]
        rows = rows[1:] if len(rows) > 2 else rows
        is_copy = bool(rows) and all(
            any(_is_source(t, table) and id(t) not in dropped for t in totals.get(row, ()))
            for row in rows
        )
        names = {name_key(cell.text[:200]) for cell in table.columns.players.values()}
        is_foreign = table.error and played and len(names & players) < MIN_PLAYERS
        listed = {name_key(c.text[:200]) for line in table.lines for c in line.row.values()}
        is_foreign = is_foreign or len(listed & (players - names)) >= MIN_PLAYERS  # a ranking
        is_empty = played and table.game and not table.game.rounds
        if id(table) in is_major and not (is_copy or is_foreign or is_empty):
            games.append(table)
            continue
        dropped.add(id(table))
        is_title = table.is_minor and not names & players and table is found[0] and len(rows) < 2
        if not is_title and not is_empty:
            code = "sheet-table-computed" if is_copy else "sheet-table-skipped"
            warnings.append(table.first.warning(code, **table.place))
    return games[::-1], warnings[::-1]


def _is_source(table: SheetGame, copy: SheetGame) -> bool:
    return table is not copy and not (table.is_running and copy.is_running)


def _by_name(table: SheetGame, numbers: Sequence[float | None]) -> frozenset[tuple[str, float]]:
    pairs = zip(table.columns.players.values(), numbers, strict=True)
    return frozenset((name_key(cell.text[:200]), n) for cell, n in pairs if n is not None)
