import pytest
from playwright.sync_api import expect

from tests.support.pages import DESKTOP, ROOTS


def search(page, query):
    if not page.locator("dialog.search").is_visible():
        page.locator("[data-search-open]").click()
    field, status = page.locator("dialog input"), page.locator("dialog [role=status]")
    field.fill("")
    expect(status).to_be_empty()
    field.fill(query)
    expect(status).not_to_be_empty()
    return page.locator("dialog a").evaluate_all("links => links.map((link) => link.href)")


QUERIES = {
    "fr": {
        "defausse": "rules/turn/#take-discard",
        "défausses": "rules/turn/#take-discard",
        "egalite": "rules/scoring/#finisher-doubled",
        "d'égalité": "rules/scoring/#finisher-doubled",
        "score doublé": "rules/scoring/#finisher-doubled",
        "qui commence": "rules/setup/#first-player",
        "pioche vide": "rules/turn/#draw-pile-empty",
        "-2": "rules/columns/#column-compulsory",
        "ex aequo": "rules/scoring/#final-tie",
        "j'ai fini et on est à égalité": "rules/faq/#faq-finisher-ties",
        "on est ex aequo et j'ai fermé": "rules/scoring/#finisher-doubled",
        "trois −2 dans une colonne": "rules/columns/#column-compulsory",
        "qui commence la deuxième manche": "rules/setup/#next-round-starter",
        "etoiles": "games/action/#action-star-line",
        "carte jaune": "games/yoyo/#yoyo-on-yellow",
        "feuille de score": "print/#downloads",
        "colon": "rules/columns/",
    },
    "en": {
        "tie": "rules/scoring/#finisher-doubled",
        "doubled": "rules/scoring/#finisher-doubled",
        "who starts": "rules/setup/#first-player",
        "three of a kind": "rules/columns/#column-cleared",
        "-2": "rules/columns/#column-compulsory",
        "we tied and I finished": "rules/faq/#faq-finisher-ties",
        "three −2 in a column": "rules/columns/#column-compulsory",
        "who starts round two": "rules/faq/#faq-round-two",
        "4.4": "rules/scoring/#finisher-doubled",
        "meteor": "games/action/#action-effects",
        "yoyo": "games/yoyo/",
    },
}


@pytest.mark.parametrize("language", QUERIES)
def test_the_right_rule_is_among_the_first_three(page, site, serve, language):
    root = serve(site, prefix="/games/skyjo/").url + ROOTS[language]
    page.goto(f"{root}rules/turn/")
    missed = {}
    for query, address in QUERIES[language].items():
        found = [link.removeprefix(root) for link in search(page, query)]
        assert not [link for link in found if link.startswith(("http", "en/"))]
        if address not in found[:3]:
            missed[query] = found[:5]
    assert missed == {}


def test_the_other_language_and_markup_find_nothing(page, host):
    page.goto(host.url)
    for query in ("shuffle", "<img src=zzz>", "((("):
        assert search(page, query) == []
        expect(page.locator("dialog [role=status]")).to_contain_text("Aucun résultat")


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


def test_the_index_waits_for_a_search_and_a_failure_is_retried(page, host):
    page.goto(f"{host.url}en/", wait_until="networkidle")
    assert not [path for path in host.requests if "search.json" in path]
    host.faults["search.json"] = lambda handler: handler.reply(503, {}, b"")
    page.locator("[data-search-open]").click()
    expect(page.locator("dialog [role=status]")).to_contain_text("could not load")
    host.faults.clear()
    page.keyboard.type("meteor")
    expect(page.locator("dialog strong")).to_have_text(["A.9 The nine actions"])
