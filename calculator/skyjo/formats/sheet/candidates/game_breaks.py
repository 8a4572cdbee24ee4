"""Where one game ends and the next starts, under the same names."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from ..labels import mentions, round_number, words_of
from .computed import agree
from .lines import Line
from .table import Table, count_matches, is_rising, keeps_rising


def starts_game(line: Line, table: Table, between: Sequence[Line], target: int) -> bool:
    first, last = table.rounds[0], table.rounds[-1]
    if line.game and last.game and words_of(line.game.text) != words_of(last.game.text):
        return True
    if line.number is not None and last.number is not None:
        return line.number == 1 == first.number and last.number > 1
    if any(_is_game_title(x, table) for x in between):
        return True
    is_break = line.follows_gap or line.date != last.date or bool(between)
    is_over = any((total or 0) >= target for total in table.doubled_sums)
    return is_break and is_over and not _may_run_on(table, line)


def _is_game_title(line: Line, table: Table) -> bool:
    """ "Rematch"; or "Spiel 2" in any language, where round 2 is long past."""
    if line.role not in ("remark", "unused") or line.first.text.isdecimal():
        return False
    number = round_number(line.first.text, any_word=True)
    is_numbered = number is not None and 1 < number <= max(len(table.rounds), table.number + 1)
    is_next_round = number == len(table.rounds) + 1
    is_short = len(words_of(line.first.text)) <= (2 if number else 0)
    return mentions(line.first.text, "game") or (is_numbered and is_short and not is_next_round)


def _may_run_on(table: Table, line: Line) -> bool:
    """Running totals add up past the target long before the game ends."""
    return keeps_rising(table.rounds[-1], line) and (len(table.rounds) < 2 or is_rising(table))


def may_start_game(
    line: Line, table: Table, between: Sequence[Line], following: Sequence[Line]
) -> bool:
    is_break = line.follows_gap or any(x.follows_gap for x in between if x.role != "total")
    is_new_day = line.date != table.rounds[-1].date and len(table.rounds) > 1
    is_new_day = is_new_day and table.rounds[-1].date == table.rounds[-2].date
    return line.number is None and bool(following) and (is_break or is_new_day)


def would_overrun(rest: Sequence[Line], table: Table, target: int) -> bool:
    """Whether these rows, added to the game so far, would go on after its end."""
    rows = [rest[0], *takewhile(lambda x: x.role == "unknown" and not x.follows_gap, rest[1:])]
    if _may_run_on(table, rows[0]):
        return False
    sums = [total or 0 for total in table.sums]
    for line in rows[:-1]:
        if count_matches(line.numbers, sums) > 1:  # a subtotal
            return False
        sums = [total + (number or 0) for total, number in zip(sums, line.numbers, strict=True)]
        if max(sums) >= target:
            return not agree(rows[-1].numbers, sums)
    return False
