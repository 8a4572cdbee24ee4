"""Counts how often the reader misreads simulated games, or asks about them.

PYTHONPATH=calculator python -m scripts.bench.sheets
"""

from __future__ import annotations

import random
from collections import Counter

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


if __name__ == "__main__":
    for table in TABLES:
        errors(2000, table)
