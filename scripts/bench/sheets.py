"""Measures the sheet reader: how often it mistakes running totals, and how it scales.

PYTHONPATH=calculator python -m scripts.bench.sheets [--games 2000]

With `--games 0` it measures only how it scales.
"""

from __future__ import annotations

import argparse
import cProfile
import random
import time
import tracemalloc
from collections import Counter
from functools import partial

from skyjo import InputError, read_all, score_game
from skyjo.problems import QUESTION

from .sheet_layouts import LAYOUTS, TABLES, Scores, bare, played_scores


def outcome(sheet: str, scores: Scores) -> str:
    """One of "right", which every round must be, "asked", "refused" and "wrong"."""
    try:
        games = [reading.game for reading in read_all(sheet)]
    except InputError as error:
        return "asked" if error.code == QUESTION else "refused"
    # A game that ends in its first round is written just as its result is.
    found = [
        [list(game.result)] if game.result else [list(r.scores) for r in score_game(game).rounds]
        for game in games
    ]
    return "right" if found == [scores] else "wrong"


def unfinished(scores: Scores, seed: int) -> Scores:
    """The game as it stood after two rounds or more, before its last."""
    return scores[: random.Random(seed).randint(2, len(scores) - 1)]


def errors(count: int, table: str) -> None:
    """Prints how often simulated games are misread, written as scores and as running totals."""
    games: dict[str, list[Scores]] = {"finished": [], "unfinished": []}
    seed = 0
    while len(games["unfinished"]) < count:
        scores = played_scores(seed := seed + 1, table)
        games["finished"].append(scores)
        games["unfinished"] += [unfinished(scores, seed)] if len(scores) > 2 else []
    for state, played in games.items():
        for kind, write in (("round scores", bare), ("running totals", LAYOUTS["running totals"])):
            counts = Counter(outcome(write(scores), scores) for scores in played[:count])
            print(f"{table}, {state}, {kind}: {dict(sorted(counts.items()))}")


def _cost(sheet: str, is_long: bool) -> dict[str, float]:
    """The count of function calls stays the same on a busy machine, where the time does not."""
    read, seconds = partial(read_all, sheet, target=9999 if is_long else None), []
    for _ in range(5):
        start = time.process_time()
        read()
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    read()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    with cProfile.Profile() as profile:
        read()
    calls = sum(entry.callcount for entry in profile.getstats())
    return {"time": min(seconds), "calls": calls, "memory": peak}


def scaling() -> None:
    """Prints how the cost of reading grows when a sheet is ten times as long."""
    chance = random.Random(1)
    scores = [[chance.randint(-9, 24) for _ in range(4)] for _ in range(1000)]
    totals = [[100 + row[0] % 20, *(50 + score for score in row[1:])] for row in scores[:500]]
    names = ("bare", "computed columns", "one row a score", "chat", "one score a line", "note")
    cases = [*((name, LAYOUTS[name], scores) for name in names), ("results", bare, totals)]
    for name, write, rows in cases:
        small, large = (_cost(write(r), rows is scores) for r in (rows[: len(rows) // 10], rows))
        ratios = ", ".join(f"{what} × {large[what] / small[what]:.1f}" for what in small)
        print(f"{name}, ten times the cells: {ratios}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    for table in TABLES if parser.parse_args().games else ():
        errors(parser.parse_args().games, table)
    scaling()


if __name__ == "__main__":
    main()
