"""Each fault is caused for real, and nothing is lost."""

import json

import pytest
from playwright.sync_api import expect

from skyjo.server import SiteHandler
from tests.support.scorekeeper import FULL_STORAGE, Scorekeeper
from tests.support.snapshots import BLOCK
from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, game_file

# Holds the database's lock, as a slow disk would, so that no write ends before the tab does.
STALL_DATABASE = """() => new Promise((resolve) => {
  indexedDB.open("skyjo").onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("games", "readwrite").objectStore("games");
    const hold = () => { store.get("").onsuccess = hold; resolve(); };
    hold();
  };
})"""
UPGRADE_DATABASE = """() => new Promise((resolve) => {
  const opening = indexedDB.open("skyjo", 99);
  opening.onupgradeneeded = () => opening.result.createObjectStore("games");
  opening.onsuccess = () => resolve(opening.result.close());
})"""
BLOCKED_STORAGE = """
const names = ["indexedDB", "localStorage", "sessionStorage", "BroadcastChannel"];
for (const name of names) {
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
}"""


def second_tab(keeper):
    return Scorekeeper(keeper.page.context.new_page(), keeper.root).open()


def test_reopened_game_shows_its_sheet_with_no_python(keeper, host):
    keeper.load(game_file(EXAMPLE_NAMES, EXAMPLE_ROUNDS))
    host.faults[".js"] = lambda h: (
        h.send_error(404) if "python" in h.path else SiteHandler.do_GET(h)
    )
    keeper.reload(ready=False)
    expect(keeper.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    keeper.expect_totals(70, 104, 95, 92)


def test_stored_report_of_another_shape_is_made_again(keeper):
    (record,) = keeper.load(game_file("AB", ["1* 2"])).records().values()
    del record["report"]["ranks"]
    keeper.store({record["id"]: record})
    keeper.reload()
    keeper.expect_totals(1, 2)


def test_a_game_deleted_in_another_tab_says_so_and_can_be_brought_back(keeper):
    other = second_tab(keeper.load(game_file("AB", ["1* 2"])))
    other.menu("games")
    other.press("games.delete")
    expect(keeper.page.get_by_role("status")).to_have_text("This game was deleted in another tab.")
    keeper.press("undo")
    keeper.expect_totals(1, 2)


@pytest.mark.pyodide
def test_a_tab_left_open_across_a_deploy_says_that_a_new_version_is_out(keeper, host):
    keeper.start("AB").play("1* 2")
    keeper.menu("send")
    expect(keeper.dialog.get_by_role("img")).to_be_visible()
    host.faults[".js"] = host.faults[".zip"] = failing(404)
    host.faults["calculator/"] = answering("text/html", b'<meta name="revision" content="next">')
    keeper.press("send.qr.show")
    expect(keeper.dialog.locator(".qr-code")).to_be_visible()
    keeper.press("close")
    keeper.tap(keeper.dialog.locator("summary"))
    keeper.press("share.csv")
    expect(keeper.dialog.get_by_role("alert")).to_contain_text("A new version of the site is out")


def test_tab_killed_before_its_write_ends(keeper):
    keeper.load(game_file("AB", ["1* 2"])).page.evaluate(STALL_DATABASE)
    keeper.page.keyboard.type("3*4\n-5")
    keeper.page.close()
    reopened = second_tab(keeper)
    reopened.expect_totals(4, 6)
    reopened.expect_typed("-5", "")


def test_two_tabs_follow_each_other(keeper):
    other = second_tab(keeper.load(game_file("AB", ["1* 2"])))
    keeper.enter("3* 4")
    other.expect_typed("3", "4")
    keeper.confirm()
    other.expect_totals(4, 6)
    other.correct(1, 1, 20)
    for tab in (keeper, other):
        tab.expect_totals(4, 24)
        expect(tab.rows).to_have_count(2)


@pytest.mark.parametrize("fault", [FULL_STORAGE, BLOCKED_STORAGE], ids=["full", "blocked"])
def test_play_goes_on_without_storage_and_can_be_exported(unopened, fault):
    unopened.page.add_init_script(fault)
    keeper = unopened.open().start(["A", "B"])
    keeper.play("9* 2", "1* 2")
    keeper.expect_totals(19, 4)
    keeper.menu("games")
    expect(keeper.page.locator(".games li")).to_have_count(1)
    expect(keeper.page.get_by_role("alert").first).to_contain_text("Not saved")
    assert [r["entries"] for r in json.loads(keeper.download("export"))["rounds"]] == [
        [9, 2],
        [1, 2],
    ]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: "{cut",
        lambda record: {**record, "game": {**record["game"], "rules": {"target": "x"}}},
    ],
    ids=["not a record", "bad rule"],
)
def test_unreadable_record_is_untouched_and_exported(keeper, spoil):
    keeper.load(game_file("CD", ["5* 6"])).load(game_file("AB", ["1* 2"]))
    (record,) = (r for r in keeper.records().values() if r["game"]["players"][0]["name"] == "A")
    spoilt = spoil(record)
    keeper.store({record["id"]: spoilt})
    keeper.reload()
    expect(keeper.page.get_by_role("alert")).to_contain_text("cannot be opened")
    exported = keeper.download("export").decode()
    assert spoilt in (exported, exported.endswith("}") and json.loads(exported))
    keeper.press("games")
    keeper.page.locator(".summary", has_text="C 5").click()
    keeper.play("1* 2")
    keeper.expect_totals(6, 8)
    assert keeper.records()[record["id"]] == spoilt


