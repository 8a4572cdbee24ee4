"""Cards, arrows and signs for the player aid. Lengths are points, and y runs down the page."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from html import escape

import segno
from mkdocs.exceptions import PluginError
from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.pdfgen.canvas import Canvas

from skyjo.cards import COLUMN_COUNT
from skyjo.wording.catalogue import signed

from .typesetting import BOLD, INK, SOFT, paragraph, printable

Point = tuple[float, float]
Face = int | None
"""None is a hidden card."""

CARD_WIDTH, CARD_HEIGHT, ACROSS, DOWN = 20, 26, 23, 29
# By the highest value that wears each, as in tokens.css.
_COLOURS = {-1: "#2f3f9e", 0: "#8fd3f2", 4: "#86cf7e", 8: "#f6d55c", 12: "#f0836f"}
_BACK = HexColor("#5a68cf")
_SMALLEST_TYPE = 7.5


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.transform(scale, 0, 0, scale, x, -y)
        yield
        self.canvas.restoreState()

    def box(self, x: float, y: float, size: Point, fill: Color | None, edge: Color | None) -> None:
        self.canvas.setFillColor(fill or white)
        self.canvas.setStrokeColor(edge or white)
        self.canvas.setLineWidth(0.8)
        radius = min(8, min(size) / 7)
        self.canvas.roundRect(x, -y - size[1], *size, radius, int(bool(edge)), int(bool(fill)))

    def line(self, *points: Point, width: float = 1.8, colour: Color = INK) -> None:
        self.canvas.setStrokeColor(colour)
        self.canvas.setLineWidth(width)
        self.canvas.setLineCap(1)
        self.canvas.setLineJoin(1)
        path = self.canvas.beginPath()
        for place, (x, y) in enumerate(points):
            (path.lineTo if place else path.moveTo)(round(x, 1), round(-y, 1))
        self.canvas.drawPath(path)

    def word(self, x: float, y: float, text: str, size: float, colour: Color = INK) -> None:
        """Centred on x and y."""
        self.canvas.setFillColor(colour)
        self.canvas.setFont(BOLD, size)
        self.canvas.drawCentredString(x, -y - size / 3, printable(text))

    def text(
        self, x: float, y: float, room: Point, text: str, size: float, *, centred: bool = False
    ) -> None:
        """Takes **bold**, and shrinks to fit its room, since languages differ in length."""
        html = re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", escape(text))
        alignment = TA_CENTER if centred else TA_LEFT
        while size >= _SMALLEST_TYPE:
            block = paragraph(html, size, alignment=alignment)
            if (height := block.wrap(*room)[1]) <= room[1] and block.minWidth() <= room[0]:
                block.drawOn(self.canvas, x, -y - height)
                return
            size -= 0.5
        raise PluginError(f"The player aid has no room for: {text}")

    def card(self, x: float, y: float, face: Face, *, ringed: bool = False) -> None:
        # Each face is drawn once and reused, which keeps the file small.
        name = f"card{face}"
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, -1, -CARD_HEIGHT - 1, CARD_WIDTH + 1, 1)
            self._face(face)
            self.canvas.endForm()
        with self.at(x, y):
            self.canvas.doForm(name)
        if ringed:
            self.canvas.setStrokeColor(INK)
            self.canvas.setLineWidth(2)
            self.canvas.roundRect(x - 1, -y - CARD_HEIGHT - 1, CARD_WIDTH + 2, CARD_HEIGHT + 2, 4)

    def grid(self, x: float, y: float, faces: Sequence[Face], ringed: Collection[int] = ()) -> None:
        for cell, face in enumerate(faces):
            row, column = divmod(cell, COLUMN_COUNT)
            self.card(x + column * ACROSS, y + row * DOWN, face, ringed=cell in ringed)

    def pile(self, x: float, y: float, top: Face, name: str) -> None:
        self.box(x + 2.5, y + 2.5, (CARD_WIDTH, CARD_HEIGHT), white, SOFT)
        self.card(x, y, top)
        self.text(x - 22, y - 13, (CARD_WIDTH + 46, 12), name, 9, centred=True)

    def arrow(self, start: Point, end: Point) -> None:
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        left, right = (
            (end[0] - 6 * math.cos(angle + turn), end[1] - 6 * math.sin(angle + turn))
            for turn in (-0.55, 0.55)
        )
        # A white edge keeps it clear of the cards that it crosses.
        for width, colour in ((4.2, white), (1.8, INK)):
            self.line(start, end, width=width, colour=colour)
            self.line(left, end, right, width=width, colour=colour)

    def disc(self, x: float, y: float, radius: float, fill: Color) -> None:
        self.canvas.setFillColor(fill)
        self.canvas.setStrokeColor(INK)
        self.canvas.setLineWidth(1.3)
        self.canvas.circle(x, -y, radius, fill=1)

    def smiley(self, x: float, y: float, *, happy: bool) -> None:
        self.disc(x, y, 11, white)
        for side in (-4, 4):
            self.line((x + side, y - 4), (x + side, y - 2.5), width=2)
        bend = -0.12 if happy else 0.12
        self.line(*((x + u, y + 4.5 + bend * (u * u - 12)) for u in range(-5, 6)), width=1.4)

    def flag(self, x: float, y: float) -> None:
        """The finisher's mark, as in the scorekeeper."""
        corners = ((0, 17), (0, 0), (12, 0), (9, 4.5), (12, 9), (0, 9))
        self.line(*((x + across, y + down) for across, down in corners))

    def crown(self, x: float, y: float) -> None:
        corners = ((-9, 12), (-11, 2), (-5, 6), (0, 0), (5, 6), (11, 2), (9, 12), (-9, 12))
        self.line(*((x + across, y + down) for across, down in corners), width=1.5)

    def qr_code(self, x: float, y: float, side: float, address: str) -> None:
        rows = segno.make(address, micro=False).matrix
        with self.at(x, y, side / len(rows)):
            path = self.canvas.beginPath()
            for down, row in enumerate(rows):
                for run in re.finditer(b"\x01+", bytes(row)):
                    path.rect(run.start(), -down - 1, len(run[0]), 1)
            self.canvas.setFillGray(0)
            self.canvas.drawPath(path, stroke=0, fill=1)

    def _face(self, face: Face) -> None:
        size = (CARD_WIDTH, CARD_HEIGHT)
        if face is None:
            self.box(0, 0, size, _BACK, INK)
            self.line((10, 8), (14, 13), (10, 18), (6, 13), (10, 8), width=1, colour=white)
            return
        colour = next(colour for highest, colour in _COLOURS.items() if face <= highest)
        self.box(0, 0, size, HexColor(colour), INK)
        self.word(CARD_WIDTH / 2, CARD_HEIGHT / 2, signed(face), 14, white if face < 0 else INK)
