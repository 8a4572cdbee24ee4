"""A row of a table, read by seat, with the role that its label and its cells plainly give it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from ....games.doubling import FACTOR
from ....problems import InputError, Problem
from ..cell import Cell, Row, first_cell
from ..labels import LONGEST_LABEL, means, mentions, role_of, round_number, row_role, words_of
from ..scores import (
    MARKS,
    Score,
    is_absence,
    is_date,
    is_marked,
    is_number,
    looks_numeric,
    number_in,
    score_or_none,
)
from .columns import Columns, is_pushed_total

_PUSHED_LABEL = -(10**7)  # where the label of a row pushed to the right is put back


@dataclass
class Line:
    """Lists are by seat.

    `role` is round, unused (a round not played), total, start, left, aside (left out), remark
    (words), or unknown: numbers that only arithmetic can place.
    """

    index: int
    row: Row
    cells: list[Cell | None]
    scores: list[Score | None]
    totals: list[Cell | None]
    """The running totals that are written beside the scores."""
    role: str = "unknown"
    label: Cell | None = None
    finisher: Cell | None = None
    game: Cell | None = None
    date: str = ""
    follows_gap: bool = False
    warnings: list[Problem] = field(default_factory=list)
    error: InputError | None = None
    """What is wrong with the row, if it is not left out."""

    @property
    def first(self) -> Cell:
        return first_cell(self.row)

    @cached_property
    def number(self) -> int | None:
        is_numbered = self.label and not is_date(self.label.text)
        return round_number(self.label.text, any_word=True) if self.label and is_numbered else None

    @property
    def numbers(self) -> list[float | None]:
        pairs = zip(self.scores, self.cells, strict=True)
        return [s.number if s else number_in(cell.text) if cell else None for s, cell in pairs]

    @property
    def is_marked(self) -> bool:
        return self.finisher is not None or any(score and score.marked for score in self.scores)

    @property
    def is_sum(self) -> bool:
        """Whether its numbers are written as results: "= 44"."""
        texts = [cell.text for cell in self.cells if cell]
        return bool(texts) and all(re.fullmatch(r"= ?-?\d+.{0,9}", text) for text in texts)

    def would_double(self, seat: int) -> bool:
        """A first guess, to tell totals from rounds. The game's rules have the last word."""
        score = self.scores[seat]
        if not score or not score.marked or score.worked_out or score.number <= 0:
            return False
        return sum(bool(other and other.number <= score.number) for other in self.scores) > 1

    def drop_seat(self, seat: int) -> None:
        self.cells, self.totals = [*self.cells], [*self.totals]
        del self.cells[seat], self.scores[seat], self.totals[seat]

    def warning(self, code: str) -> Problem:
        """A warning that quotes the row."""
        is_telling = self.label and not self.label.text.isdecimal()
        text = (
            self.label.text
            if self.label and is_telling
            else " ".join(c.text for c in self.row.values())
        )
        return Cell(text, self.first.line).warning(code)


def read_lines(body: Sequence[Row], columns: Columns, gaps: set[int]) -> list[Line]:
    names = {words_of(cell.text): seat for seat, cell in enumerate(columns.players.values())}
    lines = [_line(index, row, columns, names) for index, row in enumerate(body)]
    totals = [line for line in lines if line.role == "total"]
    if len(totals) > 1 and not any(line.role in ("round", "unknown") for line in lines):
        for line in totals:  # running totals, each labelled as one
            line.role = "round"
    game, date = None, ""
    for line in lines:
        line.follows_gap = line.index in gaps
        if line.role in ("round", "unknown"):  # a blank means "as above"
            game = line.game = line.game or game
            date = line.date = line.date or date
    _split_second_numbers([line for line in lines if line.role in ("round", "unknown")])
    return lines


