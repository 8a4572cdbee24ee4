"""The columns that follow from all the players' scores, or that hold no scores at all."""

from __future__ import annotations

from collections.abc import Sequence

from .....limits import MAX_SEATS, MIN_PLAYERS
from ...labels import mentions, role_of, words_of
from ...scores import (
    is_number,
    number_in,
)
from ..computed import follows_from_columns
from .survey import (
    SURE_ROWS,
    SURE_RUN,
    Survey,
)


def find_computed(table: Survey) -> None:
    """Sums, lowest scores, gaps and the like, which stand after the players or before them."""
    columns = table.columns
    unheaded = [c for c in table.texts if c not in columns.headings and c not in columns.others]
    skipped = [c for c, w in columns.warnings.items() if w.code == "sheet-column-skipped"]
    # The first two come last: they must be tested against players, and not against formulas.
    opening = sorted(columns.players)[:MIN_PLAYERS]
    candidates = {*columns.players, *unheaded, *skipped} - table.marked
    for column in sorted(candidates, key=lambda column: (column in opening, column)):
        others = [player for player in columns.players if player != column]
        written = table.written(column)
        if (
            column in unheaded
            and not any(written)
            and any(is_number(cell.text) for cell in table.texts[column])
        ):
            if all(number_in(cell.text) == 0 for cell in table.texts[column]):
                columns.leave_out(column)  # a template's sum of an empty column
        elif len(others) >= MIN_PLAYERS and written:
            _judge(table, column, others, is_skipped=column in skipped)


def _judge(table: Survey, column: int, others: list[int], is_skipped: bool) -> None:
    heading, written = table.heading(column), table.written(column)
    is_hinted = not heading or mentions(heading, "computed") or mentions(heading, "total")
    before = [player for player in others if player < column]
    named = [p for p in others if not mentions(table.heading(p), "computed")]
    groups = {
        tuple(g)
        for g in (before if len(before) > 1 else others, named if is_hinted else ())
        if len(g) > 1
    }
    hits = max(
        (
            follows_from_columns(table.numbers(column), [*map(table.numbers, group)], table.target)
            for group in groups
        ),
        default=0,
    )
    if is_skipped:
        # Arithmetic outweighs a label: a "Total" that is below others' scores is a player.
        if not hits and role_of(heading) == "total" and _is_like_players(table, column, others):
            table.columns.players[column] = table.header[column]
            table.columns.warnings[column] = table.header[column].warning("sheet-label-as-player")
    elif hits >= (1 if is_hinted else SURE_ROWS) and (is_hinted or len(set(written)) > 1):
        table.skip(column, "sheet-column-computed")
    elif column not in table.columns.players:
        return
    elif _is_no_score(table, column, others):
        table.skip(column)
    elif (hits > 1 and any(written)) or (is_hinted and len(words_of(heading)) > 1):
        table.columns.warnings[column] = table.header[column].warning("sheet-maybe-computed")


def _is_like_players(table: Survey, column: int, others: Sequence[int]) -> bool:
    rows = zip(table.numbers(column), *map(table.numbers, others), strict=True)
    lower = sum(own is not None and any(own < (n or 0) for n in rest) for own, *rest in rows)
    return column in table.header and lower >= max(2, len(table.rounds) // 3)


def _is_no_score(table: Survey, column: int, others: Sequence[int]) -> bool:
    """Years, yes-or-no as 1 and 0, a count, a constant, or numbers that nobody added up."""
    written = table.written(column)
    if len(written) > 1 and min(written) > 1000:
        return True
    if len(written) >= SURE_ROWS and set(written) in ({0, 1}, {1}):
        return all(max(table.written(other), default=9) > 1 for other in others)
    is_counting = written == list(range(1, len(written) + 1))
    if len(written) >= SURE_ROWS and (is_counting or (len(set(written)) == 1 and any(written))):
        others_vary = all(len(set(table.written(other))) != 1 for other in others)
        # Three equal scores do happen; a target or a number of players is round, or small.
        is_likely = len(written) > SURE_ROWS or written[0] < MAX_SEATS / 2 or not written[0] % 50
        return others_vary and is_likely and (not table.marked or len(written) >= SURE_RUN)
    last = table.total_rows[-1] if table.total_rows else {}
    is_added = column in last or table.columns.totals.get(column) in last
    return not is_added and all(other in last for other in others if table.written(other))
