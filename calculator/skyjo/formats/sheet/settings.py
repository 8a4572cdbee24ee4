"""The labelled rows that say which game a sheet is of, and under which rules: `Target,150`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any

from ... import validation
from ...game import Game, check_rule_keys
from ...games import RULEBOOKS
from ...games.rulebook import Rulebook
from ...periods import local_time
from ...problems import InputError
from ...rules import CHOICES, NUMBER_RANGES, Rules
from ...scoring import score_game
from ...wording.catalogue import catalogue, languages
from .cell import Cell, Row, placed
from .escaping import escape_name, unescape_name
from .labels import game_named, label, means
from .scores import looks_numeric, read_number

_RULE_KEYS = [rule.name for rule in fields(Rules)]
_KEYS = ["game", "counted", "stopped", "title", "date", *_RULE_KEYS]


@dataclass(frozen=True)
class Settings:
    """By key, each setting's value and the cell of its label. `used` has all their rows' cells."""

    values: dict[str, Any] = field(default_factory=dict)
    cells: dict[str, Cell] = field(default_factory=dict)
    used: list[Cell] = field(default_factory=list)

    def rules(self, book: Rulebook) -> Rules:
        keys = [key for key in _RULE_KEYS if key in self.values]
        for key in keys:
            with placed(self.cells[key]):
                check_rule_keys(book, [key])
        return Rules(**{key: self.values[key] for key in keys})


def split_settings(
    rows: Sequence[Row], found: Settings | None = None
) -> tuple[Settings, list[Row]]:
    """The settings, wherever they stand, added to those already `found`; and the other rows."""
    settings, others = found or Settings(), []
    for row in rows:
        if (setting := _setting(list(row.values()))) is None:
            others.append(row)
            continue
        key, value, cell = setting
        if settings.values.setdefault(key, value) != value:
            first = settings.cells[key].line
            raise InputError("sheet-said-twice", line=cell.line, value=cell.text, first=first)
        settings.cells.setdefault(key, cell)
        settings.used.extend(row.values())
    return settings, others


def setting_rows(game: Game, language: str) -> Iterator[list[str | int]]:
    book = game.rulebook
    yield [label("set.game", language), catalogue(language).say(f"game.{game.game}")]
    values = game.rules.departures()  # those that differ from the official rules
    if (target := book.target(game.rules)) is not None:
        values = {"target": target, **values}
    if book.form["counted"]:
        values["counted"] = True  # an export's scores are already doubled
    if game.play_on:
        values["final_tie"] = "extra-round"
    if game.stopped or (game.stopped_after and score_game(game).over):
        values["stopped"] = True
    for key, value in values.items():
        if isinstance(value, bool):
            value = "yes" if value else "no"
        written = value if isinstance(value, int) else label(str(value), language)
        yield [label(f"set.{key}", language), written]
    if game.title:
        yield [label("set.title", language), escape_name(game.title)]
    if game.date:
        yield [label("set.date", language), f"{local_time(game.date):%Y-%m-%d}"]


def read_yes_or_no(text: str) -> bool:
    return _choice(text, ("yes", "no")) == "yes"


def _setting(cells: Sequence[Cell]) -> tuple[str, object, Cell] | None:
    if len(cells) == 2 and (key := _key(cells[0].text)):
        if key == "game" and looks_numeric(cells[1].text):  # "Game, 3" is only a title
            return None
        with placed(cells[0]):
            return key, _value(key, cells[0].text, cells[1].text), cells[0]
    name, colon, text = cells[0].text.partition(":")
    if len(cells) == 1 and colon and (key := _key(name)):
        with suppress(InputError):  # "Game: Sunday at Emma's" is only a title
            return key, _value(key, name, text), cells[0]
    return None


def _key(text: str) -> str | None:
    return next((key for key in _KEYS if means(text, f"set.{key}")), None)


def _value(key: str, name: str, text: str) -> object:
    if key == "game":
        return game_named(text) or validation.choice(text, name, RULEBOOKS)
    if key == "title":
        return unescape_name(text.strip())
    if key == "date":
        return text.strip()
    if key in NUMBER_RANGES:
        return validation.whole_number(read_number(text), name, *NUMBER_RANGES[key])
    return _choice(text, CHOICES[key]) if key in CHOICES else read_yes_or_no(text)


def _choice(text: str, choices: Sequence[str]) -> str:
    for choice in choices:
        if means(text, choice):
            return choice
    allowed = tuple(label(choice, language) for language in languages() for choice in choices)
    raise InputError("sheet-bad-choice", value=text, allowed=allowed)