def _line(index: int, row: Row, columns: Columns, names: dict[tuple[str, ...], int]) -> Line:
    first, last = min(columns.players), max(columns.players)
    if is_pushed_total(row, first, last) and last + 1 not in columns.headings:
        row = {_PUSHED_LABEL if c == first else c - 1: cell for c, cell in row.items()}
    cells = [row.get(column) for column in columns.players]
    totals = [row.get(columns.totals.get(column, _PUSHED_LABEL - 1)) for column in columns.players]
    line = Line(index, row, cells, [], totals)
    line.label, line.role = _label_and_role(row, columns)
    if line.role in ("total", "unknown") and not any(cells):
        line.cells = cells = totals if line.label and line.number is None else cells
    line.scores = [score_or_none(cell.text) if cell else None for cell in cells]
    line.game = None if columns.games is None else row.get(columns.games)
    dates = (cell.text for cell in row.values() if is_date(cell.text))
    line.date = re.sub(r"[ T,]*\d\d?[:h]\d\d.*", "", next(dates, ""))
    _find_finisher(line, columns, names)

    written = [cell.text for cell in cells if cell and not is_absence(cell.text)]
    if line.role == "aside":
        if any(is_number(text) and is_marked(text) for text in written):  # it looks like a round
            line.warnings.append(line.first.warning("sheet-text-skipped"))
        return line
    if line.role == "round" and any(
        words_of(text) in names for text in written if text[0].isalpha()
    ):
        line.role = "aside"  # a ranking, such as "1, Emma, 44"
        line.warnings.append(line.warning("sheet-text-skipped"))
        return line
    if _is_in_one_cell(row):
        line.role, line.error = "round", line.first.error("sheet-one-cell")
        return line
    if line.role in ("round", "unknown") and not written:
        is_title = len(row) == 1 and mentions(line.first.text, "game")
        is_empty_round = (line.role == "round" or line.number is not None) and not is_title
        if is_empty_round:
            line.role = "round" if line.finisher else "unused"
    if line.role == "unknown" or (line.role == "round" and not written and not line.finisher):
        has_name = any(words_of(text) in names for text in [line.first.text, *written])
        scores = sum(map(_may_be_score, written))
        if not scores or (has_name and scores < len(cells) and line.number is None):
            is_heading = len(row) > 1 and all(c in columns.headings for c in row)
            is_repeat = is_heading and (
                len(set(written)) < len(written) or (written[1:] and has_name)
            )
            line.role = "remark" if _is_remark(row, written) and not is_repeat else "aside"
            return line
    _check_strays(line, columns)
    return line


def _label_and_role(row: Row, columns: Columns) -> tuple[Cell | None, str]:
    """From the column of rounds or, failing that, from another cell left of the players."""
    label = row.get(_PUSHED_LABEL) or (None if columns.rounds is None else row.get(columns.rounds))
    if label and is_absence(label.text):
        label = None
    if label and (role := row_role(label.text)) and role not in ("round", "players", "finisher"):
        return label, role
    if label and (round_number(label.text) is not None or _is_date(label.text)):
        return label, "round"
    start = min(columns.players)
    left = [cell for c, cell in row.items() if c < start and c != columns.finisher]
    for cell in left:
        if (role := role_of(cell.text)) in ("total", "start", "left", "aside"):
            return cell, role
    if not label and left and row_role(left[0].text) == "total" and len(left) == 1:
        return left[0], "total"
    if label and label.text in ("=", "Σ", "∑"):
        return label, "total"
    return label, "unknown"


def _is_date(text: str) -> bool:
    words = words_of(text)
    return is_date(text) or (len(words) > 1 and all(map(str.isdecimal, words)))


def _find_finisher(line: Line, columns: Columns, names: dict[tuple[str, ...], int]) -> None:
    """A tick beside a score, or a name in the finisher's column, marks that score."""
    ticks = (line.row.get(columns.ticks.get(c, _PUSHED_LABEL - 1)) for c in columns.players)
    seats = [s for s, t in enumerate(ticks) if t and (means(t.text, "yes") or is_marked(t.text))]
    if cell := None if columns.finisher is None else line.row.get(columns.finisher):
        texts = [name.text for name in columns.players.values()]
        words = words_of(cell.text)
        starts = [s for name, s in names.items() if words and " ".join(name).startswith(words[0])]
        if cell.text in texts or words in names:
            seats.append(texts.index(cell.text) if cell.text in texts else names[words])
        elif len(starts) == 1 and len(words) == 1:  # an initial
            seats += starts
        elif is_absence(cell.text):
            return
        else:
            line.error = cell.error("sheet-unknown-finisher")
        line.finisher = cell
    for seat in seats:
        if score := line.scores[seat]:
            line.scores[seat] = replace(score, marked=True)
        elif not (own := line.cells[seat]) or is_absence(own.text):
            name = [*columns.players.values()][seat].text
            line.error = InputError("finisher-sat-out", seat=seat, player=name)


