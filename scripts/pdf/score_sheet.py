"""A blank score sheet, with the game's scoring rules at its foot."""

from __future__ import annotations

import re
from html import escape

from reportlab.lib.units import mm

from skyjo.games import RULEBOOKS

from .sheet import Sheet
from .typesetting import INK, LINE, PALE, SOFT, paragraph

_ROUND_WIDTH, _CIRCLE = 10 * mm, 2.6 * mm
# The heights of what stands above a game's first round.
_DATE, _NAMES, _CAPTIONS = 8 * mm, 10 * mm, 4.5 * mm
_BETWEEN_GAMES = 3 * mm


def score_sheet(sheet: Sheet, game: str, players: int, games: int, rounds: int) -> None:
    foot = paragraph(_foot(sheet, game), 8.5)
    each = (sheet.height - foot.wrap(sheet.width, sheet.height)[1]) / games
    column = (sheet.width - _ROUND_WIDTH) / players
    row = (each - _DATE - _NAMES - _CAPTIONS - _BETWEEN_GAMES) / rounds
    ys = [_NAMES + _CAPTIONS + row * number for number in range(rounds + 1)]
    with sheet.side(sheet.say("paper.scores.title", game=sheet.say(f"game.{game}"))):
        foot.drawOn(sheet.canvas, 0, -sheet.height)
        # A player's column is drawn once and reused, which keeps the file small.
        sheet.canvas.beginForm("player", -1, -round(ys[-1]) - 2, round(column) + 2, 1)
        _player(sheet, column, ys, RULEBOOKS[game].has_finisher)
        sheet.canvas.endForm()
        for place in range(games):
            with sheet.at(0, place * each + _DATE):
                _date_and_winner(sheet)
                _round_numbers(sheet, ys)
                for seat in range(players):
                    with sheet.at(_ROUND_WIDTH + seat * column, 0):
                        sheet.canvas.doForm("player")


def _foot(sheet: Sheet, game: str) -> str:
    rules = [rule for rule in sheet.edition.rules_of(game) if rule.on_score_sheet]
    how = [
        "how",
        *["circle"] * RULEBOOKS[game].has_finisher,
        *["reported"] * any(rule.status != "official" for rule in rules),
    ]
    lines = (
        f"<strong>{rule.number}</strong>\u00a0 {re.sub('</?p>', '', rule.statement_html)}"
        for rule in rules
    )
    return "<br/>".join([escape(" ".join(sheet.say(f"paper.scores.{it}") for it in how)), *lines])


def _date_and_winner(sheet: Sheet) -> None:
    for key, start, end in (("date", 0, 0.36), ("winner", 0.4, 1)):
        left, caption = start * sheet.width, sheet.say(f"paper.{key}")
        sheet.text(left, -19, (sheet.width, 14), caption, 10, colour=SOFT)
        left += sheet.canvas.stringWidth(caption, None, 10) + 6
        sheet.line([(left, -8), (end * sheet.width, -8)], 0.5, SOFT)


def _round_numbers(sheet: Sheet, ys: list[float]) -> None:
    _caption(sheet, -2, _ROUND_WIDTH + 4, "sheet.round")
    for number in range(1, len(ys)):
        sheet.centred_label(_ROUND_WIDTH / 2, (ys[number - 1] + ys[number]) / 2, str(number), 11)
    _rule_column(sheet, _ROUND_WIDTH, ys)


def _player(sheet: Sheet, width: float, ys: list[float], has_finisher: bool) -> None:
    """The points on the left, with a circle for the finisher, and the total on the right."""
    half = width / 2
    sheet.box(half, _NAMES, (half, ys[-1] - _NAMES), PALE, None, 0)
    sheet.line([(half, _NAMES), (half, ys[-1])], 0.4, LINE)
    sheet.line([(0, _NAMES), (width, _NAMES)], 0.4, LINE)
    sheet.text(3, 1, (width, 10), sheet.say("paper.name"), 7.5, colour=SOFT)
    _caption(sheet, 0, half, "paper.points")
    _caption(sheet, half, half, "sheet.total")
    for y in ys[:-1] * has_finisher:
        sheet.box(2, y + 2, (_CIRCLE, _CIRCLE), None, SOFT, _CIRCLE / 2)
    _rule_column(sheet, width, ys)


def _caption(sheet: Sheet, left: float, width: float, key: str) -> None:
    sheet.text(left, _NAMES + 1.5, (width, 10), sheet.say(key), 7.5, align="center", colour=SOFT)


def _rule_column(sheet: Sheet, width: float, ys: list[float]) -> None:
    for y in ys[1:-1]:
        sheet.line([(0, y), (width, y)], 0.4, SOFT)
    sheet.line([(0, ys[0]), (width, ys[0])], 1)
    sheet.box(0, 0, (width, ys[-1]), None, INK, 0)
