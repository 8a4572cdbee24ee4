"""How the scorekeeper holds up in play: keys, confirming, memory, long and many games."""

from __future__ import annotations

import json
import random
import tracemalloc
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from playwright.sync_api import Browser, Page

from skyjo import DECK, api

from . import probes
from .figures import interleaved, median_and_range, show, show_ratio
from .host import Host
from .visits import new_phone, time_of

_PLAYERS = 8
_MEGABYTE = 2**20
_MAX_TYPING_BURSTS = 1000  # so that the run ends if Python never starts


def _game(rounds: int, players: int = _PLAYERS, grids: bool = True) -> dict[str, object]:
    rng = random.Random(rounds)
    deck = [card for card, count in DECK.items() for _ in range(count)]

    def played() -> dict[str, object]:
        cards = iter(rng.sample(deck, len(deck)))
        entries = [
            {"grid": [[next(cards) for _ in range(4)] for _ in range(3)]}
            if grids
            else rng.randrange(30)
            for _ in range(players)
        ]
        return {"finisher": rng.randrange(players), "entries": entries}

    return {
        "format": 1,
        "game": "skyjo",
        "rules": {"rounds": 1000},
        "players": [{"name": f"Player {seat}"} for seat in range(players)],
        "rounds": [played() for _ in range(rounds)],
    }


def _stopped_games(count: int) -> list[dict[str, object]]:
    game = {**_game(8, players=4, grids=False), "stopped": True}
    return [{**game, "id": f"game-{number}"} for number in range(count)]


def _request(call: str, **arguments: object) -> str:
    return json.dumps({"call": call, "language": "en", "with": arguments})


def _import_file(page: Page, content: object, wait_for: str) -> None:
    page.get_by_test_id("import").set_input_files(
        {
            "name": "game.json",
            "mimeType": "application/json",
            "buffer": json.dumps(content).encode(),
        }
    )
    page.locator(wait_for).first.wait_for()


def _peak_kilobytes(request: str) -> list[float]:
    """In CPython, where it can be traced; the wasm heap only grows by large steps."""
    api.answer(request)
    tracemalloc.start()
    api.answer(request)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return [peak / 1000]


