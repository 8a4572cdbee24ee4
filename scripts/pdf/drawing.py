"""Draws boxes, text and the diagrams' shapes on a PDF. Lengths are points, and y runs down."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import segno
from mkdocs.exceptions import PluginError
from reportlab.lib.colors import Color, HexColor, white
from reportlab.pdfgen.canvas import Canvas

from scripts.diagrams.drawing import Bar, Card, Drawing, Label, Point, Stroke
from scripts.diagrams.shapes import HEIGHT, WIDTH, Face
from scripts.markup import with_bold
from skyjo.wording.catalogue import signed

from .typesetting import BOLD, INK, REGULAR, paragraph, printable

# The colours of tokens.css. Each card colour is listed under the highest value that has it.
_CARD_COLOURS = {-1: "#2f3f9e", 0: "#8fd3f2", 4: "#86cf7e", 8: "#f6d55c", 12: "#f0836f"}
_SEAT_COLOURS = ("#f0836f", "#8fd3f2", "#86cf7e", "#f6d55c")
_BACK, _GOLD = HexColor("#5a68cf"), HexColor("#f6c945")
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

    def box(
        self, x: float, y: float, size: Point, fill: Color | None, edge: Color | None, radius: float
    ) -> None:
        self.canvas.setFillColor(fill or white)
        self.canvas.setStrokeColor(edge or white)
        self.canvas.roundRect(x, -y - size[1], *size, radius, int(bool(edge)), int(bool(fill)))

    def line(self, points: Sequence[Point], width: float, colour: Color = INK) -> None:
        self.canvas.setStrokeColor(colour)
        self.canvas.setLineWidth(width)
        self.canvas.setLineCap(1)
        self.canvas.setLineJoin(1)
        path = self.canvas.beginPath()
        for place, (x, y) in enumerate(points):
            (path.lineTo if place else path.moveTo)(round(x, 1), round(-y, 1))
        self.canvas.drawPath(path)

    def centred_label(
        self, x: float, y: float, text: str, size: float, colour: Color = INK
    ) -> None:
        """In bold, centred on x and y."""
        self.canvas.setFillColor(colour)
        self.canvas.setFont(BOLD, size)
        self.canvas.drawCentredString(x, -y - size / 3, printable(text))

    def text(
        self,
        x: float,
        y: float,
        room: Point,
        text: str,
        size: float,
        *,
        align: Literal["left", "center", "right"] = "left",
        colour: Color = INK,
    ) -> None:
        """Takes **bold**, and shrinks to fit its room, since languages differ in length."""
        html = str(with_bold(text)).replace("\n", "<br/>")
        alignment = ("left", "center", "right").index(align)  # as ReportLab numbers them
        while size >= _SMALLEST_TYPE:
            block = paragraph(html, size, alignment=alignment, textColor=colour)
            if (height := block.wrap(*room)[1]) <= room[1] and block.minWidth() <= room[0]:
                block.drawOn(self.canvas, x, -y - height)
                return
            size -= 0.5
        raise PluginError(f"Shorten this, for which a PDF has no room: {text}")

    def drawing(self, x: float, y: float, room: Point, drawing: Drawing) -> None:
        """As large as its room allows, and centred in it."""
        scale = min(room[0] / drawing.width, room[1] / drawing.height)
        spare_x, spare_y = room[0] - drawing.width * scale, room[1] - drawing.height * scale
        with self.at(x + spare_x / 2, y + spare_y / 2, scale):
            for shape in drawing.shapes:
                match shape:
                    case Card():
                        self.card(shape)
                    case Label():
                        self._label(shape)
                    case Stroke(points, dashed):
                        self.canvas.setDash([5, 5] if dashed else [])
                        self.line(points, 1.5 if dashed else 2.5)
                        self.canvas.setDash([])
                    case Bar(left, top, width, height, seat, faint):
                        # The edge keeps a bar visible in black and white.
                        fill = None if faint else HexColor(_SEAT_COLOURS[seat])
                        self.canvas.setLineWidth(1)
                        self.box(left, top, (width, height), fill, INK, 5)

    def card(self, card: Card) -> None:
        # Each face is drawn once and reused, which keeps the file small.
        name = f"card{card.face}" if isinstance(card.face, int) else "back"
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, -1, -HEIGHT - 1, WIDTH + 1, 1)
            self._face(card.face)
            self.canvas.endForm()
        with self.at(card.x, card.y):
            self.canvas.doForm(name)
            if card.ringed:
                self.canvas.setLineWidth(2.5)
                self.box(-3, -3, (WIDTH + 6, HEIGHT + 6), None, INK, 9)

    def qr_code(self, x: float, y: float, side: float, address: str) -> None:
        rows = segno.make(address, micro=False).matrix
        with self.at(x, y, side / len(rows)):
            path = self.canvas.beginPath()
            for down, row in enumerate(rows):
                for run in re.finditer(b"\x01+", bytes(row)):
                    path.rect(run.start(), -down - 1, len(run[0]), 1)
            self.canvas.setFillGray(0)
            self.canvas.drawPath(path, stroke=0, fill=1)

    def _label(self, label: Label) -> None:
        styles = label.style.split()
        self.canvas.setFillColor(INK)
        font = BOLD if {"strong", "large"} & {*styles} else REGULAR
        self.canvas.setFont(font, 26 if "large" in styles else 17)
        write = self.canvas.drawString if "start" in styles else self.canvas.drawCentredString
        write(label.x, -label.y, printable(label.text))

    def _face(self, face: Face) -> None:
        self.canvas.setLineWidth(0.8)
        if not isinstance(face, int):
            self.box(0, 0, (WIDTH, HEIGHT), _BACK, INK, 6)
            self.line([(20, 16), (27, 26), (20, 36), (13, 26), (20, 16)], 2.5, _GOLD)
            return
        colour = next(colour for highest, colour in _CARD_COLOURS.items() if face <= highest)
        self.box(0, 0, (WIDTH, HEIGHT), HexColor(colour), INK, 6)
        self.centred_label(WIDTH / 2, HEIGHT / 2, signed(face), 26, white if face < 0 else INK)
