"""The tables that lie one under another, each turned so that its players run across the top."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from ....limits import MIN_PLAYERS
from ..cell import Cell, Row, first_cell
from ..labels import means, mentions, role_of, round_number, row_role, words_of
from ..scores import has_scores, is_name, looks_numeric

_MOST_TITLES = 8  # how far above its scores a header may stand


@dataclass
class Block:
    """A table with its players across the top. It may hold several games."""

    titles: list[Row]
    header: Row
    body: list[Row]
    is_minor: bool = False
    """It looks like a summary or a list of facts, and is a game only if nothing else is."""
    gaps: set[int] | None = None
    """The rows of `body` that follow a blank one, if their line numbers do not tell."""
    below: list[Row] = field(default_factory=list)


def stacked(rows: Sequence[Row]) -> list[Block]:
    """The tables of a region, from the top down."""
    blocks: list[Block] = []
    head: list[Row] = []
    upright: Block | None = None
    for holds_scores, group in groupby(_without_ranks(rows), _holds_scores):
        if not holds_scores:
            head += group
            continue
        for body in _split_at_players(list(group)):
            at = _header_index(head, body, is_first=upright is None)
            is_turned = _is_turned(head, at, body, follows_upright=upright is not None)
            if not is_turned and upright and (at is None or _goes_on(upright, head[at], body)):
                upright.body += [*head, *body]
            elif is_turned or (at is not None and any(map(has_scores, body))):
                end = _heading_index(head, body) if is_turned else at
                assert end is not None
                titles = _after_tail(head[:end], blocks)
                if is_turned:
                    blocks.append(_turned(titles, [*head[end:], *body]))
                else:
                    blocks.append(Block(titles, head[end], [*head[end + 1 :], *body]))
                upright = None if is_turned else blocks[-1]
            else:
                head += body
                continue
            head = []
    if upright:
        upright.body += head
    elif blocks:
        rest = _after_tail(head, blocks)
        blocks[-1].below += rest
    if (
        all(block.is_minor for block in blocks)
        and (at := _header_index(head, [], True)) is not None
    ):
        blocks.append(Block(head[:at], head[at], head[at + 1 :], is_minor=True))  # no round yet
    return blocks


def gaps_in(rows: Sequence[Row]) -> set[int]:
    """The rows that follow a blank line, unless the whole table is spaced out so."""
    gaps = {
        index
        for index, (above, row) in enumerate(pairwise(rows), 1)
        if first_cell(row).line > max(cell.line for cell in above.values()) + 1
    }
    return gaps if len(gaps) * 3 < len(rows) * 2 - 2 else set()


def names_in(cells: Iterable[Cell]) -> list[tuple[str, ...]]:
    return [words_of(cell.text) or (cell.text,) for cell in cells if is_name(cell.text)]


def _is_headed(row: Row) -> bool:
    return len(row) > 1 and role_of(first_cell(row).text) in ("round", "players")


def _holds_scores(row: Row) -> bool:
    numeric = [looks_numeric(cell.text) for cell in row.values()]
    is_heading = _is_headed(row) or (sum(numeric) == 1 and len(names_in(row.values())) > 1)
    return any(numeric[1:]) and not is_heading


def _is_named(row: Row) -> bool:
    return is_name(first_cell(row).text)


def _counts_rounds(row: Row) -> bool:
    """Whether the row is the heading of a turned table: 1, 2, 3…"""
    numbers = [round_number(cell.text, any_word=True) for cell in row.values()]
    return [1, 2] in (numbers[:2], numbers[1:3]) and not _is_named(row)


def _split_at_players(body: list[Row]) -> Iterator[list[Row]]:
    """Among rows that open with names, a new table starts at a heading, a gap or a known name."""
    named = [row for row in body if _is_named(row)]
    if len(named) * 2 <= len(body):
        yield body
        return
    start, gaps = 0, gaps_in(body)
    seen: set[str] = set()
    for index, row in enumerate(body):
        name = first_cell(row).text.casefold()
        is_break = name in seen or (index in gaps and index < len(body) - 1)
        if (seen and _counts_rounds(row)) or (len(seen) >= MIN_PLAYERS and is_break):
            yield body[start:index]
            start, seen = index, set()
        seen |= {name} if _is_named(row) else set()
    yield body[start:]


def _header_index(head: Sequence[Row], body: Sequence[Row], is_first: bool) -> int | None:
    """Of the rows of words above some scores, the one that best names their columns."""
    scored = {c for row in body[:3] for c, cell in row.items() if looks_numeric(cell.text)}
    fits = []
    start = max(len(head) - _MOST_TITLES, 0) if body else 0
    for index, row in enumerate(head[start:], start):
        names = Counter(names_in(cell for c, cell in row.items() if c in scored or not body))
        # Inside a table, a row of words is a remark unless it covers the scores.
        covers = len(names) > 1 and len(names) * 2 >= len(scored) - 1
        is_headed = _is_headed(row) and len(row) > MIN_PLAYERS
        is_aside = row_role(first_cell(row).text) in ("finisher", "left", "total")
        cover = min(len(names), max(len(scored) - 1, MIN_PLAYERS))  # one column may be the labels'
        is_words = _is_headed(row) or len(names_in(row.values())) > 1
        if is_words if is_first else covers and not is_aside:
            fits.append((cover, -max(names.values(), default=0), is_headed, index))
    return max(fits)[-1] if fits else None


def _goes_on(block: Block, header: Row, body: Sequence[Row]) -> bool:
    """The same names again, over round 4, are a new page of the same game."""
    if [c.text for c in header.values()] != [c.text for c in block.header.values()]:
        return False
    last = next((row for row in reversed(block.body) if has_scores(row)), header)
    before, number = (round_number(first_cell(r).text, any_word=True) for r in (last, body[0]))
    return _is_headed(header) and (number or 0) > 1 and before in (None, (number or 0) - 1)


def _name_likeness(cells: Iterable[Cell]) -> int:
    """Highest for Emma and Lucas; lower for words that are numbered, which may be rounds."""
    names = [cell.text for cell in cells if is_name(cell.text)]
    unnumbered = [name for name in names if not any(map(str.isdigit, name))]
    return (len(names) > 1) + (len(unnumbered) > 1)


def _is_counting(cells: Iterable[Cell]) -> bool:
    """As "Ronde 1", "Ronde 2", in any language. A template's "Player 1" does not count."""
    texts = [cell.text for cell in cells if not mentions(cell.text, "players")]
    numbers = [n for text in texts if (n := round_number(text, any_word=True)) is not None]
    return numbers[:2] == [1, 2]


