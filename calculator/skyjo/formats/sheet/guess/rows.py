"""Tells from its numbers whether a score sheet's row is a round, a total or something computed.

`tally` is the game read so far, with its sums. The finisher is the player who ended a round, and
whose score may be doubled.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..cell import Cell, joined
from ..labels import mentions
from ..layout import Choices, RowRole, SheetGame, row_key
from ..lines import Line
from .arithmetic import Values, agree, ranks_of, row_formulas
from .game_breaks import starts_game
from .labelled_rows import is_heading_again
from .tally import Tally, count_matches, highest, keeps_rising

_MAX_ADDITION_ERROR = 10  # how far a total added up by hand may be from the true one
_LOOK_AHEAD = 30  # rows; longer than a game
_MOST_FORMULA_ROWS = 20  # bounds the work: each row that is tried is tested against every round


def find_games(lines: Sequence[Line], template: SheetGame, choices: Choices) -> list[Tally]:
    """Gives each row its `RowRole`, and gathers the rows into games.

    `template` holds what all the games of the table share: its columns and its rules.
    """
    layout, table = template.layout, template.layout.table
    games = [Tally(len(layout.columns.players), layout.rules)]
    between: list[Line] = []  # the rows since the last round
    for index, line in enumerate(lines):
        tally, rest = games[-1], lines[index : index + _LOOK_AHEAD]
        if line.role == "remark" and is_heading_again(line, layout.columns):
            line.role = "skipped"
        elif line.role == "unknown":
            line.role = _role(line, tally, rest[1:3])
        elif line.role == "total" and _is_last_running_total(line, tally):
            line.role = "round"
        if line.role == "round" or _is_next_result(line, tally, between):
            user_says_new = choices.starts.get(row_key(table, line.index))
            if template.is_export:  # our own exports hold one game
                is_new = False
            elif user_says_new is None:
                is_new = _starts_new_game(rest, games, between)
            else:
                is_new = user_says_new and bool(tally.rounds)
            if is_new:
                games.append(Tally(tally.seats, tally.rules, titles_among(between)))
        between = [] if line.role == "round" else [*between[-_LOOK_AHEAD:], line]
        games[-1].add(line)
    _find_grand_total(games)
    for tally in games:
        _find_total_on_top(tally)
    return games


def _is_next_result(line: Line, tally: Tally, between: Sequence[Line]) -> bool:
    """After a game with rounds, "Game 2" may be followed by its totals alone."""
    if (
        line.role != "total"
        or not tally.rounds
        or any(agree(line.numbers, s) for s in _possible_totals(tally))
    ):
        return False
    titles = [each.first for each in between[-1:] if each.role == "remark"]
    titles += (
        [line.game_title]
        if line.game_title and line.game_title is not tally.rounds[-1].game_title
        else []
    )
    return any(mentions(title.text, "game") for title in titles)


def _starts_new_game(rest: Sequence[Line], games: Sequence[Tally], between: Sequence[Line]) -> bool:
    tally = games[-1]
    if rest[0].role == "total":
        return True
    if not tally.rounds:  # a result alone, then a titled game
        roles = [line.role for line in between]
        return "total" in roles and any(mentions(x.first.text, "game") for x in between[-1:])
    is_new, is_sure = starts_game(rest, tally, between, len(games))
    if not is_sure:
        tally.warnings.append(rest[0].first.question("two-games" if is_new else "one-game"))
    return is_new


def titles_among(lines: Sequence[Line]) -> list[Cell]:
    """The last two remarks before a game are its titles."""
    return [joined(line.row.values()) for line in lines if line.role == "remark"][-2:]


def _possible_totals(tally: Tally) -> list[Values]:
    """What the totals may be: the sums, the sums with each finisher's doubling, or the last row."""
    return [tally.sums, tally.doubled_sums, tally.rounds[-1].numbers]


def _is_last_running_total(line: Line, tally: Tally) -> bool:
    """Under running totals, "Final" may hold the last round too."""
    if len(tally.rounds) < 2 or not tally.is_rising or not keeps_rising(tally.rounds[-1], line):
        return False
    matches_totals = any(
        count_matches(line.numbers, totals) > 1 for totals in _possible_totals(tally)
    )
    if matches_totals or _is_nearly_the_total(line.numbers, tally):
        return False
    top_score = highest(line.numbers)
    return top_score >= tally.rules.target and top_score != highest(tally.sums)


