"""Runs the three steps, and gives each game with all that was assumed or left out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from ... import validation
from ...games import DEFAULT_GAME, RULEBOOKS
from ...limits import MAX_SHEET_GAMES
from ...problems import InputError, Problem
from ...rules import Rules
from .candidates.blocks import Block, gaps_in, stacked
from .candidates.columns import Columns, find_columns
from .candidates.export import export_columns
from .candidates.lines import read_lines
from .candidates.pivot import pivot
from .candidates.regions import side_by_side
from .candidates.rows import find_tables
from .candidates.table import Table
from .cell import Cell, Row, Tab, first_cell
from .cells import read_tabs
from .choice.readings import choose, other_games
from .choice.setup import drop_unused_players, empty_game, lines_in_play
from .labels import game_named, mentions
from .options import Options
from .scores import DATE, looks_numeric
from .settings import Settings, split_settings
from .sheet_game import SheetGame
from .summaries import without_summaries


def read_sheet(content: bytes | str, options: Options) -> list[SheetGame]:
    """Every game of a workbook (bytes) or of a text, in reading order. There is one at least."""
    if options.game is not None:
        validation.choice(options.game, "game", RULEBOOKS)
    tabs = [tab for tab in read_tabs(content) if tab.rows]
    found: list[SheetGame] = []
    unread: list[Problem] = []
    for number, tab in enumerate(tabs):
        place: dict[str, object] = {"tab": tab.name} if len(tabs) > 1 else {}
        try:
            for item in _read_tab(tab, f"t{number}", options, bool(place)):
                if isinstance(item, Problem):
                    unread.append(item.at(**place))
                    continue
                item.place = place
                found.append(item)
                if len(found) > MAX_SHEET_GAMES:
                    raise InputError("sheet-too-many-games", limit=MAX_SHEET_GAMES)
        except InputError as error:
            raise error.at(**place) from None
    games, summaries = without_summaries(found)
    if not games:
        raise InputError("sheet-no-names")
    for game in games:
        game.warnings = [warning.at(**game.place) for warning in game.warnings]
        game.error = game.error and game.error.at(**game.place)
    games[0].warnings += [*unread, *summaries]
    return games


def _read_tab(
    tab: Tab, key: str, options: Options, is_named: bool
) -> Iterator[SheetGame | Problem]:
    title = [Cell(tab.name, 0)] if is_named else []
    settings, rows = split_settings(tab.rows)
    if columns := export_columns(rows, settings):
        yield from _read_block(Block([], rows[0], rows[1:]), key, settings, options, title, columns)
        return
    regions = [split_settings(region, settings)[1] for region in side_by_side(rows)]
    for across, region in enumerate(filter(None, regions)):
        blocks, warnings = (
            ([listed[0]], listed[1]) if (listed := pivot(region)) else (stacked(region), [])
        )
        yield from warnings
        if not blocks and any(looks_numeric(cell.text) for row in region for cell in row.values()):
            yield first_cell(region[0]).warning("sheet-table-skipped")
        for down, block in enumerate(blocks):
            yield from _read_block(block, f"{key}.{across}.{down}", settings, options, title)


def _read_block(
    block: Block,
    key: str,
    settings: Settings,
    options: Options,
    tab_title: list[Cell],
    exported: Columns | None = None,
) -> Iterator[SheetGame]:
    def included(kind: str) -> dict[int, bool]:
        chosen = ((k.removeprefix(key + kind), v) for k, v in options.included.items())
        return {int(index): value for index, value in chosen if index.lstrip("-").isdecimal()}

    first = first_cell(block.header)
    titles = [*tab_title, *(_joined(row) for row in block.titles)]
    target = settings.values.get("target", Rules.target)
    try:
        if exported and not included("c"):
            columns = exported
        else:
            columns = find_columns(block.header, block.body, target, included("c"))
        if not columns.players:
            raise InputError("sheet-no-names")
    except InputError as error:
        yield SheetGame(
            key, key, "", first, Columns(block.header), error=error, is_minor=block.is_minor
        )
        return
    gaps = gaps_in(block.body) if block.gaps is None else block.gaps
    lines = read_lines(block.body, columns, gaps)
    tables = find_tables(lines, len(columns.players), target, included("r"), bool(exported))
    for number, table in enumerate(tables):
        own = [*tab_title, *table.title] if number else titles
        found = SheetGame(f"{key}g{number}", key, _title(own, table), first, columns, table.lines)
        found.is_minor = block.is_minor
        found.warnings = [*table.warnings, *(() if number else _around(block, columns))]
        if not exported:
            kept = {column for column, is_included in included("c").items() if is_included}
            found.columns = drop_unused_players(table, columns, kept, len(tables) > 1)
            found.warnings += [
                w
                for c, w in found.columns.warnings.items()
                if not number or c not in columns.warnings
            ]
        try:
            _make_game(found, settings, options, [*titles, *table.title], bool(exported))
        except InputError as error:
            found.error = error
        found.warnings.sort(key=lambda warning: cast("int", warning.facts.get("line", 1e9)))
        yield found


def _make_game(
    found: SheetGame, settings: Settings, options: Options, titles: list[Cell], is_export: bool
) -> None:
    stated = _stated_game(settings, options.game)
    if stated is None:
        named = ((game_named(cell.text, within=True), cell) for cell in titles[:10])
        if titled := next(((g, cell) for g, cell in named if g and g != DEFAULT_GAME), None):
            stated, place = titled[0], {"line": titled[1].line} if titled[1].line else {}
            found.warnings.append(Problem("sheet-game-in-title", {**place, "game": stated}))
    empty = empty_game(found.columns, found.lines, settings, stated or DEFAULT_GAME)
    # An export, even an edited one, means each of its blanks and zeros.
    is_literal = "game" in settings.values and any(x.role == "total" for x in found.lines)
    lines, warnings = lines_in_play(found.lines, is_literal)
    running = options.running_by_game.get(found.key, options.running_totals)
    found.is_running = bool(running)  # shown even if that reading is refused
    labels = [*titles, *found.columns.headings.values(), *(x.label for x in lines[:1] if x.label)]
    choice = choose(
        empty,
        lines,
        options.counted or settings.values.get("counted", False),
        False if is_export and running is None else running,
        is_hinted=any(mentions(cell.text, "running") for cell in labels)
        or any(x.label and mentions(x.label.text, "total") for x in lines[:1] if x.role == "round"),
    )
    found.game, found.is_running, found.other = choice.game, choice.is_running, choice.other
    found.warnings += [*warnings, *choice.warnings]
    if stated is None and (others := list(other_games(choice.game))):
        found.warnings = [w for w in found.warnings if w.code != "ambiguous-reading"] + others
        found.other = None


def _stated_game(settings: Settings, asked: str | None) -> str | None:
    written: str | None = settings.values.get("game")
    if asked and written and asked != written:
        line = settings.cells["game"].line
        raise InputError("sheet-other-game", line=line, written=written, asked=asked)
    return written or asked


def _joined(row: Row) -> Cell:
    return replace(first_cell(row), text=" ".join(cell.text for cell in row.values()))


def _title(titles: Sequence[Cell], table: Table) -> str:
    texts = [cell.text.strip("#`: ") for cell in titles[-2:]]
    if table.rounds:
        game = table.rounds[0].game
        texts += [game.text if game and not game.text.isdecimal() else "", table.rounds[0].date]
    return " · ".join(dict.fromkeys(text[:60] for text in texts if any(map(str.isalnum, text))))


def _around(block: Block, columns: Columns) -> Iterator[Problem]:
    """A row outside the table that could have been the names, or scores, is mentioned."""
    for row in block.titles:
        numbers = re.findall(r"\b\d{1,3}\b", re.sub(rf"{DATE}|\d\d?/\d\d", "", _joined(row).text))
        if len(numbers) > 1 or row.keys() >= columns.players.keys():
            yield first_cell(row).warning("sheet-text-skipped")
    for cell in map(_joined, block.below):
        if any(map(str.isdigit, cell.text)):
            yield cell.warning("sheet-text-skipped")
