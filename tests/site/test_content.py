"""What the built pages say. The figures are literals, against those that the package computed."""

import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.support.pages import ADDRESSES, DOCS, EDITIONS, PAGES, ROOTS, html_of, text_of


@pytest.mark.parametrize(
    ("address", "sentences"),
    [
        ("en/", ["Lucas11 points", "Emma7Lucas11 × 2 = 22", "70Emma104Lucas95Chloé92Nathan"]),
        ("en/rules/setup/", ["The 150 cards, and", "Emma has the highest sum, 10, and starts."]),
        (
            "en/rules/columns/",
            ["worth 35.", "worth 12, not 45."],
        ),
        (
            "en/rules/scoring/",
            [
                "the other cards make 18.",
                "12 × 2 = 24",
                "from −17 to 140, or up to 142",
                "140 becomes 280",
            ],
        ),
        (
            "en/rules/example/",
            [
                "her other cards make −3. Her total goes down, from 65 to 62.",
                "Chloé: −3 points",
                "So Lucas takes 22",
                "Emma wins",
                "Lucas would stand at 93.",
                "worth 10, 24 and 10.",
                "and so scores 20.",
            ],
        ),
        ("rules/example/", ["Chloé : −3 points", "Lucas en marque donc 22", "Lucas serait à 93."]),
        (
            "en/games/action/",
            [
                "The 120 cards, and",
                "from −45 to 139; holding every action card would take that to 409.",
                "leaves the negative ones alone. This grid is worth 11.",
                "a bonus of −15. This grid is worth 8.",
                "takes her to 22, above Lucas’s 17, so she scores 44.",
            ],
        ),
        ("en/games/yoyo/", ["The 64 cards: blue", "3 cards and scores −3."]),
    ],
)
def test_computed_figures(site, address, sentences):
    text = text_of(html_of(site, address))
    assert [sentence for sentence in sentences if sentence not in text] == []


@pytest.mark.parametrize("language", ROOTS)
def test_each_question_of_the_source_has_its_panel(site, language):
    source = (DOCS / language / "rules/faq.md").read_text("utf-8")
    html = html_of(site, f"{ROOTS[language]}rules/faq/")
    assert html.count('class="panel question"') == source.count("\n### ") > 0


@pytest.mark.parametrize("name", ["rules/setup", "rules/scoring", "games/action"])
def test_an_official_rule_wears_a_label_only_where_it_is_the_exception(site, name):
    english = EDITIONS["en"]
    statuses = [it.status for it in english.rules.values() if it.page.path == f"{name}.md"]
    labelled = [it for it in statuses if it != "official" or name == "games/action"]
    labels = re.findall(r'class="rule-label[^>]*>([^<]+)', html_of(site, f"en/{name}/"))
    assert labels == [english.words.say(f"status.{it}") for it in labelled] != []


@pytest.mark.parametrize(
    ("address", "search"),
    [
        ("print/", "règles skyjo pdf"),
        ("print/", "feuille de score skyjo"),
        ("rules/scoring/", "skyjo score doublé"),
    ],
)
def test_one_title_alone_has_the_words_that_people_search_for(site, address, search):
    def has_them(other):
        title = re.search("<title>(.*) · ", html_of(site, ROOTS["fr"] + other))[1]
        return all(word in title.lower() for word in search.split())

    assert [it for it in ADDRESSES if has_them(it)] == [address]


@pytest.mark.parametrize("address", PAGES)
def test_nothing_is_left_unexpanded(site, address):
    assert not re.findall(r"\{[{%#.]|\*\*", text_of(html_of(site, address).partition("<main")[2]))


@pytest.mark.parametrize("root", ROOTS.values())
def test_each_page_has_its_own_title_and_description(site, root):
    for pattern in ("<title>(.{9,})</title>", '<meta name="description" content="(.{40,160})">'):
        found = {re.search(pattern, html_of(site, root + address))[1] for address in ADDRESSES}
        assert len(found) == len(ADDRESSES)


@pytest.mark.parametrize("root", ROOTS.values())
def test_each_page_has_a_title_a_description_and_a_picture_for_link_previews(site, root):
    for address in [*ADDRESSES, "calculator/"]:
        html = html_of(site, root + address)
        tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"<]*)">', html))
        assert tags["title"] in re.search("<title>(.*)</title>", html)[1] and tags["title"]
        assert f'<meta name="description" content="{tags["description"]}">' in html
        picture = tags["image"].removeprefix(tags["url"].removesuffix(root + address))
        assert picture.startswith(root) and Image.open(site / picture).size == (1200, 630)


def test_the_strategy_page_leads_with_its_tips_and_keeps_short_names_to_the_method(site):
    text = text_of(html_of(site, "en/strategy/").partition("<h1")[2])
    advice, _, method = text.partition("How we measured")
    assert "How to win Keep cards up to" in advice
    assert "keep-3" not in advice and "keep-0, keep-1" in method


def test_the_sitemap_gives_each_page_in_each_language_and_each_pdf(site):
    entries = ElementTree.parse(site / "sitemap.xml").getroot()
    base = entries[0][0].text
    alternates = {
        entry[0].text.removeprefix(base): {
            link.get("hreflang"): link.get("href").removeprefix(base) for link in entry[1:]
        }
        for entry in entries
    }
    pdfs = {file.relative_to(site).as_posix() for file in site.rglob("*.pdf")}
    assert set(alternates) == {*PAGES, *pdfs, *(f"{root}calculator/" for root in ROOTS.values())}
    assert alternates["en/rules/turn/"] == {
        language: f"{root}rules/turn/" for language, root in {**ROOTS, "x-default": ""}.items()
    }
