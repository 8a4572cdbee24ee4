"""Reads every part of a sheet into games, and gathers the doubts and what was left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...game import Game
from ...limits import MAX_SHEET_GAMES
from ...problems import InputError
from ...scoring import score_game
from . import dates
from .build import build_game
from .cell import Cell
from .choices import Asking, Choices
from .columns import read_columns
from .decide import decide
from .labels import same_name
from .ledger import check_game, read_free_text
from .lines import read_lines
from .parts import Opened, Part, read_parts
from .readings import Draft, Points, Reading
from .scores import is_name
from .sections import read_sections


@dataclass
class Sheet:
    parts: list[Part]
    asking: Asking
    left_out: list[Cell]  # the lines that were neither read nor a title
    day_first: bool | None = None

    @property
    def games(self) -> list[Draft]:
        return [draft for part in self.parts for draft in part.games]

    @property
    def two_way_dates(self) -> dict[Draft, Cell]:
        """The games whose date, such as 3/8, may have its day or its month first."""
        written = ((draft, draft.first.date) for draft in self.games)
        return {draft: date for draft, date in written if date and dates.reads_two_ways(date.text)}


def read_sheet(opened: Opened, choices: Choices, linked: Sequence[Game] = ()) -> Sheet:
    """`linked` has the games that came with it as links, whose totals it may repeat."""
    asking, names = Asking(choices), {name for table in opened.tables for name in table.columns}
    sheet = Sheet(list(read_parts(opened, asking)), asking, list(opened.left_out))
    for number, part in enumerate(sheet.parts):
        _read_lines(part, f"t{number}", names, asking)
    _read_dates(sheet, opened.day_first)
    count = 0
    for part in sheet.parts:
        try:
            _read_games(part, asking, MAX_SHEET_GAMES - count)
        except InputError as error:
            part.games, part.error = [], error.at(**part.tab)
        if (count := count + len(part.games)) > MAX_SHEET_GAMES:
            raise InputError("sheet-too-many-games", limit=MAX_SHEET_GAMES)
    # A ranking beside a game only repeats its totals.
    known = set(map(_totals, [*linked, *(each.game for each in sheet.games if each.rounds[1:])]))
    is_alone = count == 1 and not any(table.source == "chat" for table in opened.tables)
    for part in (part for part in sheet.parts if not part.error):
        games = [each for each in part.games if each.rounds[1:] or _totals(each.game) not in known]
        part.games = [each for each in games if check_game(each, is_alone, asking)]
        sheet.left_out += read_free_text(part.lines, part.games, asking)
    return sheet


def _totals(game: Game) -> object:
    return frozenset(zip(map(same_name, game.names), score_game(game).totals, strict=True))


def _read_lines(part: Part, key: str, names: set[object], asking: Asking) -> None:
    """A player who is in several tables of a tab is one cell in all of them."""
    players: dict[object, Cell] = {}
    for number, table in enumerate(part.tables):
        part.columns.append(columns := read_columns(table, f"{key}.{number}", names, asking))
        for column in (column for column in columns if column.role == "player"):
            column.heading = players.get(same_name(column.title), column.heading)
        players |= {same_name(c.title): c.heading for c in columns if c.role == "player"}
        part.lines += read_lines(table, columns, f"{key}.{number}", asking)
    # A date holds for the rows below it; or above it, in a note that only ends on one.
    lines, said = part.lines, part.settings.values.get("date", "")
    first = next((line for line in lines if line.date or line.holds_scores), None)
    is_below = first and not first.date and dates.is_date(lines[-1].whole.text)
    date = Cell(said, 1) if dates.date_in(said) else None
    for line in reversed(lines) if is_below else lines:
        date = line.date = line.date or date


def _read_dates(sheet: Sheet, stamped: bool | None) -> None:
    """The user decides their order; else the other dates, the sheet's language, then the user's."""
    lines = [line for part in sheet.parts for line in part.lines]
    written = {line.date: line.date.text for line in lines if line.date}
    titles = [line.whole.text for line in lines[:20] if line.role == "text"]
    headings = (column.title for part in sheet.parts for each in part.columns for column in each)
    labels = [*titles, *(line.label for line in lines), *(h for h in headings if not is_name(h))]
    told = sheet.asking.answer("order")
    orders = (told and told == "day-first", stamped, dates.proven_order(written.values()))
    by_language = dates.is_day_first_language(labels) or sheet.asking.choices.day_first
    sheet.day_first = next((bool(order) for order in orders if order is not None), by_language)
    year = int(found[0]) if (found := re.search(r"\b20\d\d\b", " ".join(titles))) else None
    days = dates.read_dates([*written.values()], sheet.day_first is not False, year)
    day_of = dict(zip(written, days, strict=True))
    for line in lines:
        line.day = day_of[line.date] if line.date else None


def _read_games(part: Part, asking: Asking, most: int) -> None:
    sums: Points = {}
    for section in read_sections(part.lines, part.settings, asking):
        if section.rows and len(part.games) <= most:
            reading = decide(section, asking, sums)
            part.games, sums = part.games + [d for d in reading.drafts if d.rounds], reading.sums
            for line, role in reading.roles.items():
                line.role = role
        elif section.is_export:  # a game that has no round yet
            part.games.append(draft := Draft(section, {}))
            draft.game = build_game(draft, Reading(section, "rounds", True, asking, {}))
