import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.pages import ADDRESSES, DESKTOP, ROOTS

SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll('main *')]
    .filter((it) => it.matches('html, .button, h1:not(.unseen), h2:not(.unseen), td')
        || getComputedStyle(it).overflowX === 'auto')
    .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.tagName + it.className)"""
# A size of 0 hides a text on purpose. In a picture, the size on screen is the one that counts.
TINY_TEXT = """() => [...document.querySelectorAll('body *')]
    .filter((it) => [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .filter((it) => it.checkVisibility())
    .map((it) => [it, parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? 1)])
    .filter(([, size]) => size > 0 && size < 12.95)
    .map(([it, size]) => `${size.toFixed(1)} px: ${it.tagName} ${it.textContent.slice(0, 30)}`)"""
OPEN_FOLDS = "document.querySelectorAll('main details').forEach((fold) => { fold.open = true })"


def violations_in_both_schemes(page):
    found = {}
    for system, scheme in (("light", "default"), ("dark", "slate")):
        page.emulate_media(color_scheme=system)
        expect(page.locator("html")).to_have_attribute("data-md-color-scheme", scheme)
        found[system] = violations(page, only="color-contrast" if system == "dark" else None)
    return {system: broken for system, broken in found.items() if broken}


@pytest.mark.parametrize("address", [*ADDRESSES, "404.html", "503.html"])
def test_a_page_in_both_schemes_on_the_narrowest_phone_and_with_large_text(
    page, host, address, sampled_language
):
    faults = []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("request", lambda it: it.url.startswith(host.url) or faults.append(it.url))
    page.goto(host.url + (ROOTS[sampled_language] if address in ADDRESSES else "") + address)
    page.evaluate(OPEN_FOLDS)
    assert violations_in_both_schemes(page) == {}
    assert faults + [reply for reply in host.replies if reply[1] != 200] == []

    page.set_viewport_size({"width": 320, "height": 568})
    assert page.evaluate(SIDEWAYS) + page.evaluate(TINY_TEXT) == []

    page.set_viewport_size({"width": 360, "height": 640})
    page.add_style_tag(content="html { font-size: 200% }")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    bars = page.locator(".site-header:visible, .site-tabs:visible").all()
    assert {bar.bounding_box()["height"] for bar in bars} <= {48, 54}


def test_pages_on_a_desktop(new_page, host):
    page = new_page(**DESKTOP)
    for address in (
        "",
        "en/rules/setup/#next-round-starter",
        "rules/faq/#faq-peek",
        "en/games/yoyo/",
    ):
        page.goto(host.url + address)
        assert page.evaluate(SIDEWAYS) == [], address
        assert violations_in_both_schemes(page) == {}, address


def test_the_open_menu_and_the_open_search(page, host):
    page.goto(host.url)
    page.locator(".menu-button").click()
    expect(page.locator(".site-menu a").first).to_be_in_viewport(ratio=1)
    assert violations_in_both_schemes(page) == {}
    page.keyboard.press("Escape")
    page.locator("[data-search-open]").click()
    page.keyboard.type("colonne")
    expect(page.locator("dialog mark").first).to_be_visible()
    assert violations_in_both_schemes(page) == {}


def test_the_checks_see_a_fault(page, host):
    page.goto(host.url)
    page.locator("h1").evaluate("(h1) => h1.after(Object.assign(new Image(900, 9), {id: 'wide'}))")
    page.locator("#wide").evaluate("(image) => { image.style.minWidth = '900px' }")
    assert page.evaluate(SIDEWAYS) != []
    page.locator(".picture svg").first.evaluate("(svg) => { svg.style.width = '200px' }")
    assert any("Pioche" in found for found in page.evaluate(TINY_TEXT))
    assert "image-alt" in dict(violations(page))
