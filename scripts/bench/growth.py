"""How the library's time and memory grow with its input."""

from __future__ import annotations

import random
import string
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from timeit import timeit

from skyjo import Game, InputError, read_all, score_game, standings

from .figures import interleaved, show_ratio
from .sheet_layouts import LAYOUTS

_CHATTER = ("On my way", "See you soon", "Who has the keys?", "Gate 23", "Back in 15 minutes")


def _chat(messages: int) -> str:
    """A year of talk, with three games in it."""
    chance, lines = random.Random(1), []
    for number in range(messages):
        month, day = divmod(number * 12 * 28 // messages, 28)
        stamp = f"{day + 1}/{month + 1}/2026, 20:{number % 60:02} - Mum: "
        lines.append(stamp + chance.choice(_CHATTER))
        if number * 4 % messages == 0 < number:
            lines += [f"{stamp}Emma {score}, Lucas {day}" for score in (42, 25, 35)]
    return "\n".join(lines)


def _junk(lines: int) -> str:
    """Letters and a number, in lines of 50 characters."""
    chance = random.Random(1)
    words = ("".join(chance.choices(string.ascii_lowercase + " " * 4, k=47)) for _ in range(lines))
    return "\n".join(f"{each} {chance.randrange(99)}" for each in words)


def _read(text: str) -> None:
    read_all(text, target=9999)


def _refuse(text: str) -> None:
    with suppress(InputError):
        read_all(text)


def _milliseconds(task: Callable[[], object]) -> float:
    return timeit(task, number=1) * 1000


def _peak_kilobytes(task: Callable[[], object]) -> list[float]:
    tracemalloc.start()
    task()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return [peak / 1000]


def report_growth(runs: int) -> None:
    chance = random.Random(1)
    scores = [[chance.randint(-9, 24) for _ in range(4)] for _ in range(1000)]

    def game(rounds: int, number: int = 0) -> Game:
        return Game(list("ABCD"), scores[:rounds], rules={"rounds": rounds}, id=f"game-{number}")

    # For each, what to time at a size of 1 or of 10.
    tasks: dict[str, Callable[[int], Callable[[], object]]] = {
        "scoring 1,000 rounds": lambda size: partial(score_game, game(100 * size)),
        "standings of 5,000 games": lambda size: partial(
            standings, [game(8, number) for number in range(500 * size)]
        ),
        "a table of 1,000 rounds": lambda size: partial(
            _read, LAYOUTS["bare"](scores[: 100 * size])
        ),
        "a note of 1,000 rounds": lambda size: partial(
            _read, LAYOUTS["chat"](scores[: 100 * size])
        ),
        "a chat of 20,000 messages": lambda size: partial(read_all, _chat(2000 * size)),
        "500 kB of junk": lambda size: partial(_refuse, _junk(1000 * size)),
    }
    print("In CPython, against a tenth of the input")
    for label, make in tasks.items():
        pair = make(10), make(1)
        samples = interleaved(runs, *(partial(_milliseconds, task) for task in pair))
        show_ratio(f"{label}, time", samples, limit=12)
        show_ratio(f"{label}, memory", list(map(_peak_kilobytes, pair)), limit=12, unit="kB")
