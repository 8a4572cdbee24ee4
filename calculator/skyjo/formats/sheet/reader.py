"""Reads a score sheet into games, each with its notes and its questions for the user.

The steps: read the cells, guess each game's layout, build the game, and query what was not used.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import cast

from ... import validation
from ...games import RULEBOOKS
from ...limits import MAX_SHEET_GAMES, MIN_PLAYERS
from ...problems import QUESTION, InputError, Problem
from .build import build_game, join_games
from .cell import Cell, Tab, joined
from .cells import read_tabs
from .check import Figures, cells_used, check_game, check_tab
from .guess import propose
from .guess.summaries import summaries_among
from .guess.titles import add_titles_and_dates
from .layout import Choices, SheetGame, row_key
from .scores import is_name

_SAMPLE = 100_000  # characters that are enough to say why a text holds no game
_MOST_UNUSED = 10  # the most questions about unused text for one game


def read_sheet(content: bytes | str, choices: Choices) -> list[SheetGame]:
    """Every game of a workbook (bytes) or of a text, in reading order. There is one at least."""
    if choices.game is not None:
        validation.choice(choices.game, "game", RULEBOOKS)
    tabs = [tab for tab in read_tabs(content) if tab.rows]
    used: set[Cell] = set()
    by_tab = _propose_all(tabs, choices, used)
    proposed = [found for games in by_tab for found in games]
    add_titles_and_dates(proposed, choices)
    for found in (found for found in proposed if not found.error):
        try:
            found.game = build_game(found.layout)
        except InputError as error:
            found.error = error
    hidden = _hidden_games(tabs, by_tab)
    summaries = summaries_among([found for found in proposed if found not in hidden])
    games = [found for found in proposed if found not in summaries and found not in hidden]
    if not games:
        raise _why_no_game(tabs, content)
    used.update(c for found, copy in summaries.items() if copy for c in cells_used(found.layout))
    _check(tabs, by_tab, games, used)
    for found in games:
        found.warnings += check_game(found, has_chosen_target=choices.target is not None)
        _trim_and_sort_warnings(found)
    games[0].warnings += _left_out(hidden, summaries)
    return _join_continued_games(games, choices)


def _propose_all(tabs: Sequence[Tab], choices: Choices, used: set[Cell]) -> list[list[SheetGame]]:
    by_tab, games_left = [], MAX_SHEET_GAMES
    for number, tab in enumerate(tabs):
        name = tab.name if len(tabs) > 1 else ""
        try:
            by_tab.append(
                list(islice(propose(tab, f"t{number}", name, choices, used), games_left + 1))
            )
        except InputError as error:
            raise error.at(**_place(name)) from None
        if (games_left := games_left - len(by_tab[-1])) < 0:
            raise InputError("sheet-too-many-games", limit=MAX_SHEET_GAMES)
    return by_tab


def _place(tab: str) -> dict[str, object]:
    return {"tab": tab} if tab else {}


def _hidden_games(tabs: Sequence[Tab], by_tab: Sequence[list[SheetGame]]) -> list[SheetGame]:
    if not any(games for tab, games in zip(tabs, by_tab, strict=True) if not tab.is_hidden):
        return []
    return [g for tab, games in zip(tabs, by_tab, strict=True) if tab.is_hidden for g in games]


def _check(
    tabs: Sequence[Tab], by_tab: Sequence[list[SheetGame]], games: list[SheetGame], used: set[Cell]
) -> None:
    figures, kept = Figures(games), set(games)
    for tab, proposed in zip(tabs, by_tab, strict=True):
        if own := [found for found in proposed if found in kept]:
            check_tab(tab, own, figures, used)
        elif not tab.is_hidden:  # a tab with no game: its questions go to the first game
            stand_in = SheetGame(games[0].layout)
            check_tab(tab, [stand_in], figures, used)
            asked = [w for w in stand_in.warnings if w.code == QUESTION]
            games[0].warnings += [question.at(tab=tab.name) for question in asked[:1]]


def _trim_and_sort_warnings(found: SheetGame) -> None:
    unused = [warning for warning in found.warnings if warning.facts.get("case") == "unused"]
    surplus = set(map(id, unused[_MOST_UNUSED:]))
    warnings = [w.at(**_place(found.tab)) for w in found.warnings if id(w) not in surplus]
    found.warnings = sorted(warnings, key=lambda w: cast("int", w.facts.get("line", 1e9)))
    found.error = found.error and found.error.at(**_place(found.tab))


def _left_out(hidden: Sequence[SheetGame], summaries: dict[SheetGame, bool]) -> list[Problem]:
    tabs = dict.fromkeys(g.tab for g in hidden if g.game and (g.game.rounds or g.game.result))
    warnings = [Problem(QUESTION, {"case": "hidden-tab", "tab": tab}) for tab in tabs]
    for found, is_copy in summaries.items():
        table = found.layout.table
        if len(table.body) > 1 or table.header[min(table.header)].line > 1:
            code = "sheet-table-computed" if is_copy else "sheet-table-skipped"
            warnings.append(table.header[min(table.header)].note(code, **_place(found.tab)))
    return warnings


def _join_continued_games(games: Sequence[SheetGame], choices: Choices) -> list[SheetGame]:
    """Adds a game to the one in the table before, where the user says that it goes on."""
    kept = [games[0]]
    for found in games[1:]:
        first_round = min((i for i, r in found.layout.rows.items() if r == "round"), default=0)
        goes_on = choices.starts.get(row_key(found.layout.table, first_round)) is False
        if goes_on and found.game and kept[-1].game and found.game.rounds and kept[-1].game.rounds:
            with suppress(InputError):  # too many players or rounds: they stay apart
                kept[-1].game = join_games(kept[-1].game, found.game)
                kept[-1].warnings += found.warnings
                continue
        kept.append(found)
    return kept


def _why_no_game(tabs: Sequence[Tab], content: bytes | str) -> InputError:
    lines = [joined(row.values()) for tab in tabs for row in tab.rows]
    if isinstance(content, str):  # a chat's rows no longer hold its senders
        lines = [Cell(text, n) for n, text in enumerate(content[:_SAMPLE].splitlines(), 1)]
    scored = [line for line in lines if any(map(str.isdigit, line.text))]
    if not scored:
        return InputError("sheet-no-names", case="no-scores")
    words = (word for line in lines[:50] for word in re.findall(r"[^\W\d]+", line.text[:200]))
    if sum(map(is_name, words)) < MIN_PLAYERS:
        return InputError("sheet-no-names")
    return scored[0].error("sheet-not-understood")
