"""What a column is by its heading and the kind of text in it: a date, a note, the finisher."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .....problems import InputError
from ...labels import game_named, means, mentions, role_of, words_of
from ...scores import (
    is_date,
    is_marked,
    looks_numeric,
    number_in,
    score_or_none,
)
from .survey import (
    Survey,
    are_scores,
    is_tick,
)


def sort_by_heading_and_content(table: Survey) -> None:
    columns = table.columns
    for column, heading in table.header.items():
        texts, role = table.cells(column), role_of(heading.text)
        if column in table.marked:  # only a player finishes a round, even one called Total
            continue
        if texts and not any(map(looks_numeric, texts)) and (role or not _are_slips(texts)):
            columns.leave_out(column)
        elif role in ("round", "players") and are_scores(table.written(column)):
            columns.warnings[column] = heading.warning("sheet-label-as-player")
        elif role in ("round", "players", "finisher") or _is_short_dates(table, column):
            columns.leave_out(column)
        elif role or _is_other_fact(table, column):
            table.skip(column, "sheet-column-skipped") if texts else columns.leave_out(column)
        elif not texts and not _may_be_player(heading.text):
            columns.leave_out(column)
    if not columns.players:
        raise InputError("sheet-no-names")
    if nameless := sorted(table.marked - columns.headings.keys()):
        cells = table.texts[nameless[0]]
        raise next(cell for cell in cells if is_marked(cell.text)).error("sheet-no-player")


def find_finisher(table: Survey) -> None:
    """A column of players' names may also be the dealer's, so its heading must say so."""
    columns = table.columns
    names = {words_of(cell.text) for cell in columns.players.values()}
    for column, heading in columns.headings.items():
        if column in columns.players or column in columns.ticks.values():
            continue
        texts = table.cells(column)
        has_names = sum(words_of(text) in names for text in texts) * 2 > len(texts)
        is_said = mentions(heading.text, "finished") or mentions(heading.text, "doubled")
        if role_of(heading.text) == "finisher" or (is_said and has_names):
            if columns.finisher is None and (has_names or not any(map(is_tick, texts))):
                columns.finisher = column
        elif has_names and not role_of(heading.text):
            columns.warnings[column] = heading.warning("sheet-maybe-finisher")


def _is_other_fact(table: Survey, column: int) -> bool:
    """A duration, a table's number, or the totals of a ranking that touches the scores."""
    texts = table.cells(column)
    has_unit = len(texts) > 1 and all(
        re.fullmatch(r"\d+ ?[^\W\d]{2,}\.?", text) and not score_or_none(text) for text in texts
    )
    is_labelled = mentions(table.heading(column), "ignored") and "(" in table.heading(column)
    if (has_unit and column != min(table.header)) or is_labelled:
        return True
    seats = {cell.text: seat for seat, cell in table.header.items()}
    beside = [(row.get(column - 1), row.get(column)) for row in table.rounds]
    ranked = [(seats[a.text], b.text) for a, b in beside if a and b and a.text in seats]
    sums = {seat: sum(table.written(seat)) for seat in {seat for seat, _ in ranked}}
    is_ranking = len(ranked) > 1 and all(sums[seat] == number_in(n) for seat, n in ranked)
    return is_ranking or means(table.heading(column), "ignored")


def _is_short_dates(table: Survey, column: int) -> bool:
    """24/12 is a date, unless the other columns write a score and a total that way too."""
    texts = table.cells(column)
    is_alone = sum(any("/" in text for text in table.cells(c)) for c in table.header) == 1
    return bool(texts) and all(re.fullmatch(r"\d\d?/\d\d?", t) for t in texts) and is_alone


def _are_slips(texts: Sequence[str]) -> bool:
    """Whether a column with no number holds mistyped scores or formulas, and must be refused."""
    return all(text[0] == "=" or (len(text) < 3 and text[-1].isdigit()) for text in texts)


def _may_be_player(heading: str) -> bool:
    is_title = is_date(heading) or game_named(heading, within=True) or mentions(heading, "game")
    return not is_title and "?" not in heading and not mentions(heading, "finished")
