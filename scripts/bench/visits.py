"""Times page loads: how soon a page can be used, and how soon its Python answers.

A figure "over stock" is our site's time divided by that of unmodified Pyodide.
"""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from playwright.sync_api import Browser, Page

from scripts.paths import ROOT
from skyjo import load_game
from skyjo.formats import link

from . import probes
from .figures import interleaved, show, show_ratio, show_time
from .host import Host
from .slowing import SlowLink, slow_processor

# What to tap, and where its answer appears.
_DIGIT = [".number-keys .key", ".verdict-line"]
_SIGN = [".number-keys [data-key=sign]", ".verdict-line"]
_MOVE = [".stage [data-testid=move]:not([data-place=discard-pile])", "[data-testid=prompt]"]
_SETTLING_SECONDS = 1  # opening and closing tabs keeps both cores busy for a moment


@contextlib.contextmanager
def new_phone(browser: Browser) -> Iterator[Page]:
    """A new profile, with nothing cached."""
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        context.set_default_timeout(180_000)
        yield context.new_page()


def time_of(page: Page, mark: str) -> float:
    """Waits for a mark: "usable" (first screen), "ready" (Python) or "offline" (copy made)."""
    return float(page.evaluate(probes.AWAIT_MARK, f"skyjo:{mark}"))


@dataclass(frozen=True)
class Visits:
    browser: Browser
    ours: Host
    stock: Host
    is_slow: bool
    """Throttle the connection and the processor."""

    def report_starts(self, first_runs: int, later_runs: int) -> None:
        pair = ((self.ours, "calculator/"), (self.stock, ""))
        samples = interleaved(first_runs, *(partial(self.first_visit, *site) for site in pair))
        # Over a slow connection, a first visit depends on the download's size alone.
        show_ratio("ready, first visit, over stock", samples, None if self.is_slow else 0.40)
        samples = interleaved(later_runs, *(partial(self.later_visit, *site) for site in pair))
        show_ratio("ready, later visit, over stock", samples, 0.25)

    def check_slowing(self) -> None:
        with new_phone(self.browser) as page:
            page.goto(f"{self.stock.url}404.html")
            at_full_speed = page.evaluate(probes.TIME_SPIN_IN_WORKER)
            with self.slowed():
                factor = page.evaluate(probes.TIME_SPIN_IN_WORKER) / at_full_speed
        show("a loop in a worker is slowed by", f"{factor:.1f}", factor > 2, "it reaches workers")

    @contextlib.contextmanager
    def slowed(self) -> Iterator[None]:
        time.sleep(_SETTLING_SECONDS)
        self.ours.link = self.stock.link = SlowLink() if self.is_slow else None
        with slow_processor(self.browser) if self.is_slow else contextlib.nullcontext():
            yield
        self.ours.link = self.stock.link = None

    def first_visit(self, host: Host, path: str) -> float:
        with new_phone(self.browser) as page, self.slowed():
            page.goto(host.url + path, wait_until="commit")
            return time_of(page, "ready")

    @contextlib.contextmanager
    def returning(self, host: Host, path: str) -> Iterator[Page]:
        """A new tab, on a phone that has started Python once and has its offline copy."""
        with new_phone(self.browser) as earlier:
            earlier.goto(host.url + path)
            time_of(earlier, "offline")
            page = earlier.context.new_page()
            earlier.close()
            yield page

    def later_visit(self, host: Host, path: str) -> float:
        with self.returning(host, path) as page, self.slowed():
            page.goto(host.url + path, wait_until="commit")
            return time_of(page, "ready")

    def first_paint(self, host: Host, path: str, mark: str | None = None) -> float:
        """When a first visit is painted and shows the element that sets this mark, if any."""
        with new_phone(self.browser) as page, self.slowed():
            page.add_init_script(probes.MARK_FIRST_TOTAL)
            page.goto(host.url + path, wait_until="commit")
            # An element is laid out some time before it reaches the screen.
            painted = float(page.evaluate(probes.AWAIT_MARK, "first-contentful-paint"))
            return max(time_of(page, mark), painted) if mark else painted

    def report_sent_link(self, runs: int) -> None:
        game = load_game(ROOT / "docs/assets/examples/emma-lucas.json")
        sent = partial(self.first_paint, self.ours, f"calculator/#game={link.pack(game)}", "total")
        samples = interleaved(runs, sent, partial(self.first_paint, self.ours, ""))
        show_ratio("a sent link's totals, over the home page's first paint", samples, 2)

    def report_taps(self, runs: int) -> None:
        with self.returning(self.ours, "calculator/") as page:
            page.goto(f"{self.ours.url}rules/scoring/")
            page.evaluate(probes.TIME_TAP, _DIGIT)
            with self.slowed():
                show_time("a widget's later answer", _taps(page, _SIGN, runs), 100)
            page.goto(f"{self.ours.url}practice/")
            with self.slowed():
                show_time("a practice move", _taps(page, _MOVE, runs), 100)


def _taps(page: Page, selectors: list[str], count: int) -> list[float]:
    times: list[float] = []
    control = page.locator(selectors[0])
    while len(times) < count:
        control.or_(page.get_by_test_id("round-over")).first.wait_for()
        if not control.count():
            break
        times.append(float(page.evaluate(probes.TIME_TAP, selectors)))
    return times
