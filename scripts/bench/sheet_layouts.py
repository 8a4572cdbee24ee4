"""Writes a played game as a sheet, in each of the layouts that the reader knows."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

from skyjo import Report
from skyjo.play import STRATEGIES
from skyjo.play.simulation import play_game

NAMES = ("Emma", "Lucas", "Chloé", "Nathan", "Oma", "Jean-Noël")
Scores = list[list[int]]
"""A list for each round, with each player's score after doubling."""


# Groups of computer players, as names of strategies.
TABLES = {
    "fair players": ["keep-3", "keep-4", "keep-5"],
    "good and poor players": [name for name in STRATEGIES if name != "best"],  # "best" is slow
}


def played_game(seed: int, table: str = "fair players") -> Report:
    """A whole game of 2 to 6 players, each with a strategy drawn from `TABLES[table]`."""
    rng = random.Random(seed)
    strategy_names = TABLES[table]
    seats = [STRATEGIES[rng.choice(strategy_names)] for _ in range(rng.randint(2, len(NAMES)))]
    return play_game(seats, seed)


def played_scores(seed: int, table: str = "fair players") -> Scores:
    return [[score or 0 for score in played.scores] for played in played_game(seed, table).rounds]


def running(scores: Scores) -> Scores:
    """The running totals after each round."""
    return _transposed([list(accumulate(own)) for own in _transposed(scores)])


def _transposed(scores: Scores) -> Scores:
    return [list(own) for own in zip(*scores, strict=True)]


def _names(scores: Scores) -> Sequence[str]:
    return NAMES[: len(scores[0])]


def _text(rows: Iterable[Iterable[object]], separator: str = ";") -> str:
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def bare(scores: Scores) -> str:
    """A row of names, then the rows of numbers, with no labels."""
    return _text([_names(scores), *scores])


def _numbered(rows: Iterable[Iterable[object]], names: Iterable[str]) -> str:
    return _text([["Runde", *names], *([n, *row] for n, row in enumerate(rows, 1))])


def _with_total(rows: Scores, totals: list[int]) -> str:
    return _numbered(rows, _names(rows)) + _text([["Summe", *totals]])


def _paired(scores: Scores) -> list[list[tuple[int, int]]]:
    return [list(zip(*rows, strict=True)) for rows in zip(scores, running(scores), strict=True)]


def _by_player(scores: Scores) -> Iterable[tuple[str, list[int]]]:
    return zip(_names(scores), _transposed(scores), strict=True)


def _named(scores: Scores) -> list[list[tuple[str, int]]]:
    return [list(zip(_names(scores), row, strict=True)) for row in scores]


LAYOUTS: dict[str, Callable[[Scores], str]] = {
    "bare": bare,
    "numbered, with a total": lambda s: _with_total(s, running(s)[-1]),
    "unlabelled total": lambda s: bare([*s, running(s)[-1]] if len(s) > 1 else s),
    "running totals": lambda s: bare(running(s)),
    "running totals, repeated": lambda s: _with_total(running(s), running(s)[-1]),
    "subtotals": lambda s: bare(
        [s[0], *(row for pair in zip(s[1:], running(s)[1:], strict=True) for row in pair)]
    ),
    "score and total in a cell": lambda s: _text(
        [_names(s), *([f"{score} ({total})" for score, total in row] for row in _paired(s))]
    ),
    "a total beside each player": lambda s: _text(
        [
            [heading for name in _names(s) for heading in (name, f"Total {name}")],
            *([number for pair in row for number in pair] for row in _paired(s)),
        ]
    ),
    "computed columns": lambda s: _text(
        [
            ["Round", *_names(s), "Lowest", "Sum"],
            *([n, *r, min(r), sum(r)] for n, r in enumerate(s, 1)),
        ]
    ),
    "template": lambda s: _text(
        [["Round", *_names(s), "Player 8"], *([n, *r, 0] for n, r in enumerate(s, 1)), [len(s) + 1]]
    ),
    "players down": lambda s: _text(
        [["Name", *range(1, len(s) + 1)], *([name, *own] for name, own in _by_player(s))]
    ),
    "one row a score": lambda s: _text(
        [["Round", "Player", "Score"], *([n, *e] for n, r in enumerate(_named(s), 1) for e in r)]
    ),
    "note": lambda s: _text(([f"{name}:", *own] for name, own in _by_player(s)), " "),
    "note with sums": lambda s: "".join(
        f"{name} {'+'.join(map(str, own)).replace('+-', '-')} = {sum(own)}\n"
        for name, own in _by_player(s)
    ),
    "chat": lambda s: _text(([f"{name} {n}" for name, n in row] for row in _named(s)), ", "),
    "one score a line": lambda s: _text((pair for row in _named(s) for pair in row), " "),
    "spaces": lambda s: _text(([f"{c:>9}" for c in row] for row in [_names(s), *s]), " "),
    "slashes": lambda s: _text([_names(s), *s], " / "),
    "lists": lambda s: _text(([name, *own, ""] for name, own in _by_player(s)), "\n"),
    "Markdown": lambda s: _text(
        (["", *row, ""] for row in [_names(s), ["---"] * len(s[0]), *s]), " | "
    ),
}
