"""The player aid: the home page's six pictures on one side, and the rules on the other."""

from __future__ import annotations

from io import BytesIO

from reportlab.lib.colors import white

from scripts.content.edition import Edition
from scripts.diagrams.drawing import Card, Point
from scripts.diagrams.overview import ONE_OF_EACH_COLOUR, Step, overview
from scripts.diagrams.shapes import ACROSS
from skyjo.games import DEFAULT_GAME
from skyjo.wording.catalogue import Catalogue

from .drawing import Pen
from .rule_sheet import draw_rule_sheet
from .typesetting import INK, LINE, MARGIN, WASH, PageSize, draw_head, draw_notice, new_canvas

# It fits within the margins of both A4 and Letter. A4's spare height goes between the rows.
_WIDTH, _HEIGHT, _GAP = 520, 710, 6
_HALF, _GOAL_WIDTH = (_WIDTH - _GAP) / 2, 140
_TOP, _DEAL_HEIGHT, _TURN_HEIGHT, _STEP_HEIGHT = 46, 128, 190, 164
_SCALE = 0.5
_RADIUS = 8


def player_aid(edition: Edition, size: PageSize, site_address: str | None) -> bytes:
    words, out = edition.words, BytesIO()
    canvas = new_canvas(out, size, words.say("aid.title"), words)
    draw_head(canvas, size, words.say("aid.title"))
    draw_notice(canvas, words.say("site.unofficial"))
    pen = Pen(canvas)
    deal, turn, *others = overview(edition)
    gap = _GAP + (size[1] - 2 * MARGIN - _HEIGHT) / 4
    with pen.at((size[0] - _WIDTH) / 2, MARGIN - size[1]):
        if site_address:
            pen.qr_code(_WIDTH - 50, -10, 50, site_address)
            pen.text(_WIDTH - 166, 2, (108, 36), f"**{words.say('aid.site')}**", 10, centred=True)
        with pen.at(0, _TOP):
            _goal(pen, words)
        with pen.at(_GOAL_WIDTH + _GAP, _TOP):
            _deal(pen, deal)
        below_deal = _TOP + _DEAL_HEIGHT + gap
        with pen.at(0, below_deal):
            _turn(pen, turn, words)
        below_turn = below_deal + _TURN_HEIGHT + gap
        for place, step in enumerate(others):
            row, column = divmod(place, 2)
            with pen.at(column * (_HALF + _GAP), below_turn + row * (_STEP_HEIGHT + gap)):
                _step(pen, place + 3, step)
    canvas.showPage()
    draw_rule_sheet(canvas, edition, DEFAULT_GAME, size)
    canvas.save()
    return out.getvalue()


def _frame(pen: Pen, number: int, title: str, size: Point) -> None:
    pen.canvas.setLineWidth(0.8)
    pen.box(0, 0, size, None, LINE, _RADIUS)
    pen.box(8, 6, (18, 18), INK, None, 9)
    pen.word(17, 15, str(number), 12, white)
    pen.text(32, 5, (size[0] - 40, 20), f"**{title}**", 15)


def _goal(pen: Pen, words: Catalogue) -> None:
    room = _GOAL_WIDTH - 16
    pen.box(0, 0, (_GOAL_WIDTH, _DEAL_HEIGHT), WASH, None, _RADIUS)
    pen.text(8, 8, (room, 42), f"**{words.say('aid.goal')}**", 16, centred=True)
    with pen.at(8, 56, room / (len(ONE_OF_EACH_COLOUR) * ACROSS - 6)):
        for place, face in enumerate(ONE_OF_EACH_COLOUR):
            pen.card(Card(place * ACROSS, 0, face))
    pen.text(8, 93, (room, 30), words.say("aid.players"), 10.5, centred=True)


def _deal(pen: Pen, step: Step) -> None:
    width = _WIDTH - _GOAL_WIDTH - _GAP
    _frame(pen, 1, step.title, (width, _DEAL_HEIGHT))
    pen.drawing(88, 26, step.drawings[0], _SCALE)
    pen.text(180, 30, (width - 190, _DEAL_HEIGHT - 36), step.text, 11.5)


def _turn(pen: Pen, step: Step, words: Catalogue) -> None:
    _frame(pen, 2, step.title, (_WIDTH, _TURN_HEIGHT))
    third = _WIDTH / len(step.drawings)
    for place, (drawing, caption) in enumerate(zip(step.drawings, step.captions, strict=True)):
        left = place * third
        pen.drawing(left + third / 2 + 3, 29, drawing, 0.47)
        pen.text(left + 8, 123, (third - 16, 30), caption, 11, centred=True)
        if place:
            pen.word(left, 74, words.say("aid.or"), 11)
            pen.line([(left, 32), (left, 64)], 0.8, LINE)
            pen.line([(left, 85), (left, 150)], 0.8, LINE)
    pen.text(10, 157, (_WIDTH - 20, 29), step.text, 11, centred=True)


def _step(pen: Pen, number: int, step: Step) -> None:
    _frame(pen, number, step.title, (_HALF, _STEP_HEIGHT))
    pen.drawing(_HALF / 2, 30, step.drawings[0], _SCALE)
    pen.text(10, 118, (_HALF - 20, 43), step.text, 11)
