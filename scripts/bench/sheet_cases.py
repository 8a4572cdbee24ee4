"""Scores the sheet reader on inputs whose right results are known.

PYTHONPATH=calculator python -m scripts.bench.sheet_cases tests/fixtures/sheets/imports.json

A case has a `kind`, a `text`, its `players` (one list, or one for each game) and each game's totals
in `games`. It may also give `dates`, and `results` to say whether its games have no rounds.
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from skyjo import Game, InputError, explain, read_all, score_game
from skyjo.problems import QUESTION

VERDICTS = ("right", "asked", "refused", "wrong")


def _totals(game: Game) -> dict[str, int | None]:
    return dict(zip(game.names, score_game(game).totals, strict=True))


def _is_right(games: Sequence[Game], case: dict[str, Any]) -> bool:
    players = case["players"]
    tables = players if isinstance(players[0], list) else [players] * len(case["games"])
    totals = [dict(zip(*pair, strict=True)) for pair in zip(tables, case["games"], strict=True)]
    return (
        list(map(_totals, games)) == totals
        and all(
            (game.result is not None) == case.get("results", bool(game.result)) for game in games
        )
        and case.get("dates") in (None, [game.date for game in games])
    )


def judge(case: dict[str, Any]) -> tuple[str, list[str]]:
    """The verdict, and what the reader gave."""
    try:
        games = [reading.game for reading in read_all(case["text"], needs_dates="dates" in case)]
    except InputError as error:
        return "asked" if error.code == QUESTION else "refused", [explain(error)]
    shown = [f"{_totals(game)}, {len(game.rounds)} rounds, dated {game.date}" for game in games]
    return "right" if _is_right(games, case) else "wrong", shown


def main() -> None:
    counts: Counter[str] = Counter()
    for name in sys.argv[1:]:
        for case in json.loads(Path(name).read_text("utf-8")):
            verdict, said = judge(case)
            counts[verdict] += 1
            if verdict != "right":
                print(f"{verdict.upper()}: {case['kind']}", *said, sep="\n    ")
    print(*(f"{counts[verdict]:4} {verdict}" for verdict in VERDICTS), sep="\n")


if __name__ == "__main__":
    main()
