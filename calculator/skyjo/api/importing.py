"""The API call that shows a file as it is understood, before anything is kept."""

from __future__ import annotations

from binascii import a2b_base64
from typing import TypedDict

from .. import validation
from ..formats.files import File, Kind, open_file, writes_day_first
from ..formats.game_file import game_to_dict
from ..formats.report import message_json
from ..formats.schema import GameFile, Message
from ..formats.sheet import doubts
from ..formats.sheet.choices import Choices
from ..formats.sheet.columns import Column
from ..formats.sheet.lines import Line
from ..formats.sheet.parts import Opened
from ..formats.sheet.reader import Sheet, read_sheet
from ..formats.sheet.readings import Draft
from ..problems import Problem
from ..rules import NUMBER_RANGES
from ..wording.catalogue import Catalogue
from ..wording.sentences import quoted, word_problem
from .schema import Scored
from .scoring import scored

_MOST_COLUMNS, _MOST_ROWS = 40, 600


class Absent(TypedDict):
    """A player with no score in the last round, who may have left the game."""

    key: str
    name: str
    left: bool


class Found(TypedDict):
    """One game. `key` is its first row's, and is empty for a game from a link."""

    key: str
    scored: Scored
    absent: list[Absent]


class Offer(TypedDict):
    answer: str
    label: str
    games: list[Scored]


class Doubt(TypedDict):
    """`key` takes the `answer` of one of the `offers`."""

    key: str
    question: str
    line: int
    offers: list[Offer]


class SheetColumn(TypedDict):
    """`key` is empty for a column whose role cannot be changed."""

    key: str
    heading: str
    role: str


class SheetRow(TypedDict):
    """A row of free text has the role "text", and one cell."""

    key: str
    line: int
    cells: list[str]
    role: str
    starts_game: bool


class SheetTable(TypedDict):
    columns: list[SheetColumn]
    rows: list[SheetRow]


class Preview(TypedDict):
    """A game file or a backup needs no preview: its games are in `ready`.

    `day_first` is set if the sheet has dates such as 3/8, and says how they were read.
    """

    kind: Kind
    ready: list[GameFile]
    games: list[Found]
    tables: list[SheetTable]
    doubt: Doubt | None
    errors: list[Message]
    notes: list[Message]
    day_first: bool | None


def preview(
    words: Catalogue,
    base64: str,
    answers: dict[str, str],
    target: int | None,
    region_day_first: bool | None,
) -> Preview:
    """Reads a file with the user's `answers` so far, whose keys `Choices` explains."""
    file = open_file(a2b_base64(base64))
    is_ready = file.kind in ("game", "backup")
    shown = Preview(
        kind=file.kind,
        ready=[game_to_dict(game) for game in file.games if is_ready],
        games=[
            Found(key="", scored=scored(game, words), absent=[])
            for game in file.games
            if not is_ready
        ],
        tables=[],
        doubt=None,
        errors=[message_json(error.problem, words) for error in file.bad_links],
        notes=[],
        day_first=None,
    )
    if target is not None:
        validation.whole_number(target, "target", *NUMBER_RANGES["target"])
    if file.sheet:
        choices = Choices(answers, target, writes_day_first(words.language) or region_day_first)
        _add_sheet(shown, file, file.sheet, choices, words)
    return shown


def _add_sheet(
    shown: Preview, file: File, opened: Opened, choices: Choices, words: Catalogue
) -> None:
    sheet = read_sheet(opened, choices, file.games)
    shown["tables"] = _tables(sheet)
    if asked := doubts.first_doubt(opened, sheet, needs_dates=True):
        shown["doubt"] = _doubt(asked, words)
        return
    errors = [part.error for part in sheet.parts if part.error]
    if not errors and not sheet.games and file.kind == "sheet":
        raise doubts.why_no_game(sheet)
    notes = [*doubts.left_out_notes(sheet), *(n for draft in sheet.games for n in draft.notes)]
    shown["games"] += [_found(draft, words) for draft in sheet.games]
    shown["errors"] += [message_json(error.problem, words) for error in errors]
    shown["notes"] = [message_json(note, words) for note in notes]
    shown["day_first"] = sheet.day_first if sheet.two_way_dates else None


def _doubt(asked: doubts.Asked, words: Catalogue) -> Doubt:
    offers = [
        Offer(
            answer=answer,
            label=word_problem(Problem("answer", {"case": answer}), words),
            games=[scored(game, words) for game in games],
        )
        for answer, games in asked.offers.items()
    ]
    question = word_problem(asked.question, words)
    return Doubt(key=asked.doubt.key, question=question, line=asked.doubt.cell.line, offers=offers)


def _found(draft: Draft, words: Catalogue) -> Found:
    game = draft.game
    last = game.rounds[-1].entries if game.rounds and not draft.section.is_export else ()
    absent = [
        Absent(key=f"{draft.first.key}:left{seat}", name=player.name, left=player.left)
        for seat, (player, entry) in enumerate(zip(game.players, last, strict=False))
        if entry is None
    ]
    return Found(key=draft.first.key, scored=scored(game, words), absent=absent)


def _tables(sheet: Sheet) -> list[SheetTable]:
    """A chat may have hundreds, so only the first rows are sent."""
    starts = {draft.first for draft in sheet.games}
    tables: list[SheetTable] = []
    room = _MOST_ROWS
    for part in sheet.parts:
        lines = iter(part.lines)
        for table, every in zip(part.tables, part.columns, strict=True):
            columns = [column for column in every if column.cells or column.role == "player"]
            rows = [
                _row(
                    line, {at: cell.text for at, cell in row.cells.items()}, columns, line in starts
                )
                for row, line in list(zip(table.body, lines, strict=False))[:room]
            ]
            room -= len(rows)
            if rows:
                shown = [_column(column) for column in columns[:_MOST_COLUMNS]]
                tables.append(SheetTable(columns=shown, rows=rows))
    return tables


def _column(column: Column) -> SheetColumn:
    can_change = column.title and not column.owner and column.role not in ("date", "game")
    return SheetColumn(
        key=column.key if can_change else "", heading=quoted(column.title), role=column.role
    )


def _row(line: Line, texts: dict[int, str], columns: list[Column], starts: bool) -> SheetRow:
    is_text = line.role == "text" or (not line.cells and len(texts) == 1)
    cells = [texts.get(column.at, "") for column in columns[:_MOST_COLUMNS]]
    return SheetRow(
        key=line.key,
        line=line.whole.line,
        cells=[quoted(text) for text in ([line.whole.text] if is_text else cells)],
        role="text" if is_text else "round" if line.role in ("bare", "unknown") else line.role,
        starts_game=starts,
    )
