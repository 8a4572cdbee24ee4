"""The labelled rows that say which game a sheet is of, and under which rules: `Target,150`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any

from ... import validation
from ...game import Game, check_rule_keys
from ...games import RULEBOOKS
from ...games.rulebook import Rulebook
from ...identity import evening_of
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
    """By key, each setting's value and the cell of its label."""

    values: dict[str, Any] = field(default_factory=dict)
    cells: dict[str, Cell] = field(default_factory=dict)

    def rules(self, book: Rulebook) -> Rules:
        keys = [key for key in _RULE_KEYS if key in self.values]
        for key in keys:
            with placed(self.cells[key]):
                check_rule_keys(book, [key])
        return Rules(**{key: self.values[key] for key in keys})


def split_settings(rows: Iterable[Row]) -> tuple[Settings, list[Row]]:
    """The settings, wherever they stand, and the other rows."""
    settings, others = Settings(), []
    for row in rows:
        if (setting := _setting(list(row.values()))) is None:
            others.append(row)
            continue
        key, value, cell = setting
        if settings.values.setdefault(key, value) != value:
            raise cell.error("sheet-said-twice", first=settings.cells[key].line)
        settings.cells.setdefault(key, cell)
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
    if played := game.date or game.created:
        yield [label("set.date", language), evening_of(played).isoformat()]


def read_yes_or_no(text: str) -> bool:
    return _choice(text, ("yes", "no")) == "yes"


def _setting(cells: Sequence[Cell]) -> tuple[str, object, Cell] | None:
    """In two cells, or in one with a colon."""
    name, _, text = cells[0].text.partition(":") if len(cells) == 1 else ("", "", "")
    name, text = (cells[0].text, cells[1].text) if len(cells) == 2 else (name, text)
    key = next((key for key in _KEYS if means(name, f"set.{key}")), None) if text else None
    if not key or (key == "game" and looks_numeric(text)):  # "Game, 3" is only a title
        return None
    # So is "Game: Sunday at Emma's", in one cell.
    with placed(cells[0]) if cells[1:] else suppress(InputError):
        return key, _value(key, name, text.strip()), cells[0]
    return None


def _value(key: str, name: str, text: str) -> object:
    if key == "game":
        return game_named(text) or validation.choice(text.lower(), name, RULEBOOKS)
    if key in ("title", "date"):
        return unescape_name(text)
    if key in NUMBER_RANGES:
        return validation.whole_number(read_number(text), name, *NUMBER_RANGES[key])
    return _choice(text, CHOICES[key]) if key in CHOICES else read_yes_or_no(text)


def _choice(text: str, choices: Sequence[str]) -> str:
    for choice in choices:
        if means(text, choice):
            return choice
    allowed = tuple(label(choice, language) for language in languages() for choice in choices)
    raise InputError("sheet-bad-choice", value=text, allowed=allowed)
