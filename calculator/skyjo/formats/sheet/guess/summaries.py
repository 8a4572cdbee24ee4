"""Tells the games of a sheet from its rankings, its statistics and its copies as running totals."""

from __future__ import annotations

from collections.abc import Sequence

from ....limits import MIN_PLAYERS
from ....scoring import score_game
from ..labels import words_of
from ..layout import SheetGame
from ..lines import lines_of

_Totals = frozenset[tuple[tuple[str, ...], float]]


def summaries_among(tables: Sequence[SheetGame]) -> dict[SheetGame, bool]:
    """The tables that are not games. Each maps to True if it only repeats a game's totals."""
    main = [
        t for t in tables if not t.layout.table.looks_like_summary and (t.layout.rows or t.error)
    ]
    # With nothing better, the first table that holds scores is the game, and so is any result.
    kept = {*(main or [*filter(_is_played, tables), *tables][:1]), *filter(_is_result, tables)}
    played = [found for found in tables if found in kept and _is_played(found)]
    players = {name for found in played for name in _names(found)}
    sources = _games_by_totals(played)
    summaries: dict[SheetGame, bool] = {}
    for found in reversed(tables if len(tables) > 1 else []):
        is_copy = _is_copy(found, sources, summaries)
        if is_copy or found not in kept or (played and _is_no_game(found, players)):
            summaries[found] = is_copy
    return dict(reversed(summaries.items()))


def _is_played(found: SheetGame) -> bool:
    return bool(found.game and (found.game.rounds or found.game.result))


def _is_result(found: SheetGame) -> bool:
    return bool(found.game and found.game.result)


def _names(found: SheetGame) -> list[tuple[str, ...]]:
    return [words_of(cell.text) for cell in found.layout.columns.players.values()]


def _by_name(found: SheetGame, numbers: Sequence[float | None]) -> _Totals:
    pairs = zip(_names(found), numbers, strict=True)
    return frozenset((name, number) for name, number in pairs if number is not None)


def _games_by_totals(played: Sequence[SheetGame]) -> dict[_Totals, list[SheetGame | None]]:
    """For each row of totals, the games that reach it. None stands for the sum of all games."""
    sources: dict[_Totals, list[SheetGame | None]] = {}
    sums: dict[tuple[str, ...], float] = {}
    for found in played:
        assert found.game
        report = score_game(found.game)
        for scored in report.rounds[1:]:
            sources.setdefault(_by_name(found, scored.totals), []).append(found)
        if not found.layout.table.looks_like_summary:
            for name, total in _by_name(found, report.totals):
                sums[name] = sums.get(name, 0) + total
    if sum(not found.layout.table.looks_like_summary for found in played) > 1:
        sources.setdefault(frozenset(sums.items()), []).append(None)
    return sources


def _is_copy(
    found: SheetGame, sources: dict[_Totals, list[SheetGame | None]], dropped: dict[SheetGame, bool]
) -> bool:
    def is_source(other: SheetGame | None) -> bool:
        both_running = other and other.layout.numbers == found.layout.numbers == "running"
        return other is not found and other not in dropped and not both_running

    rows = [_by_name(found, x.numbers) for x in lines_of(found.layout) if x.role == "round"]
    rows = rows[1:] if len(rows) > 2 else rows
    return bool(rows) and all(any(map(is_source, sources.get(row, ()))) for row in rows)


def _is_no_game(found: SheetGame, players: set[tuple[str, ...]]) -> bool:
    """An empty table, a refused one about something else, or a ranking that lists the players."""
    names, body = set(_names(found)), found.layout.table.body
    if found.layout.table.players_run != "listed" and not _is_result(found):
        listed = {words_of(cell.text) for i in found.layout.rows for cell in body[i].values()}
        if len(listed & (players - names)) >= MIN_PLAYERS:
            return True
    return len(names & players) < MIN_PLAYERS if found.error else not _is_played(found)
