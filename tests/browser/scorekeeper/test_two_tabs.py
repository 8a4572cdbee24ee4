"""A round is neither lost nor doubled by a second tab. storage/sync.test.ts tries every order."""

from playwright.sync_api import expect

from tests.support.scorekeeper import Scorekeeper

REFUSE_WRITES = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
}"""
CONFIRM_AT = """(time) => {
  const confirm = document.querySelector("[data-key=next]");
  setTimeout(() => confirm.click(), time - Date.now());
}"""


def another_tab(keeper):
    other = Scorekeeper(keeper.page.context.new_page(), keeper.root).open()
    other.expect_totals(0, 0, 0)
    return other


def test_a_round_typed_at_full_speed_survives_a_reload_beside_an_idle_tab(keeper):
    another_tab(keeper.start("ABC"))
    for count in range(1, 6):
        keeper.page.keyboard.type("16\n8\n3*\n")
        keeper.reload(ready=False)
        keeper.expect_totals(16 * count, 8 * count, 3 * count)


def test_a_key_in_another_tab_leaves_alone_the_rounds_that_storage_refused(keeper):
    other = another_tab(keeper.start("ABC"))
    for tab in (keeper, other):
        tab.page.evaluate(REFUSE_WRITES)
    keeper.play("16 8 3*", "1* 2 3")
    expect(keeper.page.get_by_role("alert")).to_contain_text("Not saved")
    other.enter("7")
    keeper.page.on("dialog", lambda question: question.accept())
    keeper.reload()
    keeper.expect_totals(17, 10, 6)


def test_a_round_confirmed_in_both_tabs_at_once_is_stored_once(keeper):
    other = another_tab(keeper.start("ABC"))
    keeper.enter("16 8 3*")
    other.expect_typed("16", "8", "3")
    soon = keeper.page.evaluate("Date.now() + 300")
    for tab in (keeper, other):
        tab.page.evaluate(CONFIRM_AT, soon)
    keeper.expect_totals(16, 8, 3)
    keeper.play("1* 2 3")
    for tab in (keeper, other):
        tab.expect_totals(17, 10, 6)
