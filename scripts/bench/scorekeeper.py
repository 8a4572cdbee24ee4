"""How the scorekeeper holds up: while Python starts, in a long game, and with many games."""

from __future__ import annotations

import json
import random
import time
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from playwright.sync_api import Browser, Page

from . import probes
from .figures import interleaved, median_and_range, show, show_ratio
from .host import Host
from .visits import new_phone, time_of

_PLAYERS = 4
_MAX_TYPING_BURSTS = 1000  # so that the run ends if Python never starts
_chance = random.Random(1)


def _scores() -> list[int]:
    return [_chance.randrange(40) for _ in range(_PLAYERS)]


def _game(rounds: int, **keys: object) -> dict[str, object]:
    return {
        "format": 1,
        "game": "skyjo",
        "rules": {"rounds": 1000},
        "players": [{"name": f"Player {seat}"} for seat in range(_PLAYERS)],
        "rounds": [{"finisher": 0, "entries": _scores()} for _ in range(rounds)],
        **keys,
    }


def _import_file(page: Page, text: str, wait_for: str) -> None:
    page.get_by_test_id("import").set_input_files(
        {"name": "scores", "mimeType": "text/plain", "buffer": text.encode()}
    )
    page.locator(wait_for).first.wait_for()


@dataclass(frozen=True)
class ScorekeeperBench:
    browser: Browser
    host: Host
    runs: int

    def report(self) -> None:
        for measure in (self.reopening, self.long_games, self.many_games):
            with ExitStack() as cleanup:
                measure(cleanup)

    def open(self, cleanup: ExitStack, content: object, wait_for: str) -> Page:
        page = cleanup.enter_context(new_phone(self.browser))
        page.goto(f"{self.host.url}en/calculator/")
        time_of(page, "offline")
        _import_file(page, json.dumps(content), wait_for)
        return page

    def reopening(self, cleanup: ExitStack) -> None:
        page = self.open(cleanup, _game(18), ".player-list")
        page.add_init_script(probes.WATCH_LONG_TASKS)
        totals_shown, python_ready, long_tasks, keys = [], [], 0, 0
        for _ in range(self.runs):
            page.reload(wait_until="commit")
            totals_shown.append(time_of(page, "usable"))
            for _ in range(_MAX_TYPING_BURSTS):
                if page.evaluate("performance.getEntriesByName('skyjo:ready').length"):
                    break
                page.keyboard.type("12", delay=30)
                page.keyboard.press("ArrowDown", delay=30)
                keys += 3
            python_ready.append(time_of(page, "ready"))
            long_tasks += page.evaluate(probes.LONG_TASKS_SINCE_FIRST_KEY)
        is_first = all(map(float.__lt__, totals_shown, python_ready))
        figure = f"{median_and_range(totals_shown)} ms, Python at {median_and_range(python_ready)}"
        show("a reopened game shows its totals at", figure, is_first, "before Python")
        label = f"long tasks in {keys} keys while Python starts"
        show(label, str(long_tasks), keys > 0 and not long_tasks, "none")

    def long_games(self, cleanup: ExitStack) -> None:
        def play_round(page: Page, is_until_scored: bool) -> float:
            total = page.get_by_test_id("total").first
            before, start = total.inner_text(), time.perf_counter()
            page.keyboard.type("9*" + "5\n" * (_PLAYERS - 1))  # the star marks the finisher
            typed = time.perf_counter()
            total.filter(has_not_text=before).wait_for()
            return ((time.perf_counter() if is_until_scored else typed) - start) * 1000

        pages = [self.open(cleanup, _game(rounds), ".player-list") for rounds in (950, 95)]
        for label, is_until_scored, limit in (("typing", False, 2), ("scoring", True, 12)):
            timed = (partial(play_round, page, is_until_scored) for page in pages)
            show_ratio(
                f"{label} a round, after 950 ÷ after 95", interleaved(self.runs, *timed), limit
            )

    def many_games(self, cleanup: ExitStack) -> None:
        pages = {}
        for size in (5000, 500, 50):
            games = [_game(8, id=f"game-{number}", stopped=True) for number in range(size)]
            pages[size] = self.open(cleanup, {"format": 1, "games": games}, ".panel [role=status]")

        def draw(page: Page, screen: str, selector: str) -> float:
            page.evaluate(probes.TIME_SCREEN, ["new", ".name"])
            return float(page.evaluate(probes.TIME_SCREEN, [screen, selector]))

        def import_sheet(page: Page) -> float:
            rows = [f"{n},{','.join(map(str, _scores()))}" for n in (1, 2)]
            start = time.perf_counter()
            _import_file(page, "\n".join(["Round,A,B,C,D", *rows, "3,90,9*,20,30"]), ".found")
            previewed = (time.perf_counter() - start) * 1000
            page.wait_for_timeout(1000)  # the player looks at the preview
            kept = float(page.evaluate(probes.TIME_TAP, [".import-keep button", ".game"]))
            page.wait_for_timeout(1000)  # and at the result
            return previewed + kept

        def reopen(page: Page) -> float:
            page.goto("about:blank")
            page.goto(f"{self.host.url}en/calculator/", wait_until="commit")
            time_of(page, "ready")
            return time_of(page, "usable")

        for screen in (("games", ".summary"), ("standings", ".standings")):
            samples = interleaved(
                self.runs, *(partial(draw, pages[n], *screen) for n in (5000, 500))
            )
            show_ratio(f"the {screen[0]} screen, 5,000 games ÷ 500", samples, limit=12)
        for label, measure, limit in (
            ("importing a sheet", import_sheet, 3),
            ("usable", reopen, 1.5),
        ):
            samples = interleaved(self.runs, *(partial(measure, pages[n]) for n in (5000, 50)))
            show_ratio(f"{label}, with 5,000 games ÷ 50", samples, limit)
