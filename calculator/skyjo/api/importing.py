"""The API call that shows a file as it is understood, before anything is kept."""

from __future__ import annotations

from binascii import a2b_base64
from typing import Literal, NotRequired, TypedDict

from .. import validation
from ..formats.files import QUESTIONS, open_file
from ..formats.game_file import game_to_dict
from ..formats.report import merge_no_finisher_warnings, message_json
from ..formats.schema import GameFile, Message
from ..formats.sheet import Choices, SheetGame, read_sheet
from ..formats.sheet.build import build_game
from ..formats.sheet.dates import date_in
from ..formats.sheet.layout import Layout, column_key, row_key
from ..game import Game
from ..problems import InputError
from ..rules import NUMBER_RANGES
from ..wording.catalogue import Catalogue
from ..wording.sentences import quoted
from .schema import Scored
from .scoring import scored

_MOST_COLUMNS = 70


class SheetEdits(TypedDict):
    """As `formats.sheet.Choices`."""

    target: NotRequired[int]
    numbers: NotRequired[dict[str, Literal["rounds", "running", "results"]]]
    starts: NotRequired[dict[str, bool]]
    left: NotRequired[dict[str, list[str]]]
    dates: NotRequired[dict[str, str]]


class SheetColumn(TypedDict):
    """`is_player` is null for a column of words or labels, which cannot be switched."""

    key: str
    heading: str
    is_player: bool | None
    is_used: bool


class SheetRow(TypedDict):
    """`is_used` is true for a round, and for a total that is checked."""

    key: str
    line: int
    cells: list[str]
    is_used: bool
    is_round: bool


class Question(TypedDict):
    """`case` says which question it is, so that the page can offer its answer."""

    case: str
    asked: Message


class Found(TypedDict):
    """One game of a file.

    `numbers` says if the sheet holds round scores, running totals or final totals. `other` is the
    game under a second likely reading of them. `table` is the key of the table that holds it.
    """

    key: str
    table: str
    title: str
    scored: Scored | None
    error: Message | None
    questions: list[Question]
    warnings: list[Message]
    numbers: Literal["rounds", "running", "results"]
    is_running: bool
    other: Scored | None
    columns: list[SheetColumn]
    rows: list[SheetRow]


class Preview(TypedDict):
    """A game file or a backup needs no preview: its games are in `ready`."""

    kind: Literal["game", "backup", "link", "sheet"]
    games: list[Found]
    ready: list[GameFile]


def preview(
    words: Catalogue,
    base64: str,
    game: str | None,
    counted: bool,
    running: dict[str, bool],
    included: dict[str, bool],
    edits: SheetEdits | None = None,
) -> Preview:
    """Reads a file, with the user's answers so far.

    `counted`: the scores are already doubled. `running`: by game key, whether the numbers are
    running totals. `included`: by row or column key, whether to read it as scores.
    """
    file = open_file(a2b_base64(base64))
    if file.kind != "sheet":
        games = file.own_games()
        shown = [] if file.kind == "backup" else games
        return Preview(
            kind=file.kind,
            games=[_basic_found(str(number), each, words) for number, each in enumerate(shown)],
            ready=[] if file.kind == "link" else list(map(game_to_dict, games)),
        )
    edits = edits or {}
    if "target" in edits:
        validation.whole_number(edits["target"], "target", *NUMBER_RANGES["target"])
    choices = Choices(
        game,
        counted,
        target=edits.get("target"),
        language=words.language,
        numbers_of={
            **{key: "running" if is_so else "rounds" for key, is_so in running.items()},
            **edits.get("numbers", {}),
        },
        included=included,
        starts=edits.get("starts", {}),
        left=edits.get("left", {}),
        dates=edits.get("dates", {}),
    )
    found = [_found(each, words) for each in read_sheet(file.content, choices)]
    return Preview(kind="sheet", games=found, ready=[])


def _basic_found(key: str, game: Game | None, words: Catalogue) -> Found:
    return Found(
        key=key,
        table="",
        title=(game and game.title) or "",
        scored=scored(game, words) if game else None,
        error=None,
        questions=[],
        warnings=[],
        numbers="rounds",
        is_running=False,
        other=None,
        columns=[],
        rows=[],
    )


def _found(read: SheetGame, words: Catalogue) -> Found:
    layout, found = read.layout, _basic_found(read.layout.key, read.game, words)
    for warning in read.warnings:
        said = message_json(warning, words, read.game.names if read.game else ())
        if warning.code in QUESTIONS:
            case = str(warning.facts.get("case", warning.code))
            found["questions"].append(Question(case=case, asked=said))
        else:
            found["warnings"].append(said)
    if found["scored"]:
        report = found["scored"]["report"]
        report["warnings"] = merge_no_finisher_warnings(report["warnings"], words)
    found["table"], found["title"] = layout.table.key, layout.title or ""
    found["error"] = message_json(read.error.problem, words) if read.error else None
    found["numbers"], found["is_running"] = layout.numbers, layout.numbers == "running"
    found["other"] = _alternative_reading(read, words)
    found["columns"], found["rows"] = _cells(layout)
    return found


def _alternative_reading(read: SheetGame, words: Catalogue) -> Scored | None:
    try:
        return scored(build_game(read.alternative), words) if read.alternative else None
    except InputError:
        return None


def _cells(layout: Layout) -> tuple[list[SheetColumn], list[SheetRow]]:
    body = {index: layout.table.body[index] for index in sorted(layout.rows)}
    filled = {column for row in body.values() for column in row}
    shown = sorted(filled | layout.columns.players.keys())[:_MOST_COLUMNS] if body else []
    rows = [
        SheetRow(
            key=row_key(layout.table, index),
            line=min(cell.line for cell in row.values()),
            cells=[quoted(row[column].text) if column in row else "" for column in shown],
            is_used=layout.rows[index] not in ("skipped", "remark", "unplayed"),
            is_round=layout.rows[index] == "round",
        )
        for index, row in body.items()
        if any(character.isalnum() for cell in row.values() for character in cell.text)
    ]
    return [_column(layout, column) for column in shown], rows


def _column(layout: Layout, column: int) -> SheetColumn:
    columns = layout.columns
    heading = columns.players.get(column) or columns.headings.get(column)
    helpers = {columns.games, columns.finisher, *columns.totals.values(), *columns.ticks.values()}
    cells = (layout.table.body[index].get(column) for index in layout.rows)
    gives_date = layout.date is not None and any(cell and date_in(cell.text) for cell in cells)
    can_switch = heading and heading.text and column not in helpers
    return SheetColumn(
        key=column_key(layout.table, column),
        heading=quoted(heading.text) if heading else "",
        is_player=column in columns.players if can_switch else None,
        is_used=gives_date or column in {*columns.players, *helpers, columns.rounds},
    )
