"""Cuts a tab between columns, wherever another table starts beside the last."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from ....limits import MIN_PLAYERS
from ..cell import Cell, Row
from ..labels import mentions, role_of, round_number, words_of
from ..scores import has_scores, is_name, looks_numeric
from .blocks import names_in


def side_by_side(rows: Sequence[Row]) -> list[list[Row]]:
    """The tab, cut between columns wherever another table starts."""
    cuts = sorted({*_cuts_at_empty_columns(rows), *_cuts_at_repeated_names(rows)})
    regions: list[list[Row]] = [[] for _ in range(len(cuts) + 1)]
    for row in rows:
        for region, cells in groupby(row.items(), lambda item: bisect_right(cuts, item[0])):
            regions[region].append(dict(cells))
    return [region for region in regions if region]


@dataclass
class _Strip:
    """Neighbouring columns, and what their cells tell."""

    start: int
    columns: list[list[Cell]]

    def __post_init__(self) -> None:
        cells = [cell for column in self.columns for cell in column]
        self.names = {n for n in names_in(cells) if not mentions(" ".join(n), "computed")}
        self.lines = {cell.line for cell in cells if looks_numeric(cell.text)}
        self.scored = sum(any(looks_numeric(c.text) for c in column) for column in self.columns)

    def has_own_labels(self) -> bool:
        texts = [cell.text for cell in self.columns[0]]
        numbers = [n for text in texts if (n := round_number(text, any_word=True)) is not None]
        is_headed = any(role_of(text) in ("round", "players") for text in texts[:3])
        return is_headed or numbers[:3] == [1, 2, 3] or not any(map(looks_numeric, texts))


def _cuts_at_empty_columns(rows: Sequence[Row]) -> Iterator[int]:
    columns: dict[int, list[Cell]] = {}
    for row in rows:
        for column, cell in row.items() if len(row) > 1 else ():
            columns.setdefault(column, []).append(cell)
    runs = groupby(enumerate(sorted(columns)), lambda item: item[1] - item[0])
    strips = [[column for _, column in run] for _, run in runs]
    names: set[tuple[str, ...]] = set()
    lines: set[int] = set()
    scored = 0
    for strip in (_Strip(run[0], [columns[column] for column in run]) for run in strips):
        if min(scored, len(names), len(strip.columns)) >= MIN_PLAYERS and strip.lines:
            is_other_height = bool(strip.names) and strip.lines != lines
            if len(strip.names & names) > 1 or strip.has_own_labels() or is_other_height:
                yield strip.start
                names, lines, scored = set(), set(), 0
        names |= strip.names
        lines |= strip.lines
        scored += strip.scored


def _cuts_at_repeated_names(rows: Sequence[Row]) -> Iterator[int]:
    """Tables may touch: Emma, Lucas, Emma, Lucas."""
    top = next((row for row in rows if len(set(names_in(row.values()))) > 1), {})
    named = [(column, words_of(cell.text)) for column, cell in top.items() if is_name(cell.text)]
    opening = [name for _, name in named[:2]]
    for (column, name), (_, following) in pairwise(named[2:] if not has_scores(top) else []):
        if [name, following] == opening and name != following:
            has_label = column - 1 in top and not is_name(top[column - 1].text)
            yield column - (has_label and role_of(top[column - 1].text) in ("round", None))
