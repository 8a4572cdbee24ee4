"""The time from a keystroke in the search to its results."""

from __future__ import annotations

import json
from pathlib import Path

from playwright.sync_api import Browser

from .figures import median_and_range, show
from .host import Host
from .visits import new_phone

MOST_MILLISECONDS = 50
_QUESTIONS = 12
# From the key to its results, laid out. The results come in a microtask.
_TYPE = """async (questions) => {
  const [dialog, times] = [document.querySelector("dialog.search"), []];
  const input = dialog.querySelector("input");
  for (const question of questions) {
    for (let length = 1; length <= question.length; length++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      const shown = new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(dialog, { childList: true, subtree: true });
      });
      input.value = question.slice(0, length);
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await shown;
      dialog.getBoundingClientRect();
      times.push(performance.now() - start);
    }
  }
  return times;
}"""


def report_search(browser: Browser, host: Host, site: Path) -> None:
    """Types each language's longest questions, a key at a time."""
    print("Search")
    for index in sorted(site.glob("**/search.json")):
        root = index.relative_to(site).as_posix().removesuffix(index.name)
        titles = [it["title"] for it in json.loads(index.read_bytes())["entries"]]
        with new_phone(browser) as page:
            page.goto(host.url + root)
            page.locator("[data-search-open]").click()
            page.locator("dialog.search input").fill("skyjo")
            page.locator("dialog.search ol a").first.wait_for()
            times = sorted(page.evaluate(_TYPE, sorted(titles, key=len)[-_QUESTIONS:]))
        p99 = times[len(times) * 99 // 100]
        figure = f"{median_and_range(times, 1)} ms, 99% within {p99:.0f}"
        show(f"a key, at /{root}", figure, p99 <= MOST_MILLISECONDS, f"≤ {MOST_MILLISECONDS}")
