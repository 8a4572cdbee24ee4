"""The API call that shows a file as it is understood, before anything is kept."""

from __future__ import annotations

from binascii import a2b_base64
from typing import Literal, TypedDict

from ..formats import backup
from ..formats.files import as_sheet, read_all
from ..formats.report import message_json
from ..formats.schema import Message
from ..formats.sheet import Options, SheetGame, read_sheet
from ..formats.text import content_of
from ..game import Game
from ..problems import Problem
from ..wording.catalogue import Catalogue
from ..wording.sentences import quoted
from .schema import Scored
from .scoring import scored

_MOST_COLUMNS = 64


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


class Found(TypedDict):
    """One game of a file. `other` is its other reading, as rounds or totals, if likely too."""

    key: str
    title: str
    scored: Scored | None
    error: Message | None
    warnings: list[Message]
    is_running: bool
    other: Scored | None
    columns: list[SheetColumn]
    rows: list[SheetRow]


class Preview(TypedDict):
    """A backup has no `games` here: `restore` takes it."""

    kind: Literal["game", "backup", "link", "sheet"]
    games: list[Found]


def preview(
    words: Catalogue,
    base64: str,
    game: str | None,
    counted: bool,
    running: dict[str, bool],
    included: dict[str, bool],
) -> Preview:
    """`running` is by the keys of games, and `included` by those of rows and columns."""
    content = content_of(a2b_base64(base64))
    if backup.is_backup(content):
        return Preview(kind="backup", games=[])
    if (sheet := as_sheet(content)) is None:
        games = [_plain(str(n), found.game, words) for n, found in enumerate(read_all(content))]
        return Preview(kind="link" if b"#game=" in a2b_base64(base64) else "game", games=games)
    options = Options(game, counted, running_by_game=running, included=included)
    return Preview(kind="sheet", games=[_found(each, words) for each in read_sheet(sheet, options)])


def _plain(key: str, game: Game | None, words: Catalogue) -> Found:
    return Found(
        key=key,
        title="",
        scored=scored(game, words) if game else None,
        error=None,
        warnings=[],
        is_running=False,
        other=None,
        columns=[],
        rows=[],
    )


def _found(table: SheetGame, words: Catalogue) -> Found:
    found = _plain(table.key, table.game, words)
    names = table.game.names if table.game else ()
    warnings = [
        message_json(w, words, names) for w in table.warnings if w.code != "ambiguous-reading"
    ]
    if found["scored"]:
        # Most sheets mark no finisher at all: that is said once, not for each round.
        report = found["scored"]["report"]
        unmarked = [warning for warning in report["warnings"] if warning["code"] == "no-finisher"]
        if len(unmarked) > 1:
            report["warnings"] = [w for w in report["warnings"] if w["code"] != "no-finisher"]
            once = Problem("no-finishers", {"count": len(unmarked)})
            report["warnings"].append(message_json(once, words))
    columns = sorted({*table.columns.headings, *(c for line in table.lines for c in line.row)})
    columns = columns[:_MOST_COLUMNS] if table.lines else []
    found["title"] = table.title
    found["error"] = message_json(table.error.problem, words) if table.error else None
    found["warnings"] = warnings
    found["is_running"] = table.is_running
    found["other"] = scored(table.other, words) if table.other else None
    found["columns"] = [_column(table, column) for column in columns]
    found["rows"] = [
        SheetRow(
            key=table.row_key(line),
            line=line.first.line,
            cells=[quoted(line.row[c].text) if c in line.row else "" for c in columns],
            is_used=line.role not in ("aside", "remark", "unused"),
        )
        for line in table.lines
        if any(character.isalnum() for cell in line.row.values() for character in cell.text)
    ]
    return found


def _column(table: SheetGame, column: int) -> SheetColumn:
    columns = table.columns
    heading = columns.players.get(column) or columns.headings.get(column)
    helpers = {columns.rounds, columns.games, columns.finisher}
    helpers |= {*columns.totals.values(), *columns.ticks.values()}
    can_switch = heading is not None and (column not in helpers or column in columns.warnings)
    return SheetColumn(
        key=table.column_key(column),
        heading=quoted(heading.text) if heading else "",
        is_player=column in columns.players if can_switch else None,
        is_used=column in columns.players or column in helpers,
    )
