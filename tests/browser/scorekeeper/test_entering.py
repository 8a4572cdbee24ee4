"""Entering a round."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import switch_language
from tests.support.scorekeeper import Scorekeeper
from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, game_file

EIGHT = ["Lucas", "Lucie", "Jean-Christophe", "Marie-Antoinette", "Zoé", "Léo", "Inès", "Max"]
IS_REACHABLE = """(element) => {
  const box = element.getBoundingClientRect();
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return box.top >= 0 && box.bottom <= innerHeight && element.contains(onTop);
}"""


class Finger(Scorekeeper):
    """Touches the screen where a key is, and so never scrolls to it."""

    def tap(self, target):
        assert target.evaluate(IS_REACHABLE)
        box = target.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.taps += 1


@pytest.mark.animated
def test_the_example_takes_72_taps_with_no_scrolling(page, host):
    finger = Finger(page, host.url).open().start(EXAMPLE_NAMES)
    finger.taps = 0
    for line in EXAMPLE_ROUNDS:
        finger.tap_round(line)
    finger.expect_totals(70, 104, 95, 92)
    assert finger.taps == 72


def test_every_total_is_large_and_in_sight(keeper):
    for players, screens in [
        (4, [(360, 640, 48), (1024, 768, 96), (768, 1024, 96)]),
        (8, [(360, 640, 32)]),
    ]:
        played = "60*" + " 7" * (players - 1)
        keeper.load(game_file(EIGHT[:players], [played], rules={"target": 200}))
        keeper.expect_totals(120, *[7] * (players - 1))
        for width, height, size in screens:
            keeper.page.set_viewport_size({"width": width, "height": height})
            for total in keeper.page.get_by_test_id("total").all():
                assert total.evaluate(IS_REACHABLE), width
                assert total.evaluate("it => parseFloat(getComputedStyle(it).fontSize)") >= size
            assert keeper.page.locator(".board-prompt").evaluate(IS_REACHABLE), width
            expect(keeper.names).to_have_text(EIGHT[:players])


def test_a_row_opens_its_score_and_closing_keeps_what_was_typed(keeper):
    keeper.start(["A", "B"]).tap(keeper.flag(0))
    keeper.press("entry.hide")  # a flag tapped by mistake
    keeper.tap(keeper.seat(1))
    expect(keeper.page.locator(".player-flag[aria-pressed=true]")).to_have_count(0)
    keeper.type(-3)
    keeper.press("entry.hide")
    keeper.press("board.resume")
    keeper.expect_typed("", "-3")
    keeper.press("key.erase")
    keeper.type(5)
    keeper.expect_typed("", "5")
    expect(keeper.field(1)).to_have_attribute("inputmode", "none")  # no system keyboard


@pytest.mark.animated
def test_two_keys_that_share_an_edge_are_no_double_tap(keeper):
    keeper.start(["A", "B"]).tap(keeper.flag(0))
    box = keeper.key("1").bounding_box()
    for below_edge in (-4, 8):
        keeper.page.touchscreen.tap(box["x"] + 30, box["y"] + box["height"] + below_edge)
    keeper.expect_typed("14", "")


def test_a_sum_is_refused_and_a_spaced_minus_is_read(keeper):
    keys = keeper.start(["A", "B"]).page.keyboard
    keys.type("5 + 3")
    expect(keeper.preview).to_contain_text("“5 + 3” is not a whole number")
    keeper.tap(keeper.seat(0))
    keys.type("- 2*7\n")
    keeper.expect_totals(-2, 7)


def test_the_card_counter_refuses_what_is_no_card(keeper):
    keys = keeper.start(["A", "B"]).page.keyboard
    keeper.count_cards()
    for typed in ("1+1", "-12", "13"):
        keys.type(f"{typed}\n")
        expect(keeper.dialog.get_by_role("alert")).to_have_text(f"There is no card “{typed}”.")
    keys.type("- 2 ")
    expect(keeper.page.get_by_test_id("grid-sum")).to_have_text("−2")


@pytest.mark.animated
def test_the_focus_never_falls_to_the_body(keeper):
    def has_focus():
        return keeper.page.evaluate("document.activeElement !== document.body")

    keeper.start(["A", "B"]).tap_round("1* 2")
    assert has_focus()
    for key in ("undo", "redo"):  # each disables itself
        keeper.press(key)
        expect(keeper.button(key)).to_be_disabled()
        assert has_focus()
    keeper.correct(1, 1, 100)
    expect(keeper.outcome).to_be_visible()
    assert has_focus()


def test_a_tap_changes_a_colour_for_this_game_and_the_next(keeper):
    keeper.name_players(["A", "B"])
    keeper.press("new.colour", number=1)
    keeper.press("new.start")
    first = keeper.page.locator(".player-row").first
    expect(first).to_have_attribute("data-colour", "2")
    keeper.reload()
    expect(first).to_have_attribute("data-colour", "2")


def test_impossible_points_are_refused_and_what_one_box_cannot_make_only_warns(keeper):
    keeper.start(["Emma", "Lucas"]).enter("999")
    expect(keeper.preview).to_have_text(
        "Emma: 999 is not possible. Enter a number from −24 to 144."
    )
    keeper.press("key.next")
    expect(keeper.field(0)).to_be_focused()
    keeper.press("key.erase")
    keeper.press("key.next")
    keeper.play("5*")
    keeper.expect_totals(99, 5)
    keeper.enter("143 1*")
    expect(keeper.preview).to_contain_text("one box cannot make 143")
    keeper.confirm()
    keeper.expect_totals(242, 6)


def test_preview_shows_the_doubling_and_totals_but_no_winner_yet(keeper):
    keeper.load(game_file(["Emma", "Lucas"], ["90 5*"])).enter("15 16*")
    expect(keeper.preview).to_contain_text("16 × 2 = 32")
    expect(keeper.seat(1)).to_contain_text("5 + 16 × 2 = 37")
    expect(keeper.page.get_by_test_id("new-total")).to_have_text(["105", "37"])
    expect(keeper.outcome).to_have_count(0)
    keeper.expect_totals(90, 5)
    keeper.preview.get_by_role("link").click()
    keeper.dialog.get_by_role("link", name="Open the whole page").click()
    expect(keeper.page).to_have_url(f"{keeper.root}en/rules/scoring/#finisher-doubled")


@pytest.mark.animated
def test_double_tap_on_confirm_gives_one_round_and_presses_nothing_else(keeper):
    keeper.start(["A", "B"]).enter("1* 2")
    keeper.button("key.confirm").dblclick()
    keeper.expect_totals(1, 2)
    expect(keeper.page).to_have_url(keeper.url)  # Print is now under the finger
    expect(keeper.rows).to_have_count(1)
    # Here the second tap lands on the question that the first one opens.
    keeper.enter("3 4")
    keeper.button("key.confirm").dblclick()
    expect(keeper.dialog).to_contain_text("Who finished the round?")
    expect(keeper.rows).to_have_count(1)


def test_round_with_no_finisher_asks_once(keeper):
    keeper.start(["Emma", "Lucas"]).play("9 5")
    keeper.dialog.get_by_role("button", name="Emma").click()
    expect(keeper.dialog).to_contain_text("9 × 2 = 18")
    keeper.confirm()
    keeper.play("9 5")
    keeper.press("finisher.nobody")
    keeper.expect_totals(27, 10)
    keeper.correct(2, 0, 8)
    keeper.expect_totals(26, 10)


def test_table_that_has_doubled_is_not_doubled_twice(keeper):
    keeper.start(["A", "B"]).enter("22* 7")
    keeper.press("key.more")
    keeper.page.get_by_label(keeper.say("options.counted")).check()
    keeper.press("done")
    keeper.confirm()
    keeper.expect_totals(22, 7)


@pytest.mark.animated
def test_counting_the_cards_and_reopening_the_grid(keeper):
    keeper.start(["A", "B"]).count_cards()
    keeper.press("cards.column-gone", number=4)
    keeper.tap_cards("8 1 2 8 4 5")
    total = keeper.page.get_by_test_id("grid-sum")
    expect(total).to_have_text("28")
    keeper.tap_cards("8 -1 6")
    expect(total).to_have_text("17")
    expect(keeper.dialog.locator(".is-cleared")).to_have_count(3)
    keeper.press("done")
    keeper.play("3*")
    keeper.expect_totals(17, 3)

    keeper.open_cell(1, 0)
    keeper.press("key.cards")
    keeper.tap(keeper.dialog.get_by_label("Row 1, column 1: 8"))
    keeper.tap_cards("0")
    keeper.press("done")
    keeper.confirm()
    keeper.expect_totals(33, 3)


def test_nine_cards_tapped_before_their_column_is_marked_gone_all_count(keeper):
    keeper.start(["A", "B"]).count_cards()
    keeper.tap_cards("1 2 3 4 5 6 7 8 9")
    keeper.press("done")
    expect(keeper.dialog.get_by_role("alert")).to_contain_text("3 cards are missing")
    keeper.press("close")
    expect(keeper.preview).to_contain_text("A: the grid is not complete")
    keeper.press("key.cards")
    keeper.press("cards.column-gone", number=2)
    keeper.press("done")
    keeper.play("3*")
    keeper.expect_totals(45, 3)


def test_a_game_of_skyjo_action_and_one_of_yoyo(unopened):
    page, keeper = unopened.page, unopened.open("#new=action").start(["A", "B"])
    keeper.count_cards()
    keeper.tap_cards("12 * -2 3 12 * -2 7 * * 5 1")
    keeper.press("tally.more", label=keeper.say("tally.actions"))
    expect(page.get_by_test_id("grid-sum")).to_have_text("12")
    links = [it.get_attribute("href") for it in keeper.dialog.get_by_role("link").all()]
    assert [it.split("#")[1] for it in links] == [
        "action-cards-held",
        "action-star-line",
        "action-star-completes",
    ]
    keeper.press("done")
    keeper.type(30)
    keeper.press("key.bonus")
    keeper.press("tally.more", label=keeper.say("tally.stars4"))
    keeper.press("done")
    expect(keeper.seat(1)).to_contain_text("0 + 15 = 15")
    keeper.tap(keeper.flag(1))
    keeper.confirm()
    keeper.enter("4*")
    keeper.press("key.next")
    keeper.play("70")
    keeper.expect_totals(16, 100)
    expect(keeper.outcome.locator("[data-rank='1'] bdi")).to_have_text("A")

    keeper.open("#new=yoyo")
    keeper.tap(page.locator("form summary").first)
    keeper.tap(page.get_by_role("checkbox", name=keeper.say("rules.rounds")))
    page.get_by_role("textbox", name=keeper.say("rules.rounds.number")).fill("3")
    keeper.start(["A", "B", "C"]).play("0 3 1", "4 0 1")
    keeper.tap(keeper.flag(2))
    keeper.expect_typed("", "", "0")
    keeper.press("key.next")
    keeper.play("2 2")
    keeper.expect_totals(-1, 0, 3)
    expect(keeper.outcome.locator("[data-rank='1'] bdi")).to_have_text("C")


def test_a_bonus_is_explained_and_next_says_that_the_points_are_missing(keeper):
    keeper.start(["A", "B"], "Skyjo Action").tap(keeper.flag(0))
    keeper.press("key.bonus")
    keeper.press("tally.more", label=keeper.say("tally.stars3"))
    keeper.press("done")
    keeper.press("key.next")
    expect(keeper.preview).to_contain_text("A: type the points first")
    keeper.type(0)
    keeper.press("key.bonus")
    expect(keeper.dialog).to_contain_text("A: a line of 3 stars scores −10.")


@pytest.mark.parametrize("players", [5, 8])
def test_long_names_push_no_total_off_the_screen(keeper, players):
    names = [
        "Anna",
        "Ben",
        "Christophe",
        "Dominique",
        "Élodie",
        "Jean-Baptiste",
        "Maximilien",
        "Zoé",
    ]
    keeper.load(game_file(names[:players], ["12*" + " 7" * (players - 1)], rules={"target": 25}))
    keeper.show("sheet")
    for width, height in [(360, 640), (640, 360), (1280, 800)]:
        keeper.page.set_viewport_size({"width": width, "height": height})
        board = keeper.page.locator(".sheet-box")
        assert board.evaluate("b => b.scrollWidth - b.clientWidth") == 0, width


def test_rows_can_be_marked_gone_only_where_they_clear(keeper):
    keeper.load(game_file("AB")).count_cards()
    expect(keeper.dialog.locator(".line-key")).to_have_count(4)
    keeper.press("close")
    keeper.load(game_file("CD", rules={"clear_rows": True})).count_cards()
    keeper.press("cards.row-gone", number=1)
    keeper.tap_cards("7 7 7 7 1 2 3 4")
    expect(keeper.page.get_by_test_id("grid-sum")).to_have_text("10")


def test_whole_game_on_a_physical_keyboard(keeper):
    keys = keeper.page.keyboard
    keeper.page.locator(".name").first.focus()
    keys.type("Emma\nLucas\nChloé\nNathan\n\n")
    expect(keeper.names).to_have_count(4)
    keys.type("18\n6*23\n14\n3f21\n12\n27\n16\n25\n30\n5*\n22\n17\nc")
    keys.type("10 0 -2 1 10 -1 0 -1 10 2 -2 0 \n")
    expect(keeper.dialog).to_have_count(0)
    keys.press("ArrowUp")
    keys.type("*11\n4*13\n19\n26\n7\n11*14\n8")
    keys.press("Backspace")
    keys.type("9\n")
    keeper.expect_totals(70, 104, 95, 92)
    keys.press("Control+z")
    keeper.expect_totals(63, 82, 81, 83)


def test_an_eleventh_round_plays_like_any_other(keeper):
    keeper.load(game_file("AB", ["1* 2"] * 10)).play("3* 2")
    keeper.expect_totals(16, 22)
    keeper.show("sheet")
    expect(keeper.rows.last).to_be_in_viewport()


def test_screen_reader_hears_the_round_and_the_result(keeper):
    keeper.load(game_file(["Emma", "Lucas"], ["90 5*"])).play("10 2*")
    news = keeper.page.get_by_role("status").filter(has_text="Round 2.")
    expect(news).to_contain_text("Emma 10, total 100. Lucas 2, total 7.")
    expect(news).to_contain_text("Lucas wins")


def test_names_stay_when_a_player_is_added_or_the_page_reloads(keeper):
    keeper.name_players(["Emma", "emma"])
    keeper.press("new.add")
    keeper.reload()
    keeper.press("new.start")
    expect(keeper.page.get_by_role("alert")).to_contain_text("Tell them apart")
    assert [name.input_value() for name in keeper.page.locator(".name").all()] == [
        "Emma",
        "emma",
        "",
    ]


def test_half_typed_round_survives_a_reload_and_a_change_of_language(keeper):
    keeper.start(["A", "B"]).play("9* 2")
    keeper.enter("17")
    keeper.reload()
    keeper.expect_typed("17", "")
    keeper.expect_totals(18, 2)
    switch_language(keeper.page, "Français")
    expect(keeper.page.locator(".entry-bar h2")).to_have_text("Manche 2")
    keeper.expect_typed("17", "")
    keeper.expect_totals(18, 2)


def test_the_form_takes_names_and_taps_before_its_script_has_come(unopened):
    page, held = unopened.page, []
    page.route("**/app-*.js", lambda route: held.append(route))
    page.goto(unopened.url, wait_until="commit")
    page.get_by_text("Another game").click()
    page.get_by_role("radio", name="YoYo").click()
    unopened.name_players(["Emma", "Lu"])
    held[0].continue_()
    expect(page.get_by_role("radio", name="YoYo")).to_be_checked()
    page.keyboard.type("cas")
    unopened.press("new.start")
    expect(unopened.names).to_have_text(["Emma", "Lucas"])
    expect(page.locator("h1")).to_have_text("YoYo")
