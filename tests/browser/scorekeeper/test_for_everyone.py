"""Every state of the scorekeeper: axe, the size of targets, large text, and paper."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from skyjo.formats import link
from tests.support.axe import violations
from tests.support.scorekeeper import Scorekeeper
from tests.support.tables import EXAMPLE_NAMES, FIXTURES, game_file, game_of

LONG_NAMES = [f"Marie-Antoinette de la Tour du Pin {letter}" for letter in "ABCDEFGH"]
# Eight players and the round's number cannot all be 44 pixels wide on a phone of 360.
SMALL_TARGETS = """() => [...(document.querySelector("dialog[open]") ?? document)
  .querySelectorAll("a, button, input, textarea, summary")]
  .filter((control) => control.checkVisibility())
  .filter((control) => control.offsetHeight < 44 ||
    control.offsetWidth < (control.closest("[data-players='8']") ? 24 : 44))
  .map((control) => control.outerHTML)"""
OVERFLOWING = """() => [...document.querySelectorAll("html, main, dialog, .button, .key, header")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.outerHTML.slice(0, 120))"""
SQUEEZED = """() => [...document.querySelectorAll("p, h1, h2, label > span, .tally > span")]
  .filter((text) => text.checkVisibility() && !text.closest(".unseen"))
  .filter((text) => text.textContent.length > 12)
  .filter((text) => text.offsetWidth < 4 * parseFloat(getComputedStyle(text).fontSize))
  .map((text) => text.textContent)"""
SET_TEXT_SIZE = "(size) => { document.documentElement.style.fontSize = size; }"


def every_state(keeper):
    page = keeper.page

    def close():
        page.keyboard.press("Escape")

    for summary in page.locator("main summary").all():
        keeper.tap(summary)
    keeper.tap(page.get_by_role("checkbox").first)
    yield "new game"
    keeper.tap(page.get_by_role("checkbox").first)
    keeper.start(EXAMPLE_NAMES)
    yield "first round"
    keeper.enter("999")
    yield "out of range"
    keeper.press("entry.hide")
    yield "half typed"
    keeper.press("board.resume")
    keeper.press("key.erase")
    keeper.press("key.next")
    keeper.press("key.cards")
    keeper.tap_cards("8 1 2 3 8 4 5 0 8 -1 6 12")
    expect(keeper.dialog.locator(".is-cleared")).to_have_count(3)
    yield "cards"
    keeper.press("done")
    keeper.press("key.more")
    yield "options"
    close()
    keeper.play("143 5")
    yield "who finished"
    keeper.dialog.get_by_role("button", name="Lucas").click()
    expect(keeper.preview).to_contain_text("= 64")
    yield "finisher named"
    close()
    yield "preview"
    keeper.confirm()
    expect(keeper.outcome).to_be_visible()
    yield "end"
    keeper.show("sheet")
    yield "sheet"
    keeper.press("round.title", number=1)
    yield "round"
    keeper.press("round.correct")
    yield "correction"
    keeper.type(3)
    keeper.press("cancel")
    yield "save it?"
    keeper.press("correction.discard")
    keeper.press("menu")
    yield "menu"
    keeper.press("send")
    keeper.tap(keeper.dialog.locator("summary"))
    yield "send"
    keeper.press("send.qr.show")
    yield "QR code"
    keeper.press("close")
    keeper.press("close")
    keeper.menu("rules")
    yield "house rules"
    close()
    keeper.load(game_file("ABC", ["10* 20 50", "10 0* 50"], rules={"target": 90}))
    expect(page.locator(".chart")).to_be_attached()
    yield "tie"
    keeper.press("tie.play-on")
    expect(keeper.names).to_have_count(3)
    yield "tie-break"
    keeper.menu("players")
    yield "players"
    keeper.press("new.add")
    yield "join"
    keeper.press("close")
    keeper.press("close")
    keeper.load(game_file(LONG_NAMES, ["1* 2 3 4 5 6 7 85"], game="action"))
    yield "eight players"
    keeper.count_cards()
    yield "stars"
    keeper.press("close")
    keeper.store({"damaged": "{"})
    keeper.menu("games")
    expect(page.locator(".games li")).to_have_count(4)
    yield "games"
    keeper.menu("standings")
    expect(page.locator(".standings")).to_be_visible()
    page.get_by_role("radio", name=keeper.say("standings.dates")).check()
    for summary in page.locator("main summary").all():
        summary.click()
    yield "standings"
    keeper.tap(page.locator(".standings button").first)
    yield "a player's figures"
    close()
    page.goto(f"{keeper.url}#game={link.pack(game_of(EXAMPLE_NAMES, ['1* 2 3 4']))}")
    expect(keeper.button("link.keep")).to_be_visible()
    yield "sent game"
    keeper.give_file((FIXTURES / "emma-lucas.csv").read_bytes())
    keeper.expect_totals(70, 104, 95, 92)
    yield "sheet as read"
    keeper.give_file(b"%PDF-1.7")
    expect(page.get_by_role("alert")).to_be_visible()
    yield "refused file"
    page.context.route("**/python-*.js", lambda route: route.abort())
    keeper.open(ready=False).page.keyboard.type("1*\n" + "2\n" * 7)
    expect(page.locator(".is-pending")).to_have_count(1)
    expect(page.get_by_role("alert")).to_be_visible()
    yield "no Python, a pending round"


def faults_at_both_text_sizes(page):
    """Starts and ends at twice the usual size, so that each state is also reached that way."""
    faults = [*page.evaluate(OVERFLOWING), *page.evaluate(SQUEEZED)]
    page.evaluate(SET_TEXT_SIZE, "")
    faults += [*violations(page), *page.evaluate(SMALL_TARGETS), *page.evaluate(OVERFLOWING)]
    page.evaluate(SET_TEXT_SIZE, "200%")
    return faults


def test_no_axe_violation_small_target_or_overflow(new_page, host, sampled_language):
    page = new_page(color_scheme="light" if sampled_language == "en" else "dark")
    page.add_init_script(f"addEventListener('load', () => ({SET_TEXT_SIZE})('200%'))")
    keeper = Scorekeeper(page, host.url, sampled_language).open()
    faults = {state: faults_at_both_text_sizes(page) for state in every_state(keeper)}
    assert not any(faults.values()), str(faults)


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "rise")])
def test_reduced_motion(new_page, host, motion, animation):
    keeper = Scorekeeper(new_page(reduced_motion=motion), host.url).open().start("AB")
    keeper.press("menu")
    expect(keeper.dialog).to_have_css("animation-name", animation)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_eight_players_and_eighteen_rounds_print_on_one_page(new_page, host, paper):
    page = new_page(color_scheme="dark")
    rounds = ["2* 1 2 3 4 5 4 3"] * 17 + ["2* 1 2 3 4 5 4 77"]
    rules = {"clear_rows": True, "double_negative": True}
    Scorekeeper(page, host.url, "fr").open().load(game_file(LONG_NAMES, rounds, rules=rules))
    (printed,) = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    assert "77" in printed.extract_text()
    assert "128" in printed.extract_text()
