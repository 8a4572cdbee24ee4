"""What each row under the names is: a round, a total, or something computed."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ....problems import Problem
from ..labels import mentions
from .computed import Numbers, agree, ranks_of, row_formulas
from .game_breaks import may_start_game, starts_game, would_overrun
from .lines import Line
from .table import CLOSE, Table, count_matches, is_rising, keeps_rising

_LONGEST_GAME = 30  # rounds to look ahead
_MOST_UNDER_A_TOTAL = 20  # bounds the work: each of these rows is tested against every round


def find_tables(
    lines: Sequence[Line], seats: int, target: int, included: Mapping[int, bool], is_one_game: bool
) -> list[Table]:
    """Gives each line its role. `included` holds the user's own choices."""
    tables = [Table(seats)]
    between: list[Line] = []  # the lines since the last round
    for index, line in enumerate(lines):
        table = tables[-1]
        following = lines[index + 1 : index + 3]
        if line.index in included:
            line.role = _restored_role(line) if included[line.index] else "aside"
            line.warnings = []
        elif line.role == "unknown":
            line.role = _role(line, table, following, target)
        if line.role == "round" and table.rounds and not is_one_game:
            if starts_game(line, table, between, target) or (
                may_start_game(line, table, between, following)
                and would_overrun(lines[index : index + _LONGEST_GAME], table, target)
            ):
                titles = [x for x in between if x.role == "remark"][-2:]
                table = Table(table.seats, table.number + 1, [title.first for title in titles])
                for title in titles:
                    title.role = "aside"
                tables.append(table)
            elif may_start_game(line, table, between, following):
                table.warnings.append(Problem("sheet-maybe-two-games", {"line": line.first.line}))
        between = [] if line.role == "round" else between
        between += [] if line.role == "round" else [line]
        table.add(line)
    for table in tables:
        _find_total_on_top(table, included)
    _find_grand_total(tables, included)
    return tables


def _restored_role(line: Line) -> str:
    """A row that the user ticks is a round, unless its own label says what it is."""
    return line.role if line.role in ("total", "start", "left") else "round"


def _role(line: Line, table: Table, following: Sequence[Line], target: int) -> str:
    """For a row of numbers whose label, if it has one, does not say what it is."""
    is_labelled = line.label is not None
    if line.is_marked and not is_labelled and not line.is_sum:
        # A mark in the totals points to the winner.
        sums = (table.sums, table.doubled_sums) if len(table.rounds) > 2 else ()
        if not any(agree(line.numbers, each) for each in sums):
            return "round"
    if is_labelled and line.number is None and not table.rounds and table.lines:
        is_under_total = any(above.role == "total" for above in table.lines[-5:])
        if is_under_total and any(below.number or below.role == "unknown" for below in following):
            table.warnings.append(line.warning("sheet-text-skipped"))
            return "aside"
    if table.rounds and not _continues_labels(line, table):
        if _is_total(line, table, following):
            if not line.is_sum and (is_labelled or not table.warnings):
                code = "sheet-row-as-total" if is_labelled else "sheet-unlabelled-total"
                table.warnings.append((line.label or line.first).warning(code))
            return "total"
        if _is_computed(line, table, following, target):
            table.warnings.append(line.warning("sheet-row-computed"))
            return "aside"
        if table.since_total != table.rounds[-1].numbers and table.since_total == line.numbers:
            table.warnings.append(line.warning("sheet-row-computed"))  # since the last subtotal
            return "aside"
        if is_labelled and table.is_after_total and line.number != 1:
            table.warnings.append(line.warning("sheet-text-skipped"))
            return "aside"
        if not is_labelled and _is_nearly(line.numbers, table):
            table.warnings.append(Problem("sheet-round-unnumbered", {"line": line.first.line}))
    return _round_or_unknown(line, table)


def _round_or_unknown(line: Line, table: Table) -> str:
    if line.label is None or line.number is not None:
        return "round"
    # Rounds may be called "First" and "Second", but one word among numbers is something else.
    if table.rounds and (table.rounds[0].number is not None or table.rounds[0].label is None):
        return "unknown"
    if not table.rounds and not mentions(line.label.text, "round"):
        table.warnings.append(line.label.warning("sheet-label-as-round"))
    return "round"


def _continues_labels(line: Line, table: Table) -> bool:
    """As "Runde 3" after "Runde 2"."""
    labels = [x.label.text for x in (line, table.rounds[-1]) if x.label and x.number is not None]
    return len(labels) == 2 and len({re.sub(r"\d+", "", label) for label in labels}) == 1


