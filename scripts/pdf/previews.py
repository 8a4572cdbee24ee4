"""PNG pictures made from PDFs: a document's preview, and the picture that goes with a link."""

from __future__ import annotations

from io import BytesIO

import pypdfium2  # type: ignore[import-untyped]
from PIL import Image
from reportlab.lib.colors import HexColor, white

from scripts.diagrams.drawing import Card
from scripts.diagrams.overview import ONE_OF_EACH_COLOUR
from scripts.diagrams.shapes import WIDTH
from skyjo.wording.catalogue import Catalogue

from .drawing import Pen
from .typesetting import new_canvas

PREVIEW_SIZE = (400, 566)
"""In pixels, in the shape of A4."""
_LINK_PICTURE_SIZE = (1200, 630)
_BRAND = HexColor("#27306b")  # as in tokens.css


def preview(pdf: bytes, colours: int) -> bytes:
    """A picture of the first side. A sheet with no drawings gets fewer colours, to weigh less."""
    return _png(pdf, PREVIEW_SIZE, colours)


def link_picture(words: Catalogue) -> bytes:
    """The site's name over a fan of cards."""
    (width, height), out = _LINK_PICTURE_SIZE, BytesIO()
    pen = Pen(new_canvas(out, _LINK_PICTURE_SIZE, words.say("site.name"), words))
    with pen.at(0, -height):
        pen.box(0, 0, _LINK_PICTURE_SIZE, _BRAND, None, 0)
        name, goal = f"**{words.say('site.name')}**", words.say("aid.goal")
        pen.text(60, 50, (width - 120, 125), name, 100, centred=True, colour=white)
        pen.text(60, 180, (width - 120, 65), goal, 48, centred=True, colour=white)
        for place, face in enumerate(ONE_OF_EACH_COLOUR, -(len(ONE_OF_EACH_COLOUR) // 2)):
            with pen.at(width / 2, 1500, 4):
                pen.canvas.rotate(-9 * place)
                pen.card(Card(-WIDTH / 2, -298, face))
    pen.canvas.save()
    return _png(out.getvalue(), _LINK_PICTURE_SIZE, 64)


def _png(pdf: bytes, size: tuple[int, int], colours: int) -> bytes:
    out = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        side = document[0]
        image = side.render(scale=size[0] / side.get_width()).to_pil().crop((0, 0, *size))
        image.quantize(colours, Image.Quantize.MAXCOVERAGE).save(out, "PNG", optimize=True)
    return out.getvalue()
