"""A game's rules: on one side in two columns, or in large print on as few as it takes."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from html import escape
from itertools import groupby

from mkdocs.exceptions import PluginError
from reportlab.platypus import Paragraph

from scripts.content.edition import Edition
from scripts.content.rule_index import Rule
from scripts.diagrams.drawing import Drawing
from scripts.diagrams.overview import overview

from .sheet import Sheet
from .typesetting import BOLD, PALE, SOFT, paragraph

_GUTTER = 20
_SMALLEST_TYPE, _LARGE_TYPE = 7.5, 16  # what can be read at a table, and with poor sight
_PICTURE_HEIGHT = 7.5  # times the size of the type
_BLOCK = re.compile(r"<(?:p|li)>(.*?)</(?:p|li)>", re.DOTALL)


@dataclass(frozen=True)
class _Part:
    content: Paragraph | Drawing
    height: float
    space_before: float = 0


_Column = list[tuple[_Part, float]]
"""Its parts, each with how far down it starts."""


def printed_chapters(edition: Edition, game: str) -> Iterator[tuple[str, list[tuple[Rule, str]]]]:
    """Every rule but the house rules, each with its label unless most rules have that one."""
    rules = [rule for rule in edition.rules_of(game) if rule.status != "house"]
    ((usual, _),) = Counter(rule.status for rule in rules).most_common(1)
    for title, own in groupby(rules, lambda rule: rule.chapter):
        say = edition.words.say
        yield title, [(it, f"[{say(f'status.{it.status}')}]" * (it.status != usual)) for it in own]


def rule_sheet(sheet: Sheet, game: str) -> None:
    introduction = paragraph(escape(sheet.say(f"paper.introduction.{game}")), 10, textColor=SOFT)
    top, width = introduction.wrap(sheet.width, sheet.height)[1] + 8, (sheet.width - _GUTTER) / 2
    columns = _fill(sheet.edition, game, width, sheet.height - top, _SMALLEST_TYPE, 2)
    with sheet.side(_title(sheet, game)):
        introduction.drawOn(sheet.canvas, 0, 8 - top)
        for place, column in enumerate(columns):
            with sheet.at(place * (width + _GUTTER), top):
                _draw(sheet, column, width)


def large_print(sheet: Sheet, game: str) -> None:
    sides = _fill(sheet.edition, game, sheet.width, sheet.height, _LARGE_TYPE)
    for number, side in enumerate(sides, 1):
        with sheet.side(f"{_title(sheet, game)} ({number}/{len(sides)})"):
            _draw(sheet, side, sheet.width)


def _title(sheet: Sheet, game: str) -> str:
    return sheet.say("paper.rules.title", game=sheet.say(f"game.{game}"))


def _draw(sheet: Sheet, column: _Column, width: float) -> None:
    for part, top in column:
        if isinstance(part.content, Drawing):
            sheet.drawing(0, top, (width, part.height), part.content)
        else:
            part.content.drawOn(sheet.canvas, 0, -top - part.height)


@cache  # the back of the player aid is the rule sheet again
def _fill(
    edition: Edition, game: str, width: float, height: float, smallest: float, most: int = 0
) -> list[_Column]:
    """In the largest type that needs `most` columns, or else no more than the smallest needs."""

    @cache
    def columns(size: float) -> list[_Column]:
        return _flow(_blocks(edition, game, width, size), height)

    most = most or len(columns(smallest))
    sizes = [smallest + step / 4 for step in range(20, -1, -1)]
    largest = bisect_left(sizes, True, key=lambda size: len(columns(size)) <= most)
    if largest == len(sizes):
        where = f"the rules of {game} in docs/{edition.language}"
        raise PluginError(f"Shorten {where}: their statements do not fit on one sheet.")
    return columns(sizes[largest])


def _flow(blocks: Iterator[list[_Part]], height: float) -> list[_Column]:
    """Fills column after column, and never splits a block."""
    columns: list[_Column] = []
    depth = height
    for block in blocks:
        if depth + sum(part.space_before + part.height for part in block) > height:
            columns.append([])
            depth = -block[0].space_before
        for part in block:
            columns[-1].append((part, depth + part.space_before))
            depth += part.space_before + part.height
    return columns


def _blocks(edition: Edition, game: str, width: float, size: float) -> Iterator[list[_Part]]:
    """One for each rule, with its picture. A chapter's title is in the block of its first rule."""

    def text(html: str, size: float, space_before: float = 0, **style: object) -> _Part:
        content = paragraph(html, size, **style)
        return _Part(content, content.wrap(width, 0)[1], space_before)

    pictures = {step.rule: step.drawings[0] for step in overview(edition)}
    pictures["take-discard"] = pictures.pop("turn-choice")
    del pictures["round-end"]  # its column has three already
    band = {"fontName": BOLD, "backColor": PALE, "borderPadding": (0, 3, 2, 3)}
    bullet = {"bulletText": "•", "leftIndent": size, "bulletFontSize": size}
    for title, rules in printed_chapters(edition, game):
        block = [text(escape(title), size * 1.25, size * 1.1, **band)]
        for rule, label in rules:
            heading = f"<strong>{rule.number}\u00a0\u00a0{escape(rule.title)}</strong>"
            heading += f' <font color="{SOFT.hexval()}">{escape(label)}</font>' * bool(label)
            opening, *items = _BLOCK.findall(rule.statement_html)
            block.append(text(f"{heading}\u00a0– {opening}", size, size * 0.55))
            block += [text(item, size, 0, **bullet) for item in items]
            if rule.id in pictures:
                block.append(_Part(pictures[rule.id], size * _PICTURE_HEIGHT, size * 0.6))
            yield block
            block = []
