import pytest
from playwright.sync_api import expect

from tests.support.pages import DESKTOP, ROOTS, html_of, read_json

HREFS = "links => links.map((link) => link.href)"


def search(page, query):
    if not page.locator("dialog.search").is_visible():
        page.locator("[data-search-open]").click()
    field, status = page.locator("dialog input"), page.locator("dialog [role=status]")
    field.fill("")
    usual = page.locator("dialog.search").get_attribute("data-common")
    expect(status).to_have_text(usual)
    field.fill(query)
    expect(status).not_to_have_text(usual)
    return page.locator("dialog ol a").evaluate_all(HREFS)


@pytest.mark.parametrize(
    ("language", "query", "address"),
    [
        ("fr", "meteore", "games/action/#action-effects"),
        ("en", "4.4", "rules/scoring/#finisher-doubled"),
    ],
)
def test_results_stay_in_their_language_under_any_prefix(
    page, site, serve, language, query, address
):
    root = serve(site, prefix="/games/skyjo/").url + ROOTS[language]
    page.goto(f"{root}rules/turn/")
    found = [link.removeprefix(root) for link in search(page, query)]
    assert found[0] == address
    assert not [link for link in found if link.startswith(("http", "en/"))]


def test_at_first_and_with_no_result_the_disputes_of_the_home_page_are_offered(page, host):
    page.goto(host.url)
    disputes = page.locator(".shortcuts a[href*='#faq-']").evaluate_all(HREFS)
    page.locator("[data-search-open]").click()
    expect(page.locator("dialog ul a")).to_have_count(len(disputes))
    assert page.locator("dialog ul a").evaluate_all(HREFS) == disputes != []
    for query in ("recette pâte à crêpes", "<img src=zzz>", "((("):
        assert search(page, query) == []
        expect(page.locator("dialog [role=status]")).to_contain_text("Aucun résultat")
        expect(page.locator("dialog ul a[href*='#faq-']")).to_have_count(5)


def test_every_passage_is_drawn_with_a_link_to_its_page_and_anchor(page, site, host):
    """Each is offered as a common question, which the dialog links as it does a result."""
    index = read_json(site / "en/search.json")
    index["common"] = [entry["address"] for entry in index["entries"]]
    page.route("**/search.json", lambda route: route.fulfill(json=index))
    page.goto(f"{host.url}en/rules/turn/")
    page.locator("[data-search-open]").click()
    expect(page.locator("dialog a")).to_have_count(len(index["common"]))
    for link in page.locator("dialog a").evaluate_all(HREFS):
        address, _, anchor = link.removeprefix(host.url).partition("#")
        assert address.startswith("en/")
        assert (f' id="{anchor}"' if anchor else "<h1") in html_of(site, address)
    assert search(page, "how to play")[0] == f"{host.url}en/#in-brief"


@pytest.mark.parametrize("start", ["en/", "en/rules/scoring/"], ids=["another page", "this page"])
def test_back_returns_to_the_results_once(page, host, start):
    page.goto(host.url + start)
    found = search(page, "4.5")
    page.locator("dialog a").first.click()
    expect(page).to_have_url(found[0])
    page.go_back()
    expect(page.locator("dialog input")).to_have_value("4.5")
    expect(page.locator("dialog ol a:visible")).to_have_count(len(found))
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("dialog.search")).to_be_hidden()


def test_only_a_result_that_is_well_ahead_is_whole(page, host):
    page.goto(f"{host.url}en/")
    assert len(search(page, "equal")) == 5
    dialog = page.locator("dialog.search")
    expect(dialog.locator(".is-whole")).to_have_count(0)
    assert dialog.evaluate("it => { it.scrollTop = 30; return it.scrollTop }") == 30
    page.locator("dialog input").fill("what does the meteor do")
    first = page.locator("dialog li").first
    expect(first).to_contain_text("Meteor shower")
    expect(first).to_contain_text("Secondary source")
    assert dialog.evaluate("it => it.scrollTop") == 0


def test_the_keyboard_alone_reaches_a_rule_on_the_same_page(new_page, host):
    page = new_page(**DESKTOP)
    page.goto(f"{host.url}en/rules/scoring/")
    page.locator("[data-search-open]").press("Enter")
    page.keyboard.type("4.5")
    expect(page.locator("dialog mark").first).to_have_text("4.5")
    page.keyboard.press("ArrowDown")
    expect(page.locator("dialog a").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{host.url}en/rules/scoring/#finisher-not-positive")
    expect(page.locator("dialog.search")).to_be_hidden()


def test_enter_counts_before_the_index_has_arrived(page, host):
    held = []
    page.route("**/search.json", lambda route: held.append(route))
    page.goto(f"{host.url}en/")
    with page.expect_request("**/search.json"):
        page.locator("[data-search-open]").click()
    page.keyboard.type("meteor\n")
    held[0].continue_()
    expect(page).to_have_url(f"{host.url}en/games/action/#action-effects")


@pytest.mark.parametrize("name", ["search.json", "search-stemmer.js", "app/search-"])
def test_the_search_waits_for_its_first_use_and_a_failure_is_retried(page, host, name):
    page.goto(f"{host.url}en/", wait_until="networkidle")
    assert not [path for path in host.requests if "search" in path]
    page.route(lambda url: name in url, lambda route: route.abort(), times=1)
    page.locator("[data-search-open]").click()
    expect(page.locator("dialog [role=status]")).to_contain_text("could not load")
    page.keyboard.type("meteor")
    expect(page.locator("dialog ol strong")).to_have_text(["A.9 The nine actions"])
