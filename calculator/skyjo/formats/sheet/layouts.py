"""Turns a block so that each player has a column, whichever way the sheet has them."""

import re
from collections import Counter
from collections.abc import Iterable

from .blocks import Block, names_in, numeric_columns
from .cell import LABEL_COLUMN, Cell, Named, Row, Tab, Table, TableRow, first_cell, joined
from .choices import Asking
from .dates import date_in, is_date, may_be_date
from .labels import game_number, is_figure, means, mentions, round_number, row_role, same_name
from .scores import is_marked, is_name


def as_table(block: Block, tab: Tab, key: str, asking: Asking) -> Table:
    rows = [row.cells for row in block.body if len(row.cells) > 1 and numeric_columns(row.cells)]
    table = Table("sheet", body=[title.as_text() for title in block.titles])
    numeric = numeric_columns(*rows)
    header = _header(block, table, numeric, key, asking)
    titles = {column: cell.text for column, cell in header.items()}
    played = [row for row in rows if not row_role(first_cell(row).text)]
    cells = [(column, cell.text) for row in played for column, cell in row.items()]
    others = {column for column, text in cells if not is_name(text) or may_be_date(text)}
    names = sorted({column for column, _ in cells} - others)
    scores = {at for at in numeric if at not in titles or mentions(titles[at], "score", "total")}
    pairs = [at for at in names if at + 1 in scores]
    if len(pairs) > 1:
        _add_pairs(table, block.body, header, pairs)
    elif (down := _players_down(titles, names, played, key, asking)) is None:
        table.header, table.hidden_columns = header, tab.hidden_columns
        table.body += [_across(row, header) for row in block.body]
    elif len({same_name(row[down].text) for row in played if down in row}) < len(played):
        _add_list(table, block.body, header, down)
    else:
        _add_down(table, block.body, header, down)
    return table


def _header(block: Block, table: Table, numeric: set[int], key: str, asking: Asking) -> Row:
    """One row of headings. What is above it, or in its corner, may be a title."""
    upper, header = [{}, {}, *block.headers][-2:]
    above, below = len(names_in(upper, numeric)), len(names_in(header, numeric))
    parts = ("score", "total", "round", "points", "finished", "aside")
    if above > 1 and all(means(cell.text, *parts) for cell in header.values()):
        return _merged(upper, header)
    is_upper = above > max(below, 1)
    if above == below > 1:
        answer = asking.ask("names", f"{key}:names", joined(upper.values()), "lower", "upper")
        is_upper = answer == "upper"
    title, header = (header, upper) if is_upper else (upper, header)
    corner = first_cell(header) if len(names_in(header, numeric)) > 1 else None
    if corner and (game_number(corner.text) or is_date(corner.text)):
        title, header = title | {-1: corner}, {at: c for at, c in header.items() if c is not corner}
    table.body += [TableRow(title).as_text()] if title else []
    return header


def _merged(names: Row, labels: Row) -> Row:
    """Two rows of headings as one: "Emma" above "Score" and "Total" heads both columns."""
    header, name = names | labels, None
    for column in sorted(header):
        name = names.get(column, name)
        if name and column in labels and is_name(name.text):
            part = "" if means(labels[column].text, "round", "points") else labels[column].text
            header[column] = Cell(f"{name.text} {part}".strip(), name.line)
    return header


def _players_down(
    titles: dict[int, str], names: list[int], rows: list[Row], key: str, asking: Asking
) -> int | None:
    """The column of the players' names, unless they are in the header."""
    if said := [at for at in names if mentions(titles.get(at, ""), "players")]:
        return said[0]
    numeric = numeric_columns(*rows)
    full = [at for at in names if sum(at in row for row in rows) > 1 and at < max(numeric)]
    # One word with different numbers, as in "Kierros 1, Kierros 2", counts the rounds.
    stems = {re.sub(r"\d", "", t) for at, t in titles.items() if at in numeric and is_name(t)}
    if len(stems) < 2 and not any(means(stem, "players") for stem in stems):
        return min(full, key=lambda at: is_figure(titles.get(at, "")), default=None)
    if not full or full[0] > min(titles) or full[0] in titles:
        return None
    # Words both along the top and down the side: either may be the players.
    side = joined(row[full[0]] for row in rows if full[0] in row)
    answer = asking.ask("players", f"{key}:players", side, "across", "down")
    return full[0] if answer == "down" else None


