"""Finds and starts Chromium, for the tests and the benchmark."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# Each new profile would otherwise load the address bar's own web pages, which doubles the work.
DISABLED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,OptimizationHints"
_ARGUMENTS = ["--disable-quic", f"--disable-features={DISABLED_FEATURES}"]
# The headless shell has no window to draw, and runs the tests a third faster.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_ADVICE = (
    "Chromium was not found. Install it (on Debian: apt-get install chromium-headless-shell; "
    "elsewhere: .venv/bin/playwright install chromium), or set SKYJO_CHROMIUM to its path."
)


def find_chromium(playwright: Playwright) -> str:
    on_path = next(filter(None, map(shutil.which, _NAMES)), None)
    path = os.environ.get("SKYJO_CHROMIUM") or on_path or playwright.chromium.executable_path
    if not Path(path).is_file():
        raise SystemExit(_ADVICE)
    return path


def launch_chromium(playwright: Playwright, *arguments: str) -> Browser:
    path = find_chromium(playwright)
    return playwright.chromium.launch(executable_path=path, args=[*_ARGUMENTS, *arguments])


if __name__ == "__main__":
    with sync_playwright() as started:
        find_chromium(started)
