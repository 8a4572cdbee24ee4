"""The font, the colours and the page header that all the PDFs share."""

from __future__ import annotations

import os
from functools import cache
from html import unescape
from io import BytesIO
from typing import Any

from mkdocs.exceptions import PluginError
from reportlab import rl_config
from reportlab.lib.colors import HexColor, white
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from scripts.build.fonts import BOLD as BOLD
from scripts.build.fonts import REGULAR as REGULAR
from scripts.build.fonts import print_fonts
from skyjo.wording.catalogue import Catalogue

# Text, secondary text, ruled lines and backgrounds.
INK, SOFT, LINE, PALE = map(HexColor, ("#1d2140", "#555a78", "#a9adc2", "#eef0fa"))
MARGIN = 13 * mm
HEAD = 13 * mm  # the header's height
PageSize = tuple[float, float]

_LOGO = (("#8fd3f2", 18), ("#f0836f", -18), ("#ffffff", 0))  # each card's colour and angle

rl_config.useA85 = 0  # binary streams are a fifth smaller
rl_config.canvas_basefontname = REGULAR  # or each file would name Helvetica, not embedded


def new_canvas(out: BytesIO, size: PageSize, title: str, words: Catalogue) -> Canvas:
    _register_fonts()
    # ReportLab prefers this date to its fixed one, and every PDF would change at each release.
    epoch = os.environ.pop("SOURCE_DATE_EPOCH", None)
    canvas = Canvas(out, size, invariant=True, lang=words.language)
    if epoch is not None:
        os.environ["SOURCE_DATE_EPOCH"] = epoch
    canvas.setTitle(title)
    canvas.setAuthor(words.say("site.name"))
    canvas.setSubject(title)
    return canvas


def paragraph(html: str, size: float, **style: Any) -> Paragraph:
    """`html` may hold <strong>, <br/> and <font>."""
    settings = {"fontName": REGULAR, "bulletFontName": REGULAR, "textColor": INK, **style}
    look = ParagraphStyle("", fontSize=size, leading=size * 1.24, **settings)
    return Paragraph(printable(html), look)


def printable(text: str) -> str:
    """ReportLab would drop a character that the font lacks, and say nothing."""
    if missing := set(unescape(text)) - _register_fonts() - {"\n"}:
        raise PluginError(f"The PDF font lacks {' '.join(sorted(missing))} in: {text}")
    return text


def draw_head(canvas: Canvas, size: PageSize, title: str) -> None:
    baseline = size[1] - MARGIN - 7.5 * mm
    for colour, angle in _LOGO:
        canvas.saveState()
        canvas.translate(MARGIN + 6.2 * mm, baseline - 4.5 * mm)
        canvas.rotate(angle)
        canvas.setFillColor(HexColor(colour))
        canvas.setStrokeColor(INK)
        canvas.roundRect(-2.8 * mm, 3 * mm, 5.6 * mm, 8 * mm, 1 * mm, fill=1)
        canvas.restoreState()
    canvas.setStrokeColor(INK)
    canvas.setFillColor(white)
    canvas.roundRect(MARGIN + 5.2 * mm, baseline + 0.7 * mm, 2 * mm, 3.6 * mm, 1 * mm)
    canvas.setFillColor(INK)
    canvas.setFont(BOLD, 21)
    canvas.drawString(MARGIN + 15.5 * mm, baseline, printable(title))


def draw_notice(canvas: Canvas, notice: str) -> None:
    canvas.setFillColor(SOFT)
    canvas.setFont(REGULAR, 7.5)
    canvas.drawString(MARGIN, MARGIN - 2 * mm, printable(notice))


@cache
def _register_fonts() -> frozenset[str]:
    """Gives the characters that both weights have."""
    fonts = [TTFont(name, file, asciiReadable=False) for name, file in print_fonts().items()]
    for font in fonts:
        pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, REGULAR, BOLD)
    regular, bold = (frozenset(map(chr, font.face.charToGlyph)) for font in fonts)
    return regular & bold
