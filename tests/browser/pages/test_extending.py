"""A new language, and a new game, each added as CONTRIBUTING.md says."""

import json
import re
import shutil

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


def test_a_made_up_language_needs_no_code(tmp_path, serve, page):
    checkout = copy_checkout(tmp_path / "checkout")
    for folder in (checkout / "docs", checkout / "calculator/skyjo/catalogues"):
        shutil.copytree(folder / "en", folder / "zz")
    edit(checkout / "docs/zz/synonyms.yml", "stemmer: english", "stemmer:")
    edit(checkout / "calculator/skyjo/catalogues/zz/scoring.json", " wins with", " zaps with")
    entry = "        - locale: zz\n          name: Zazou\n"
    edit(checkout / "mkdocs.yml", ENGLISH, ENGLISH + entry)
    site = build_site(tmp_path / "site", root=checkout)
    url = serve(site).url

    assert all('<html lang="zz"' in html_of(site, f"zz/{address}") for address in ADDRESSES)
    assert len(list(site.glob("zz/print/*-zz-*.pdf"))) == 16
    page.goto(f"{url}rules/scoring/#game-end")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    switch_language(page, "Zazou")
    expect(page).to_have_url(f"{url}zz/rules/scoring/#game-end")
    page.locator("[data-search-open]").click()
    page.keyboard.type("meteor\n")
    expect(page).to_have_url(f"{url}zz/games/action/#action-effects")

    page.goto(f"{url}zz/calculator/")
    page.get_by_test_id("example").click()
    expect(page.get_by_test_id("total")).to_have_text(["70", "104", "95", "92"])
    expect(page.get_by_test_id("outcome")).to_contain_text("Emma zaps with")


def test_a_fourth_game(tmp_path):
    checkout = keep_source_languages(copy_checkout(tmp_path / "checkout"))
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
    site = build_site(tmp_path / "site", root=checkout)

    assert '<td class="winner">8</td>' in html_of(site, "en/games/kite/")
    assert "games/kite/#kite-flying" in (site / "en/search.json").read_text(encoding="utf-8")
    for name in ("kite-rules-en-a4.pdf", "kite-scores-5-en-letter.pdf"):
        assert name in html_of(site, "en/print/")
        assert "Let go" in PdfReader(site / "en/print" / name).pages[0].extract_text()
