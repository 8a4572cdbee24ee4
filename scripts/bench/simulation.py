"""How fast `skyjo.play` plays, in this Python."""

from __future__ import annotations

import platform
import time
from statistics import median

from skyjo.play import STRATEGIES, simulate

from .figures import interleaved, median_and_range, show

RUNS = 5
LEAST_RATE = 220  # games a second, between four of the simple `keep-3` strategy


def report_simulation() -> None:
    def rate(name: str, games: int) -> float:
        strategies = [STRATEGIES[name], *[STRATEGIES["keep-3"]] * 3]
        start = time.process_time()
        simulate(strategies, games, seed=1)
        return games / (time.process_time() - start)

    print(f"Simulation, on one core of Python {platform.python_version()}")
    usual, best = interleaved(RUNS, lambda: rate("keep-3", 400), lambda: rate("best", 20))
    holds = median(usual) >= LEAST_RATE
    show(
        "four keep-3 players", f"{median_and_range(usual)} games a second", holds, f"≥ {LEAST_RATE}"
    )
    show("best against three of them", f"{median_and_range(best)} games a second")
