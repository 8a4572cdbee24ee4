"""The player aid: the home page's six pictures on one side, and the rules on the other."""

from __future__ import annotations

from itertools import accumulate

from reportlab.lib.colors import white

from scripts.diagrams.drawing import Card, Point
from scripts.diagrams.overview import ONE_OF_EACH_COLOUR, Step, overview
from scripts.diagrams.shapes import COLUMN_STEP, GAP
from skyjo.games import DEFAULT_GAME
from skyjo.wording.catalogue import Catalogue

from .drawing import Pen
from .rule_sheet import rule_sheet
from .sheet import Sheet
from .typesetting import INK, LINE, PALE

_PANEL_GAP, _RADIUS, _GOAL_WIDTH = 7, 8, 140
# The rows' heights are in these proportions: the deal, the turn, then two rows of two steps.
_ROWS = (126, 184, 166, 166)


def player_aid(sheet: Sheet) -> None:
    words, width = sheet.edition.words, sheet.width
    deal, turn, *others = overview(sheet.edition)
    room = sheet.height - _PANEL_GAP * (len(_ROWS) - 1)
    heights = [room * row / sum(_ROWS) for row in _ROWS]
    tops = list(accumulate((height + _PANEL_GAP for height in heights), initial=0.0))
    half = (width - _PANEL_GAP) / 2
    with sheet.side(words.say("aid.title")):
        _goal(sheet, words, heights[0])
        with sheet.at(_GOAL_WIDTH + _PANEL_GAP, 0):
            _deal(sheet, deal, (width - _GOAL_WIDTH - _PANEL_GAP, heights[0]))
        with sheet.at(0, tops[1]):
            _turn(sheet, turn, words, (width, heights[1]))
        for place, step in enumerate(others):
            row, column = divmod(place, 2)
            with sheet.at(column * (half + _PANEL_GAP), tops[2 + row]):
                _step(sheet, 3 + place, step, (half, heights[2 + row]))
    rule_sheet(sheet, DEFAULT_GAME)


def _frame(pen: Pen, number: int, title: str, size: Point) -> None:
    pen.canvas.setLineWidth(0.8)
    pen.box(0, 0, size, None, LINE, _RADIUS)
    pen.box(8, 6, (18, 18), INK, None, 9)
    pen.centred_label(17, 15, str(number), 12, white)
    pen.text(32, 5, (size[0] - 40, 20), f"**{title}**", 15)


def _goal(pen: Pen, words: Catalogue, height: float) -> None:
    room, middle = _GOAL_WIDTH - 16, height / 2
    pen.box(0, 0, (_GOAL_WIDTH, height), PALE, None, _RADIUS)
    pen.text(8, middle - 55, (room, 42), f"**{words.say('aid.goal')}**", 16, align="center")
    with pen.at(8, middle - 8, scale=room / (len(ONE_OF_EACH_COLOUR) * COLUMN_STEP - GAP)):
        for place, face in enumerate(ONE_OF_EACH_COLOUR):
            pen.card(Card(place * COLUMN_STEP, 0, face))
    pen.text(8, middle + 28, (room, 30), words.say("aid.players"), 10.5, align="center")


def _deal(pen: Pen, step: Step, size: Point) -> None:
    width, height = size
    _frame(pen, 1, step.title, size)
    pen.drawing(10, 28, (166, height - 34), step.drawings[0])
    pen.text(186, 30, (width - 196, height - 36), step.text, 12)


def _turn(pen: Pen, step: Step, words: Catalogue, size: Point) -> None:
    width, height = size
    _frame(pen, 2, step.title, size)
    third, captions_top = width / len(step.drawings), height - 65
    middle = (28 + captions_top) / 2
    for place, (drawing, caption) in enumerate(zip(step.drawings, step.captions, strict=True)):
        left = place * third
        pen.drawing(left + 17, 28, (third - 28, captions_top - 31), drawing)
        pen.text(left + 8, captions_top, (third - 16, 29), caption, 11, align="center")
        if place:
            pen.centred_label(left, middle, words.say("aid.or"), 11)
            pen.line([(left, 32), (left, middle - 10)], 0.8, LINE)
            pen.line([(left, middle + 11), (left, captions_top + 26)], 0.8, LINE)
    pen.text(10, height - 33, (width - 20, 29), step.text, 11, align="center")


def _step(pen: Pen, number: int, step: Step, size: Point) -> None:
    width, height = size
    _frame(pen, number, step.title, size)
    pen.drawing(10, 31, (width - 20, height - 83), step.drawings[0])
    pen.text(10, height - 47, (width - 20, 43), step.text, 11)
