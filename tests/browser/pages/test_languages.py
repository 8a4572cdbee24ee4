"""The language menu, and what the root page remembers and offers."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.pages import DESKTOP, EDITIONS, NAMES, ROOTS, switch_language


def test_the_menu_names_each_language_in_itself_with_no_script(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(f"{host.url}rules/turn/")
    expect(page).to_have_title(re.compile(re.escape(f" · {EDITIONS['fr'].site_name}") + "$"))
    expect(page.locator(".language-menu a")).to_have_text(list(NAMES.values()))
    switch_language(page, "English")
    expect(page).to_have_url(f"{host.url}en/rules/turn/")
    alternates = page.locator("link[rel=alternate]").all()
    assert [link.get_attribute("hreflang") for link in alternates] == [*ROOTS, "x-default"]


def test_switching_keeps_the_rule_that_was_scrolled_to(page, host):
    page.goto(f"{host.url}rules/scoring/#round-end")
    page.locator("#game-end").evaluate("(heading) => heading.scrollIntoView()")
    switch_language(page, "English")
    expect(page).to_have_url(f"{host.url}en/rules/scoring/#game-end")


@pytest.mark.parametrize("screen", [{}, DESKTOP], ids=["phone", "laptop"])
def test_switching_keeps_the_rule_in_the_middle_of_the_screen_there(new_page, host, screen):
    page = new_page(**screen)
    page.goto(f"{host.url}rules/scoring/#finisher-doubled")
    rule = page.locator("#finisher-not-positive")
    rule.evaluate("(heading) => heading.parentElement.scrollIntoView({ block: 'center' })")
    top = rule.bounding_box()["y"]
    switch_language(page, "Deutsch")
    page.wait_for_url(f"{host.url}de/rules/scoring/#finisher-not-positive")
    assert rule.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_only_a_choice_is_remembered_and_only_the_bare_root_applies_it(page, host):
    def lands_on(address):
        page.goto("about:blank")
        page.goto(host.url + address)
        page.locator(".site-footer").wait_for()
        return page.url.removeprefix(host.url)

    lands_on("en/rules/turn/")
    assert lands_on("") == ""
    switch_language(page, "English")
    expect(page).to_have_url(f"{host.url}en/")
    addresses = ["", "#arguments", "?from=chat", "rules/turn/"]
    assert [lands_on(address) for address in addresses] == ["en/", *addresses[1:]]
    page.locator(".brand").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_the_offer_and_the_open_menu_are_accessible(new_page, host):
    page = new_page(locale="en")
    page.goto(host.url)
    expect(page.locator(".language-offer:visible")).to_have_count(1)
    page.locator(".language-menu summary").click()
    assert violations(page) == []


@pytest.mark.parametrize("language", [*ROOTS, "ja"])
def test_a_first_visit_to_the_root_is_offered_the_browsers_language(new_page, host, language):
    page = new_page(locale=language)
    offers = page.locator(".language-offer:visible a")
    page.goto(f"{host.url}rules/turn/")
    expect(offers).to_have_count(0)
    page.goto(host.url)
    offered = [EDITIONS[language].words.say("language.offer")] if ROOTS.get(language) else []
    expect(offers).to_have_text(offered)
    assert page.url == host.url
    page.goto(f"{host.url}about/")
    page.goto(host.url)
    expect(offers).to_have_count(0)
