"""Step 2 of reading a score sheet: guesses the layout of each game on a worksheet (a tab).

In order: `tables` and `lists` find where the tables lie; `columns`, what each column holds;
`results` or `rows`, what each row is and where each game starts; `numbers`, whether they are round
scores or running totals; `titles`, each game's title, date and target. `summaries` then sets apart
the tables that are no game.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from ....games import RULEBOOKS
from ....limits import MAX_ROUNDS
from ....problems import InputError, Problem
from ..cell import Cell, Row, Tab, first_cell, joined
from ..dates import date_in
from ..layout import Choices, Columns, Layout, SheetGame, Table
from ..settings import Settings, split_settings
from .columns import chat_columns, export_columns, find_columns
from .in_play import players_in_play, rounds_in_play
from .labelled_rows import labelled_lines, meaning_of_second_numbers
from .lists import from_list, from_pairs
from .numbers import choose_numbers
from .results import find_lone_result, result_games
from .rows import find_games
from .tables import gaps_in, side_by_side, stacked
from .titles import game_in_titles, target_in_titles


def propose(
    tab: Tab, key: str, name: str, choices: Choices, used: set[Cell]
) -> Iterator[SheetGame]:
    """Yields each game of the tab, with its layout but not yet built.

    `key` identifies the tab, and `name` is its name if there are several. The cells of its
    settings, such as "Target, 150", are added to `used`.
    """
    settings, rows = split_settings(tab.rows)
    tables = list(_tables(tab, rows, settings))
    used.update(settings.used)
    titles = [Cell(name, 0)] if name else []
    target = None  # it holds for the tables below too
    for number, (table, known) in enumerate(tables):
        table.key = f"{key}.{number}"
        own = [*titles, *(joined(row.values()) for row in table.titles)]
        intro = takewhile(lambda row: len(row) == 1, table.body if tab.chat_header else [])
        target = target_in_titles([*own, *map(first_cell, intro)]) or target
        # What all the games of this table share. Each game is a copy of it.
        template = SheetGame(Layout(table, known or Columns(table.header)), titles=own, tab=name)
        template.is_export = known is not None and tab.chat_header is None
        try:
            _set_rules(template, settings, choices, target)
            columns, notes = find_columns(template.layout, tab, choices, known)
        except InputError as error:
            yield replace(template, error=error)
            continue
        template.layout = replace(template.layout, columns=columns)
        template.layout = replace(
            template.layout, second_number=meaning_of_second_numbers(template.layout)
        )
        yield from _games(template, notes, settings, choices)


def _tables(
    tab: Tab, rows: list[Row], settings: Settings
) -> Iterator[tuple[Table, Columns | None]]:
    """Each table, with its columns if they need no guess."""
    if header := tab.chat_header:
        at = rows.index(header)
        body = rows[at + 1 :]
        gaps = set() if tab.has_senders else gaps_in(body)
        yield Table(rows[:at], header, body, gaps, "listed"), chat_columns(header)
    elif columns := export_columns(rows, settings):
        yield Table([], rows[0], rows[1:], set()), columns
    elif table := from_pairs(rows):
        yield table, None
    else:
        for region in [split_settings(each, settings)[1] for each in side_by_side(rows)]:
            listed = from_list(region)
            yield from ((found, None) for found in ([listed] if listed else stacked(region)))


def _set_rules(
    template: SheetGame, settings: Settings, choices: Choices, target: int | None
) -> None:
    written = settings.values.get("game")
    if choices.game and written and choices.game != written:
        line = settings.cells["game"].line
        raise InputError("sheet-other-game", line=line, written=written, asked=choices.game)
    game = written or choices.game or game_in_titles(template.titles, template.warnings)
    book = RULEBOOKS[game]
    rules = settings.rules(book)
    if "target" in book.house_rules and choices.target:
        rules = replace(rules, target=choices.target, rounds=None)
    elif "target" in book.house_rules and target and "target" not in settings.values:
        rules = replace(rules, target=target)
    title, date = settings.values.get("title"), settings.values.get("date", "")
    template.dates = list(filter(None, [date_in(date)]))  # a spreadsheet may have rewritten it
    stopped = settings.values.get("stopped", False)
    counted = choices.counted or settings.values.get("counted", False)
    template.layout = replace(
        template.layout, game=game, rules=rules, stopped=stopped, counted=counted, title=title
    )


def _games(
    template: SheetGame, column_notes: dict[int, Problem], settings: Settings, choices: Choices
) -> Iterator[SheetGame]:
    table = template.layout.table
    lines = labelled_lines(template.layout, choices)
    numbers = choices.numbers_of.get(table.key, choices.numbers)
    results = result_games(lines, template, numbers, choices.included)
    tallies = results or find_games(lines, template, choices)
    for number, tally in enumerate(tallies):
        found = replace(template, warnings=[*template.warnings, *tally.warnings])
        found.titles = [*([] if number else template.titles), *tally.titles]
        found.dates = [*(line.date for line in tally.rounds if line.date), *template.dates]
        if not number:
            found.warnings += column_notes.values()
        # In our own export, even an edited one, no blank or zero is a slip.
        blanks_are_meant = "game" in settings.values and any(x.role == "total" for x in tally.lines)
        find_lone_result(tally, found, numbers)
        columns = players_in_play(tally, found, choices, is_one_of_several=len(tallies) > 1)
        found.layout = replace(template.layout, columns=columns)
        rounds_in_play(tally, found, blanks_are_meant)
        found.layout = replace(found.layout, left=choices.left.get(found.layout.key, ()))
        if not tally.is_result and len(tally.rounds) <= MAX_ROUNDS:  # else it is refused
            is_game_stated = bool(choices.game or "game" in settings.values or template.warnings)
            chosen = choices.numbers_of.get(found.layout.key, numbers)
            choose_numbers(found, chosen, template.titles, is_game_stated)
        yield found
