"""A game's rules: on one side in two columns, or in large print on as many as it takes."""

from __future__ import annotations

import re
from bisect import bisect_left
from functools import cache
from html import escape
from io import BytesIO

from mkdocs.exceptions import PluginError
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from scripts.content.edition import Edition
from scripts.content.rule_index import Rule
from skyjo.wording.catalogue import Catalogue

from .summary import Summary, summarise
from .typesetting import (
    BOLD,
    HEAD,
    MARGIN,
    PALE,
    SOFT,
    PageSize,
    draw_head,
    draw_notice,
    new_canvas,
    paragraph,
)

_GUTTER = 7 * mm
_FOOT = 3 * mm
# From 12 points down to 7.5, the smallest that can be read at a table.
_TYPE_SIZES = [size / 4 for size in range(48, 29, -1)]
_LARGE_TYPE = 17
_BLOCK = re.compile(r"<(?:p|li)>(.*?)</(?:p|li)>", re.DOTALL)

Placed = tuple[Paragraph, float]
"""A paragraph, and how far below the top of its column it ends."""


def rule_sheet(edition: Edition, game: str, size: PageSize) -> bytes:
    out = BytesIO()
    canvas = new_canvas(out, size, summarise(edition, game).title, edition.words)
    draw_rule_sheet(canvas, edition, game, size)
    canvas.save()
    return out.getvalue()


def large_print(edition: Edition, game: str, size: PageSize) -> bytes:
    summary, words, out = summarise(edition, game), edition.words, BytesIO()
    canvas = new_canvas(out, size, summary.title, words)
    introduction = escape(f"{summary.introduction} {words.say('site.unofficial')}")
    blocks = [[paragraph(introduction, _LARGE_TYPE)], *_blocks(summary, words, _LARGE_TYPE)]
    top = size[1] - MARGIN - HEAD - 3 * mm
    sides = _flow(blocks, size[0] - 2 * MARGIN, top - MARGIN)
    for number, side in enumerate(sides, 1):
        draw_head(canvas, size, f"{summary.title} ({number}/{len(sides)})")
        for text, depth in side:
            text.drawOn(canvas, MARGIN, top - depth)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def draw_rule_sheet(canvas: Canvas, edition: Edition, game: str, size: PageSize) -> None:
    summary = summarise(edition, game)
    introduction = paragraph(escape(summary.introduction), 10, textColor=SOFT)
    _, height = introduction.wrap(size[0] - 2 * MARGIN, size[1])
    below_introduction = size[1] - MARGIN - HEAD - height
    top = below_introduction - 5 * mm
    width = (size[0] - 2 * MARGIN - _GUTTER) / 2
    columns = _fit(summary, edition.words, width, top - MARGIN - _FOOT)
    draw_head(canvas, size, summary.title)
    introduction.drawOn(canvas, MARGIN, below_introduction)
    for place, column in enumerate(columns):
        for text, depth in column:
            text.drawOn(canvas, MARGIN + place * (width + _GUTTER), top - depth)
    draw_notice(canvas, edition.words.say("site.unofficial"))
    canvas.showPage()


def _fit(summary: Summary, words: Catalogue, width: float, height: float) -> list[list[Placed]]:
    """In the largest type that needs only two columns."""

    @cache
    def columns(type_size: float) -> list[list[Placed]]:
        return _flow(_blocks(summary, words, type_size), width, height)

    largest = bisect_left(_TYPE_SIZES, True, key=lambda size: len(columns(size)) <= 2)
    if largest == len(_TYPE_SIZES):
        raise PluginError(f"{summary.title}: the statements do not fit on one sheet")
    return columns(_TYPE_SIZES[largest])


def _blocks(summary: Summary, words: Catalogue, size: float) -> list[list[Paragraph]]:
    """One for each rule. A chapter's title is in the block of its first rule."""
    blocks = []
    for title, rules in summary.chapters:
        first, *others = (_statement(rule, words, size) for rule in rules)
        blocks += [[_chapter_title(title, size), *first], *others]
    return blocks


def _flow(blocks: list[list[Paragraph]], width: float, height: float) -> list[list[Placed]]:
    """Fills column after column, and never splits a block."""
    columns: list[list[Placed]] = [[]]
    depth = 0.0
    for block in blocks:
        heights = [text.getSpaceBefore() + text.wrap(width, height)[1] for text in block]
        if columns[-1] and depth + sum(heights) > height:
            columns.append([])
        if not columns[-1]:
            depth = -block[0].getSpaceBefore()
        for text, own in zip(block, heights, strict=True):
            depth += own
            columns[-1].append((text, depth))
    return columns


def _chapter_title(title: str, size: float) -> Paragraph:
    band = {"backColor": PALE, "borderPadding": (0, 3, 2, 3)}
    return paragraph(escape(title), size * 1.25, fontName=BOLD, spaceBefore=size * 1.1, **band)


def _statement(rule: Rule, words: Catalogue, size: float) -> list[Paragraph]:
    heading = f"<strong>{rule.number}\u00a0\u00a0{escape(rule.title)}</strong>"
    if rule.status != "official":
        status = escape(words.say(f"status.{rule.status}")).replace(" ", "\u00a0")
        heading += f' \u00a0<font size="{size * 0.95}" color="{SOFT.hexval()}">[{status}]</font>'
    opening, *items = _BLOCK.findall(rule.statement_html)
    bullet = {"bulletText": "•", "leftIndent": size, "bulletFontSize": size}
    return [
        paragraph(f"{heading}\u00a0– {opening}", size, spaceBefore=size * 0.55),
        *(paragraph(item, size, **bullet) for item in items),
    ]
