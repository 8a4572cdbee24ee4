"""Finds the tables on a worksheet: side by side, or one under another.

Players run "across" (a column each) or "down" (a row each). `head` is the rows of text above some
scores, and `body` is the rows of scores.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from ....limits import MIN_PLAYERS
from ..cell import Cell, Row, first_cell, texts_of
from ..labels import means, mentions, role_of, round_number, row_role, words_of
from ..layout import Table
from ..scores import has_scores, is_absence, is_name, looks_numeric

_MOST_TITLES = 8  # how far above its scores a header may stand


def side_by_side(rows: Sequence[Row]) -> list[list[Row]]:
    """The tab, cut between columns wherever another table starts."""
    cuts = sorted({*_cuts_at_empty_columns(rows), *_cuts_at_repeated_names(rows)})
    regions: list[list[Row]] = [[] for _ in range(len(cuts) + 1)]
    for row in rows:
        for region, cells in groupby(row.items(), lambda item: bisect_right(cuts, item[0])):
            regions[region].append(dict(cells))
    return [region for region in regions if region]


def _strips(rows: Sequence[Row]) -> Iterator[tuple[int, list[list[Cell]]]]:
    """Each run of neighbouring columns: where it starts, and the cells of each column."""
    columns: dict[int, list[Cell]] = {}
    for row in rows:
        for column, cell in row.items() if len(row) > 1 else ():
            columns.setdefault(column, []).append(cell)
    for _, run in groupby(enumerate(sorted(columns)), lambda item: item[1] - item[0]):
        indexes = [column for _, column in run]
        yield indexes[0], [columns[column] for column in indexes]


def _cuts_at_empty_columns(rows: Sequence[Row]) -> Iterator[int]:
    """After an empty column, a strip with the same names, or labels of its own, is a new table."""
    names: set[tuple[str, ...]] = set()
    lines: set[int] = set()
    scored = 0
    for start, strip in _strips(rows):
        cells = [cell for column in strip for cell in column]
        own_names = {name for name in _names_in(cells) if not mentions(" ".join(name), "computed")}
        own_lines = {cell.line for cell in cells if looks_numeric(cell.text)}
        if min(scored, len(names), len(strip)) >= MIN_PLAYERS and own_lines:
            is_other_height = bool(own_names) and own_lines != lines
            if len(own_names & names) > 1 or _are_labels(strip[0]) or is_other_height:
                yield start
                names, lines, scored = set(), set(), 0
        names |= own_names
        lines |= own_lines
        scored += sum(any(looks_numeric(cell.text) for cell in column) for column in strip)


def _are_labels(column: Sequence[Cell]) -> bool:
    texts = [cell.text for cell in column]
    is_headed = any(role_of(text) in ("round", "players") for text in texts[:3])
    return is_headed or _round_numbers(texts)[:3] == [1, 2, 3] or not any(map(looks_numeric, texts))


def _cuts_at_repeated_names(rows: Sequence[Row]) -> Iterator[int]:
    """Tables may touch: Emma, Lucas, Emma, Lucas."""
    top = next((row for row in rows if len(set(_names_in(row.values()))) > 1), {})
    named = [(column, words_of(cell.text)) for column, cell in top.items() if is_name(cell.text)]
    opening = [name for _, name in named[:2]]
    for (column, name), (_, following) in pairwise(named[2:] if not has_scores(top) else []):
        if [name, following] == opening and name != following:
            has_label = column - 1 in top and not is_name(top[column - 1].text)
            yield column - (has_label and role_of(top[column - 1].text) in ("round", None))


def stacked(rows: Sequence[Row]) -> list[Table]:
    """The tables of a region, from the top down."""
    tables: list[Table] = []
    head: list[Row] = []  # the rows since the last table
    for holds_scores, group in groupby(_without_ranks(rows), _holds_scores):
        if not holds_scores:
            head += group
            continue
        for body in _split_at_players(list(group)):
            head = [] if _add_table(tables, head, body) else [*head, *body]
    if tables and tables[-1].players_run == "across":
        tables[-1].body += head
        head = head if tables[-1].looks_like_summary else []
    else:
        _extend_previous(head, tables)
    if (
        all(t.looks_like_summary for t in tables)
        and (at := _header_index(head, [], True)) is not None
    ):
        # Names with no round under them yet.
        tables.append(Table(head[:at], head[at], head[at + 1 :], set(), looks_like_summary=True))
    for table in (table for table in tables if table.players_run == "across"):
        table.gaps = gaps_in(table.body)
        _align_with_header(table)
    return tables


def _add_table(tables: list[Table], head: list[Row], body: list[Row]) -> bool:
    """Adds the scores to the last table, or as a new one. False if no names go with them."""
    last_across = tables[-1] if tables and tables[-1].players_run == "across" else None
    at = _header_index(head, body, is_first=last_across is None)
    if _players_run_down(head, at, body, follows_across=last_across is not None):
        end = _heading_index(head, body)
        tables.append(_transposed(_extend_previous(head[:end], tables), [*head[end:], *body]))
    elif last_across and (at is None or _is_next_page(last_across, head[at], body)):
        last_across.body += [*head, *body]
    elif at is not None and any(map(has_scores, body)):
        titles = _extend_previous(head[:at], tables)
        tables.append(Table(titles, head[at], [*head[at + 1 :], *body], set()))
    else:
        return False
    return True


def gaps_in(rows: Sequence[Row]) -> set[int]:
    """The rows that follow a blank line, unless the whole table is spaced out so."""
    lines = [[cell.line for cell in row.values()] for row in rows]
    gaps = {i for i, (above, row) in enumerate(pairwise(lines), 1) if min(row) > max(above) + 1}
    return gaps if len(gaps) * 3 < len(rows) * 2 - 2 else set()


def _align_with_header(table: Table) -> None:
    """Mends the two ways in which typed rows slip by one cell against the names."""
    if _lacks_corner(table):
        table.header = {column + 1: cell for column, cell in table.header.items()}
    second = table.body[0] if table.body and is_second_heading(table.body[0]) else {}
    first, last = min(table.header), max(table.header | second)
    for index, row in enumerate(table.body):
        if (min(row), max(row)) == (first, last + 1) and _is_label_and_scores(row):
            table.body[index] = {column - 1: cell for column, cell in row.items()}


def _is_label_and_scores(row: Row) -> bool:
    """With no column for labels, typing "Total" first pushes its row one cell to the right."""
    texts = texts_of(row)
    is_word = row_role(texts[0]) == "total" or not any(map(str.isdigit, texts[0]))
    return len(row) > 2 and is_word and not is_absence(texts[0]) and looks_numeric(texts[-1])


def _lacks_corner(table: Table) -> bool:
    """Names typed with no cell above the rounds' numbers stand one column too far left."""
    scored, corner = list(filter(has_scores, table.body)), min(table.header)
    second = table.body[0] if table.body and is_second_heading(table.body[0]) else {}
    is_wider = set(map(max, scored)) == {max(table.header | second) + 1}
    numbers = _round_numbers(row[corner].text for row in scored if corner in row)
    counts = bool(numbers) and all(b in (1, a + 1) for a, b in pairwise([0, *numbers]))
    return is_wider and counts and not role_of(table.header[corner].text)


