"""How soon a page can be used, and how soon Python answers."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from playwright.sync_api import Browser, Page

from . import probes
from .figures import interleaved, show, show_ratio
from .host import Host
from .slowing import SlowLink, slow_processor

_SETTLING_SECONDS = 1  # opening and closing tabs keeps both cores busy for a moment


@contextlib.contextmanager
def new_phone(browser: Browser) -> Iterator[Page]:
    """A new profile, with nothing cached."""
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        context.set_default_timeout(180_000)
        yield context.new_page()


def time_of(page: Page, mark: str) -> float:
    return float(page.evaluate(probes.AWAIT_MARK, f"skyjo:{mark}"))


@dataclass(frozen=True)
class Visits:
    browser: Browser
    ours: Host
    stock: Host
    is_slow: bool

    def report(self, runs: int) -> None:
        pair = ((self.ours, "calculator/"), (self.stock, ""))
        for label, visit, limit in (("first", self.first, 0.40), ("later", self.later, 0.35)):
            samples = interleaved(runs, *(partial(visit, *site) for site in pair))
            # Over a slow connection, a first visit is only a matter of bytes.
            is_bound = self.is_slow and label == "first"
            show_ratio(f"ready, {label} visit, over stock", samples, None if is_bound else limit)
        usable = partial(self.first, self.ours, "calculator/", "usable")
        show_ratio(
            "usable, over a rules page's load", interleaved(runs, usable, self.rules_page), 1.3
        )

    def check_slowing(self) -> None:
        with new_phone(self.browser) as page:
            page.goto(f"{self.stock.url}404.html")
            full = page.evaluate(probes.TIME_SPIN_IN_WORKER)
            with self.slowed():
                factor = page.evaluate(probes.TIME_SPIN_IN_WORKER) / full
        show("a loop in a worker is slowed by", f"{factor:.1f}", factor > 2, "it reaches workers")

    @contextlib.contextmanager
    def slowed(self) -> Iterator[None]:
        time.sleep(_SETTLING_SECONDS)
        self.ours.link = self.stock.link = SlowLink() if self.is_slow else None
        with slow_processor(self.browser) if self.is_slow else contextlib.nullcontext():
            yield
        self.ours.link = self.stock.link = None

    def first(self, host: Host, path: str, mark: str = "ready") -> float:
        with new_phone(self.browser) as page, self.slowed():
            page.goto(host.url + path, wait_until="commit")
            return time_of(page, mark)

    def later(self, host: Host, path: str) -> float:
        with new_phone(self.browser) as earlier:
            earlier.goto(host.url + path)
            time_of(earlier, "offline")
            page = earlier.context.new_page()
            earlier.close()
            with self.slowed():
                page.goto(host.url + path, wait_until="commit")
                return time_of(page, "ready")

    def rules_page(self) -> float:
        with new_phone(self.browser) as page, self.slowed():
            page.goto(f"{self.ours.url}rules/scoring/")
            return float(page.evaluate(probes.LOAD_TIME))