def _is_total(line: Line, table: Table, following: Sequence[Line]) -> bool:
    numbers = line.numbers
    if line.is_sum:
        return True
    if not any(numbers) or sum(number is not None for number in numbers) < 2:
        return False
    numbers = [n if s is not None or n else None for n, s in zip(numbers, table.sums, strict=True)]
    sums, doubled_sums, last = table.possible_totals()
    if agree(numbers, sums) or agree(numbers, doubled_sums):
        if len(table.rounds) > 1 or line.label:
            # Running totals may hit the sum by chance, and then go on rising.
            goes_on = bool(following) and following[0].role == "unknown" and not line.label
            return not (goes_on and keeps_rising(line, following[0], -1) and is_rising(table))
        # The first round written twice is a subtotal only if the next round has one too.
        rows = [numbers, *(x.numbers for x in following)]
        added = [(a or 0) + (b or 0) for a, b in zip(*rows[:2], strict=True)] if following else []
        return len(rows) == 3 and count_matches(rows[2], added) >= max(len(added) - 1, 2)
    if len(table.rounds) < 2:
        return False
    if agree(numbers, last) and (line.label or not any(x.role == "unknown" for x in following)):
        return not any(line.totals) and (line.label is not None or is_rising(table))
    # A slip in one player's sum still leaves a total, which is then refused by name.
    is_telling = len(table.rounds) > 2 or line.label is not None
    matches = max(count_matches(numbers, sums), count_matches(numbers, doubled_sums))
    return is_telling and matches >= 2 and matches * 3 >= len(numbers) * 2


def _is_nearly(numbers: Numbers, table: Table) -> bool:
    """Whether a row could be a total that was added up wrongly."""
    pairs = zip(numbers, table.sums, strict=True)
    errors = [abs(a - b) for a, b in pairs if a is not None and b is not None]
    if len(table.rounds) < 2 or not errors or max(n or 0 for n in numbers) <= CLOSE:
        return False
    is_close = max(errors) <= CLOSE and len(table.rounds) > 2
    return is_close or errors.count(0) * 2 >= len(errors)


def _is_computed(line: Line, table: Table, following: Sequence[Line], target: int) -> bool:
    is_last = not any(x.role in ("unknown", "round") for x in following)
    is_hinted = line.label is not None or table.is_after_total
    if not (is_hinted or is_last) or not any(line.numbers) or table.tested > _MOST_UNDER_A_TOTAL:
        return False
    if not line.label and following and _is_subtotal(line, following[0], table):
        return False
    table.tested += 1
    rounds = [played.numbers for played in table.rounds]
    for totals in table.possible_totals()[: None if len(rounds) > 1 or line.label else 0]:
        formulas = list(ranks_of(totals)) if is_hinted or table.seats > 2 else []
        # With no label and no total above, only what could hardly be a round.
        formulas += list(row_formulas(totals, rounds, target))[: None if is_hinted else 1]
        if any(agree(line.numbers, formula) for formula in formulas):
            return True
    return line.label is not None and agree(line.numbers, table.since_total)


def _is_subtotal(line: Line, below: Line, table: Table) -> bool:
    """Whether `below` adds `line` to the totals, which shows that `line` is a round."""
    added = [(a or 0) + (b or 0) for a, b in zip(table.sums, line.numbers, strict=True)]
    return agree(below.numbers, added)


def _find_grand_total(tables: Sequence[Table], included: Mapping[int, bool]) -> None:
    """Under several games, a last row may add them all up."""
    sums = [sum(n or 0 for n in own) for own in zip(*(t.sums for t in tables), strict=True)]
    for line in tables[-1].lines[-3:] if len(tables) > 1 else ():
        if line.role == "total" and line.index not in included and agree(line.numbers, sums):
            line.role = "aside"
            tables[-1].warnings.append(line.warning("sheet-row-computed"))


def _find_total_on_top(table: Table, included: Mapping[int, bool]) -> None:
    if len(table.rounds) < 3 or (table.seats < 3 and not table.rounds[0].label):
        return
    top = table.rounds[0]
    if top.number is None and not top.is_marked and top.index not in included and any(top.numbers):
        for sums in (table.sums, table.doubled_sums):
            below = [(total or 0) - (n or 0) for total, n in zip(sums, top.numbers, strict=True)]
            if agree(top.numbers, below):
                top.role = "total"
                del table.rounds[0]
                table.warnings = [w for w in table.warnings if w.facts["line"] != top.first.line]
                table.warnings.append(top.warning("sheet-row-as-total"))
                return