def is_second_heading(row: Row) -> bool:
    """As "Score, Total, Score, Total" under the names."""
    texts = texts_of(row)
    is_words = not any(looks_numeric(text) or is_absence(text) for text in texts)
    return is_words and len(set(texts)) < len(texts) and role_of(texts[0]) != "left"


def _names_in(cells: Iterable[Cell]) -> list[tuple[str, ...]]:
    return [words_of(cell.text) or (cell.text,) for cell in cells if is_name(cell.text)]


def _round_numbers(texts: Iterable[str]) -> list[int]:
    return [n for text in texts if (n := round_number(text, any_word=True)) is not None]


def _opens_with_heading(row: Row) -> bool:
    return len(row) > 1 and role_of(first_cell(row).text) in ("round", "players")


def _holds_scores(row: Row) -> bool:
    numeric = list(map(looks_numeric, texts_of(row)))
    is_heading = _opens_with_heading(row) or (
        sum(numeric) == 1 and len(_names_in(row.values())) > 1
    )
    return any(numeric[1:]) and not is_heading


def _opens_with_name(row: Row) -> bool:
    return is_name(first_cell(row).text)


def _lists_round_numbers(row: Row) -> bool:
    """Whether the row is the heading of a table with players down: 1, 2, 3…"""
    numbers = [round_number(text, any_word=True) for text in texts_of(row)[:3]]
    return [1, 2] in (numbers[:2], numbers[1:3]) and not _opens_with_name(row)


