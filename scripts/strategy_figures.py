"""Plays the games behind the strategy page, and writes their statistics as JSON.

    python -m scripts.strategy_figures

It takes a few minutes, and always writes the same file.
"""

from __future__ import annotations

import hashlib
import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypedDict

from scripts.paths import ROOT
from skyjo.play import STRATEGIES, View, play_game, simulate
from skyjo.play.deck import subseed
from skyjo.play.odds import lead

FILE = ROOT / "docs/assets/strategy.json"
SEED = 1
GAMES = 2000
BEST_GAMES = 500
"""The "best" strategy is twenty times slower, and wins by enough to need fewer games."""
SAMPLE_GAMES = 4
USUAL = "keep-3"
"""The strategy that the others are measured against: it keeps drawn cards of 3 or less."""
RIVALS = 3
MATCHES = (*((name, USUAL) for name in STRATEGIES), (USUAL, "keep-5"))
TABLE_SIZES = (2, 3, 4, 6, 8)
LEADS = (0, 5, 10, 15)
"""Rounds are grouped by the lead of the player who ends them: below 0, then from each of these."""


class Match(TypedDict):
    """One player against three rivals. `points` is that player's average round."""

    strategy: str
    rivals: str
    games: int
    win_share: float
    points: float


class TableSize(TypedDict):
    """Games between players of the `keep-3` strategy, for one number of players."""

    players: int
    games: int
    games_by_rounds: dict[str, int]
    finished: list[int]
    """How many rounds were ended with a lead in each range of LEADS."""
    doubled: list[int]
    """In how many of those the finisher's score was doubled."""


class Figures(TypedDict):
    seed: int
    fingerprint: str
    leads: list[int]
    matches: list[Match]
    tables: list[TableSize]


def play_match(names: tuple[str, str], limit: int) -> Match:
    name, rivals = names
    games = min(limit, BEST_GAMES if name == "best" else GAMES)
    result = simulate([STRATEGIES[name], *[STRATEGIES[rivals]] * RIVALS], games, SEED)
    share, points = round(result.win_shares[0], 6), round(result.average_rounds[0], 2)
    return Match(strategy=name, rivals=rivals, games=games, win_share=share, points=points)


def play_table(players: int, games: int) -> TableSize:
    bands: list[int] = []

    def record_lead_and_play(view: View) -> str:
        # True once a round: at the start of the turn after the finisher's.
        if view.drawn is None and view.finisher == (view.seat - 1) % players:
            # `lead` takes a value for the last hidden card. The finisher has none, so 0 will do.
            bands.append(bisect_right(LEADS, lead(view._replace(seat=view.finisher), 0)))
        return STRATEGIES[USUAL](view)

    reports = [
        play_game([record_lead_and_play] * players, subseed(SEED, game)) for game in range(games)
    ]
    rounds = [played for report in reports for played in report.rounds]
    doubled = [band for band, it in zip(bands, rounds, strict=True) if it.doubled is not None]
    lengths = Counter(len(report.rounds) for report in reports)
    return TableSize(
        players=players,
        games=games,
        games_by_rounds={str(length): count for length, count in sorted(lengths.items())},
        finished=[bands.count(band) for band in range(len(LEADS) + 1)],
        doubled=[doubled.count(band) for band in range(len(LEADS) + 1)],
    )


def measure(
    games: int, map_runs: Callable[..., Iterator[Any]] = map
) -> tuple[list[Match], list[TableSize]]:
    matches = map_runs(play_match, MATCHES, [games] * len(MATCHES))
    tables = map_runs(play_table, TABLE_SIZES, [games] * len(TABLE_SIZES))
    return list(matches), list(tables)


def fingerprint() -> str:
    """A hash of the settings and of a few games of each simulation, to detect a stale file."""
    sample = [SEED, GAMES, BEST_GAMES, LEADS, measure(SAMPLE_GAMES)]
    return hashlib.sha256(json.dumps(sample).encode()).hexdigest()[:16]


def main() -> None:
    with ProcessPoolExecutor() as pool:
        matches, tables = measure(GAMES, pool.map)
    figures = Figures(
        seed=SEED, fingerprint=fingerprint(), leads=list(LEADS), matches=matches, tables=tables
    )
    FILE.write_text(json.dumps(figures, indent=2) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