def _role(line: Line, tally: Tally, following: Sequence[Line]) -> RowRole:
    """For a row of numbers whose label, if it has one, does not say what it is."""
    if line.shows_finisher and not line.label and not _is_written_as_sum(line):
        sums = _possible_totals(tally)[:2] if len(tally.rounds) > 2 else ()
        if not any(agree(line.numbers, each) for each in sums):  # a total may star the winner
            return "round"
    if not tally.rounds and _is_under_a_total_on_top(line, tally, following):
        return "skipped" if mentions(line.first.text, "computed") else "remark"
    if tally.rounds and not _continues_labels(line, tally):
        if role := _role_by_arithmetic(line, tally, following):
            return role
        if not line.label and _is_nearly_the_total(line.numbers, tally):
            tally.warnings.append(line.first.question("wrong-total"))
    return _round_or_unknown(line, tally)


def _is_under_a_total_on_top(line: Line, tally: Tally, following: Sequence[Line]) -> bool:
    is_under = any(above.role == "total" for above in tally.lines[-5:])
    has_rounds_below = any(below.round_number or below.role == "unknown" for below in following)
    return bool(line.label) and line.round_number is None and is_under and has_rounds_below


def _role_by_arithmetic(line: Line, tally: Tally, following: Sequence[Line]) -> RowRole | None:
    if _is_written_as_sum(line):
        return "total"
    if _is_total(line, tally, following):
        if line.label:
            tally.warnings.append(line.label.note("sheet-row-as-total"))
        elif not tally.warnings:
            tally.warnings.append(line.first.note("sheet-unlabelled-total"))
        return "total"
    is_subtotal = line.numbers == tally.since_total != tally.rounds[-1].numbers
    if is_subtotal or _is_computed(line, tally, following):
        tally.warnings.append(joined(line.row.values()).note("sheet-row-computed"))
        return "skipped"
    if line.label and tally.is_after_total and line.round_number != 1:
        has_label = any(mentions(line.label.text, meaning) for meaning in ("computed", "wins"))
        return "skipped" if has_label else "remark"
    return None


def _is_written_as_sum(line: Line) -> bool:
    texts = [cell.text for cell in line.cells if cell]
    return bool(texts) and all(re.fullmatch(r"= ?-?\d+.{0,9}", text) for text in texts)


def _round_or_unknown(line: Line, tally: Tally) -> RowRole:
    if line.label is None or line.round_number is not None:
        return "round"
    # Rounds may be called "First" and "Second", but one word among numbers is something else.
    if tally.rounds and (tally.rounds[0].round_number is not None or tally.rounds[0].label is None):
        return "unknown"
    if not tally.rounds and not mentions(line.label.text, "round"):
        tally.warnings.append(line.label.note("sheet-label-as-round"))
    return "round"


def _continues_labels(line: Line, tally: Tally) -> bool:
    """As "Runde 3" after "Runde 2"."""
    labels = [
        x.label.text for x in (line, tally.rounds[-1]) if x.label and x.round_number is not None
    ]
    return len(labels) == 2 and len({re.sub(r"\d+", "", label) for label in labels}) == 1


def _is_total(line: Line, tally: Tally, following: Sequence[Line]) -> bool:
    if not any(line.numbers) or sum(number is not None for number in line.numbers) < 2:
        return False
    pairs = zip(line.numbers, tally.sums, strict=True)
    numbers = [n if total is not None or n else None for n, total in pairs]
    if agree(numbers, tally.sums) or agree(numbers, tally.doubled_sums):
        return _is_no_coincidence(line, numbers, tally, following)
    return len(tally.rounds) > 1 and _is_repeated_or_miscounted_total(
        line, numbers, tally, following
    )


def _is_no_coincidence(line: Line, numbers: Values, tally: Tally, below: Sequence[Line]) -> bool:
    if line.label:
        return True
    if len(tally.rounds) > 1:  # running totals may hit the sum by chance, and then go on rising
        goes_on = (
            bool(below) and below[0].role == "unknown" and keeps_rising(line, below[0], max_drop=-1)
        )
        return not (goes_on and tally.is_rising)
    if len(below) < 2:
        return False
    # The first round written twice is a subtotal only if the next round has one too.
    added = [(a or 0) + (b or 0) for a, b in zip(numbers, below[0].numbers, strict=True)]
    return count_matches(below[1].numbers, added) >= max(len(added) - 1, 2)


