"""The columns that belong to the player beside them: a running total, a finisher's tick, a rank."""

from __future__ import annotations

from collections import Counter

from .....limits import MIN_PLAYERS
from ...labels import means, mentions, words_of
from ..computed import accumulates
from .survey import (
    SURE_ROWS,
    Survey,
    is_tick,
)


def find_columns_beside_players(table: Survey) -> None:
    """A running total, a tick or a rank, in a column of its own for each player."""
    columns = table.columns
    repeats = Counter(words_of(cell.text) for cell in table.header.values())
    unique = sum(repeats[words_of(cell.text)] == 1 for cell in columns.players.values())
    ticks: dict[int, int] = {}
    owner: int | None = None
    for column in sorted({*table.texts, *table.header} - {columns.rounds, columns.games, None}):
        assert column is not None
        words = words_of(table.heading(column))
        earlier = [player for player in columns.players if player < column]
        named = [p for p in earlier if _holds_name(table.heading(column), table.header[p].text)]
        is_repeated = repeats[words] >= unique >= MIN_PLAYERS and owner is not None
        is_repeated = is_repeated and words != words_of(table.heading(min(columns.players)))
        is_rank = (
            bool(named) and _are_ranks(table, column) and words != words_of(table.heading(named[0]))
        )
        has_no_name = column not in columns.players or is_repeated or is_rank
        for player in named or earlier[::-1]:
            is_hinted = bool(named) or (has_no_name and player == owner)
            if _pair(table, player, column, is_hinted):
                break
        else:
            texts = table.cells(column)
            if owner is not None and has_no_name and all(map(is_tick, texts)):
                ticks |= {owner: column} if _may_tick(table, column) else {}
            if column in columns.players and not has_no_name:
                owner = column
            elif column in columns.headings and column not in columns.others:
                table.skip(column) if table.written(column) else columns.leave_out(column)
        if owner not in columns.players:
            owner = max((p for p in columns.players if p <= column), default=None)
    if len(ticks) > 1:
        columns.ticks = ticks
        for column in ticks.values():
            columns.leave_out(column)


def _are_ranks(table: Survey, column: int) -> bool:
    written = table.written(column)
    return len(written) > 1 and all(1 <= number <= len(table.header) / 2 for number in written)


def _may_tick(table: Survey, column: int) -> bool:
    heading = table.heading(column)
    return not heading or mentions(heading, "finished") or mentions(heading, "doubled")


def _pair(table: Survey, player: int, column: int, is_hinted: bool) -> bool:
    """Takes `column` as the player's running total, or the other way round, if it is so."""
    columns, needed = table.columns, 1 if is_hinted else SURE_ROWS
    if player in columns.totals or (column in table.marked and not is_hinted):
        return False
    if accumulates(table.numbers(column), table.numbers(player), may_double=is_hinted) >= needed:
        columns.leave_out(column)
        columns.totals[player] = column
    elif is_hinted and accumulates(table.numbers(player), table.numbers(column)) > 1:
        name = columns.players[player]
        columns.leave_out(player)
        columns.leave_out(column)
        columns.players[column], columns.totals[column] = name, player
        table.header = {**table.header, column: name}
    elif _holds_name(table.heading(column), table.header[player].text) and (
        mentions(table.heading(column), "total")
    ):
        columns.leave_out(column)
        columns.totals[player] = column
    else:
        return False
    return True


def _holds_name(heading: str, name: str) -> bool:
    """Whether "Total Emma" goes with "Emma", or with "Emma's score"."""
    own = {word for word in words_of(name) if not means(word, "score")}
    return bool(own) and own <= set(words_of(heading))
