"""Sorts the columns of a table into players and the rest, the plainest evidence first."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from .....limits import MAX_SEATS, MIN_PLAYERS
from .....problems import InputError
from ...cell import Cell, Row, first_cell
from ...labels import means, role_of, round_number
from ...scores import (
    has_scores,
)
from .beside_players import find_columns_beside_players
from .formulas import find_computed
from .headings import find_finisher, sort_by_heading_and_content
from .numbering import find_labels
from .roles import Columns
from .survey import (
    MOST_COLUMNS,
    Survey,
    is_second_heading,
)


def find_columns(
    header: Row, body: Sequence[Row], target: int, included: Mapping[int, bool]
) -> Columns:
    """`included` holds the user's own choices."""
    if len(header) > MOST_COLUMNS:
        line = first_cell(header).line
        raise InputError(
            "seat-count", line=line, found=len(header), low=MIN_PLAYERS, high=MAX_SEATS
        )
    table = Survey(_with_corner(header, body), body, target)
    sort_by_heading_and_content(table)
    find_labels(table)
    find_columns_beside_players(table)
    find_computed(table)
    columns = table.columns
    columns.players = _bare_names(dict(sorted(columns.players.items())))
    find_finisher(table)
    _find_empty_column(table)
    for column, is_included in included.items():
        name = columns.players.get(column) or columns.headings.get(column)
        columns.leave_out(column)
        if is_included and name:
            columns.players[column] = name
            columns.rounds = None if columns.rounds == column else columns.rounds
    columns.players = dict(sorted(columns.players.items()))
    return columns


def _with_corner(header: Row, body: Sequence[Row]) -> Row:
    """Names typed with no cell above the rounds' labels stand one column too far left."""
    scored = [row for row in body if has_scores(row)]
    corner = min(header)
    second = body[0] if body and is_second_heading(body[0]) else {}
    if {max(row) for row in scored} != {max(header | second) + 1} or role_of(header[corner].text):
        return header
    labels = [row[corner].text for row in scored if corner in row]
    numbers = [n for text in labels if (n := round_number(text, any_word=True)) is not None]
    if numbers and all(b in (1, a + 1) for a, b in pairwise([0, *numbers])):
        return {column + 1: cell for column, cell in header.items()}
    return header


def _find_empty_column(table: Survey) -> None:
    """Two groups of players, with a space between them, may be two games."""
    players = list(table.columns.players)
    for left, right in pairwise(players[1:-1]):
        is_empty = right > left + 1 and not {left + 1} & {*table.texts, *table.header}
        if is_empty and left - 1 in players and right + 1 in players:
            table.columns.warnings[right] = table.header[right].warning("sheet-maybe-two-tables")


def _bare_names(players: dict[int, Cell]) -> dict[int, Cell]:
    """Emma and Lucas, from "Score [Emma]" and "Score [Lucas]"."""
    split = [
        re.sub(r"['’]s\b|\b[dD]['’]|[()\[\]:]| - ", " ", c.text).split() for c in players.values()
    ]
    if not all(len(words) > 1 and any(means(w, "score") for w in words) for words in split):
        return players
    bare = [[w for w in words if not means(w, "score") and not means(w, "and")] for words in split]
    if not all(bare) or any(words[0].isdecimal() for words in bare):
        return players
    pairs = zip(players.items(), bare, strict=True)
    return {column: replace(cell, text=" ".join(words)) for (column, cell), words in pairs}
