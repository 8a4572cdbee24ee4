"""Pivots a list with a row for each score ("1, Emma, 18") into a table with a column a player."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from ....limits import MIN_PLAYERS
from ....names import name_key
from ..cell import Cell, Row, first_cell, joined
from ..labels import LONGEST_LABEL, label, means, mentions, role_of, round_number, row_role
from ..layout import Table
from ..scores import is_date, is_marked, is_name, looks_numeric, number_in
from .arithmetic import accumulates
from .tables import gaps_in

_MOST_COLUMNS = 20
_ByPlayer = dict[str, list[Row]]


def from_pairs(rows: Sequence[Row]) -> Table | None:
    """Under "Date, Player 1, Score 1, Player 2, Score 2", each row has its own players."""
    for at, header in enumerate(rows[:5]):
        scores = [c for c, cell in header.items() if mentions(cell.text, "score")]
        others = [column for column in header if column not in scores]
        names = [column for column in others if mentions(header[column].text, "players")]
        names = names or [column for column in others if column + 1 in scores]
        body = rows[at + 1 :]
        has_names = body and names and is_name(body[0].get(names[0], Cell("", 0)).text)
        if len(names) == len(scores) >= MIN_PLAYERS and has_names:
            return _pivot_pairs(
                list(rows[:at]), header, body, dict(zip(names, scores, strict=True))
            )
    return None


def _pivot_pairs(
    titles: list[Row], header: Row, body: Sequence[Row], pairs: dict[int, int]
) -> Table:
    paired = {*pairs, *pairs.values()}
    headings = {column: cell for column, cell in header.items() if column not in paired}
    table = Table(titles, headings, [], gaps_in(body), "listed", list(header.values()))
    first, seats = max(map(max, [header, *body])) + 1, dict[str, int]()
    for row in body:
        line = {column: cell for column, cell in row.items() if column not in paired}
        for name, score in ((row[n], row[s]) for n, s in pairs.items() if n in row and s in row):
            seat = seats.setdefault(_name_key(name), first + len(seats))
            headings.setdefault(seat, name)
            line.setdefault(seat, score)
            table.repeated_cells.append(name)
        table.body.append(dict(sorted(line.items())) or row)
    return table


def from_list(rows: Sequence[Row]) -> Table | None:
    """One row a score: "1, Emma, 18". None if the rows are laid out in any other way."""
    numeric = [row for row in rows if len(row) > 1 and any(map(_is_numeric, row.values()))]
    if (names := _names_column(numeric)) is None:
        return None
    entries = _entries(rows, numeric, names)
    top = rows.index(entries[0])
    header = rows[top - 1] if top and names in rows[top - 1] and len(rows[top - 1]) > 1 else {}
    by_player: _ByPlayer = {}
    for row in entries:
        by_player.setdefault(_name_key(row[names]), []).append(row)
    if not _is_a_list(header, entries, by_player):
        return None
    pivot = _Pivot(header, entries, by_player, names)
    return pivot.table_of(rows, top) if pivot.points is not None else None


def _entries(rows: Sequence[Row], numeric: Sequence[Row], names: int) -> list[Row]:
    """The rows with a name and a score, and those like them whose score is mistyped."""
    scored = [row for row in numeric if names in row and is_name(row[names].text)]
    players, own = {_name_key(row[names]) for row in scored}, set(map(id, scored))
    return [
        row
        for row in rows
        if id(row) in own or (row.keys() == scored[0].keys() and _name_key(row[names]) in players)
    ]


def _is_a_list(header: Row, entries: Sequence[Row], by_player: _ByPlayer) -> bool:
    """Names come back on several rows, or the headings say "Round" or "Player", and "Score"."""
    texts = [cell.text for cell in header.values()]
    roles = {"round", "players"} if len(entries) > len(by_player) else {"round"}
    has_labels = any(means(x, "score") for x in texts) and not roles.isdisjoint(map(role_of, texts))
    is_narrow = len({column for row in entries for column in row}) <= _MOST_COLUMNS
    repeats = len(entries) >= len(by_player) + 2
    return len(by_player) >= MIN_PLAYERS and is_narrow and (repeats or has_labels)


def _name_key(name: Cell) -> str:
    return name_key(name.text[:LONGEST_LABEL].rstrip(".:"))


def _is_numeric(cell: Cell) -> bool:
    return looks_numeric(cell.text)


def _names_column(rows: Sequence[Row]) -> int | None:
    """The column that has a name on nearly every row, and changes most often."""
    found: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.items():
            is_answer = len(cell.text) > 1 and (means(cell.text, "yes") or means(cell.text, "no"))
            if is_name(cell.text) and not is_answer:
                found.setdefault(column, []).append(cell.text)
    full = {column: texts for column, texts in found.items() if len(texts) * 4 > len(rows) * 3}

    def name_likeness(column: int) -> tuple[bool, bool, int]:
        texts = full[column]
        is_numbered = all(text[-1].isdigit() for text in texts)
        return len(set(texts)) < len(texts), not is_numbered, len(list(groupby(texts)))

    return max(full, key=name_likeness, default=None)


class _Pivot:
    """Sorts out the list's columns, then builds the table.

    `names`, `points` and `tick` are the columns of the player, the score, and the mark for who
    ended the round. `keys` are those that say which game or round a score belongs to.
    """

    def __init__(self, header: Row, entries: list[Row], by_player: _ByPlayer, names: int) -> None:
        self.header, self.entries, self.by_player, self.names = header, entries, by_player, names
        others = sorted({column for row in entries for column in row} - {names})
        self.keys = list(filter(self._is_key, others))
        others = [column for column in others if column not in self.keys]
        self.tick = next(filter(self._ticks_finisher, others), None)
        numeric = [c for c in others if c != self.tick and self._is_mostly_numeric(c)]
        scores = [column for column in numeric if not self._is_known_non_score(column, numeric)]
        # What is neither points nor explained stays out of the table, for `check.py` to query.
        self.explained = {names, *self.keys, *others} - {*scores}
        if len(scores) > 1:  # a table of several rounds may have "Score" over each of them
            scores = [
                c for c in scores if self._mentions(c, "score") and not self._mentions(c, "total")
            ]
        self.points = scores[0] if len(scores) == 1 else None
        self.labels = min(map(min, entries)) - 1
        """The column for a line such as "Round 2" that stands above its scores."""
        self.finisher = max(map(max, entries)) + 1
        self.table = Table(
            [], {c: header[c] for c in self.keys if c in header}, [], set(), "listed"
        )
        self._seats: dict[str, int] = {}
        self._key_cells: Row = {}
        self._rounds: dict[tuple[str, ...], list[Row]] = {}
        self._counts: Counter[object] = Counter()

    def _texts(self, column: int, rows: Sequence[Row] = ()) -> list[str]:
        return [row[column].text for row in rows or self.entries if column in row]

    def _mentions(self, column: int, meaning: str) -> bool:
        return column in self.header and mentions(self.header[column].text, meaning)

    def _is_mostly_numeric(self, column: int) -> bool:
        return sum(map(looks_numeric, self._texts(column))) * 4 > len(self.entries)

    def _ticks_finisher(self, column: int) -> bool:
        return self._mentions(column, "finished") or set(self._texts(column)) == {"*"}

    def _is_known_non_score(self, column: int, numeric: Sequence[int]) -> bool:
        """A rank, a win, a duration, or the running total of another column."""

        def series(column: int) -> list[float | None]:
            rows = (row for rows in self.by_player.values() for row in rows)
            return [number_in(row[column].text) if column in row else None for row in rows]

        if any(self._mentions(column, meaning) for meaning in ("aside", "wins", "ignored")):
            return True
        return any(accumulates(series(column), series(o)) for o in numeric if o != column)

    def _is_key(self, column: int) -> bool:
        heading = self.header[column].text if column in self.header else ""
        texts = self._texts(column)
        if self._mentions(column, "round") or self._mentions(column, "game"):
            return not self._mentions(column, "score") and not self._mentions(column, "total")
        if all(map(is_date, texts)):
            return len(set(texts)) * MIN_PLAYERS <= len(self.entries)
        is_other = self._mentions(column, "score") or role_of(heading) or any(map(is_marked, texts))
        return not is_other and self._counts_up(column)

    def _counts_up(self, column: int) -> bool:
        """From 1, for each player; or down the list, if it is written only once a round."""
        is_sparse = len(self._texts(column)) * MIN_PLAYERS <= len(self.entries)
        series = [
            [round_number(text, any_word=True) for text in self._texts(column, rows)]
            for rows in ([self.entries] if is_sparse else self.by_player.values())
        ]
        if any(None in each for each in series) or series[0][:1] != [1]:
            return False
        steps = [b == 1 or (b or 0) - (a or 0) in (0, 1) for s in series for a, b in pairwise(s)]
        return sum(steps) * 10 >= len(steps) * 9

    def table_of(self, rows: Sequence[Row], top: int) -> Table:
        table, entries = self.table, self.entries
        runs = len(list(groupby(_name_key(row[self.names]) for row in entries)))
        is_entry, gaps = set(map(id, entries)), set() if self.keys else gaps_in(rows)
        corner = first_cell(self.header).text if self.header else None
        for index, row in enumerate(rows):
            if id(row) in is_entry:
                self._add_score(row, runs * 2 <= len(entries), follows_gap=index in gaps)
            elif first_cell(row).text == corner:
                table.repeated_cells += row.values()
            elif index >= top - (not self.header):
                self._add_other(row)
        if any(self.finisher in row for row in table.body):
            table.header[self.finisher] = Cell(label("finisher", "en"), first_cell(rows[top]).line)
        table.header = dict(sorted(table.header.items()))
        table.titles = list(rows[: max(top - 1, 0)])
        table.body = [dict(sorted(row.items())) for row in table.body]
        table.gaps = table.gaps if len(table.gaps) * 2 < len(table.body) - 1 else set()
        return table

    def _add_score(self, entry: Row, is_by_player: bool, follows_gap: bool) -> None:
        name, table = entry[self.names], self.table
        seat = self._seats.setdefault(_name_key(name), self.finisher + 1 + len(self._seats))
        table.header.setdefault(seat, name)
        table.repeated_cells += [cell for column, cell in entry.items() if column in self.explained]
        # A blank means "as above", which is also what a merged cell leaves.
        self._key_cells |= {column: entry[column] for column in self.keys if column in entry}
        key = tuple(cell.text for cell in self._key_cells.values())
        rows = self._rounds.setdefault(key, [])
        goes_on = bool(rows) and seat not in rows[-1] and not follows_gap
        at = self._counts[key, seat] if is_by_player else len(rows) - goes_on
        self._counts[key, seat] += 1
        if at >= len(rows):
            table.gaps |= {len(table.body)} if follows_gap else set()
            rows.append({c: Cell(cell.text, name.line) for c, cell in self._key_cells.items()})
            table.body.append(rows[-1])
        rows[at][seat] = entry[self.points] if self.points in entry else Cell("-", name.line)
        tick = entry[self.tick] if self.tick in entry else Cell("", 0)
        if means(tick.text, "yes") or is_marked(tick.text) or _name_key(tick) == _name_key(name):
            rows[at][self.finisher] = name

    def _add_other(self, row: Row) -> None:
        """A line between scores labels the next round, or is a title or a remark."""
        cell = first_cell(row)
        self._rounds.clear()
        self._counts.clear()
        self._key_cells.pop(self.labels, None)
        is_label = round_number(cell.text, any_word=True) is not None or row_role(cell.text)
        if len(row) == 1 and is_label and not mentions(cell.text, "game"):
            self._key_cells[self.labels] = cell
            self.table.repeated_cells.append(cell)
        else:
            self.table.body.append({self.labels: cell if len(row) == 1 else joined(row.values())})
