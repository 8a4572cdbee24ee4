"""A table's rows, read by player: their scores, and what their labels say that they are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...games.doubling import FACTOR
from .cell import Cell, Kind, Row, Table, first_cell, joined
from .choices import Asking
from .columns import Column
from .dates import date_in, may_be_date
from .labels import game_number, means, mentions, role_of, round_number, row_role, words_of
from .scores import Score, is_absence, is_marked, looks_numeric, number_in, score_or_none


@dataclass(eq=False)
class Line:
    """A player is the cell that holds their name, and is in a dictionary if they have something."""

    key: str
    whole: Cell  # all of the row, for a message to quote
    kind: Kind
    follows_gap: bool
    table: Table
    players: dict[int, Cell]
    role: str = "text"
    """One of "round", "total", "start", "left", "skip" and "text". Or "bare" with no label, or
    "unknown" with one that is not understood: arithmetic may show that those are not rounds."""
    cells: dict[Cell, Cell] = field(default_factory=dict)
    scores: dict[Cell, Score] = field(default_factory=dict)
    running: dict[Cell, Cell] = field(default_factory=dict)
    """The totals so far that are written beside the scores."""
    dashes: set[Cell] = field(default_factory=set)
    label: str = ""
    number: int | None = None
    game: str = ""
    """What tells its game from the others: "Game 2", or an id."""
    finisher: Cell | None = None
    remarks: list["Line"] = field(default_factory=list)  # its cells of free text
    date: Cell | None = None
    day: str | None = None  # the evening that it belongs to, by its own date or by a title's

    @property
    def holds_scores(self) -> bool:
        return self.role in ("round", "total", "bare", "unknown")

    @property
    def points(self) -> dict[Cell, int]:
        return {player: score.number for player, score in self.scores.items()}

    @property
    def is_marked(self) -> bool:
        return any(score.marked for score in self.scores.values())


def read_lines(table: Table, columns: Sequence[Column], key: str, asking: Asking) -> list[Line]:
    by_place = {column.at: column for column in columns}
    players = {column.at: column.heading for column in columns if column.role == "player"}
    lines = []
    for index, row in enumerate(table.body):
        whole = joined(row.cells.values())
        line = Line(f"{key}r{index}", whole, row.kind, row.follows_gap, table, players)
        if not row.is_text and len(players) > 1:
            _read_labels(line, row.cells, by_place)
            _read_scores(line, row.cells, by_place)
            line.role = _role(line)
        elif table.source != "chat" and date_in(whole.text):  # a chat's dates are in its stamps
            is_about_file = mentions(whole.text, "exported") or re.match(r"# ?[\w ]+:", whole.text)
            line.date = None if is_about_file else whole
        if line.holds_scores:
            scores = ", ".join(f"{name.text} {cell.text}" for name, cell in line.cells.items())
            label = f"{line.label}: " if re.search(r"\w", line.label) else ""
            line.whole = Cell(label + scores, whole.line)
        line.role = asking.answer(line.key) or line.role
        lines.append(line)
    return lines


def _read_labels(line: Line, row: Row, columns: dict[int, Column]) -> None:
    # In other columns, only "Total" is a label at the end of a row: "Winner" there is a remark.
    ends = [first_cell(row), *(cell for cell in row.values() if role_of(cell.text) == "total")]
    for at, cell in row.items():
        role, text = columns[at].role, cell.text
        if role in ("date", "label") and date_in(text):
            line.date = cell
        elif row_role(text) and (role == "label" or cell in ends):
            line.label = text
        elif role == "game" or (role == "label" and game_number(text)):
            line.game = game_number(text) or " ".join(words_of(text))
        elif role == "label" and not may_be_date(text):
            line.label, line.number = text, round_number(re.sub(r"(?<=.)\(.*", "", text))
        elif role == "finisher" and not is_absence(text):
            line.finisher = cell
        elif role == "skip" and not means(columns[at].title, "ignored") and number_in(text) is None:
            line.remarks.append(Line(f"{line.key}:{at}", cell, "text", False, line.table, {}))


def _read_scores(line: Line, row: Row, columns: dict[int, Column]) -> None:
    ticked = _named(line.finisher.text, list(line.players.values())) if line.finisher else []
    for column, cell in ((columns[at], cell) for at, cell in row.items()):
        if column.role == "player" and is_absence(cell.text):
            line.dashes.add(column.heading)
        elif column.role == "player" and not (cell.text == line.label and row_role(cell.text)):
            line.cells[column.heading] = cell
        elif column.owner and column.role == "running" and not is_absence(cell.text):
            line.running[column.owner.heading] = cell
        elif column.owner and (means(cell.text, "yes") or is_marked(cell.text)):
            ticked.append(column.owner.heading)
    scores = {name: score for name, c in line.cells.items() if (score := score_or_none(c.text))}
    seconds = sum(score.second is not None for score in scores.values())
    for name, score in scores.items():
        # "11 (22)" is a doubling. Otherwise the second number is a running total.
        low, high = sorted((score.number, score.second or 0), key=abs)
        if seconds == 1 and high == low * FACTOR != 0:
            score = Score(high, marked=True, worked_out=True)
        elif score.second is not None:
            line.running[name] = Cell(str(score.second), line.cells[name].line)
        line.scores[name] = score._replace(marked=True) if name in ticked else score


def _named(text: str, names: list[Cell]) -> list[Cell]:
    """The one player with this name: as written, then whatever its case, then by its start."""
    typed, known = " ".join(words_of(text)), {name: " ".join(words_of(name.text)) for name in names}
    fits = [name for name in names if name.text == text] or [n for n in names if known[n] == typed]
    fits = fits or [name for name in names if typed and known[name].startswith(typed)]
    return fits if len(fits) == 1 else []


def _role(line: Line) -> str:
    labelled = "total" if line.kind == "ranking" else row_role(line.label)
    if labelled and line.number is None:
        return labelled if line.cells or line.running else "skip"
    if line.number is not None and not mentions(line.label, "correction"):
        return "round" if line.cells else "skip"
    if any(looks_numeric(cell.text) for cell in line.cells.values()):
        return "unknown" if line.label or line.kind == "unsure" else "bare"
    return "skip" if not line.cells and (line.dashes or line.date or line.game) else "text"
