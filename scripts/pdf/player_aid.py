"""Skyjo in pictures on one side, and its rules on the other. The package scores the examples."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from io import BytesIO

from reportlab.lib.colors import HexColor, white

from scripts.content.edition import Edition
from skyjo import Game, Grid, Player, Round, Rules, score_game
from skyjo.cards import COLUMN_COUNT
from skyjo.games import DEFAULT_GAME
from skyjo.games.doubling import FACTOR

from .drawing import ACROSS, DOWN, Face, Pen, Point
from .rule_sheet import draw_rule_sheet
from .typesetting import INK, LINE, MARGIN, WASH, PageSize, draw_head, draw_notice, new_canvas

Say = Callable[..., str]

# It fits within the margins of both A4 and Letter.
_WIDTH, _HEIGHT = 520, 708
_HALF, _RIGHT, _TALL = 256, 264, 138
_GOLD = HexColor("#f6d55c")
_NAMES = ("Emma", "Lucas", "Chloé")
_MIDGAME: tuple[Face, ...] = (None, 11, None, None, 3, None, None, 0, None, None, None, None)


def player_aid(edition: Edition, size: PageSize, site_address: str | None) -> bytes:
    say, out = edition.words.say, BytesIO()
    canvas = new_canvas(out, size, say("aid.title"), edition.language)
    draw_head(canvas, size, say("aid.title"))
    draw_notice(canvas, say("site.unofficial"))
    pen = Pen(canvas)
    spare = (size[1] - 2 * MARGIN - _HEIGHT) / 5
    with pen.at((size[0] - _WIDTH) / 2, MARGIN - size[1]):
        if site_address:
            pen.qr_code(_WIDTH - 56, -6, 56, site_address)
            pen.text(_WIDTH - 176, 4, (108, 40), f"**{say('aid.site')}**", 10, centred=True)
        rows = {58: [_goal, _deal], 202: [_turn], 424: [_column, _finish], 568: [_double, _end]}
        for place, (y, panels) in enumerate(rows.items()):
            for x, panel in zip((0, _RIGHT), panels, strict=False):
                with pen.at(x, y + place * spare):
                    panel(pen, say)
    canvas.showPage()
    draw_rule_sheet(canvas, edition, DEFAULT_GAME, size)
    canvas.save()
    return out.getvalue()


def _frame(pen: Pen, number: int, title: str, size: Point = (_HALF, _TALL)) -> None:
    pen.box(0, 0, size, None, LINE)
    pen.disc(17, 17, 10, INK)
    pen.word(17, 17, str(number), 13, white)
    pen.text(33, 7, (size[0] - 40, 20), f"**{title}**", 15)


def _goal(pen: Pen, say: Say) -> None:
    pen.box(0, 0, (_HALF, _TALL), WASH, None)
    pen.text(10, 10, (_HALF - 20, 24), f"**{say('aid.goal')}**", 18, centred=True)
    for place, face in enumerate((-2, 0, 3, 7, 12)):
        with pen.at(23 + place * 44, 44, 1.7):
            pen.card(0, 0, face)
    pen.smiley(40, 112, happy=True)
    pen.arrow((196, 112), (60, 112))
    pen.smiley(216, 112, happy=False)


def _deal(pen: Pen, say: Say) -> None:
    _frame(pen, 1, say("aid.deal"))
    pen.grid(12, 40, [None, 11, *[None] * 2, 3, *[None] * 7], ringed=(1, 4))
    pen.pile(138, 40, None, say("pile.draw"))
    pen.pile(206, 40, 5, say("pile.discard"))
    pen.text(112, 76, (138, 58), say("aid.deal.text"), 11)


def _turn(pen: Pen, say: Say) -> None:
    _frame(pen, 2, say("aid.turn"), (_WIDTH, 216))
    for place, (name, draw) in enumerate((("take", _take), ("keep", _keep), ("refuse", _refuse))):
        with pen.at(10 + place * 172, 44):
            pen.pile(8, 0, None, say("pile.draw"))
            pen.pile(122, 0, 1 if name == "take" else 9, say("pile.discard"))
            draw(pen)
            pen.text(0, 135, (156, 33), say(f"aid.{name}"), 11.5, centred=True)
            if place:
                pen.line((-8, -6), (-8, 160), width=0.8, colour=LINE)
                pen.disc(-8, 84, 14, white)
                pen.word(-8, 84, say("aid.or"), 11)


def _take(pen: Pen) -> None:
    pen.grid(32, 46, _MIDGAME, ringed=[1])
    pen.arrow((117, 12), (67, 41))
    pen.arrow((80, 50), (118, 28))


def _keep(pen: Pen) -> None:
    pen.grid(32, 46, _MIDGAME, ringed=[1])
    _drawn(pen, -1)
    pen.arrow((65, 30), (65, 42))
    pen.arrow((80, 50), (118, 28))


def _refuse(pen: Pen) -> None:
    pen.grid(32, 46, _MIDGAME)
    _drawn(pen, 12)
    pen.arrow((81, 13), (117, 13))
    # The hidden card rises from its place, turned over.
    pen.card(32 + 3 * ACROSS, 46 + 2 * DOWN, None, ringed=True)
    pen.card(134, 90, 4, ringed=True)
    pen.arrow((116, 119), (132, 109))


def _drawn(pen: Pen, face: int) -> None:
    pen.arrow((35, 13), (50, 13))
    pen.card(55, 0, face, ringed=True)


def _column(pen: Pen, say: Say) -> None:
    _frame(pen, 3, say("aid.column"))
    pen.grid(12, 40, (2, None, 0, 8, None, 5, None, 8, 1, None, None, 8), ringed=(3, 7, 11))
    pen.arrow((108, 58), (166, 58))
    pen.pile(174, 44, 8, say("pile.discard"))
    pen.text(112, 82, (138, 52), say("aid.column.text"), 11)


def _finish(pen: Pen, say: Say) -> None:
    _frame(pen, 4, say("aid.finish"))
    faces = (2, 0, -1, 1, 3, -2, 0, 4, 1, 2, 0, 0)
    pen.grid(12, 40, faces)
    points = score_game(Game([Player(n) for n in _NAMES[:2]], [Round((_grid(faces), 0), 0)]))
    pen.word(134, 48, f"= {points.rounds[0].raw[0]}", 18)
    pen.flag(166, 39)
    pen.text(112, 64, (138, 70), say("aid.finish.text"), 11)


def _grid(faces: Sequence[int]) -> Grid:
    return Grid([faces[at : at + COLUMN_COUNT] for at in range(0, len(faces), COLUMN_COUNT)])


def _double(pen: Pen, say: Say) -> None:
    _frame(pen, 5, say("aid.double"))
    for place, points in enumerate(((10, 14), (10, 10), (10, 7))):
        scored = score_game(Game([Player(n) for n in _NAMES[:2]], [Round(points, 0)])).rounds[0]
        y, is_doubled = 42 + place * 22, scored.doubled is not None
        pen.flag(14, y - 9)
        sign = "=" if points[0] == points[1] else "<>"[points[0] > points[1]]
        for x, text in ((44, points[0]), (64, sign), (84, points[1])):
            pen.word(x, y, str(text), 15)
        pen.arrow((104, y), (122, y))
        pen.word(170, y, f"{points[0]} × {FACTOR} = " * is_doubled + str(scored.scores[0]), 15)
        with pen.at(232, y, 0.8):
            pen.smiley(0, 0, happy=not is_doubled)
    pen.text(12, 102, (_HALF - 20, 33), say("aid.double.text"), 11)


def _end(pen: Pen, say: Say) -> None:
    _frame(pen, 6, say("aid.end"))
    totals, target, floor, scale = (70, 104, 92), Rules().target, 116, 0.62
    winners = score_game(Game([Player(name) for name in _NAMES], [Round(totals)])).winners
    line = floor - target * scale
    pen.line((34, line), (140, line), width=0.8)
    pen.word(20, line, str(target), 11)
    for seat, total in enumerate(totals):
        x, top = 38 + seat * 35, floor - total * scale
        pen.box(x, top, (28, floor - top), _GOLD if seat in winners else WASH, INK)
        pen.word(x + 14, floor - 14, str(total), 13)
        pen.word(x + 14, floor + 9, _NAMES[seat], 9)
        if seat in winners:
            pen.crown(x + 14, top - 15)
    pen.text(150, 44, (100, 88), say("aid.end.text", target=target), 11)
