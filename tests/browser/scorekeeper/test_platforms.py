"""Stand-ins for what no test machine has: an installed app, a share sheet, an old or slow phone."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from skyjo import score_game
from skyjo.formats import link
from skyjo.formats.game_file import game_from_dict
from tests.support.scorekeeper import Scorekeeper
from tests.support.snapshots import BLOCK, put_ahead_of_worker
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
# Android's sheet says that it takes any file, and then rejects JSON.
INSTALLED_ON_ANDROID = """const match = matchMedia;
matchMedia = (query) => (query.includes("standalone") ? { matches: true } : match(query));
navigator.canShare = () => true;
navigator.share = async () => { throw new DOMException("no", "NotAllowedError"); };"""
# Each time that Python looks at the clock to say that it is busy, it loses a second.
SLOW_PYTHON = f"""const now = performance.now.bind(performance);
performance.now = () => {{
  if (now() < self.slowUntil) {BLOCK}(1000);
  return now();
}};"""


def test_site_is_installable(page, host):
    page.goto(f"{host.url}en/calculator/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["lang"], manifest["display"]) == ([], "en", "standalone")
    for icon in manifest["icons"]:
        assert page.request.get(f"{host.url}en/{icon['src']}").ok


def test_the_installed_app_shares_a_pdf_and_stays_on_its_page(page, host):
    page.add_init_script(INSTALLED)
    page.goto(f"{host.url}en/print/")
    page.locator(".button[href$='skyjo-rules-en-letter.pdf']").click()
    expect(page).to_have_title("shared")
    assert page.evaluate("shared") == [["skyjo-rules-en-letter.pdf", "application/pdf", True]]
    assert page.url == f"{host.url}en/print/"


def test_the_installed_app_opens_a_pdf_itself_if_its_download_is_cut(page, host):
    page.add_init_script(INSTALLED + "Response.prototype.blob = () => Promise.reject();")
    page.goto(f"{host.url}en/print/")
    with page.expect_request(lambda it: it.is_navigation_request() and it.url.endswith(".pdf")):
        page.locator(".button[href$='skyjo-rules-en-letter.pdf']").click()


def back_up(keeper, platform):
    keeper.page.add_init_script(platform)
    keeper.open().load(game_file("AB", ["1* 2"])).menu("games")
    return keeper.page.get_by_text("The backup is made")


def test_on_an_iphone_a_backup_is_announced_only_once_it_is_saved(unopened):
    page, news = unopened.page, back_up(unopened, INSTALLED)
    page.evaluate("refusals.push('AbortError', 'InvalidStateError', 'NotAllowedError')")
    for _ in ("cancelled", "already open"):
        left = page.evaluate("refusals.length")
        unopened.press("backup.save")
        page.wait_for_function("(left) => refusals.length < left", arg=left)
        expect(unopened.button("backup.save")).to_be_enabled()
        expect(news).to_have_count(0)
    unopened.press("backup.save")
    again = page.get_by_role("button", name="Save or send")
    expect(again).to_be_visible()
    expect(news).to_have_count(0)
    unopened.tap(again)
    expect(news).to_be_visible()
    assert [kind for _, kind, _ in page.evaluate("shared")] == ["application/json"]
    page.evaluate("refusals.push('DataError')")
    assert b'"rounds"' in unopened.download("backup.save")


def test_in_the_android_app_a_backup_is_downloaded(unopened):
    news = back_up(unopened, INSTALLED_ON_ANDROID)
    assert b'"rounds"' in unopened.download("backup.save")
    expect(news).to_be_visible()


def test_send_shares_the_picture_or_the_message_and_outlasts_a_second_tap(unopened):
    unopened.page.add_init_script(INSTALLED)
    keeper = unopened.open().load(game_file("AB", ["1* 100"]))
    keeper.press("send")
    keeper.page.evaluate("refusals.push('InvalidStateError', 'NotAllowedError')")
    keeper.press("send.picture")
    expect(keeper.dialog.get_by_role("alert")).to_have_count(0)
    keeper.press("send.picture")
    expect(keeper.dialog.get_by_role("alert")).to_contain_text("could not be sent")
    keeper.press("send.picture")
    expect(keeper.page).to_have_title("shared")
    assert [kind for _, kind, _ in keeper.page.evaluate("shared")] == ["image/png"]
    for key in ("send.message", "picture.save", "send.copy"):
        expect(keeper.button(key)).to_be_enabled()


def test_a_long_message_has_its_link_without_the_cards(keeper):
    rng = random.Random(2015)

    def hand():
        return {"grid": [[rng.randint(-2, 12) for _ in range(4)] for _ in range(3)]}

    rounds = [{"entries": [hand() for _ in range(6)], "finisher": 0} for _ in range(12)]
    game = game_file("ABCDEF", rounds, rules={"target": 9999})
    text = keeper.load(game).sent_text()
    assert len(text) <= 1000
    sent = link.unpack(text.split("#game=")[1])
    assert score_game(sent).totals == score_game(game_from_dict(game)).totals


def test_tabs_keys_and_dialogs_stay_out_of_the_safe_areas(keeper):
    def bottom(target):
        box = target.bounding_box()
        return box["y"] + box["height"]

    session = keeper.page.context.new_cdp_session(keeper.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"bottom": 34}})
    keeper.start("AB").press("menu")
    bottoms = [bottom(keeper.page.locator(".site-tabs a").first), bottom(keeper.button("new"))]
    keeper.press("close")
    keeper.enter("1")
    assert max(*bottoms, bottom(keeper.key("next"))) <= 640 - 34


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


@pytest.mark.pyodide
def test_a_long_call_is_not_taken_for_a_hung_one(page, host, site):
    put_ahead_of_worker(host, site, SLOW_PYTHON)
    keeper = Scorekeeper(page, host.url).open()
    keeper.load(game_file("AB", ["0* 1"] * 150, rules={"rounds": 999}))
    (worker,) = page.workers
    worker.evaluate("self.slowUntil = performance.now() + 6500")
    page.keyboard.type("0*1\n")
    keeper.expect_totals(0, 151)
    assert worker.evaluate("performance.now() > slowUntil")
    assert page.workers == [worker]