@pytest.mark.parametrize(
    "sabotage",
    ["throw new Error('dead')", f"{BLOCK}(Infinity)"],
    ids=["dies", "hangs"],
)
@pytest.mark.pyodide
def test_worker_restarts_and_each_edit_is_applied_once(keeper, sabotage):
    keeper.load(game_file("AB", ["1* 2", "7* 8"])).open_round(2)
    expect(keeper.button("round.delete")).to_be_enabled()
    keeper.page.workers[0].evaluate(f"() => {{ self.onmessage = () => {{ {sabotage} }} }}")
    keeper.press("round.delete")  # it has no preview, so the call that is lost is the edit itself
    expect(keeper.dialog).to_have_count(0)
    keeper.page.keyboard.type("3*4\n5*6\n")
    keeper.expect_totals(9, 12)
    expect(keeper.rows).to_have_count(3)
    keeper.errors.clear()  # the sabotage itself


def cut_short(handler):
    handler.send_response(200)
    handler.send_header("Content-Type", "application/wasm")
    handler.send_header("Content-Length", "9000000")
    handler.end_headers()
    handler.wfile.write(b"\0asm\1\0\0\0")
    handler.close_connection = True


def answering(content_type, body=None):
    def fault(handler):
        content = body or handler.find(handler.path).read_bytes()
        handler.reply(200, {"Content-Type": content_type}, content)

    return fault


def failing(status):
    return lambda handler: handler.send_error(status)


FAILED_DOWNLOADS = {
    "cut": (".wasm", cut_short, "could not be downloaded"),
    "spoilt": (".wasm", answering("application/wasm", b"spoilt"), "could not be downloaded"),
    "wrong type": (".wasm", answering("text/plain"), "wrong file type"),
    "missing": (".bin", failing(404), "could not be downloaded"),
    "captive portal": (".zip", answering("text/html", b"Log in"), "could not be downloaded"),
    "no script": (".asm.js", failing(500), "could not be downloaded"),
}


@pytest.mark.pyodide
def test_each_failed_download_says_why_and_none_spoils_the_next_try(unopened, host):
    host.faults[".wasm"] = failing(503)
    keeper = unopened.open(ready=False).start(["A", "B"])
    keeper.play("9* 2")
    alert = keeper.page.get_by_role("alert")
    for name, (ending, fault, cause) in FAILED_DOWNLOADS.items():
        expect(keeper.button("retry")).to_be_visible()
        host.faults = {ending: fault}
        # Only once the file is asked for again is the message about this try.
        with keeper.page.expect_request(f"**/*{ending}"):
            keeper.press("retry")
        expect(alert, name).to_contain_text(cause)
    host.faults.clear()
    keeper.press("retry")
    keeper.expect_totals(18, 2)


@pytest.mark.parametrize("missing", ["JavaScript", "WebAssembly"])
def test_browser_that_cannot_score_says_so_and_links_to_the_rules(new_page, host, missing):
    page = new_page(java_script_enabled=missing != "JavaScript")
    page.add_init_script("delete window.WebAssembly")
    page.goto(f"{host.url}en/calculator/")
    assert missing in page.locator(":is(.refusal, .notice):visible").inner_text()
    page.get_by_role("link", name="Read how to score").click()
    expect(page).to_have_url(f"{host.url}en/rules/scoring/#finisher-doubled")


def test_persistent_storage_is_asked_for_once_there_is_a_game(unopened):
    unopened.page.add_init_script(
        "StorageManager.prototype.persist = async () => { window.hasAsked = true; }"
    )
    assert not unopened.open().page.evaluate("window.hasAsked")
    assert unopened.start(["A", "B"]).page.evaluate("window.hasAsked")


def test_database_that_a_later_release_upgraded_still_opens(unopened, host):
    unopened.page.goto(f"{host.url}about/")
    unopened.page.evaluate(UPGRADE_DATABASE)
    keeper = unopened.open().load(game_file("AB", ["1* 2"]))
    assert [record["report"]["totals"] for record in keeper.records().values()] == [[1, 2]]
