"""Turns a list with one row a score (round, player, points) into a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from ....limits import MIN_PLAYERS
from ....names import name_key
from ....problems import Problem
from ..cell import Cell, Row, first_cell
from ..labels import LONGEST_LABEL, means, mentions, role_of, round_number, row_role
from ..scores import is_date, is_marked, is_name, looks_numeric, number_in
from .blocks import Block, gaps_in
from .computed import accumulates

_LABELS = -(10**6)  # the column for a line such as "Round 2" that stands above its scores
_FIRST_PLAYER = 10**6


def pivot(rows: Sequence[Row]) -> tuple[Block, list[Problem]] | None:
    """None if the rows are laid out in any other way."""
    numeric = [row for row in rows if len(row) > 1 and any(map(_is_numeric, row.values()))]
    if (names := _names_column(numeric)) is None:
        return None
    entries = [row for row in numeric if names in row and is_name(row[names].text)]
    top = next(index for index, row in enumerate(rows) if row is entries[0])
    header = rows[top - 1] if top and names in rows[top - 1] and len(rows[top - 1]) > 1 else {}
    by_player: dict[str, list[Row]] = {}
    for row in entries:
        by_player.setdefault(_key(row[names]), []).append(row)
    has_labels = any(means(cell.text, "score") for cell in header.values()) and any(
        role_of(cell.text) == "round" for cell in header.values()
    )
    if len(by_player) < MIN_PLAYERS or (len(entries) < len(by_player) + 2 and not has_labels):
        return None

    filled = Counter(column for row in entries for column in row)
    if len(filled) > 20:
        return None
    others = [column for column in sorted(filled) if column != names]
    keys = [column for column in others if _is_key(column, header, entries, by_player)]
    flag = next((c for c in others if c not in keys and _is_flag(c, header, entries)), None)
    numbers = [c for c in others if c not in (*keys, flag) and _is_mostly_numeric(c, entries)]
    if (points := _points_column(numbers, header, by_player)) is None:
        return None

    table = _Table(names, points, keys, flag)
    is_by_player = len(list(groupby(_key(row[names]) for row in entries))) * 2 <= len(entries)
    is_entry, gaps = set(map(id, entries)), gaps_in(rows)
    for index, row in enumerate(rows):
        if id(row) in is_entry:
            table.add(row, is_by_player, follows_gap=index in gaps and not keys)
        elif index >= top - (not header) and first_cell(row).text != _corner(header):
            table.add_other(row)
    heading = {column: header[column] for column in keys if column in header}
    titles = list(rows[: max(top - 1, 0)])
    body = [dict(sorted(row.items())) for row in table.rows]
    unread = [header.get(c) or next(row[c] for row in entries if c in row) for c in numbers]
    skipped = [cell for column, cell in zip(numbers, unread, strict=True) if column != points]
    block = Block(titles, heading | table.header, body, gaps=table.gaps())
    return block, [cell.warning("sheet-column-left-out") for cell in skipped]


def _corner(header: Row) -> str:
    return first_cell(header).text if header else ""


def _key(name: Cell) -> str:
    return name_key(name.text[:LONGEST_LABEL].rstrip(".:"))


def _is_numeric(cell: Cell) -> bool:
    return looks_numeric(cell.text)


def _is_mostly_numeric(column: int, entries: Sequence[Row]) -> bool:
    return sum(column in row and _is_numeric(row[column]) for row in entries) * 4 > len(entries)


def _names_column(rows: Sequence[Row]) -> int | None:
    """The column that has a name on nearly every row, and changes most often."""
    found: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.items():
            is_word = is_name(cell.text) and not _is_yes_or_no(cell.text)
            found.setdefault(column, []).extend([cell.text] * is_word)
    full = {column: texts for column, texts in found.items() if len(texts) * 4 > len(rows) * 3}

    def variety(column: int) -> tuple[bool, bool, int]:
        texts = full[column]
        is_numbered = all(text[-1].isdigit() for text in texts)
        return len(set(texts)) < len(texts), not is_numbered, len(list(groupby(texts)))

    return max(full, key=variety, default=None)


def _is_yes_or_no(text: str) -> bool:
    return len(text) > 1 and (means(text, "yes") or means(text, "no"))


def _is_key(column: int, header: Row, entries: list[Row], by_player: dict[str, list[Row]]) -> bool:
    """Whether the column says which game or round a score is of."""
    heading = header[column].text if column in header else ""
    texts = [row[column].text for row in entries if column in row]
    if role_of(heading) == "round" or mentions(heading, "game"):
        return not mentions(heading, "score") and not mentions(heading, "total")
    if all(map(is_date, texts)):
        return len(set(texts)) * MIN_PLAYERS <= len(entries)
    if mentions(heading, "score") or role_of(heading) or any(map(is_marked, texts)):
        return False
    if None in (numbers := [round_number(text, any_word=True) for text in texts]):
        return False
    # It counts from 1, for each player, or where it is written only once a round.
    is_sparse = len(texts) * MIN_PLAYERS <= len(entries)
    series = (
        [numbers]
        if is_sparse
        else [
            [round_number(row[column].text, any_word=True) for row in rows if column in row]
            for rows in by_player.values()
        ]
    )
    steps = [b == 1 or (b or 0) - (a or 0) in (0, 1) for each in series for a, b in pairwise(each)]
    return numbers[0] == 1 and sum(steps) * 10 >= len(steps) * 9


def _is_flag(column: int, header: Row, entries: Sequence[Row]) -> bool:
    """Whether the column ticks the finisher."""
    texts = [row[column].text for row in entries if column in row]
    is_headed = column in header and mentions(header[column].text, "finished")
    return is_headed or set(texts) == {"*"}


def _points_column(numbers: list[int], header: Row, by_player: dict[str, list[Row]]) -> int | None:
    def series(column: int) -> list[float | None]:
        rows = (row for rows in by_player.values() for row in rows)
        return [number_in(row[column].text) if column in row else None for row in rows]

    def is_headed(column: int, meaning: str) -> bool:
        return column in header and mentions(header[column].text, meaning)

    left = [c for c in numbers if not is_headed(c, "aside")]
    left = [c for c in left if not any(accumulates(series(c), series(o)) for o in left if o != c)]
    if len(left) > 1:  # a table of several rounds may have "Score" over each of them
        left = [c for c in left if is_headed(c, "score") and not is_headed(c, "total")]
    return left[0] if len(left) == 1 else None


class _Table:
    def __init__(self, names: int, points: int, keys: list[int], flag: int | None) -> None:
        self.names, self.points, self.keys, self.flag = names, points, keys, flag
        self.header: Row = {}
        self.rows: list[Row] = []
        self._seats: dict[str, int] = {}
        self._place: Row = {}
        self._rounds: dict[tuple[str, ...], list[Row]] = {}
        self._counts: Counter[tuple[object, ...]] = Counter()
        self._gaps: set[int] = set()

    def gaps(self) -> set[int]:
        return self._gaps if len(self._gaps) * 2 < len(self.rows) - 1 else set()

    def add(self, entry: Row, is_by_player: bool, follows_gap: bool) -> None:
        name = entry[self.names]
        seat = self._seats.setdefault(_key(name), _FIRST_PLAYER + len(self._seats))
        self.header.setdefault(seat, name)
        # A blank means "as above", which is also what a merged cell leaves.
        self._place |= {column: entry[column] for column in self.keys if column in entry}
        key = tuple(cell.text for cell in self._place.values())
        rows = self._rounds.setdefault(key, [])
        if is_by_player:
            at = self._counts[key, seat]
            self._counts[key, seat] += 1
        else:
            at = len(rows) - 1 if rows and seat not in rows[-1] and not follows_gap else len(rows)
        if at >= len(rows):
            self._gaps |= {len(self.rows)} if follows_gap else set()
            rows.append({c: replace(cell, line=name.line) for c, cell in self._place.items()})
            self.rows.append(rows[-1])
        score = entry.get(self.points, replace(name, text="-"))
        tick = entry[self.flag].text if self.flag in entry and self.flag is not None else ""
        is_finisher = means(tick, "yes") or is_marked(tick) or _key(Cell(tick, 0)) == _key(name)
        rows[at][seat] = replace(score, text=score.text + "*") if is_finisher else score

    def add_other(self, row: Row) -> None:
        """A line between scores labels the next round, or is a title or a remark."""
        cell = first_cell(row)
        self._rounds.clear()
        self._counts.clear()
        self._place.pop(_LABELS, None)
        is_round = round_number(cell.text, any_word=True) is not None
        is_label = (is_round or row_role(cell.text)) and not mentions(cell.text, "game")
        if len(row) == 1 and is_label:
            self._place[_LABELS] = cell
        else:
            text = " ".join(cell.text for cell in row.values())
            self.rows.append({_LABELS: replace(cell, text=text)})
