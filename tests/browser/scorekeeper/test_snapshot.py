"""Python's snapshot: made after a first start, used after that, and dropped on any doubt."""

import time

import pytest
from playwright.sync_api import expect

from tests.support import snapshots
from tests.support.tables import game_file

pytestmark = pytest.mark.pyodide

# Notes whether the last worker started from a snapshot.
WATCH = """window.starts = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    const at = starts.push("ordinary") - 1;
    this.addEventListener("message", ({ data }) => {
      if (data.type === "restoring") starts[at] = "snapshot";
    });
  }
};
const wait = setTimeout;
window.setTimeout = (then, delay) =>
  wait(then, window.isHurried && delay === 15000 ? 2000 : delay);"""
FULL_UNTIL_FREED = """() => {
  const [put, drop] = [IDBObjectStore.prototype.put, caches.delete];
  IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
  caches.delete = (name) => { IDBObjectStore.prototype.put = put; return drop.call(caches, name); };
}"""


def wait_until(page, script, check):
    deadline = time.monotonic() + 30
    while not check(page.evaluate(script)):
        assert time.monotonic() < deadline
        page.wait_for_timeout(100)


@pytest.fixture
def started(unopened):
    """The scorekeeper after a first start, once its snapshot is stored."""
    unopened.page.add_init_script(WATCH)
    keeper = unopened.open().load(game_file(["Emma", "Lucas"], ["9* 2"]))
    wait_until(keeper.page, snapshots.SIZE, bool)
    return keeper


def start_again(keeper):
    keeper.reload()
    return keeper.page.evaluate("starts")


def test_later_starts_use_it_and_it_gives_way_when_a_game_needs_the_room(started, host):
    page = started.page
    deals = set()
    for _ in range(2):
        page.evaluate("localStorage.removeItem('skyjo:practice')")
        page.goto(f"{host.url}practice/")
        expect(page.get_by_test_id("move")).to_have_count(12)
        assert page.evaluate("starts") == ["snapshot"]
        deals.add(page.evaluate("localStorage['skyjo:practice']"))
    assert len(deals) == 2  # the snapshot holds no seed

    assert started.open().page.evaluate("starts") == ["snapshot"]
    page.evaluate(FULL_UNTIL_FREED)
    started.play("1* 2")
    started.expect_totals(19, 4)
    wait_until(page, snapshots.SIZE, lambda size: size == 0)
    started.reload()
    started.expect_totals(19, 4)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_one_that_fails_to_start_is_refused_for_this_build(started):
    started.page.evaluate(snapshots.SPOIL, "forged")
    started.page.add_init_script("window.isHurried = true")
    assert start_again(started)[1:] == ["ordinary"]
    started.play("1* 2")
    started.expect_totals(19, 4)
    assert start_again(started) == ["ordinary"]
    assert started.page.evaluate(snapshots.SIZE) == 0
    started.errors.clear()  # Pyodide's own, from the forged start