def _across(row: TableRow, header: Row) -> TableRow:
    """A label that has no column of its own pushes its row one cell to the right."""
    cells, first = row.cells, first_cell(row.cells).text
    if len(cells) == 1 and not numeric_columns(cells):
        return row.as_text()
    is_longer = cells.keys() - header.keys() == {len(header)} and names_in(header, {0})
    is_label = row_role(first) or round_number(first)
    is_pushed = is_longer and is_label and len(header) in numeric_columns(cells)
    return row._replace(cells={at - 1: cell for at, cell in cells.items()}) if is_pushed else row


def _add_down(table: Table, body: list[TableRow], header: Row, names: int) -> None:
    players = [row.cells for row in body if names in row.cells and len(row.cells) > 1]
    turned: dict[int, Row] = {}
    for seat, row in enumerate(players):
        for column, cell in row.items():
            label = {LABEL_COLUMN: header[column]} if column in header else {}
            turned.setdefault(column, label)[seat] = cell
    table.header = {seat: name for seat, name in turned.pop(names).items() if seat >= 0}
    # What stands before the names is a rank or a number, or has a label of its own.
    is_ranking = len(turned) == 2 and min(turned) < names < max(turned)
    for column, row in sorted(turned.items()):
        if column > names or row_role(first_cell(row).text) == "total":
            table.body.append(TableRow(row, kind="ranking" if is_ranking else "cells"))
    table.body += [row.as_text() for row in body if row.cells not in players]


def _add_round(table: Table, header: Row, others: Row, scores: Iterable[Named]) -> None:
    """The `others` go to the left of the players' columns."""
    table.header |= {-2 - at: header[at] for at in others if at in header}
    moved = {-2 - at: cell for at, cell in others.items()}
    table.body.append(TableRow(moved | table.place(scores)))


def _named(row: Row, name: int, score: int) -> Named:
    if name not in row:
        raise joined(row.values()).error("sheet-no-player")
    return row[name], row.get(score) or Cell("-", row[name].line)


def _add_pairs(table: Table, body: list[TableRow], header: Row, pairs: list[int]) -> None:
    for row in body:
        scores = [_named(row.cells, at, at + 1) for at in pairs if row.cells.keys() & {at, at + 1}]
        others = {at: c for at, c in row.cells.items() if at not in pairs and at - 1 not in pairs}
        _add_round(table, header, others, scores)


def _add_list(table: Table, body: list[TableRow], header: Row, names: int) -> None:
    """One row a score. Rows that agree on the date, the game and the round make one round."""
    rows = [row.cells for row in body if len(row.cells) > 1]
    titles = {at: header[at].text if at in header else "" for row in rows for at in row}
    dates = {at for at, cell in rows[0].items() if may_be_date(cell.text)}
    keys = dates | {at for at, title in titles.items() if means(title, "round", "game")}
    numeric = [at for at in sorted(numeric_columns(*rows) - keys) if not is_figure(titles[at])]
    points, *others = sorted(numeric or [names], key=lambda at: not mentions(titles[at], "score"))
    if any(row_role(titles[at]) != "total" for at in others):
        raise joined(rows[0].values()).error("sheet-not-understood")
    ticks = [at for at, title in titles.items() if mentions(title, "finished")]
    is_numbered = any(means(title, "round") for title in titles.values())
    rounds: dict[object, tuple[Row, list[Named]]] = {}
    labels, turns = Row(), Counter[object]()
    for row in rows:
        labels = labels | {at: row[at] for at in keys & row.keys()}  # an empty one is as above
        said = tuple(date_in(cell.text) or cell.text for cell in labels.values())
        name, score = _named(row, names, points)
        marks = [row[at].text for at in ticks if at in row]
        is_ticked = name.text in marks or any(means(m, "yes") or is_marked(m) for m in marks)
        # With no number to say which round a score is in, it is in the one under way.
        player = said, same_name(name.text)
        turns[player] = turns[said] = max(turns[player] + 1, 0 if is_numbered else turns[said])
        _, scores = rounds.setdefault((said, turns[player]), (labels, []))
        scores.append((name, Cell(score.text + "*" * is_ticked, score.line)))
    for labels, scores in rounds.values():
        _add_round(table, header, labels, scores)
    table.body += [row.as_text() for row in body if len(row.cells) == 1]
