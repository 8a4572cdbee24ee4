import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.pages import ADDRESSES, DESKTOP, ROOTS

SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll('main *')]
    .filter((it) => it.matches('html, .button, .jobs a, h1, h2')
        || getComputedStyle(it).overflowX === 'auto')
    .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.tagName + it.className)"""


def violations_in_both_schemes(page):
    found = {}
    for system, scheme in (("light", "default"), ("dark", "slate")):
        page.emulate_media(color_scheme=system, reduced_motion="reduce")
        expect(page.locator("html")).to_have_attribute("data-md-color-scheme", scheme)
        found[system] = violations(page)
    return {system: broken for system, broken in found.items() if broken}


@pytest.mark.parametrize("address", [*ADDRESSES, "404.html", "503.html"])
def test_a_page_on_a_phone(page, host, address):
    faults = []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("request", lambda it: it.url.startswith(host.url) or faults.append(it.url))
    for root in ROOTS.values() if address in ADDRESSES else [""]:
        page.goto(host.url + root + address)
        assert page.evaluate(SIDEWAYS) == [], root
        # Colours do not depend on the language, so the translations need only one scheme.
        assert not (violations_in_both_schemes if root in ("", "en/") else violations)(page), root
    assert faults + [reply for reply in host.replies if reply[1] != 200] == []


@pytest.mark.parametrize(
    "address", ["", "en/rules/setup/#next-round-starter", "rules/faq/#faq-peek", "en/games/yoyo/"]
)
def test_a_page_on_a_desktop(new_page, host, address):
    page = new_page(**DESKTOP)
    page.goto(host.url + address)
    assert page.evaluate(SIDEWAYS) == []
    assert violations_in_both_schemes(page) == {}


def test_the_open_search(page, host):
    page.goto(host.url)
    page.locator("[data-search-open]").click()
    page.keyboard.type("colonne")
    expect(page.locator("dialog mark").first).to_be_visible()
    assert violations_in_both_schemes(page) == {}


def test_the_open_menu(page, host):
    page.goto(host.url)
    page.locator(".menu-button").click()
    expect(page.locator(".site-menu a").first).to_be_in_viewport(ratio=1)
    assert violations_in_both_schemes(page) == {}


def test_the_checks_see_a_fault(page, host):
    page.goto(host.url)
    page.locator("h1").evaluate("(h1) => h1.after(Object.assign(new Image(900, 9), {id: 'wide'}))")
    page.locator("#wide").evaluate("(image) => { image.style.minWidth = '900px' }")
    assert page.evaluate(SIDEWAYS) != []
    assert "image-alt" in dict(violations(page))
