"""The offline copy and its updates. The server is really stopped, and forbids the HTTP cache."""

import re
import socket
from collections import Counter

import pytest
from playwright.sync_api import expect

from skyjo import load_game, report_json
from skyjo.formats import link
from tests.support.pages import EDITIONS, ROOTS
from tests.support.scorekeeper import FULL_STORAGE, Scorekeeper, wait_for_mark
from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, FIXTURES, game_file

pytestmark = pytest.mark.pyodide

CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((r) => setTimeout(r, 50));
  return worker?.state;
}"""
# Empties the cache, but for one page and the small scripts and styles that it needs to say so.
EVICT = """async (spared) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.startsWith("skyjo:")));
  const keys = (await cache.keys()).filter(({ url }) => !url.includes(spared));
  const gone = keys.filter(({ url }) => !/app.(main|offline)-|[.]css/.test(url));
  for (const key of gone) await cache.delete(key);
  return gone.length;
}"""


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def go_offline(page, host, path="about/"):
    page.goto(host.url + path)
    wait_for_mark(page, "skyjo:offline")
    host.stop()


def test_the_example_is_scored_with_the_server_stopped(page, site, serve, sampled_language):
    language = sampled_language
    host = serve(site, "/games/skyjo/" if ROOTS[language] else "/")
    go_offline(page, host, f"{ROOTS[language]}about/")
    keeper = Scorekeeper(page, host.url, language).open().start(EXAMPLE_NAMES)
    keeper.play(*EXAMPLE_ROUNDS)
    keeper.expect_totals(70, 104, 95, 92)
    report = report_json(load_game(FIXTURES / "emma-lucas.json"), language)
    for sentence in (
        report["rounds"][-1]["reasons"][-1]["text"],
        "11 × 2 = 22",
        report["outcome"][1],
    ):
        expect(keeper.outcome).to_contain_text(sentence)
    keeper.show("sheet")
    expect(page.locator(".chart")).to_be_visible()

    def opens(address):
        return page.evaluate("(url) => fetch(url).then(({ ok }) => ok, () => false)", address)

    kept = {"fr", "en"} if language in ("fr", "en") else {language}
    for other, root in ROOTS.items():
        assert opens(f"{host.url}{root}rules/turn/") == (other in kept)
        assert opens(f"{host.url}{root}print/skyjo-rules-{other}-a4.pdf") == (other == language)
    other = next(it for it in ROOTS if it != language)
    assert page.goto(f"{host.url}{ROOTS[other]}print/skyjo-rules-{other}-a4.pdf").status == 503
    expect(page.locator("article")).to_contain_text(EDITIONS[language].words.say("not-kept.text"))


def test_the_root_and_a_shared_game_open_offline_in_the_only_language_that_was_read(new_page, host):
    page = new_page(service_workers="allow", locale="nl-BE")
    go_offline(page, host, "nl/about/")
    assert page.goto(host.url).ok
    expect(page).to_have_url(f"{host.url}nl/")
    fragment = link.pack(load_game(FIXTURES / "emma-lucas.json"))
    page.goto(f"{host.url}de/calculator/#game={fragment}")
    expect(page.get_by_test_id("total")).to_have_text(["70", "104", "95", "92"])
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    assert page.goto(f"{host.url}de/calculator/").status == 503
    expect(page.locator(".missing section").first).to_have_attribute("lang", "nl")


def test_a_language_that_is_not_kept_leads_back_to_the_rule_and_is_not_remembered(new_page, host):
    page = new_page(service_workers="allow", locale="fr-FR")
    go_offline(page, host, "rules/scoring/#finisher-doubled")
    page.locator("[data-language][hreflang=de]").dispatch_event("click")
    expect(page.locator(".missing section:visible a")).to_have_text(
        ["Continuer en français", "Go on in English"]
    )
    later = page.context.new_page()
    later.goto(host.url)
    expect(later.locator("article figure").first).to_be_visible()
    assert later.url == host.url
    page.get_by_role("link", name="Continuer en français").click()
    expect(page).to_have_url(f"{host.url}rules/scoring/#finisher-doubled")


def test_every_page_and_search_work_offline_and_ask_no_third_party(page, site, serve):
    prefix = "/games/skyjo/"
    host = serve(site, prefix)
    asked, failed = [], []
    page.context.on("request", lambda request: asked.append(request.url))
    go_offline(page, host, "en/glossary/")
    expect(page.locator("[data-offline-status]")).to_have_text("Ready to use offline")
    assert page.workers == [] or all("python" not in worker.url for worker in page.workers)
    page.on("response", lambda response: response.ok or failed.append(response.url))
    for address in EDITIONS["en"].addresses:
        assert page.goto(f"{host.url}en/{address}?h=x").from_service_worker
    assert failed == []
    for home, query in (("", "défausse"), ("en/", "discard")):
        page.goto(host.url + home)
        page.locator("[data-search-open]").click()
        page.get_by_role("textbox").fill(query)
        expect(page.locator("dialog.search mark").first).to_be_visible()
    page.goto(f"{host.url}rules/turn")
    expect(page).to_have_url(f"{host.url}rules/turn/")
    assert page.goto(f"{host.url}nowhere/").status == 404
    assert [
        url for url in asked if not url.startswith((host.url.removesuffix(prefix), "data:"))
    ] == []


def test_the_copy_is_made_when_a_failed_first_download_is_tried_again(page, host):
    for ending in (".wasm", "sw.js"):
        host.faults[ending] = lambda handler: handler.connection.shutdown(socket.SHUT_RDWR)
    keeper = Scorekeeper(page, host.url).open(ready=False)
    expect(page.locator("[data-offline-status]")).to_contain_text("could not be completed")
    host.faults.clear()
    keeper.press("retry")
    expect(page.locator("[data-offline-status]")).to_have_text("Ready to use offline")


def test_no_file_is_downloaded_twice(page, site, serve):
    host = serve(site, http_cache=True)
    page.goto(f"{host.url}calculator/")
    wait_for_mark(page, "skyjo:offline")
    downloads = Counter(path for path, status in host.replies if status == 200)
    assert [path for path, count in downloads.items() if count > 1] == []
    assert sum(path.endswith(".wasm") for path in host.requests) == 1


def test_with_save_data_it_asks_first(page, host):
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', { value: true })")
    page.goto(f"{host.url}en/")
    download = page.get_by_role("button", name="Download")
    expect(download).to_be_visible()
    assert not any(path.endswith((".wasm", "sw.js")) for path in host.requests)
    download.click()
    wait_for_mark(page, "skyjo:offline")


def test_update_is_offered_to_two_tabs_and_keeps_the_game(page, host, next_site):
    keeper = Scorekeeper(page, host.url).open().load(game_file("AB", ["1* 2"]))
    keeper.enter("17")
    wait_for_mark(page, "skyjo:offline")
    reader = page.context.new_page()
    reader.goto(f"{host.url}en/about/")

    host.site, host.requests = next_site, []
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    # That page and its index; this also shows that another folder builds the same bytes.
    fetched = [path for path in host.requests if not re.search(r"sw\.js|search|sitemap", path)]
    assert fetched == ["/en/about/"]
    update = page.get_by_role("button", name="Update")
    expect(update).to_be_visible()
    reader.reload()
    expect(reader.locator("article")).not_to_contain_text("next version")

    with page.expect_event("load"):
        update.click()
    expect(reader.locator("article")).to_contain_text("A sentence from the next version.")
    keeper.expect_totals(1, 2)
    keeper.expect_typed("17", "")


def test_update_does_not_reload_a_tab_whose_game_is_not_saved(page, host, next_site):
    page.add_init_script(FULL_STORAGE)
    page.on("dialog", lambda leaving: leaving.accept())  # iOS never asks
    keeper = Scorekeeper(page, host.url).open().start("AB")
    keeper.play("1* 2")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    wait_for_mark(page, "skyjo:offline")
    reader = page.context.new_page()
    reader.goto(f"{host.url}en/about/")

    host.site = next_site
    assert reader.evaluate(CHECK_FOR_UPDATE) == "installed"
    reader.get_by_role("button", name="Update").click()
    expect(reader.locator("article")).to_contain_text("A sentence from the next version.")
    keeper.play("3* 4")
    keeper.expect_totals(4, 6)


def test_broken_update_leaves_the_old_version_working(page, host, next_site):
    page.goto(f"{host.url}en/")
    wait_for_mark(page, "skyjo:offline")
    host.site = next_site
    host.faults["en/search.json"] = lambda handler: handler.reply(200, {}, b"{")
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    host.stop()
    page.goto(f"{host.url}en/about/")
    expect(page.locator("article")).not_to_contain_text("next version")
    Scorekeeper(page, host.url).open("#example").expect_totals(70, 104, 95, 92)


def test_host_that_rewrites_pages_and_gives_404_html_a_404_can_be_used_offline(page, host):
    def add_banner(handler):
        html = handler.find(handler.path).read_bytes() + b"<!-- added by the host -->"
        handler.reply(200, {"Content-Type": "text/html"}, html)

    host.faults["/"] = add_banner
    host.faults["404.html"] = lambda handler: handler.send_file(host.site / "404.html", 404)
    go_offline(page, host)
    assert page.goto(f"{host.url}rules/turn/").ok
    assert page.goto(f"{host.url}nowhere/").status == 404
    expect(page.get_by_role("heading", name="Page introuvable")).to_be_visible()


def test_an_evicted_copy_is_not_called_ready_and_comes_back_once_online(page, host):
    go_offline(page, host, "en/about/")
    assert page.evaluate(EVICT, "/en/about/") > 50
    page.reload()
    status = page.locator("[data-offline-status]")
    expect(status).to_contain_text("could not be completed")
    host.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(status).to_have_text("Ready to use offline")
    host.stop()
    Scorekeeper(page, host.url).open("#example").expect_totals(70, 104, 95, 92)
