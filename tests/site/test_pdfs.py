import re
from dataclasses import replace
from io import BytesIO

import pytest
from mkdocs.exceptions import PluginError
from pypdf import PdfReader
from reportlab.lib.pagesizes import LETTER

from scripts.pdf.documents import Document, documents, draw
from scripts.pdf.drawing import Pen
from scripts.pdf.player_aid import player_aid
from scripts.pdf.rule_sheet import rule_sheet
from scripts.pdf.sheet import Sheet
from tests.support.pages import EDITIONS, ROOTS, html_of, squeezed, text_of

SIZES = {"a4": (595, 842), "letter": (612, 792)}
SCORE_SHEETS = [("skyjo", 8), ("action", 8), ("yoyo", 6)]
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
    (rule,) = (it for it in EDITIONS[language].rules_of(game) if it.id == AT_THE_FOOT[game])
    assert squeezed(text_of(rule.statement_html)) in squeezed(text)
    assert say("paper.date") in text and squeezed(say("paper.winner")) in squeezed(text)
    assert side.get_contents().get_data().count(b"player Do") == players
    (column,) = side["/Resources"]["/XObject"].values()
    curves = len(re.findall(rb" c\s", column.get_data()))
    assert (curves >= 4 * 18) == (game != "yoyo")


def printed_rules(language, game, text):
    """The statuses of the rules whose statement is in the text, and of those whose is not."""
    found = {True: set(), False: set()}
    for rule in EDITIONS[language].rules_of(game):
        found[squeezed(text_of(rule.statement_html)) in text.replace("•", "")].add(rule.status)
    return found[True], found[False]


@each_paper
@pytest.mark.parametrize("game", AT_THE_FOOT)
def test_a_rule_sheet_has_all_but_the_house_rules_on_one_side(site, language, paper, game):
    (side,) = sides_of(site, f"{game}-rules", language, paper)
    text = squeezed(side.extract_text())
    printed, left_out = printed_rules(language, game, text)
    assert left_out <= {"house"} and "house" not in printed
    say = EDITIONS[language].words.say
    assert squeezed(f"[{say('status.disputed')}]") in text
    assert squeezed(f"[{say('status.reported')}]") not in text
    assert (b" Do" in side.get_contents().get_data()) == (game == "skyjo")


@each_paper
def test_the_large_print_has_the_rules_in_16_points_and_no_near_empty_side(site, language, paper):
    sizes = {}

    def note_size(text, matrix, text_matrix, font, size):
        if re.match(r"\d\.\d", text):
            sizes[text] = size

    sides = sides_of(site, "skyjo-large-print", language, paper)
    texts = [squeezed(side.extract_text(visitor_text=note_size)) for side in sides]
    assert printed_rules(language, "skyjo", "".join(texts))[1] == {"house"}
    assert min(sizes.values()) >= 16 and len(sides) <= 4
    assert len(texts[-1]) > len(texts[0]) / 3


@each_paper
@pytest.mark.parametrize(("name", "players"), [("scores-4", 4), ("scores-6", 6), ("two-games", 8)])
def test_two_games_share_a_side(site, language, paper, name, players):
    (side,) = sides_of(site, f"skyjo-{name}", language, paper)
    assert "".join(re.findall(r"^\d+$", side.extract_text(), re.MULTILINE)) == "12345678" * 2
    assert side.get_contents().get_data().count(b"player Do") == 2 * players


@each_paper
def test_the_player_aid_has_pictures_in_front_and_the_rules_behind(site, language, paper):
    front, back = sides_of(site, "skyjo-aid", language, paper)
    text = squeezed(front.extract_text())
    assert "Lucas11×2=22" in text and "70Emma104Lucas95Chloé92Nathan" in text
    assert front.get_contents().get_data().count(b" Do") > 80
    (rules,) = sides_of(site, "skyjo-rules", language, paper)
    assert back.extract_text() == rules.extract_text()


@pytest.mark.parametrize("url", ["http://127.0.0.1:8150/", "https://example.org/skyjo"])
def test_each_side_has_the_name_and_for_a_known_address_that_and_its_code(monkeypatch, url):
    drawn, qr_code = [], Pen.qr_code
    monkeypatch.setattr(Pen, "qr_code", lambda *given: drawn.append(given[-1]) or qr_code(*given))
    edition = replace(EDITIONS["en"], root="en/", given_name="Our Table", site_url=url)
    one_of_each_kind = {it.kind: it for it in documents()}.values()
    pdfs = [PdfReader(BytesIO(draw(it, edition, "Letter"))) for it in one_of_each_kind]
    texts = [side.extract_text() for pdf in pdfs for side in pdf.pages]
    is_known, address = "example" in url, "https://example.org/skyjo/en/"
    assert all("Our Table" in it and ("http" in it) == (address in it) == is_known for it in texts)
    assert drawn == [address] * len(texts) * is_known


def test_a_local_address_is_not_a_known_one():
    for url in ("", "http://localhost/", "http://[::1]/"):
        assert replace(EDITIONS["en"], site_url=url).public_address is None


def test_a_long_name_and_a_long_address_fit():
    name, url = "The Thursday Evening Card Club of Little Snoring", f"https://{'a' * 70}.example/"
    edition = replace(EDITIONS["en"], given_name=name, site_url=url)
    pdf = PdfReader(BytesIO(draw(Document("action", "", "scores", 8), edition, "A4")))
    assert squeezed(name) in squeezed(pdf.pages[0].extract_text())


def test_a_wordier_language_still_fits_the_aid_and_its_back():
    def longer(text):
        return text + " " + text.replace("*", "")[: len(text) // 3]

    english = EDITIONS["en"]
    wordy = replace(english, name="Wordy")
    vars(wordy)["rules"] = {
        name: replace(
            rule, statement_html=f"<p>{longer(rule.statement)}</p>", title=longer(rule.title)
        )
        for name, rule in english.rules.items()
    }
    player_aid(sheet := Sheet(wordy, LETTER))
    assert len(PdfReader(BytesIO(sheet.pdf())).pages) == 2


def test_a_pdf_does_not_depend_on_the_date_of_the_build(monkeypatch):
    today = Sheet(EDITIONS["en"], LETTER).pdf()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "2000000000")
    assert Sheet(EDITIONS["en"], LETTER).pdf() == today


def test_rules_that_overflow_a_sheet_are_refused():
    half_a_sheet = (595, 420)
    with pytest.raises(PluginError, match="do not fit on one sheet"):
        rule_sheet(Sheet(EDITIONS["en"], half_a_sheet), "skyjo")


@pytest.mark.parametrize("language", ROOTS)
def test_the_print_page_offers_every_pdf(site, language):
    address = f"{ROOTS[language]}print/"
    offered = re.findall(r'href="([^"]+\.pdf)"', html_of(site, address))
    assert offered
    assert set(offered) == {file.name for file in (site / address).glob("*.pdf")}
