"""The Print page, and the pages as the browser prints them from dark mode."""

import re

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.support.pages import EDITIONS, ROOTS, squeezed, text_of

MOST_PAGES = {
    "": 1,
    "learn/": 5,
    "rules/setup/": 1,
    "rules/turn/": 1,
    "rules/columns/": 1,
    "rules/scoring/": 1,
    "rules/house-rules/": 1,
    "rules/example/": 2,
    "rules/faq/": 3,
    "strategy/": 3,
    "games/action/": 3,
    "games/yoyo/": 3,
    "help/": 3,
    "print/": 1,
}
CONTROLS = (
    "nav, input:not(.number-field, .card), .picker, .key, .button, .icon-button, .card-keys,"
    " .site-bar, footer"
)
# As Chromium's print dialog has them.
DEFAULTS = {
    "display_header_footer": True,
    "margin": dict.fromkeys(("top", "right", "bottom", "left"), "0.4in"),
    # Text in the margins would hide what a side ends on.
    "header_template": "<i></i>",
    "footer_template": "<i></i>",
}


def shown(page, selector):
    return [
        squeezed(text) for text in page.locator(f"{selector} >> visible=true").all_inner_texts()
    ]


@pytest.mark.parametrize("address", MOST_PAGES)
def test_a_page_prints_clean(new_page, host, sampled_language, address):
    page = new_page(color_scheme="dark")
    page.goto(host.url + ROOTS[sampled_language] + address)
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("color-scheme", re.compile(r"^light"))
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("body")).to_have_css("color", "rgb(29, 33, 64)")
    assert shown(page, CONTROLS) == []
    headings = tuple(shown(page, "h1, h2, h3, h4, h5, .rule > header"))
    links = tuple(shown(page, ".question .rule-link"))
    wholes = shown(page, ".rule, .diagram")

    for paper in ("A4", "Letter"):
        printed = PdfDocument(page.pdf(format=paper, **DEFAULTS))
        sides = [squeezed(side.get_textpage().get_text_range()) for side in printed]
        assert len(sides) <= MOST_PAGES[address]
        assert all(sides)
        # A link to a rule may end in the same words as a heading.
        assert not [it[-60:] for it in sides if it.endswith(headings) and not it.endswith(links)]
        # What starts on a side ends on it.
        split = [it for it in wholes if not any(it[:8] in s and it[-14:] in s for s in sides)]
        assert split == []


def offered(page):
    return [link.get_attribute("href") for link in page.locator(".previews .button:visible").all()]


@pytest.mark.parametrize(
    ("locale", "paper", "other"),
    [("en-GB", "a4", "Letter"), ("en-US", "letter", "A4"), ("fr-CA", "letter", "A4")],
)
def test_the_paper_starts_from_the_readers_region(new_page, host, locale, paper, other):
    page = new_page(locale=locale)
    page.goto(f"{host.url}en/print/")
    assert offered(page) == [f"skyjo-{it}-en-{paper}.pdf" for it in ("aid", "scores-4", "rules")]
    for button in page.locator(".previews .button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name=other).check()
    page.reload()
    expect(page.get_by_role("radio", name=other)).to_be_checked()
    assert offered(page)[0] == f"skyjo-aid-en-{other.lower()}.pdf"


def test_with_no_script_both_papers_are_offered(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(f"{host.url}en/print/")
    expect(page.locator(".previews img:visible")).to_have_count(3)
    assert page.locator(".previews .button:visible").count() == 6
    assert shown(page, ".previews .paper-name") == ["(A4)", "(Letter)"] * 3


def test_the_score_sheet_suits_the_table_and_its_preview_opens_it(new_page, host):
    page = new_page(locale="en-GB")
    page.goto(f"{host.url}en/print/")
    assert shown(page, ".previews .button") == ["PDF·2pages", "PDF·1page", "PDF·1page"]
    for players, name in (("6", "scores-6"), ("8", "two-games"), ("4", "scores-4")):
        page.get_by_role("radio", name=players, exact=True).check()
        assert offered(page)[1] == f"skyjo-{name}-en-a4.pdf"
        preview = page.get_by_role("link", name=f"Preview: Score sheet, {players} players")
        expect(preview).to_have_attribute("href", offered(page)[1])
        expect(preview.locator("img")).to_have_attribute("src", f"skyjo-{name}.png")


def test_the_print_page_prints_the_official_rules_and_does_not_show_them(page, host):
    page.goto(f"{host.url}print/#one-sheet")
    assert shown(page, ".one-sheet") == []
    page.emulate_media(media="print")
    rules = [it for it in EDITIONS["fr"].rules_of("skyjo") if it.status != "house"]
    assert shown(page, ".one-sheet section p") == [
        squeezed(text_of(it.statement_html)) for it in rules
    ]
