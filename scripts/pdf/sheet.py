"""A PDF being drawn, and what each of its sides carries: a title, the site's name, its address."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from reportlab.lib.colors import HexColor, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from scripts.content.edition import Edition
from scripts.diagrams.drawing import Point

from .drawing import Pen
from .typesetting import INK, SOFT, register_fonts

_MARGIN, _HEAD, _FOOT = 12 * mm, 15 * mm, 4 * mm
_TITLE_WIDTH, _QR_SIDE = 290, 15 * mm
_LOGO = (("#8fd3f2", 18), ("#f0836f", -18), ("#ffffff", 0))  # each card's colour and angle


class Sheet(Pen):
    """`width` and `height` are those of the room between a side's head and its foot."""

    def __init__(self, edition: Edition, size: Point) -> None:
        register_fonts()
        # ReportLab prefers this date to its fixed one, and every PDF would change at each release.
        epoch = os.environ.pop("SOURCE_DATE_EPOCH", None)
        super().__init__(Canvas(BytesIO(), size, invariant=True, lang=edition.language))
        if epoch is not None:
            os.environ["SOURCE_DATE_EPOCH"] = epoch
        self.canvas.setAuthor(edition.site_name)
        self.edition, self.say = edition, edition.words.say
        self.width, self.height = size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN - _HEAD - _FOOT

    @contextmanager
    def side(self, title: str) -> Iterator[None]:
        """Within it, 0, 0 is the top left corner of the room."""
        if self.canvas.getPageNumber() == 1:
            self.canvas.setTitle(title)
            self.canvas.setSubject(title)
        with self.at(_MARGIN, -_MARGIN - _FOOT - self.height):
            with self.at(0, -_HEAD):
                self._head(title)
            address = self.edition.public_address
            notice = f"**{address}** · " * bool(address) + self.say("site.unofficial")
            self.text(0, self.height + 5, (self.width, 20), notice, 8, colour=SOFT)
            yield
        self.canvas.showPage()

    def pdf(self) -> bytes:
        return bytes(self.canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _head(self, title: str) -> None:
        for colour, angle in _LOGO:
            with self.at(18, 34):
                self.canvas.rotate(angle)
                self.box(-8, -31, (16, 23), HexColor(colour), INK, 3)
        self.box(15, 9, (6, 10), white, INK, 3)
        self.text(44, 0, (_TITLE_WIDTH, 28), f"**{title}**", 21)
        left, right, name = 50 + _TITLE_WIDTH, self.width, f"**{self.edition.site_name}**"
        if address := self.edition.public_address:
            self.qr_code(right - _QR_SIDE, -8, _QR_SIDE, address)
            right, name = right - _QR_SIDE - 8, f"{name}\n{self.say('aid.site')}"
        self.text(left, 2 if address else 9, (right - left, 32), name, 10, align="right")