def _split_at_players(body: list[Row]) -> Iterator[list[Row]]:
    """Among rows that open with names, a new table starts at a heading, a gap or a known name."""
    start, gaps = 0, gaps_in(body)
    seen: set[str] = set()
    for index, row in enumerate(body if sum(map(_opens_with_name, body)) * 2 > len(body) else ()):
        name = first_cell(row).text.casefold()
        is_break = name in seen or (index in gaps and index < len(body) - 1)
        if (seen and _lists_round_numbers(row)) or (len(seen) >= MIN_PLAYERS and is_break):
            yield body[start:index]
            start, seen = index, set()
        seen |= {name} if _opens_with_name(row) else set()
    yield body[start:]


def _header_index(head: Sequence[Row], body: Sequence[Row], is_first: bool) -> int | None:
    """Of the rows of words above some scores, the one that best names their columns."""
    scored = {c for row in body[:3] for c, cell in row.items() if looks_numeric(cell.text)}
    start = max(len(head) - _MOST_TITLES, 0) if body else 0
    fits = []
    for index, row in enumerate(head[start:], start):
        names = Counter(_names_in(cell for c, cell in row.items() if c in scored or not body))
        if _could_be_header(row, len(names), len(scored), is_first):
            cover = min(len(names), max(len(scored) - 1, MIN_PLAYERS))  # one may be the labels'
            is_headed = _opens_with_heading(row) and len(row) > MIN_PLAYERS
            fits.append((cover, -max(names.values(), default=0), is_headed, index))
    return max(fits)[-1] if fits else None


def _could_be_header(row: Row, names: int, scored: int, is_first: bool) -> bool:
    """Inside a table, a row of words is only a remark, unless it covers the scores."""
    if is_first:
        return _opens_with_heading(row) or len(_names_in(row.values())) > 1
    is_labelled = row_role(first_cell(row).text) in ("finisher", "left", "total")
    return names > 1 and names * 2 >= scored - 1 and not is_labelled


def _is_next_page(table: Table, header: Row, body: Sequence[Row]) -> bool:
    """The same names again, over round 4, are a new page of the same game."""
    if texts_of(header) != texts_of(table.header):
        return False
    last = next((row for row in reversed(table.body) if has_scores(row)), header)
    before, number = (round_number(first_cell(r).text, any_word=True) for r in (last, body[0]))
    return _opens_with_heading(header) and (number or 0) > 1 and before in (None, (number or 0) - 1)


def _name_likeness(cells: Iterable[Cell]) -> int:
    """Highest for Emma and Lucas; lower for "Ronde 1" or "Monday", which may be rounds or games."""
    names = [cell.text for cell in cells if is_name(cell.text)]
    plain = [n for n in names if not any(map(str.isdigit, n)) and not mentions(n, "weekday")]
    return (len(names) > 1) + (len(plain) > 1)


