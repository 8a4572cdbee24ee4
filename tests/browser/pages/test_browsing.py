"""Getting around: languages, colours, the menu, and a browser with no scripts."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import DESKTOP, EDITIONS, ROOTS, switch_language

LIGHT, DARK = "rgb(251, 248, 241)", "rgb(21, 23, 42)"


def expect_paper(page, colour):
    expect(page.locator("body")).to_have_css("background-color", colour)


@pytest.mark.parametrize(
    ("prefix", "address"), [("/", ""), ("/games/skyjo/", "rules/scoring/#finisher-doubled")]
)
def test_the_language_switch_keeps_the_page_and_the_anchor(page, site, serve, prefix, address):
    url = serve(site, prefix=prefix).url
    page.goto(url + address)
    switch_language(page, "English")
    expect(page).to_have_url(f"{url}en/{address}")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    switch_language(page, "Français")
    expect(page).to_have_url(url + address)


def test_controls_work_while_the_page_still_loads(page, host):
    held = []
    page.route("**/app/search-*.js", lambda route: held.append(route))
    page.route("**/widgets-*.js", lambda route: None)  # so the page never ends loading
    page.add_init_script("print = () => { document.title = 'printed' }")
    page.goto(f"{host.url}rules/scoring/#finisher-doubled", wait_until="commit")
    switch_language(page, "English")
    expect(page).to_have_url(f"{host.url}en/rules/scoring/#finisher-doubled")

    page.get_by_role("button", name="Print this page").click()
    expect(page).to_have_title("printed")

    page.locator("[data-search-open]").click()
    page.keyboard.type("meteor\n")
    held[-1].continue_()
    expect(page).to_have_url(f"{host.url}en/games/action/#action-effects")


def test_the_language_switch_follows_a_rule_chosen_on_the_page(page, host):
    page.goto(f"{host.url}rules/scoring/")
    page.get_by_role("link", name="4.6", exact=True).click()
    switch_language(page, "English")
    expect(page).to_have_url(f"{host.url}en/rules/scoring/#game-end")
    expect(page.locator("#game-end")).to_be_in_viewport()


@pytest.mark.parametrize("scripts", [True, False])
def test_colours_follow_the_system(new_page, host, scripts):
    page = new_page(color_scheme="dark", java_script_enabled=scripts)
    page.goto(host.url)
    expect_paper(page, DARK)
    page.emulate_media(color_scheme="light")
    expect_paper(page, LIGHT)


def test_a_choice_of_colours_holds_in_both_languages(new_page, site, serve):
    url, page = serve(site, prefix="/skyjo/").url, new_page(color_scheme="light")
    page.goto(f"{url}rules/turn/")
    page.locator(".menu-button").click()
    page.get_by_role("button", name="Mode sombre").click()
    page.goto(f"{url}en/")
    page.locator(".menu-button").click()
    expect_paper(page, DARK)
    expect(page.get_by_role("button", name="Dark mode", pressed=True)).to_be_visible()
    assert page.evaluate("localStorage['/skyjo/.__palette']") == '{"color":{"scheme":"slate"}}'


def test_larger_text_is_remembered_and_reaches_the_scorekeeper(page, host):
    for address, before, after in (("en/", "16px", "24px"), ("en/calculator/", "24px", "16px")):
        page.goto(host.url + address)
        expect(page.locator("html")).to_have_css("font-size", before)
        page.locator(".menu-button").click()
        page.get_by_role("button", name="Larger text", pressed=before == "24px").click()
        expect(page.locator("html")).to_have_css("font-size", after)


def test_the_header_the_text_and_the_search_keep_out_of_the_safe_areas(new_page, host):
    page = new_page(viewport={"width": 740, "height": 360})
    insets = {"top": 20, "left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    page.goto(f"{host.url}en/rules/scoring/")
    page.locator("[data-search-open]").click()
    expect(page.locator("dialog ul a").first).to_be_visible()
    for part in (".brand", ".menu-button", "h1", "dialog.search"):
        box = page.locator(part).bounding_box()
        assert box["x"] >= 47 and box["x"] + box["width"] <= 740 - 47, part
        assert box["y"] >= 20 and box["y"] + box["height"] <= 360 - 21, part


def test_the_scores_tab_leads_to_the_game_in_progress_and_not_to_the_example(page, host):
    page.goto(f"{host.url}en/calculator/")
    page.locator(".setup button.primary").click()
    expect(page.get_by_test_id("total")).to_have_count(2)
    page.goto(f"{host.url}en/rules/example/")
    page.locator("a[href$='#example']").click()
    expect(page.get_by_test_id("total")).to_have_text(["70", "104", "95", "92"])
    page.goto(f"{host.url}en/")
    page.locator("[data-tab=scores]").click()
    expect(page.get_by_test_id("total")).to_have_count(2)


def test_the_rules_read_with_no_script(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(f"{host.url}en/")
    expect(page.get_by_role("button")).to_have_count(0)
    page.locator(".menu-button").click()
    page.locator(".site-menu").get_by_text("Other games").click()
    page.locator(".site-menu").get_by_role("link", name="YoYo").click()
    expect(page.locator(".picker [role=status]")).to_contain_text("On blue 11")
    expect(page.locator(".rule:visible")).to_have_count(len(EDITIONS["en"].rules_of("yoyo")))


@pytest.mark.parametrize("address", ["en/", "en/calculator/"])
@pytest.mark.animated
def test_the_menu_has_seven_entries_and_closes_on_escape_or_a_tap_outside(page, host, address):
    page.goto(host.url + address)
    button, entries = page.locator(".menu-button"), page.locator(".site-menu nav > ul > li:visible")
    button.press("Enter")
    expect(entries).to_have_count(7)
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(entries).to_have_count(0)
    expect(button).to_be_focused()
    button.tap()
    page.locator(".language-menu summary").tap()
    expect(entries).to_have_count(0)


@pytest.mark.parametrize("screen", [{}, DESKTOP], ids=["phone", "desktop"])
def test_rules_scores_and_print_are_in_sight_with_the_current_one_marked(new_page, host, screen):
    page = new_page(**screen)
    tabs = page.locator(".site-tabs")
    page.goto(f"{host.url}en/rules/scoring/#game-end")
    for name, address in [("Rules", ""), ("Print", "print/"), ("Scores", "calculator/")]:
        expect(tabs).to_be_in_viewport(ratio=1)
        tabs.get_by_role("link", name=name).click()
        expect(page).to_have_url(f"{host.url}en/{address}")
        expect(tabs.locator("[aria-current]")).to_have_text(name)


def test_one_tap_from_home_settles_an_argument(page, host):
    for root, question, answer in [
        ("en/", "we tied", "Yes, if your score is above zero"),
        ("en/", "Three −2s", "the column must go"),
        ("en/", "round two", "Whoever finished the previous round"),
        ("", "égalité", "Oui, s’il est supérieur à zéro"),
        ("", "Trois −2", "la colonne doit être retirée"),
        ("", "deuxième manche", "Celui qui a fini la manche précédente"),
    ]:
        page.goto(host.url + root)
        page.get_by_role("link", name=question).tap()
        expect(page.locator(":target + p")).to_contain_text(answer)
        expect(page.locator(":target + p")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("address", "browser_language", "language"),
    [("de/no/such/page/", "en", "de"), ("nowhere", "en", "en"), ("nowhere", "ja", "fr")],
)
def test_a_missing_page_starts_with_the_readers_language(
    new_page, host, address, browser_language, language
):
    page, say = new_page(locale=browser_language), EDITIONS[language].words.say
    assert page.goto(host.url + address).status == 404
    titles = [edition.words.say("missing.title") for edition in EDITIONS.values()]
    assert sorted(page.locator("h2").all_inner_texts()) == sorted(titles)
    expect(page.locator("h2").first).to_have_text(say("missing.title"))
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".site-tabs:visible")).to_contain_text(say("tabs.print"))
    expect(page.locator("footer p:visible")).to_have_text([say("site.unofficial")])
    expect(page.locator("[data-offline], [data-offline-status]")).to_have_count(0)
    expect_paper(page, LIGHT)
    page.get_by_role("link", name=say("missing.home")).click()
    expect(page).to_have_url(host.url + ROOTS[language])


def test_the_yoyo_picker(page, host):
    page.goto(f"{host.url}{ROOTS['en']}games/yoyo/")
    answer = page.locator(".picker [role=status]")
    for top, playable in {
        "blue 19": {"blue": [19, 20], "red": [19]},
        "red 3": {"blue": [3], "red": [1, 2, 3]},
        "yellow 17": {"blue": [17, 18, 19, 20], "red": [*range(1, 18)]},
    }.items():
        page.get_by_role("radio", name=top, exact=True).tap()
        expect(answer).to_have_text(re.compile(f"^On {top}, you may play"))
        assert ("disputed" in answer.inner_text()) == top.startswith("yellow")
        for colour, values in {**playable, "yellow": [*range(3, 19)]}.items():
            lit = page.locator(f".picker .{colour} .playable").all_inner_texts()
            assert [*map(int, lit)] == values
