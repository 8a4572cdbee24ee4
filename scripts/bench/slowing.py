"""A slow connection and a slow processor.

Chromium's own throttling is set for a page, and its workers escape it. So the connection is
slowed at the server, and the processor by pausing the browser's processes.
"""

from __future__ import annotations

import contextlib
import os
import signal
import threading
import time
from collections.abc import Iterator

from playwright.sync_api import Browser

BITS_PER_SECOND = 1_600_000
ROUND_TRIP_SECONDS = 0.15
CPU_SLOWDOWN = 4
_RUN_SECONDS = 0.002


class SlowLink:
    """One pipe, shared by all of a browser's connections."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._free_at = 0.0

    def carry(self, size: int) -> None:
        with self._lock:
            self._free_at = max(self._free_at, time.monotonic()) + size * 8 / BITS_PER_SECOND
            arrival = self._free_at
        time.sleep(max(0.0, arrival - time.monotonic()))


@contextlib.contextmanager
def slow_processor(browser: Browser) -> Iterator[None]:
    """Lets the pages that are open now, and their workers, run only 1/CPU_SLOWDOWN of the time."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    renderers = [process["id"] for process in processes if process["type"] == "renderer"]
    done = threading.Event()

    def send_signal(signal_number: signal.Signals) -> None:
        for renderer in renderers:
            with contextlib.suppress(ProcessLookupError):
                os.kill(renderer, signal_number)

    def alternate() -> None:
        while not done.wait(_RUN_SECONDS):
            send_signal(signal.SIGSTOP)
            time.sleep(_RUN_SECONDS * (CPU_SLOWDOWN - 1))
            send_signal(signal.SIGCONT)

    thread = threading.Thread(target=alternate)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