def _check_strays(line: Line, columns: Columns) -> None:
    """Under no heading, words are a remark, but a score has lost its player."""
    for column, cell in line.row.items():
        if column in columns.players or column in columns.others or column == _PUSHED_LABEL:
            continue
        if is_number(cell.text) or cell.text in MARKS:
            line.error = cell.error("sheet-no-player")
        elif not is_absence(cell.text):
            line.warnings.append(cell.warning("sheet-text-skipped"))
    for score in line.scores:
        if score and score.remark and not line.finisher:
            line.warnings.append(Cell(score.remark, line.first.line).warning("sheet-text-skipped"))


def _is_remark(row: Row, written: Sequence[str]) -> bool:
    """Words that someone may have meant to count, unlike a legend, a comment or a ruled line."""
    text = first_cell(row).text
    is_words = any(map(str.isalnum, text)) and text[0] not in MARKS + "#" and not role_of(text)
    return is_words or (len(row) > 1 and bool(written) and not role_of(text))


def _may_be_score(text: str) -> bool:
    """A number, or something short with a digit in it, such as "l2"."""
    return looks_numeric(text) or (len(text) < 5 and any(map(str.isdigit, text)))


def _is_in_one_cell(row: Row) -> bool:
    """A round typed with another separator lands in one cell, and must not pass for a note."""
    text = first_cell(row).text[:LONGEST_LABEL]
    if len(row) > 1 or not re.search(r"\d\*?[;,|\s]+[−-]?\d+\*?[;,|\s]+[−-]?\d", text):
        return False
    opening = "".join(words_of(text[:20])[:1])
    return opening.isdecimal() or role_of(opening) in ("round", "total")


def _split_second_numbers(lines: Sequence[Line]) -> None:
    """In "3 (21)" one number is the running total; in a lone "11 (22)", the doubled score."""
    scores = [score for line in lines for score in line.scores if score]
    paired = [score for score in scores if score.second is not None]
    are_totals = len(paired) * 2 >= len(scores) and not all(map(_doubled, paired))
    is_total_first = are_totals and sum(_votes_for_total_first(lines)) > 0
    for line in lines:
        for seat, (cell, score) in enumerate(zip(line.cells, line.scores, strict=True)):
            if not cell or not score or score.second is None:
                continue
            if not are_totals and (doubled := _doubled(score)):
                line.scores[seat] = Score(doubled, marked=True, worked_out=True)
                continue
            points, total = (score.number, score.second)[:: -1 if is_total_first else 1]
            line.scores[seat] = replace(score, number=points, second=None)
            line.totals[seat] = replace(cell, text=str(total))
    for seat in range(len(lines[0].cells) if lines else 0):
        _mark_doubling_in_totals(lines, seat)


def _doubled(score: Score) -> int | None:
    low, high = sorted((score.number, score.second or 0), key=abs)
    return high if high == low * FACTOR != 0 else None


def _votes_for_total_first(lines: Sequence[Line]) -> Iterator[int]:
    for above, below in pairwise(lines):
        for a, b in zip(above.scores, below.scores, strict=True):
            if a and b and b.second is not None:
                total = a.number if a.second is None else a.second
                yield (b.number == a.number + b.second) - (b.second == total + b.number)


def _mark_doubling_in_totals(lines: Sequence[Line], seat: int) -> None:
    """A running total that rises by twice the score shows who finished."""
    before: float | None = 0
    for line in lines:
        cell, score = line.totals[seat], line.scores[seat]
        total = number_in(cell.text) if cell else None
        rise = None if total is None or before is None else total - before
        if score and rise == score.number * FACTOR > 0 and not line.is_marked:
            line.scores[seat] = replace(score, marked=True)
        before = total if score else before