def _is_counting(cells: Iterable[Cell]) -> bool:
    """As "Ronde 1", "Ronde 2", in any language. A template's "Player 1" does not count."""
    return _round_numbers(c.text for c in cells if not mentions(c.text, "players"))[:2] == [1, 2]


def _without_ranks(rows: Sequence[Row]) -> Sequence[Row]:
    """Players who run down the side may each have their rank before their name."""
    scored = [list(row.items()) for row in rows if has_scores(row) and not _opens_with_heading(row)]
    ranked = [a for (a, x), (_, y), *_ in scored if looks_numeric(x.text) and is_name(y.text)]
    has_rounds = any(_is_counting(row.values()) for row in rows[:5])
    is_ranking = all(len(row) == 3 for row in scored)  # rank, name, total
    if not (has_rounds or is_ranking) or len(ranked) < max(len(scored) - 1, MIN_PLAYERS):
        return rows
    kept = ({column: cell for column, cell in row.items() if column != ranked[-1]} for row in rows)
    return list(filter(None, kept))


def _heading_index(head: Sequence[Row], body: Sequence[Row]) -> int:
    """Where a table with players down starts in `head`: at its last row, if that heads scores."""
    if not head or not _opens_with_name(body[0]) or max(head[-1]) <= min(body[0]):
        return len(head)
    return len(head) - (len(head[-1]) > 1 or min(head[-1]) > min(body[0]))


def _players_run_down(
    head: Sequence[Row], at: int | None, body: list[Row], follows_across: bool
) -> bool:
    named = list(filter(_opens_with_name, body))
    ends_well = _opens_with_name(body[-1]) or row_role(first_cell(body[-1]).text)
    if len(named) < MIN_PLAYERS or len(named) * 2 < len(body) or not ends_well:
        return False
    heading = head[_heading_index(head, body) :]
    if follows_across and not heading and not _lists_round_numbers(body[0]):
        return False
    if at is None or (heading and role_of(first_cell(heading[0]).text) == "players"):
        return True
    across = [cell for column, cell in head[at].items() if column > min(named[0])]
    if _is_counting(across) != _is_counting(map(first_cell, named)):
        return _is_counting(across)
    return _name_likeness(map(first_cell, named)) > _name_likeness(across)


def _transposed(titles: list[Row], rows: Sequence[Row]) -> Table:
    columns: dict[int, Row] = {}
    for index, row in enumerate(rows):
        for column, cell in row.items():
            columns.setdefault(column, {})[index] = cell
    order = sorted(columns)
    header, *body = (columns[column] for column in order)
    across = [] if _opens_with_name(rows[0]) and _holds_scores(rows[0]) else texts_of(rows[0])
    is_numbered = 1 in _round_numbers(across)
    looks_like_summary = not is_numbered and (sum(map(has_scores, body)) < 2 or len(across) > 1)
    gaps = {index for index, (a, b) in enumerate(pairwise(order[1:]), 1) if b > a + 1}
    gaps = gaps if len(gaps) * 2 < len(body) else set()
    return Table(titles, header, body, gaps, "down", looks_like_summary=looks_like_summary)


def _extend_previous(head: list[Row], tables: Sequence[Table]) -> list[Row]:
    """Gives the last table the rows that still belong to it, and returns the others."""
    if not tables or not head:
        return head
    table, labels = tables[-1], [first_cell(row).text for row in head]
    if table.players_run == "across":
        own = (x.isdecimal() or role_of(x) in ("total", "start", "left") for x in labels)
        end = max((index for index, is_own in enumerate(own, 1) if is_own), default=0)
        table.body += head[:end]
        return head[end:]
    # With players down, a row that names each round's finisher is one more column.
    if len(head[0]) > 1 and (means(labels[0], "finisher") or mentions(labels[0], "finished")):
        rows = [table.header, *table.body]
        column = max(map(max, rows)) + 1
        for index, cell in head[0].items():
            if (at := index - min(head[0])) < len(rows):
                rows[at][column] = cell
        return head[1:]
    return head