@dataclass(frozen=True)
class ScorekeeperBench:
    browser: Browser
    host: Host
    runs: int

    def report(self) -> None:
        for measure in (
            self.reopening,
            self.confirming,
            self.heap,
            self.long_games,
            self.many_games,
        ):
            with ExitStack() as cleanup:
                measure(cleanup)

    def open(self, cleanup: ExitStack) -> Page:
        page = cleanup.enter_context(new_phone(self.browser))
        page.goto(f"{self.host.url}en/calculator/")
        time_of(page, "offline")
        return page

    def reopening(self, cleanup: ExitStack) -> None:
        page = self.open(cleanup)
        _import_file(page, _game(18), wait_for=".player-list")
        page.add_init_script(probes.WATCH_LONG_TASKS)
        totals_shown, python_ready, long_tasks, keys = [], [], 0, 0
        for _ in range(self.runs):
            page.reload(wait_until="commit")
            totals_shown.append(time_of(page, "usable"))
            assert page.locator(".sheet tbody tr").count() == 18
            for _ in range(_MAX_TYPING_BURSTS):
                if page.evaluate("performance.getEntriesByName('skyjo:ready').length"):
                    break
                page.keyboard.type("12", delay=30)
                page.keyboard.press("ArrowRight", delay=30)
                keys += 3
            python_ready.append(time_of(page, "ready"))
            long_tasks += page.evaluate(probes.LONG_TASKS_SINCE_FIRST_KEY)
        is_first = all(map(float.__lt__, totals_shown, python_ready))
        figure = f"{median_and_range(totals_shown)} ms, Python at {median_and_range(python_ready)}"
        show("a reopened game shows its totals at", figure, is_first, "before Python")
        show(
            f"long tasks in {keys} keys while Python starts",
            str(long_tasks),
            keys > 0 and not long_tasks,
            "none",
        )

    def confirming(self, cleanup: ExitStack) -> None:
        def confirm(page: Page, rounds: int) -> float:
            # The star marks the finisher.
            page.keyboard.type("9*" + "5\n" * (_PLAYERS - 2) + "5")
            page.wait_for_timeout(300)  # the players read the preview
            taken = float(page.evaluate(probes.TIME_CONFIRM))
            page.keyboard.press("Control+z")
            page.locator("tbody tr").nth(rounds).wait_for(state="detached")
            return taken

        page_by_rounds = {rounds: self.open(cleanup) for rounds in (17, 0)}
        for rounds, page in page_by_rounds.items():
            _import_file(page, _game(rounds), wait_for=".player-list")
        timed = (partial(confirm, page, rounds) for rounds, page in page_by_rounds.items())
        show_ratio(
            "confirming round 18 of a game of grids ÷ round 1",
            interleaved(3 * self.runs, *timed),
            limit=2,
        )

    def heap(self, cleanup: ExitStack) -> None:
        self.host.worker_preamble = probes.WATCH_MEMORY
        page = cleanup.enter_context(self.browser.new_context(service_workers="block")).new_page()
        page.goto(f"{self.host.url}en/calculator/")
        page.evaluate(probes.START_WORKER)
        self.host.worker_preamble = ""
        game, sizes = _game(18), []
        for _ in range(4):
            edits = [{"type": "rename", "seat": 0, "name": f"Name {n}"} for n in range(250)]
            page.evaluate(
                "(all) => askAll(all)", [_request("edit", game=game, edit=e) for e in edits]
            )
            sizes.append(
                max(w.evaluate("self.memory?.buffer.byteLength ?? 0") for w in page.workers)
            )
        figure = ", ".join(f"{size / _MEGABYTE:.1f}" for size in sizes) + " MB"
        holds = 0 < sizes[0] == sizes[-1] <= 32 * _MEGABYTE
        show("wasm heap after 250, 500, 750 and 1,000 edits", figure, holds, "≤ 32, not growing")

    def long_games(self, cleanup: ExitStack) -> None:
        page = self.open(cleanup)
        page.evaluate(probes.START_WORKER)
        requests = [_request("score", game=_game(rounds)) for rounds in (1000, 100)]
        timed = (partial(page.evaluate, probes.TIME_CALL, request) for request in requests)
        show_ratio("scoring 1,000 rounds ÷ 100, time", interleaved(self.runs, *timed), limit=12)
        large, small = map(_peak_kilobytes, requests)
        show_ratio("scoring 1,000 rounds ÷ 100, memory", [large, small], limit=12, unit="kB")

    def many_games(self, cleanup: ExitStack) -> None:
        page_by_count = {count: self.open(cleanup) for count in (5000, 500, 0)}
        for count in (5000, 500):
            backup = {"format": 1, "games": _stopped_games(count)}
            _import_file(page_by_count[count], backup, wait_for=".panel [role=status]")

        def draw(page: Page, screen: str, selector: str) -> float:
            page.evaluate(probes.TIME_SCREEN, ["new", ".name"])
            return float(page.evaluate(probes.TIME_SCREEN, [screen, selector]))

        def reopen(page: Page, mark: str) -> float:
            page.goto("about:blank")
            page.goto(f"{self.host.url}en/calculator/", wait_until="commit")
            time_of(page, "ready")
            return time_of(page, mark)

        for screen in (("games", ".summary"), ("standings", ".standings")):
            timed = (partial(draw, page_by_count[count], *screen) for count in (5000, 500))
            label = f"the {screen[0]} screen, 5,000 games ÷ 500, time"
            show_ratio(label, interleaved(self.runs, *timed), limit=12)
        scope = {"period": "all", "now": "2026-03-14"}
        large, small = (
            _peak_kilobytes(_request("standings", games=_stopped_games(n), scope=scope))
            for n in (5000, 500)
        )
        show_ratio("standings, 5,000 games ÷ 500, memory", [large, small], limit=12, unit="kB")
        for mark in ("usable", "ready"):
            timed = (partial(reopen, page_by_count[count], mark) for count in (5000, 0))
            show_ratio(f"{mark} with 5,000 games ÷ none", interleaved(self.runs, *timed), limit=1.5)
