"""A row of a table, read by seat: its scores, its running totals and its finisher."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...games.doubling import FACTOR
from ...problems import InputError
from .cell import Cell, Row, first_cell
from .dates import date_in
from .labels import means, round_number, words_of
from .layout import Columns, Layout, RowRole
from .scores import Score, doubled_pair, is_absence, is_marked, number_in, score_or_none


@dataclass
class Line:
    """One row of a score sheet. Each list has an item for each player, in seat order."""

    index: int
    row: Row
    cells: list[Cell | None]
    running_totals: list[Cell | None]
    """Those that are written beside the scores."""
    scores: list[Score | None] = field(default_factory=list)
    role: RowRole = "unknown"
    label: Cell | None = None
    finisher: Cell | None = None
    """The cell that names the player who ended the round."""
    error: InputError | None = None
    """What is wrong with its finisher."""
    game_title: Cell | None = None
    date: str = ""
    follows_gap: bool = False

    @property
    def first(self) -> Cell:
        return first_cell(self.row)

    @cached_property
    def round_number(self) -> int | None:
        """None unless its label gives one."""
        if not self.label or date_in(self.label.text):
            return None
        return round_number(self.label.text, any_word=True)

    @property
    def numbers(self) -> list[float | None]:
        pairs = zip(self.scores, self.cells, strict=True)
        return [s.number if s else number_in(cell.text) if cell else None for s, cell in pairs]

    @property
    def points(self) -> list[int | None]:
        return [score.number if score else None for score in self.scores]

    @property
    def shows_finisher(self) -> bool:
        return self.finisher is not None or any(score and score.marked for score in self.scores)


def lines_of(layout: Layout) -> list[Line]:
    lines = [read_line(layout, index, role) for index, role in layout.rows.items()]
    mark_doublings([line for line in lines if line.role == "round"])
    return lines


def read_line(layout: Layout, index: int, role: RowRole = "unknown") -> Line:
    row, columns = layout.table.body[index], layout.columns
    cells = [row.get(column) for column in columns.players]
    totals = [_cell(row, columns.totals.get(column)) for column in columns.players]
    if not any(cells) and round_number(first_cell(row).text, any_word=True) is None:
        cells = list(totals)  # a row of totals may fill only the totals' columns
    line = Line(index, row, cells, totals, role=role, follows_gap=index in layout.table.gaps)
    line.label, line.game_title = _cell(row, columns.rounds), _cell(row, columns.games)
    line.scores = [score_or_none(cell.text) if cell else None for cell in cells]
    _split_second_numbers(line, layout.second_number)
    _mark_finisher(line, columns)
    return line


def mark_doublings(rounds: Sequence[Line]) -> None:
    """A running total that rises by twice the score shows who finished."""
    before: dict[int, float | None] = {}
    for line in rounds:
        for seat, (cell, score) in enumerate(zip(line.running_totals, line.scores, strict=True)):
            if score is None:
                continue
            total, earlier = number_in(cell.text) if cell else None, before.get(seat, 0)
            rise = None if total is None or earlier is None else total - earlier
            if rise == score.number * FACTOR > 0 and not line.shows_finisher:
                line.scores[seat] = replace(score, marked=True)
            before[seat] = total


def _cell(row: Row, column: int | None) -> Cell | None:
    cell = None if column is None else row.get(column)
    return None if cell is None or is_absence(cell.text) else cell


def _split_second_numbers(line: Line, meaning: str) -> None:
    for seat, (cell, score) in enumerate(zip(line.cells, line.scores, strict=True)):
        if not cell or not score or score.second is None:
            continue
        if meaning == "doubling" and (doubled := doubled_pair(score)):
            line.scores[seat] = Score(doubled, marked=True, worked_out=True)
            continue
        points, total = score.number, score.second
        if meaning == "score":
            points, total = total, points
        line.scores[seat] = replace(score, number=points, second=None)
        line.running_totals[seat] = replace(cell, text=str(total))


def _mark_finisher(line: Line, columns: Columns) -> None:
    """A tick beside a score, or a name in the finisher's column, marks that score."""
    ticks = (_cell(line.row, columns.ticks.get(column)) for column in columns.players)
    seats = [s for s, t in enumerate(ticks) if t and (means(t.text, "yes") or is_marked(t.text))]
    names = [name.text for name in columns.players.values()]
    if cell := _cell(line.row, columns.finisher):
        line.finisher = cell
        if (named := _seat_of(cell.text, names)) is None:
            line.error = cell.error("sheet-unknown-finisher")
        else:
            seats.append(named)
    for seat in seats:
        if score := line.scores[seat]:
            line.scores[seat] = replace(score, marked=True)
        elif not (own := line.cells[seat]) or is_absence(own.text):
            line.error = InputError("finisher-sat-out", seat=seat, player=names[seat])


def _seat_of(text: str, names: Sequence[str]) -> int | None:
    """By the name as written, then whatever its case and accents, then by an initial."""
    if text in names:
        return names.index(text)
    typed, known = " ".join(words_of(text)), [" ".join(words_of(name)) for name in names]
    if typed in known:
        return known.index(typed)
    fits = [seat for seat, name in enumerate(known) if typed and name.startswith(typed)]
    return fits[0] if len(fits) == 1 else None
