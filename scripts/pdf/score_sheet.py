"""A blank score sheet, with the game's scoring rules at its foot."""

from __future__ import annotations

import re
from dataclasses import dataclass
from html import escape
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from scripts.content.edition import Edition
from skyjo.games.rulebook import Rulebook
from skyjo.wording.catalogue import Catalogue

from .typesetting import (
    BOLD,
    HEAD,
    INK,
    LINE,
    MARGIN,
    PALE,
    REGULAR,
    SOFT,
    PageSize,
    draw_head,
    draw_notice,
    new_canvas,
    paragraph,
    printable,
)

_ROUNDS_PER_PAGE = 18
_ROUND_COLUMN_WIDTH, _NAMES_HEIGHT, _CAPTIONS_HEIGHT = 12 * mm, 10 * mm, 4.5 * mm
_DATE_LINE_HEIGHT = 8 * mm
_CIRCLE_RADIUS = 1.3 * mm


@dataclass(frozen=True)
class _Table:
    """Where the lines fall: round numbers then players across, names then rounds down."""

    xs: list[float]
    top: float
    ys: list[float]

    @property
    def players(self) -> list[tuple[float, float]]:
        """Each player's left edge, and the line between their points and their total."""
        return [(x, x + (self.xs[2] - self.xs[1]) * 0.54) for x in self.xs[1:-1]]


def score_sheet(
    edition: Edition, rulebook: Rulebook, players: int, size: PageSize, games: int = 1
) -> bytes:
    """With several `games`, the page's rows are divided between them."""
    words, out = edition.words, BytesIO()
    title = words.say("paper.scores.title", game=words.say(f"game.{rulebook.id}"))
    canvas = new_canvas(out, size, title, words)
    draw_head(canvas, size, title)
    draw_notice(canvas, words.say("site.unofficial"))

    foot = paragraph(_foot(edition, rulebook), 8.5)
    _, height = foot.wrap(size[0] - 2 * MARGIN, size[1])
    foot.drawOn(canvas, MARGIN, MARGIN + 2.5 * mm)

    edges = _divide(size[1] - MARGIN - HEAD, MARGIN + height + 2.5 * mm, games)
    top, bottom = edges[0] - _DATE_LINE_HEIGHT, edges[1] + 3 * mm
    table = _Table(
        [MARGIN, *_divide(MARGIN + _ROUND_COLUMN_WIDTH, size[0] - MARGIN, players)],
        top,
        _divide(top - _NAMES_HEIGHT - _CAPTIONS_HEIGHT, bottom, _ROUNDS_PER_PAGE // games),
    )
    for _ in range(games):
        _draw_date_and_table_lines(canvas, table, words)
        _draw_lines(canvas, table)
        _draw_captions(canvas, table, words)
        if rulebook.has_finisher:
            _draw_circles(canvas, table)
        canvas.translate(0, edges[1] - edges[0])
    canvas.save()
    return out.getvalue()


def _foot(edition: Edition, rulebook: Rulebook) -> str:
    say = edition.words.say
    how = [say("paper.scores.how"), *[say("paper.scores.circle")] * rulebook.has_finisher]
    rules = [rule for rule in edition.rules_of(rulebook.id) if rule.on_score_sheet]
    lines = [
        f"<strong>{rule.number}</strong>\u00a0 {re.sub('</?p>', '', rule.statement_html)}"
        for rule in rules
    ]
    if any(rule.status != "official" for rule in rules):
        lines.append(escape(say("paper.scores.reported")))
    return "<br/>".join([escape(" ".join(how)), *lines])


def _divide(start: float, end: float, parts: int) -> list[float]:
    return [round(start + (end - start) * part / parts, 1) for part in range(parts + 1)]


def _draw_date_and_table_lines(canvas: Canvas, table: _Table, words: Catalogue) -> None:
    """A line each for the date and the table."""
    edges, y = _divide(table.xs[0], table.xs[-1] + 6 * mm, 2), table.top + 3.5 * mm
    canvas.setFillColor(SOFT)
    canvas.setFont(REGULAR, 10)
    canvas.setStrokeColor(SOFT)
    canvas.setLineWidth(0.5)
    for key, left, right in zip(("paper.date", "paper.table"), edges, edges[1:], strict=False):
        caption = printable(words.say(key))
        canvas.drawString(left, y, caption)
        canvas.line(left + canvas.stringWidth(caption) + 2 * mm, y - 1, right - 6 * mm, y - 1)


def _draw_lines(canvas: Canvas, table: _Table) -> None:
    under_names, bottom = table.top - _NAMES_HEIGHT, table.ys[-1]
    canvas.setFillColor(PALE)
    for (_, middle), right in zip(table.players, table.xs[2:], strict=True):
        canvas.rect(middle, bottom, right - middle, under_names - bottom, stroke=0, fill=1)
    canvas.setStrokeColor(LINE)
    canvas.setLineWidth(0.4)
    canvas.lines([(middle, under_names, middle, bottom) for _, middle in table.players])
    canvas.line(table.xs[1], under_names, table.xs[-1], under_names)
    canvas.setStrokeColor(SOFT)
    canvas.lines([(table.xs[0], y, table.xs[-1], y) for y in table.ys])
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(1)
    canvas.grid(table.xs, [table.top, table.ys[0], bottom])


def _draw_captions(canvas: Canvas, table: _Table, words: Catalogue) -> None:
    def write(left: float, right: float, y: float, text: str) -> None:
        canvas.drawCentredString((left + right) / 2, y, printable(text))

    baseline = table.ys[0] + 1.4 * mm
    canvas.setFillColor(SOFT)
    canvas.setFont(REGULAR, 7.5)
    write(table.xs[0], table.xs[1], baseline, words.say("sheet.round"))
    for (left, middle), right in zip(table.players, table.xs[2:], strict=True):
        canvas.drawString(left + 1 * mm, table.top - 3 * mm, printable(words.say("paper.name")))
        write(left, middle, baseline, words.say("paper.points"))
        write(middle, right, baseline, words.say("sheet.total"))
    canvas.setFillColor(INK)
    canvas.setFont(BOLD, 11)
    for number in range(1, len(table.ys)):
        centre = (table.ys[number - 1] + table.ys[number]) / 2
        write(table.xs[0], table.xs[1], centre - 3.7, str(number))


def _draw_circles(canvas: Canvas, table: _Table) -> None:
    """A circle in each cell, to mark the player who ended the round."""
    # Drawn once and reused: 144 separate circles would be a third of the file.
    if not canvas.hasForm("circles"):
        canvas.beginForm("circles")
        canvas.setStrokeColor(SOFT)
        canvas.setLineWidth(0.5)
        for y in table.ys[:-1]:
            canvas.circle(_CIRCLE_RADIUS + 0.9 * mm, y - _CIRCLE_RADIUS - 0.8 * mm, _CIRCLE_RADIUS)
        canvas.endForm()
    for left, _ in table.players:
        canvas.saveState()
        canvas.translate(left, 0)
        canvas.doForm("circles")
        canvas.restoreState()
