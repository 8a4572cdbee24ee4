"""The font and the colours that all the PDFs share."""

from __future__ import annotations

from functools import cache
from html import unescape
from typing import Any

from mkdocs.exceptions import PluginError
from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from scripts.build.fonts import BOLD as BOLD
from scripts.build.fonts import REGULAR as REGULAR
from scripts.build.fonts import print_fonts

# Text, secondary text, ruled lines and backgrounds.
INK, SOFT, LINE, PALE = map(HexColor, ("#1d2140", "#555a78", "#a9adc2", "#eef0fa"))

rl_config.useA85 = 0  # binary streams are a fifth smaller
rl_config.canvas_basefontname = REGULAR  # or each file would name Helvetica, not embedded


def paragraph(html: str, size: float, **style: Any) -> Paragraph:
    """`html` may hold <strong>, <br/> and <font>."""
    settings = {"fontName": REGULAR, "bulletFontName": REGULAR, "textColor": INK, **style}
    look = ParagraphStyle("", fontSize=size, leading=size * 1.24, **settings)
    return Paragraph(printable(html), look)


def printable(text: str) -> str:
    """ReportLab would drop a character that the font lacks, and say nothing."""
    if missing := set(unescape(text)) - register_fonts() - {"\n"}:
        raise PluginError(f"Remove {' '.join(sorted(missing))}, which the PDF font lacks: {text}")
    return text.replace("\u202f", "\u00a0")  # or a line could break at the narrow space


@cache
def register_fonts() -> frozenset[str]:
    """Gives the characters that both weights have."""
    fonts = [TTFont(name, file, asciiReadable=False) for name, file in print_fonts().items()]
    for font in fonts:
        pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, REGULAR, BOLD)
    regular, bold = (frozenset(map(chr, font.face.charToGlyph)) for font in fonts)
    return regular & bold
