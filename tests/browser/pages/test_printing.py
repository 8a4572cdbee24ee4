"""The pages, printed by the browser from dark mode."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.pages import ROOTS, squeezed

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
    "print/": 1,
}
CONTROLS = "nav, input, .picker, .key, .button, .icon-button, .card-keys, .site-bar, footer"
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


@pytest.mark.parametrize("root", ROOTS.values())
@pytest.mark.parametrize("address", MOST_PAGES)
def test_a_page_prints_clean(new_page, host, root, address):
    page = new_page(color_scheme="dark")
    page.goto(host.url + root + address)
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("body")).to_have_css("color", "rgb(29, 33, 64)")
    assert shown(page, CONTROLS) == []
    headings = tuple(shown(page, "h1, h2, h3, h4, h5, .rule > header"))
    wholes = shown(page, ".rule, .diagram:not(.hero *)")

    for paper in ("A4", "Letter"):
        printed = PdfReader(BytesIO(page.pdf(format=paper, **DEFAULTS))).pages
        sides = [squeezed(side.extract_text()) for side in printed]
        assert len(sides) <= MOST_PAGES[address]
        assert not [side[-60:] for side in sides if not side or side.endswith(headings)]
        # What starts on a side ends on it.
        split = [it for it in wholes if not any(it[:8] in s and it[-14:] in s for s in sides)]
        assert split == []


def test_the_print_button(page, host):
    page.goto(f"{host.url}rules/turn/")
    page.evaluate("() => { window.print = () => { document.title = 'printed' } }")
    page.get_by_role("button", name="Imprimer cette page").click()
    expect(page).to_have_title("printed")


@pytest.mark.parametrize("root", ROOTS.values())
def test_the_one_sheet_has_the_statements_of_the_pages(page, host, root):
    statements = []
    for name in ("setup", "turn", "columns", "scoring", "house-rules"):
        page.goto(f"{host.url}{root}rules/{name}/")
        statements += shown(page, ".statement")
    page.goto(f"{host.url}{root}print/")
    assert len(statements) == 32
    assert shown(page, ".one-sheet section p") == statements
