"""Fixtures for the tests that need a browser."""

import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browsers import DISABLED_FEATURES, launch_chromium

PATIENCE_MS = 30_000  # how long a busy machine may take; no test measures time
expect.set_options(timeout=PATIENCE_MS)

# A test's page lives for seconds, on cores that are all busy. Eager optimization never pays back,
# and neither does collecting its garbage, or handing work to other threads and processes.
_V8_FLAGS = (
    "--liftoff-only --no-turbofan --invocation-count-for-maglev=5000 --single-threaded "
    "--min-semi-space-size=16 --initial-old-space-size=128 --no-incremental-marking"
)
_QUICK_START = [
    f"--js-flags={_V8_FLAGS}",
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # Chromium keeps only the last such list. RenderDocument builds a new frame for each page.
    f"--disable-features={DISABLED_FEATURES},RenderDocument",
]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = launch_chromium(playwright, *_QUICK_START)
    yield launched
    launched.close()


@pytest.fixture
def new_page(browser, request):
    """Opens a page in a new profile: by default a small phone, with no offline copy."""
    # Playwright waits for an animation to end before each tap.
    is_animated = request.node.get_closest_marker("animated")
    defaults = {
        "viewport": {"width": 360, "height": 640},
        "has_touch": True,
        "service_workers": "block",
        "reduced_motion": "no-preference" if is_animated else "reduce",
    }
    contexts = []

    def start(**options):
        contexts.append(browser.new_context(**{**defaults, **options}))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        return contexts[-1].new_page()

    yield start
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def release_python(host):
    """Holds Python back until it is called."""
    held = threading.Event()

    def hold(handler):
        held.wait()
        handler.serve()

    host.faults["answer" if host.answers_calls else ".wasm"] = hold
    yield held.set
    held.set()
