"""Stand-ins for what no test machine has: an installed app, a share sheet, an old or slow phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.scorekeeper import Scorekeeper
from tests.support.snapshots import put_ahead_of_worker
from tests.support.tables import game_file

# As on iOS: the sheet takes files, and opens only if `refusals` has run out.
INSTALLED = """window.shared = [];
window.refusals = [];
navigator.standalone = true;
navigator.canShare = ({ files }) => files.length > 0;
navigator.share = async ({ files }) => {
  if (refusals.length) throw new DOMException("no", refusals.shift());
  shared.push(...files.map(({ name, type, size }) => [name, type, size > 99]));
  document.title = "shared";
};"""
# Each time that Python looks at the clock to say that it is busy, it loses a second.
SLOW_PYTHON = """const now = performance.now.bind(performance);
performance.now = () => {
  for (const start = now(); now() < self.slowUntil && now() - start < 1000; );
  return now();
};"""


def test_the_installed_app_shares_a_pdf_and_stays_on_its_page(page, host):
    page.add_init_script(INSTALLED)
    page.goto(f"{host.url}en/print/")
    page.locator("a[href$='skyjo-rules-en-a4.pdf']").click()
    expect(page).to_have_title("shared")
    assert page.evaluate("shared") == [["skyjo-rules-en-a4.pdf", "application/pdf", True]]
    assert page.url == f"{host.url}en/print/"


def test_the_installed_app_shares_an_export_whatever_the_sheet_does(unopened):
    page, downloads = unopened.page, []
    page.add_init_script(INSTALLED)
    page.on("download", lambda download: downloads.append(download))
    keeper = unopened.open().load(game_file("AB", ["1* 2"]))
    keeper.menu("share")
    page.evaluate("refusals.push('AbortError', 'NotAllowedError')")  # closed, then too late
    keeper.press("share.json")
    keeper.press("share.csv")
    page.get_by_role("button", name="Save or send").click()
    expect(page).to_have_title("shared")
    assert ([kind for _, kind, _ in page.evaluate("shared")], downloads) == (["text/csv"], [])
    page.evaluate("refusals.push('DataError')")
    assert b'"rounds"' in keeper.download("share.json")


@pytest.mark.parametrize("missing", ["Array.prototype.with", "window.DecompressionStream"])
def test_an_old_browser_is_told_so_and_can_still_read_and_search(unopened, host, missing):
    page = unopened.page
    page.add_init_script(f"delete {missing}")
    page.goto(unopened.url)
    expect(page.locator(".refusal:visible")).to_contain_text("This browser is too old")
    assert "WebAssembly" not in page.get_by_role("main").inner_text()
    page.get_by_role("link", name="Read how to score").click()
    expect(page.locator(".widget .too-old").first).to_be_visible()
    page.locator("[data-search-open]").click()
    page.keyboard.type("meteor\n")
    expect(page).to_have_url(re.compile("#action-effects$"))


def test_a_long_call_is_not_taken_for_a_hung_one(page, host, site):
    put_ahead_of_worker(host, site, SLOW_PYTHON)
    keeper = Scorekeeper(page, host.url).open()
    keeper.load(game_file("AB", ["0* 1"] * 150, rules={"rounds": 999}))
    (worker,) = page.workers
    worker.evaluate("self.slowUntil = performance.now() + 8000")
    page.keyboard.type("0*1\n")
    keeper.expect_totals(0, 151)
    assert worker.evaluate("performance.now() > slowUntil")
    assert page.workers == [worker]
