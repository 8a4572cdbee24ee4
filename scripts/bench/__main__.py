"""Prints every figure as a median, with its lowest and highest sample."""

from __future__ import annotations

import argparse
import os
import platform
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.browsers import launch_chromium

from .baseline import write_baseline
from .figures import show
from .growth import report_growth
from .host import Host
from .scorekeeper import ScorekeeperBench
from .search import report_search
from .sizes import BUDGETS, KILOBYTE, sizes
from .slowing import BITS_PER_SECOND, CPU_SLOWDOWN, ROUND_TRIP_SECONDS
from .visits import Visits

PARTS = ("growth", "sizes", "starts", "play", "search", "slow")
RUNS, SLOW_RUNS = 5, 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--runs", type=int, default=RUNS)
    options = parser.parse_args()

    if "growth" in options.only:
        report_growth(options.runs)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = launch_chromium(playwright)
        print(f"Chromium {browser.version}, {platform.machine()}, {os.cpu_count()} cores")
        ours, stock = Host(options.site), Host(write_baseline(Path(scratch)))
        fast = Visits(browser, ours, stock, is_slow=False)
        for site in ((ours, "calculator/"), (stock, "")):
            fast.later_visit(*site)  # so that the servers have gzipped everything once

        if "sizes" in options.only:
            print("Sizes, gzipped")
            for label, size in sizes(options.site).items():
                limit = f"≤ {BUDGETS[label] // KILOBYTE}"
                show(label, f"{size / KILOBYTE:.0f} kB", size <= BUDGETS[label], limit)
        if "starts" in options.only:
            print("At full speed")
            fast.report_starts(options.runs, options.runs)
        if "play" in options.only:
            print("In play")
            ScorekeeperBench(browser, ours, options.runs).report()
        if "search" in options.only:
            report_search(browser, ours, options.site)
        if "slow" in options.only and os.name != "posix":
            print("Slowing the processor needs Linux or macOS; that part is not measured.")
        elif "slow" in options.only:
            link = f"{BITS_PER_SECOND / 1e6} Mbit/s, {ROUND_TRIP_SECONDS * 1000:.0f} ms a request"
            print(f"With a processor {CPU_SLOWDOWN} times slower, at {link}")
            slow = Visits(browser, ours, stock, is_slow=True)
            slow.check_slowing()
            slow.report_starts(1, SLOW_RUNS)
            slow.report_sent_link(options.runs)
            slow.report_taps(3 * options.runs)


if __name__ == "__main__":
    main()
