"""A copy of the site with a new root language and a new game, as the docs say."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.pages import (
    ADDRESSES,
    copy_checkout,
    edit,
    html_of,
    keep_source_languages,
    read_json,
    switch_language,
)
from tests.support.site import build_site

ENGLISH = "          name: English\n"
NEW_GAME = """
from .yoyo import Yoyo


class Kite(Yoyo):
    id = "kite"
    max_players = 5
"""
NEW_PAGE = """---
game: kite
---

# Kite

## K.1 Flying {#kite-flying .reported .score-sheet}

Let go of every card.

{{ example("kite").sheet() }}
"""


def add_a_game(checkout):
    package, examples = checkout / "calculator/skyjo", checkout / "docs/assets/examples"
    (package / "games/kite.py").write_text(NEW_GAME)
    edit(package / "games/__init__.py", "Yoyo())", "Yoyo(), Kite())")
    edit(package / "games/__init__.py", "from .rulebook", "from .kite import Kite\nfrom .rulebook")
    for file in package.glob("catalogues/*/*.json"):
        words = read_json(file)
        added = {re.sub(r"\.yoyo\b(?!-)", ".kite", key): text for key, text in words.items()}
        file.write_text(json.dumps({**words, **added}))
    (examples / "kite.json").write_text(
        json.dumps({**read_json(examples / "yoyo.json"), "game": "kite"})
    )
    for language in ("fr", "en"):
        (checkout / "docs" / language / "games/kite.md").write_text(NEW_PAGE)
    edit(checkout / "mkdocs.yml", "- games/yoyo.md\n", "- games/yoyo.md\n      - games/kite.md\n")


def add_a_root_language(checkout):
    catalogues = checkout / "calculator/skyjo/catalogues"
    for folder in (checkout / "docs", catalogues):
        shutil.copytree(folder / "en", folder / "zz")
    edit(checkout / "docs/zz/synonyms.yml", "stemmer: english", "stemmer:")
    edit(catalogues / "zz/scoring.json", " went past", " zapped")
    entry = "        - locale: zz\n          name: Zazou\n          default: true\n"
    entry += "          site_name: Zazou Club\n"
    edit(checkout / "mkdocs.yml", "          default: true\n", "")
    edit(checkout / "mkdocs.yml", ENGLISH, ENGLISH + entry)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extended")
    checkout = keep_source_languages(copy_checkout(folder / "checkout"))
    add_a_game(checkout)
    add_a_root_language(checkout)
    return build_site(folder / "site", root=checkout)


@pytest.mark.pyodide
def test_a_root_language_and_a_game_need_no_other_code(site, host, page):
    """One test, so that two workers never both build this site."""
    assert all('<html lang="zz"' in html_of(site, address) for address in ADDRESSES)
    assert '<html lang="zz"' in (site / "404.html").read_text(encoding="utf-8")
    assert len(list(site.glob("print/*-zz-*.pdf"))) == len(list(site.glob("en/print/*.pdf"))) > 0

    assert '<td class="winner">8</td>' in html_of(site, "en/games/kite/")
    assert "games/kite/#kite-flying" in (site / "en/search.json").read_text(encoding="utf-8")
    for name in ("kite-rules-en-a4.pdf", "kite-scores-5-en-letter.pdf"):
        assert name in html_of(site, "en/print/")
        assert "Let go" in PdfReader(site / "en/print" / name).pages[0].extract_text()

    page.goto(f"{host.url}fr/rules/scoring/#game-end")
    switch_language(page, "Zazou")
    expect(page).to_have_url(f"{host.url}rules/scoring/#game-end")
    expect(page.locator(".brand")).to_have_text("Zazou Club")
    page.locator("[data-search-open]").click()
    page.keyboard.type("meteor\n")
    expect(page).to_have_url(f"{host.url}games/action/#action-effects")

    page.goto(f"{host.url}calculator/")
    page.get_by_test_id("example").click()
    expect(page.get_by_test_id("total")).to_have_text(["70", "104", "95", "92"])
    expect(page.get_by_test_id("outcome")).to_contain_text("Lucas zapped 100")
