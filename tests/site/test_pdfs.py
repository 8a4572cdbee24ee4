import re
from dataclasses import replace
from io import BytesIO

import pytest
from mkdocs.exceptions import PluginError
from pypdf import PdfReader
from reportlab.lib.pagesizes import LETTER

from scripts.hooks.pdf import public_address
from scripts.pdf.drawing import Pen
from scripts.pdf.player_aid import player_aid
from scripts.pdf.rule_sheet import rule_sheet
from tests.support.pages import EDITIONS, ROOTS, html_of, squeezed, text_of

SIZES = {"a4": (595, 842), "letter": (612, 792)}
SCORE_SHEETS = [("skyjo", 8), ("skyjo", 4), ("action", 8), ("yoyo", 6)]
AT_THE_FOOT = {
    "skyjo": "finisher-doubled",
    "action": "action-cards-held",
    "yoyo": "yoyo-cards-left",
}

each_paper = pytest.mark.parametrize("paper", SIZES)


@pytest.fixture
def language(sampled_language):
    return sampled_language


def sides_of(site, name, language, paper):
    """The pages of a PDF, once its paper and its fonts are checked."""
    sides = PdfReader(site / f"{ROOTS[language]}print/{name}-{language}-{paper}.pdf").pages
    for side in sides:
        assert (round(side.mediabox.width), round(side.mediabox.height)) == SIZES[paper]
        for font in side["/Resources"]["/Font"].values():
            assert "/FontFile2" in font.get_object()["/FontDescriptor"]
    return sides


@each_paper
@pytest.mark.parametrize(("game", "players"), SCORE_SHEETS)
def test_a_score_sheet(site, language, paper, game, players):
    (side,) = sides_of(site, f"{game}-scores-{players}", language, paper)
    text = side.extract_text()
    assert re.findall(r"^\d+$", text, re.MULTILINE) == [str(n) for n in range(1, 19)]
    say = EDITIONS[language].words.say
    assert squeezed(text).count(say("paper.points") + say("sheet.total")) == players
    (rule,) = (it for it in EDITIONS[language].rules_of(game) if it.id == AT_THE_FOOT[game])
    assert squeezed(text_of(rule.statement_html)) in squeezed(text)
    assert say("paper.date") in text and say("paper.table") in text
    columns_of_circles = side.get_contents().get_data().count(b"circles Do")
    assert columns_of_circles == (0 if game == "yoyo" else players)


@each_paper
@pytest.mark.parametrize(("game", "count"), [("skyjo", 32), ("action", 17), ("yoyo", 16)])
def test_a_rule_sheet_has_every_statement_on_one_side(site, language, paper, game, count):
    (side,) = sides_of(site, f"{game}-rules", language, paper)
    text, rules = squeezed(side.extract_text()).replace("•", ""), EDITIONS[language].rules_of(game)
    assert len(rules) == count
    assert [rule.id for rule in rules if squeezed(text_of(rule.statement_html)) not in text] == []


@each_paper
def test_the_large_print_has_every_statement_at_16_points_or_more(site, language, paper):
    sizes = set()

    def note_size(text, matrix, text_matrix, font, size):
        if text.strip():
            sizes.add(size)

    sides = sides_of(site, "skyjo-large-print", language, paper)
    text = squeezed("".join(side.extract_text(visitor_text=note_size) for side in sides))
    rules = EDITIONS[language].rules_of("skyjo")
    assert [rule.id for rule in rules if squeezed(text_of(rule.statement_html)) not in text] == []
    assert min(sizes) >= 16 and len(sides) <= 4


@each_paper
def test_two_games_share_a_side(site, language, paper):
    (side,) = sides_of(site, "skyjo-two-games", language, paper)
    assert "".join(re.findall(r"^\d+$", side.extract_text(), re.MULTILINE)) == "123456789" * 2
    assert side.get_contents().get_data().count(b"circles Do") == 2 * 8


@each_paper
def test_the_player_aid_has_pictures_in_front_and_the_rules_behind(site, language, paper):
    front, back = sides_of(site, "skyjo-aid", language, paper)
    text = squeezed(front.extract_text())
    assert "Lucas11×2=22" in text and "70Emma104Lucas95Chloé92Nathan" in text
    assert front.get_contents().get_data().count(b" Do") > 80
    (rules,) = sides_of(site, "skyjo-rules", language, paper)
    assert back.extract_text() == rules.extract_text()


@pytest.mark.parametrize("address", [None, "https://example.org/skyjo/en/"])
def test_the_aid_has_a_qr_code_only_for_a_known_address(monkeypatch, address):
    drawn, draw = [], Pen.qr_code
    monkeypatch.setattr(Pen, "qr_code", lambda *given: drawn.append(given[-1]) or draw(*given))
    front = PdfReader(BytesIO(player_aid(EDITIONS["en"], LETTER, address))).pages[0]
    assert drawn == [address] * bool(address)
    assert ("scorekeeper" in front.extract_text()) == bool(address)


def test_a_local_address_is_not_a_known_one():
    for url in (None, "http://127.0.0.1:8150/", "http://localhost/", "http://[::1]/"):
        assert public_address(url, "en/") is None
    assert public_address("https://example.org/skyjo", "en/") == "https://example.org/skyjo/en/"


def test_a_wordier_language_still_fits_the_aid_and_its_back():
    def longer(text):
        return text + " " + text.replace("*", "")[: len(text) // 3]

    english = EDITIONS["en"]
    wordy = replace(english)
    vars(wordy)["rules"] = {
        name: replace(rule, statement=longer(rule.statement), title=longer(rule.title))
        for name, rule in english.rules.items()
    }
    assert len(PdfReader(BytesIO(player_aid(wordy, LETTER, None))).pages) == 2


def test_a_pdf_does_not_depend_on_the_date_of_the_build(monkeypatch):
    today = rule_sheet(EDITIONS["en"], "yoyo", LETTER)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "2000000000")
    assert rule_sheet(EDITIONS["en"], "yoyo", LETTER) == today


def test_rules_that_overflow_a_sheet_are_refused():
    postcard = (298, 420)
    with pytest.raises(PluginError, match="do not fit on one sheet"):
        rule_sheet(EDITIONS["en"], "skyjo", postcard)


@pytest.mark.parametrize("language", ROOTS)
def test_the_print_page_offers_every_pdf(site, language):
    address = f"{ROOTS[language]}print/"
    offered = re.findall(r'href="([^"]+\.pdf)"', html_of(site, address))
    assert len(offered) == 20
    assert set(offered) == {file.name for file in (site / address).glob("*.pdf")}
