"""Recognises a sheet that we exported, which is read by position and needs no guess.

Only the labels of the export's own language count, so a language that is added later cannot turn
one of its players, called Runde or Totaal, into a label.
"""

from __future__ import annotations

from collections.abc import Sequence

from ....games import RULEBOOKS
from ....wording.catalogue import languages
from ..cell import Row, first_cell
from ..labels import label, role_of
from ..scores import is_number
from ..settings import Settings
from .columns import Columns


def export_columns(rows: Sequence[Row], settings: Settings) -> Columns | None:
    """None for any other sheet, and for an export to which someone added a column or a game."""
    if not rows or "game" not in settings.values:
        return None
    for language in languages():
        opens = first_cell(rows[0]).text == label("round", language)
        is_its_language = opens and settings.cells["game"].text == label("set.game", language)
        if is_its_language and (columns := _columns(rows, settings.values["game"], language)):
            return columns
    return None


def _columns(rows: Sequence[Row], game: str, language: str) -> Columns | None:
    header, *body = rows
    corner, *players = header
    finisher = players.pop() if RULEBOOKS[game].has_finisher and players else None
    if finisher is not None and header[finisher].text != label("finisher", language):
        return None
    totals = [row for row in body if first_cell(row).text == label("total", language)]
    if len(totals) != 1 or any(role_of(header[column].text, language) for column in players):
        return None
    for row in (row for row in body if first_cell(row).text[0].isdigit()):
        if any(not is_number(row[c].text) or c not in totals[0] for c in players if c in row):
            return None
    names = {column: header[column] for column in players}
    return Columns(header, names, rounds=corner, finisher=finisher, others={*header} - {*players})