def _without_ranks(rows: Sequence[Row]) -> Sequence[Row]:
    """Players who run down the side may each have their rank before their name."""
    scored = [list(row.items()) for row in rows if has_scores(row) and not _is_headed(row)]
    is_ranked = [looks_numeric(a.text) and is_name(b.text) for (_, a), (_, b), *_ in scored]
    heading = next((row for row in rows[:5] if _is_counting(row.values())), None)
    if heading is None or sum(is_ranked) < max(len(scored) - 1, MIN_PLAYERS):
        return rows
    ranks = scored[-1][0][0]
    kept = ({column: cell for column, cell in row.items() if column != ranks} for row in rows)
    return [row for row in kept if row]


def _heading_index(head: Sequence[Row], body: Sequence[Row]) -> int:
    """Where a turned table starts in `head`: at its last row, if that heads the scores."""
    if not head or not _is_named(body[0]) or max(head[-1]) <= min(body[0]):
        return len(head)
    return len(head) - (len(head[-1]) > 1 or min(head[-1]) > min(body[0]))


def _is_turned(head: Sequence[Row], at: int | None, body: list[Row], follows_upright: bool) -> bool:
    named = [row for row in body if _is_named(row)]
    if len(named) < MIN_PLAYERS or len(named) * 2 < len(body):
        return False
    if not _is_named(body[-1]) and row_role(first_cell(body[-1]).text) is None:
        return False
    heading = head[_heading_index(head, body) :]
    if follows_upright and not heading and not _counts_rounds(body[0]):
        return False
    if at is None or (heading and role_of(first_cell(heading[0]).text) == "players"):
        return True
    across = [cell for column, cell in head[at].items() if column > min(named[0])]
    if _is_counting(across) != _is_counting(map(first_cell, named)):
        return _is_counting(across)
    return _name_likeness(map(first_cell, named)) > _name_likeness(across)


def _turned(titles: list[Row], rows: Sequence[Row]) -> Block:
    columns: dict[int, Row] = {}
    for index, row in enumerate(rows):
        for column, cell in row.items():
            columns.setdefault(column, {})[index] = cell
    order = sorted(columns)
    header, *body = (columns[column] for column in order)
    across = [] if _is_named(rows[0]) and _holds_scores(rows[0]) else list(rows[0].values())
    is_numbered = any(round_number(cell.text, any_word=True) == 1 for cell in across)
    is_minor = not is_numbered and (sum(map(has_scores, body)) < 2 or len(across) > 1)
    gaps = {index for index, (a, b) in enumerate(pairwise(order[1:]), 1) if b > a + 1}
    return Block(titles, header, body, is_minor, gaps if len(gaps) * 2 < len(body) else set())


def _after_tail(head: list[Row], blocks: Sequence[Block]) -> list[Row]:
    """Gives the last table the rows that still belong to it, and returns the others."""
    if not blocks:
        return head
    block = blocks[-1]
    if block.gaps is None:
        own = [i for i, row in enumerate(head) if _is_table_row(first_cell(row).text)]
        end = max(own, default=-1) + 1
        block.body += head[:end]
        return head[end:]
    # Under a turned table, a row that names each round's finisher is one more column.
    if head and _is_finisher_heading(first_cell(head[0]).text) and len(head[0]) > 1:
        column = max(max(row) for row in (block.header, *block.body)) + 1
        rows = [block.header, *block.body]
        for index, cell in head[0].items():
            if (at := index - min(head[0])) < len(rows):
                rows[at][column] = cell
        return head[1:]
    return head


def _is_finisher_heading(text: str) -> bool:
    return means(text, "finisher") or mentions(text, "finished")


def _is_table_row(text: str) -> bool:
    return text.isdecimal() or role_of(text) in ("total", "start", "left")
