"""PNG pictures made from PDFs: a document's preview, and the picture that goes with a link."""

from __future__ import annotations

from io import BytesIO

import pypdfium2  # type: ignore[import-untyped]
from PIL import Image
from reportlab.lib.colors import HexColor, white

from scripts.content.edition import Edition
from scripts.diagrams.drawing import Card
from scripts.diagrams.overview import ONE_OF_EACH_COLOUR
from scripts.diagrams.shapes import WIDTH

from .sheet import Sheet

PREVIEW_SIZE = (400, 566)
"""In pixels, in the shape of A4."""
_LINK_PICTURE_SIZE = (1200, 630)
_BRAND = HexColor("#27306b")  # as in tokens.css


def count_sides(pdf: bytes) -> int:
    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def preview(pdf: bytes, colours: int) -> bytes:
    """A picture of the first side."""
    return _png(pdf, PREVIEW_SIZE, colours)


def link_picture(edition: Edition) -> bytes:
    """The site's name over a fan of cards."""
    (width, height), pen = _LINK_PICTURE_SIZE, Sheet(edition, _LINK_PICTURE_SIZE)
    with pen.at(0, -height):
        pen.box(0, 0, _LINK_PICTURE_SIZE, _BRAND, None, 0)
        name, goal = f"**{edition.site_name}**", pen.say("aid.goal")
        pen.text(60, 50, (width - 120, 125), name, 100, align="center", colour=white)
        pen.text(60, 180, (width - 120, 65), goal, 48, align="center", colour=white)
        for place, face in enumerate(ONE_OF_EACH_COLOUR, -(len(ONE_OF_EACH_COLOUR) // 2)):
            with pen.at(width / 2, 1500, 4):
                pen.canvas.rotate(-9 * place)
                pen.card(Card(-WIDTH / 2, -298, face))
    return _png(pen.pdf(), _LINK_PICTURE_SIZE, 64)


def _png(pdf: bytes, size: tuple[int, int], colours: int) -> bytes:
    out = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        side = document[0]
        image = side.render(scale=size[0] / side.get_width()).to_pil().crop((0, 0, *size))
        image.quantize(colours, Image.Quantize.MAXCOVERAGE).save(out, "PNG", optimize=True)
    return out.getvalue()
