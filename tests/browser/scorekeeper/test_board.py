"""The board between rounds, and what it leads to."""

import io
import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.scorekeeper import Scorekeeper
from tests.support.tables import game_file

FAMILY = ["Mamie", "Léo", "Papa", "Maman", "Inès"]
ROUND = "18 -2 14* 41 12"
# What lies in a box, among the controls that change a game at one tap.
COMMITTING_IN = """({ x, y, width, height }) =>
  [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("[data-commits]")]
    .filter((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      return left < x + width && right > x && top < y + height && bottom > y;
    })
    .map((control) => control.textContent)"""


def test_the_last_score_is_a_button_that_corrects_it(keeper):
    keeper.start(FAMILY).expect_totals(0, 0, 0, 0, 0)
    keeper.play(ROUND)
    expect(keeper.page.locator("header strong")).to_have_text("Round 2")
    expect(keeper.page.get_by_test_id("last-score")).to_have_text(
        ["+18", "−2", "14 × 2", "+41", "+12"]
    )
    expect(keeper.page.locator(".player-rank")).to_have_text(["3rd", "1st", "4th", "5th", "2nd"])
    starter = keeper.page.get_by_role("link", name="Papa starts the next round")
    assert starter.get_attribute("href").endswith("#next-round-starter")
    keeper.double_tap(keeper.last_score(3))
    keeper.type(14)
    expect(keeper.seat(3)).to_contain_text("total 41 → 14")
    keeper.confirm()
    keeper.expect_totals(18, -2, 28, 14, 12)
    expect(keeper.rows).to_have_count(1)


def test_a_closed_round_stays_on_the_board_until_it_is_resumed_or_discarded(keeper):
    keeper.start("AB").enter("14")
    for total in keeper.page.get_by_test_id("total").all():
        expect(total).to_be_visible()
    keeper.press("entry.hide")
    keeper.reload()
    keeper.press("board.resume")
    keeper.expect_typed("14", "")
    keeper.press("entry.hide")
    keeper.press("board.discard")
    keeper.tap(keeper.flag(1))
    keeper.expect_typed("", "")


def test_a_bonus_shows_on_its_row_in_a_correction(keeper):
    played = {"entries": [{"points": 30, "stars4": 1}, 7], "finisher": 1}
    keeper.load(game_file("AB", [played], game="action")).tap(keeper.last_score(0))
    expect(keeper.seat(0)).to_contain_text("15 with the bonus")


def test_nothing_that_changes_a_game_comes_where_confirm_was(keeper):
    def on_each_screen():
        for width, height in [(390, 844), (844, 390), (768, 1024), (375, 553)]:
            keeper.page.set_viewport_size({"width": width, "height": height})
            yield width

    keeper.load(game_file(FAMILY, [ROUND])).enter("1 2 3 99 4")
    confirm = {width: keeper.key("next").bounding_box() for width in on_each_screen()}
    keeper.confirm()
    expect(keeper.dialog).to_be_visible()
    for width in on_each_screen():
        assert keeper.page.evaluate(COMMITTING_IN, confirm[width]) == [], width
    keeper.press("finisher.nobody")
    expect(keeper.button("end.play-on", target=150)).to_be_visible()
    for width in on_each_screen():
        assert keeper.page.evaluate(COMMITTING_IN, confirm[width]) == [], width
    undo = [keeper.button("undo").bounding_box() for _ in on_each_screen()]
    keeper.press("undo")
    expect(keeper.page.get_by_test_id("news")).to_contain_text("reopens the game")
    assert [keeper.button("undo").bounding_box() for _ in on_each_screen()] == undo


def test_at_large_text_five_players_and_the_prompt_fit_and_the_keys_grow(
    page, host, sampled_language
):
    keeper = Scorekeeper(page, host.url, sampled_language).open().load(game_file(FAMILY, [ROUND]))
    keeper.enter("1")
    usual = keeper.key("1").bounding_box()["height"]
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    assert keeper.key("1").bounding_box()["height"] > 1.2 * usual
    page.keyboard.press("Backspace")
    keeper.press("entry.hide")
    expect(page.locator(".board-prompt")).to_be_visible()
    assert page.locator(".player-list").evaluate("(list) => list.scrollHeight <= list.clientHeight")
    for line in page.locator(".player-name, .board-prompt").all():
        expect(line).to_be_in_viewport(ratio=1)
        size = line.evaluate("(line) => parseFloat(getComputedStyle(line).fontSize)")
        assert line.bounding_box()["height"] < 2 * size


def test_a_rename_keeps_the_colour(keeper):
    keeper.start(FAMILY).menu("players")
    keeper.tap(keeper.dialog.get_by_role("button", name="Léo", exact=True))
    keeper.dialog.get_by_role("textbox").fill("Léon")
    keeper.press("players.rename")
    expect(keeper.names.nth(1)).to_have_text("Léon")
    expect(keeper.page.locator(".player-row").nth(1)).to_have_attribute("data-colour", "1")


def test_only_a_player_who_left_is_said_to_have_left(keeper):
    players = ["A", "B", "Late", {"name": "Gone", "left": True}]
    keeper.load(game_file(players, ["1* 2 _ 3", "1* 100 _ _"]))
    expect(keeper.outcome.locator(".podium-rank")).to_have_text(["1st", "2nd", "", "has left"])


def test_a_result_says_tonight_only_tonight(keeper):
    link = keeper.outcome.locator("a[href^='#standings']")
    for days, lowest, text, period in [
        (30, 1, "Standings", "all"),
        (3, 2, "Standings", "week"),
        (3, 3, "Last 7 days: A 2", "week"),
        (0, 4, "Last 7 days: A 3", "week"),
        (0, 5, "Tonight: A 2", "tonight"),
    ]:
        created = (datetime.now(UTC) - timedelta(days=days)).isoformat()
        keeper.load(game_file("AB", [f"{lowest}* {100 + lowest}"], created=created))
        keeper.expect_totals(lowest, 100 + lowest)
        expect(link).to_have_text(text)
        expect(link).to_have_attribute("href", f"#standings={period}")


def test_a_very_long_sheet_starts_with_its_last_rounds_and_prints_them_all(keeper):
    keeper.give_file(game_file("AB", ["0* 1"] * 160, rules={"rounds": 999}))
    keeper.show("sheet")
    expect(keeper.button("sheet.earlier")).to_be_visible()
    expect(keeper.rows).to_have_count(150)
    pages = PdfReader(io.BytesIO(keeper.page.pdf())).pages
    assert re.search(r"^1 0 0 1 1$", pages[0].extract_text(), re.MULTILINE)
