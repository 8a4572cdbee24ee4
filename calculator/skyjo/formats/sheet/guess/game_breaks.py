"""Where one game ends and the next starts, under the same names.

`tally` is the game read so far, and `rest` is the rows from the current one on. A game ends when a
total reaches the target.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from ..dates import date_in
from ..labels import mentions, round_number, words_of
from ..lines import Line
from .arithmetic import agree
from .tally import Tally, count_matches, highest, keeps_rising


def starts_game(
    rest: Sequence[Line], tally: Tally, between: Sequence[Line], games: int
) -> tuple[bool, bool]:
    """Whether the first row of `rest` starts a new game, and whether that answer is sure.

    `between` holds the rows since the last round, and `games` counts the games so far.
    """
    line, first, last = rest[0], tally.rounds[0], tally.rounds[-1]
    if _is_other_game(line, last):
        return True, True
    if line.round_number is not None and last.round_number is not None:
        return line.round_number == 1 == first.round_number and last.round_number > 1, True
    if any(_is_numbered_title(each, tally, games) for each in between):
        return True, True
    is_break = line.follows_gap or line.date != last.date or bool(between) or line.round_number == 1
    if (is_break and tally.is_over and not _may_be_running_totals(tally, line)) or _totals_restart(
        tally, line
    ):
        return True, True
    if any(map(_may_be_a_title, between)):
        goes_on = (
            _may_be_running_totals(tally, line)
            if tally.is_over
            else _ends_game(rest, tally.sums, tally)
        )
        return not goes_on, goes_on  # "Rematch", or only "what a game"
    if _follows_break(line, tally, between) and len(rest) > 1:
        overruns = _would_overrun(rest, tally)
        return overruns, overruns or _ends_game(rest, tally.sums, tally)
    is_another = _is_a_whole_game(rest, tally)
    return is_another, not is_another


def _is_other_game(line: Line, last: Line) -> bool:
    """The game's column has changed, or none of the last round's players is in this one."""
    if line.game_title and words_of(line.game_title.text) != words_of(
        last.game_title.text if last.game_title else ""
    ):
        return True
    pairs = list(zip(line.scores, last.scores, strict=True))
    return sum(map(bool, line.scores)) > 1 and not any(a and b for a, b in pairs)


def _may_be_a_title(line: Line) -> bool:
    """ "Rematch", "Sunday" or "12 August"."""
    text = line.first.text
    is_day = len(words_of(text)) <= 4 and (mentions(text, "weekday") or date_in(text))
    return line.role == "remark" and bool(is_day or mentions(text, "game"))


def _is_numbered_title(line: Line, tally: Tally, games: int) -> bool:
    """As "Game 2"; or an unknown word and a number that cannot be the next round's."""
    text = line.first.text
    if line.role not in ("remark", "unplayed") or text.isdecimal():
        return False
    if mentions(text, "game"):
        return mentions(text, "new-game") or str(games + 1) in words_of(text)
    number = round_number(text, any_word=True) or 0
    is_past = 1 < number <= max(len(tally.rounds), games + 1) and number != len(tally.rounds) + 1
    return is_past and len(words_of(text)) <= 2


def _may_be_running_totals(tally: Tally, line: Line) -> bool:
    """Running totals add up past the target long before the game ends."""
    return keeps_rising(tally.rounds[-1], line) and (len(tally.rounds) < 2 or tally.is_rising)


def _totals_restart(tally: Tally, line: Line) -> bool:
    """Running totals have reached the target, and now they all fall."""
    last = tally.rounds[-1].numbers
    falls = all(a is None or b is None or b < a for a, b in zip(last, line.numbers, strict=True))
    return (
        len(tally.rounds) > 1 and highest(last) >= tally.rules.target and tally.is_rising and falls
    )


def _follows_break(line: Line, tally: Tally, between: Sequence[Line]) -> bool:
    """A blank row, or a new date after a day of several rounds."""
    is_gap = line.follows_gap or any(x.follows_gap for x in between if x.role != "total")
    dates = [each.date for each in (*tally.rounds[-2:], line)]
    is_new_day = len(dates) == 3 and dates[0] == dates[1] != dates[2]
    return line.round_number is None and (is_gap or is_new_day)


def _rows_until_break(rest: Sequence[Line]) -> list[Line]:
    scored = [line for line in rest[1:] if line.role != "remark" or line.follows_gap]
    return [
        rest[0],
        *takewhile(lambda x: x.role in ("round", "unknown") and not x.follows_gap, scored),
    ]


def _rows_to_end(rows: Sequence[Line], sums: Sequence[float | None], target: int) -> int | None:
    """How many of these rows it takes to reach the target. None if they never do."""
    for count, line in enumerate(rows, 1):
        if count_matches(line.numbers, sums) > 1:  # a subtotal
            return None
        sums = [(total or 0) + (n or 0) for total, n in zip(sums, line.numbers, strict=True)]
        if highest(sums) >= target:
            is_total_next = len(rows) == count + 1 and agree(rows[-1].numbers, sums)
            return count + is_total_next
    return None


def _ends_game(rest: Sequence[Line], sums: Sequence[float | None], tally: Tally) -> bool:
    rows = _rows_until_break(rest)
    return not tally.is_over and _rows_to_end(rows, sums, tally.rules.target) == len(rows)


def _would_overrun(rest: Sequence[Line], tally: Tally) -> bool:
    """Whether these rows, added to the game so far, would go on after its end."""
    rows = _rows_until_break(rest)
    count = _rows_to_end(rows, tally.sums, tally.rules.target)
    return not _may_be_running_totals(tally, rows[0]) and count is not None and count < len(rows)


def _is_a_whole_game(rest: Sequence[Line], tally: Tally) -> bool:
    """With no break at all: the game has just ended, and the last rows make exactly one more."""
    before = zip(tally.doubled_sums, tally.rounds[-1].numbers, strict=True)
    has_just_ended = highest([(a or 0) - (b or 0) for a, b in before]) < tally.rules.target
    if (
        not (tally.is_over and has_just_ended)
        or _may_be_running_totals(tally, rest[0])
        or rest[0].round_number
    ):
        return False
    rows = _rows_until_break(rest)
    count = _rows_to_end(rows, [None] * tally.seats, tally.rules.target)
    return count == len(rows) > 1 and not any(line.role == "total" for line in rest)
