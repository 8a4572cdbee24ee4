"""Cuts a tab where a new game surely starts, and finds what each part's titles say of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...games import DEFAULT_GAME, RULEBOOKS
from ...games.rulebook import Round, Rulebook
from ...problems import InputError
from ...rules import Rules
from .choices import Asking
from .labels import any_of, game_named, game_number, mentions
from .lines import Line
from .settings import Settings

_TARGETS = [*range(50, 1001, 10), 75, 125, 175]


class Section(NamedTuple):
    """Rows that hold one kind of number: of one game, or of several."""

    lines: list[Line]
    scored: list[Line]
    rows: list[Line]  # those that are played: totals are, if there is nothing else
    titles: list[str]
    book: Rulebook
    rules: Rules
    settings: Settings

    @property
    def is_export(self) -> bool:
        return self.lines[-1].table.source == "export"


def target_in(title: str) -> int | None:
    """The 150 of "Skyjo to 150"."""
    found = re.search(rf"{any_of('target')}\W+(\d{{2,4}})\b", title[:200])
    return int(found[1]) if found and int(found[1]) in _TARGETS else None


def read_sections(lines: list[Line], settings: Settings, asking: Asking) -> Iterator[Section]:
    """What a title says holds for the games below it too, until another title says otherwise."""
    titled = target = None
    _leave_out_other_games(lines, asking)
    for part in _cut(lines, asking):
        scored = [line for line in part if line.holds_scores]
        rows = [line for line in scored if line.role != "total"] or scored
        titles = [line.whole.text for line in takewhile(lambda x: not x.holds_scores, part)]
        said = [*titles, *(line.game for line in scored[:1])]
        titled = next(filter(None, (game_named(text, within=True) for text in said)), titled)
        target = next(filter(None, map(target_in, titles)), target)
        book = RULEBOOKS[_game(settings, asking) or titled or _asked_game(rows, asking)]
        rules = settings.rules(book)
        chosen = asking.choices.target or ("target" not in settings.values and target)
        if chosen and "target" in book.house_rules:
            rules = replace(rules, target=chosen, rounds=None)
        yield Section(part, scored, rows, titles, book, rules, settings)


def _game(settings: Settings, asking: Asking) -> str | None:
    written, asked = settings.values.get("game"), asking.answer("game")
    if written and asked not in (None, written):
        raise settings.cells["game"].error("sheet-other-game", written=written, asked=asked)
    return written or asked


def _asked_game(rows: Sequence[Line], asking: Asking) -> str:
    """Skyjo, unless every round could be one of YoYo."""
    yoyo = RULEBOOKS["yoyo"]
    try:
        for points in [line.points for line in rows] or [{}]:
            yoyo.check_round(Round([yoyo.entry_for_score(n) for n in points.values()]))
    except InputError:
        return DEFAULT_GAME
    return asking.ask("game", "game", rows[0].whole, yoyo.id, DEFAULT_GAME)


def _leave_out_other_games(lines: Sequence[Line], asking: Asking) -> None:
    """A log may hold other games, by a column that names each or under a title."""
    has_column, other = any(game_named(line.game) for line in lines), ""
    for line in lines:
        said = line.whole.text if line.kind == "text" else line.game
        if game_named(said, within=True):
            other = ""
        elif mentions(said, "other-games") or (has_column and line.game):
            other = said
        if other and line.holds_scores and not asking.answer(line.key):
            cell = replace(line.whole, text=other)
            if asking.ask("other-game", f"other:{other}", cell, "skip", "keep") == "skip":
                line.role = "skip"


def _cut(lines: list[Line], asking: Asking) -> list[list[Line]]:
    """If that leaves one row in each part, they stay together: "Game 2" may name a round."""
    starts = [0, *_starts(lines, asking), len(lines)]
    parts = [lines[start:end] for start, end in pairwise(starts)]
    counts = {sum(line.holds_scores and line.role != "total" for line in part) for part in parts}
    games = {game_named(line.game, within=True) for line in lines if line.game}
    return list(filter(None, [lines] if counts == {1} and len(games) < 2 else parts))


def _starts(lines: list[Line], asking: Asking) -> Iterator[int]:
    """A game's number changes, the rounds start again, or another table or ranking begins."""
    game, is_new, start, has_first_round = "", False, 0, False
    last: Line | None = None
    for index, line in enumerate(lines):
        named = game_number(line.whole.text) if line.kind == "text" else line.game
        is_new, game = is_new or named not in ("", game), named or game
        if line.holds_scores:
            is_new |= (line.number == 1 and has_first_round) or _opens_a_table(line, last)
            if last and is_new and asking.answer(f"{line.key}:start") != "same":
                yield start
            last, is_new, has_first_round = line, False, has_first_round or line.number == 1
        start = start if line.role == "text" else index + 1


def _opens_a_table(line: Line, last: Line | None) -> bool:
    """One row may only give the totals of the game above. A header with no gap may be a slip."""
    if not last or line.number or line.table is last.table:
        return bool(last and line.kind == last.kind == "ranking")
    is_long = sum(not row.is_text for row in line.table.body) > 1
    return is_long and line.whole.line != last.whole.line + 2