def _is_repeated_or_miscounted_total(
    line: Line, numbers: Values, tally: Tally, following: Sequence[Line]
) -> bool:
    """The last running totals again; or a total that is right for two players in three.

    Building the game then refuses that one, and says whose total is wrong.
    """
    is_last = line.label or not any(below.role == "unknown" for below in following)
    if agree(numbers, tally.rounds[-1].numbers) and is_last:
        return not any(line.running_totals) and (line.label is not None or tally.is_rising)
    matches = max(count_matches(numbers, tally.sums), count_matches(numbers, tally.doubled_sums))
    has_enough_evidence = len(tally.rounds) > 2 or line.label is not None
    return has_enough_evidence and matches >= 2 and matches * 3 >= len(numbers) * 2


def _is_nearly_the_total(numbers: Values, tally: Tally) -> bool:
    """Whether a row could be a total that was added up wrongly."""
    pairs = zip(numbers, tally.sums, strict=True)
    errors = [abs(a - b) for a, b in pairs if a is not None and b is not None]
    if len(tally.rounds) < 2 or not errors or highest(numbers) <= _MAX_ADDITION_ERROR:
        return False
    if max(errors) <= _MAX_ADDITION_ERROR:
        return len(tally.rounds) > 2 or 0 in errors
    return errors.count(0) * 2 >= max(len(errors), 3)


def _is_computed(line: Line, tally: Tally, following: Sequence[Line]) -> bool:
    """Ranks, points to go, averages and the like, under the totals or on the last row."""
    is_last = not any(below.role in ("unknown", "round") for below in following)
    is_hinted = line.label is not None or tally.is_after_total
    if (
        not (is_hinted or is_last)
        or not any(line.numbers)
        or tally.rows_tested_as_formulas > _MOST_FORMULA_ROWS
    ):
        return False
    if not line.label and (len(tally.rounds) < 2 or _is_added_below(line, following, tally)):
        return False
    tally.rows_tested_as_formulas += 1
    formulas = _formulas(tally, is_hinted) + ([tally.since_total] if line.label else [])
    return any(agree(line.numbers, formula) for formula in formulas)


def _formulas(tally: Tally, is_hinted: bool) -> list[Values]:
    """With no label and no total above, only those that could hardly be a round."""
    rounds, found = [played.numbers for played in tally.rounds], list[Values]()
    for totals in _possible_totals(tally):
        found += ranks_of(totals) if is_hinted or tally.seats > 2 else []
        formulas = list(row_formulas(totals, rounds, tally.rules.target))
        found += formulas if is_hinted else formulas[:1]
    return found


def _is_added_below(line: Line, following: Sequence[Line], tally: Tally) -> bool:
    """Whether the next row adds this one to the totals, which shows that it is a round."""
    added = [(a or 0) + (b or 0) for a, b in zip(tally.sums, line.numbers, strict=True)]
    return bool(following) and agree(following[0].numbers, added)


def _find_grand_total(games: Sequence[Tally]) -> None:
    """Under several games, a last row may add them all up."""
    sums = [sum(n or 0 for n in own) for own in zip(*(game.sums for game in games), strict=True)]
    for line in games[-1].lines[-3:] if len(games) > 1 else ():
        if line.role == "total" and agree(line.numbers, sums):
            line.role = "skipped"
            games[-1].warnings.append(line.first.note("sheet-row-computed"))


def _find_total_on_top(tally: Tally) -> None:
    if len(tally.rounds) < 3 or (tally.seats < 3 and not tally.rounds[0].label):
        return
    top = tally.rounds[0]
    for sums in (
        _possible_totals(tally)[:2] if top.round_number is None and not top.shows_finisher else ()
    ):
        below = [(total or 0) - (n or 0) for total, n in zip(sums, top.numbers, strict=True)]
        if any(top.numbers) and agree(top.numbers, below):
            top.role = "total"
            del tally.rounds[0]
            tally.warnings = [w for w in tally.warnings if w.facts["line"] != top.first.line]
            tally.warnings.append((top.label or top.first).note("sheet-row-as-total"))
            return
