"""Corrections, undo, players and rules in mid-game, and the end screen."""

import pytest
from playwright.sync_api import expect

from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, game_file

TIED = game_file(["Emma", "Lucas", "Chloé"], ["10* 20 50", "10 0* 50"])


@pytest.fixture
def example(keeper):
    keeper.page.get_by_test_id("example").click()
    keeper.expect_totals(70, 104, 95, 92)
    return keeper


def test_correcting_a_score_then_undo_and_redo_and_changing_the_finisher(example):
    example.correct(1, 0, 6)
    example.expect_totals(58, 110, 95, 92)
    example.reload()
    example.press("undo")
    example.expect_totals(70, 104, 95, 92)
    example.press("redo")
    example.expect_totals(58, 110, 95, 92)
    example.open_cell(6, 0)
    example.press("finisher.mark", player="Emma")
    example.confirm()
    example.expect_totals(58, 99, 95, 92)


def test_typo_that_ends_the_game_is_mended_from_the_end_screen(keeper):
    keeper.start(["A", "B"]).play("120 1*")
    expect(keeper.outcome).to_be_visible()
    keeper.correct(1, 0, 12)
    news = keeper.page.get_by_test_id("news")
    expect(news).to_contain_text("This change reopens the game.")
    keeper.play("5 1*")
    keeper.expect_totals(17, 2)
    keeper.correct(1, 0, 100)
    expect(news).to_contain_text("This change ends the game.")
    expect(keeper.outcome.get_by_text("This round is kept but does not count.")).to_be_in_viewport()


def test_a_notice_goes_with_the_change_that_it_describes(example):
    news = example.page.get_by_test_id("news")
    example.correct(6, 1, 5)
    expect(news).to_contain_text("This change reopens the game.")
    example.open_cell(1, 0)
    expect(news).to_be_empty()
    example.type(17)
    example.confirm()
    example.expect_totals(69, 87, 95, 92)
    expect(news.locator(".notice")).to_have_count(0)


WAYS_OUT = [
    lambda keeper: keeper.tap(keeper.cell(5, 0)),
    lambda keeper: keeper.press("round.title", number=6),
    lambda keeper: keeper.press("cancel"),
    lambda keeper: keeper.page.keyboard.press("Escape"),
    lambda keeper: (keeper.press("key.more"), keeper.press("options.round")),
]


def test_every_way_out_of_a_correction_asks_about_it(example):
    example.page.set_viewport_size({"width": 1280, "height": 900})
    for points, way_out in enumerate(WAYS_OUT, 1):
        example.open_cell(6, 0)
        example.type(points)
        way_out(example)
        example.press("save")
        example.expect_totals(63 + points, 104, 95, 92)
        example.page.keyboard.press("Escape")


def test_a_correction_that_is_not_whole_can_be_finished_or_dropped(example):
    example.open_cell(6, 0)
    for key in ("key.erase", "cancel", "correction.finish", "cancel", "correction.discard"):
        example.press(key)
    expect(example.key("next")).to_have_count(0)
    example.expect_totals(70, 104, 95, 92)


def test_deleting_and_inserting_a_round(example):
    example.open_round(3)
    example.press("round.delete")
    example.expect_totals(54, 79, 65, 87)
    example.open_cell(3, 0)
    example.press("key.more")
    example.press("options.round")
    example.press("round.insert")
    example.play(EXAMPLE_ROUNDS[2])
    example.expect_totals(70, 104, 95, 92)
    expect(example.cell(3, 2)).to_contain_text("30")


def test_rename_and_reorder_carry_what_was_typed(keeper):
    keeper.load(game_file(["Ema", "Lucas"], ["1* 2"])).enter("17")
    keeper.menu("players")
    keeper.dialog.get_by_role("button", name="Ema", exact=True).click()
    keeper.dialog.get_by_label("Name").fill("lucas")
    keeper.press("players.rename")
    expect(keeper.dialog.get_by_role("alert")).to_contain_text("Tell them apart")
    keeper.dialog.get_by_label("Name").fill("Emma")
    keeper.press("players.rename")
    keeper.press("players.down", player="Emma")
    expect(keeper.names).to_have_text(["Lucas", "Emma"])
    keeper.expect_totals(2, 1)
    keeper.press("close")
    keeper.press("board.resume")
    keeper.expect_typed("", "17")


def test_join_sit_out_leave_and_stop(keeper):
    keeper.load(game_file("ABC", ["1* 10 19"])).join("D", "average")
    keeper.expect_totals(1, 10, 19, 10)
    keeper.tap(keeper.seat(0))
    keeper.press("key.more")
    keeper.page.get_by_label("A sits this round out").check()
    keeper.press("done")
    keeper.play("2* 3 4")
    keeper.expect_totals(1, 12, 22, 14)
    keeper.leave("A")
    keeper.play("1* 2 3")
    keeper.menu("game.stop")
    expect(keeper.outcome).to_contain_text("B wins!")
    keeper.menu("game.resume")
    expect(keeper.names).to_have_text(["A", "B", "C", "D"])
    expect(keeper.flag(0)).to_be_disabled()


def test_house_rules_rescore_the_game_and_show_on_the_sheet(keeper):
    keeper.load(game_file("AB", ["30* 30"])).menu("rules")
    expect(keeper.dialog.get_by_role("link")).to_have_count(7)
    expect(keeper.dialog.get_by_role("checkbox", checked=False)).to_have_count(7)
    keeper.tap(keeper.dialog.get_by_role("checkbox", name=keeper.say("rules.target")))
    target = keeper.dialog.get_by_role("textbox")
    target.fill("0")
    expect(keeper.dialog.get_by_role("alert")).to_have_text("Enter a whole number from 1 to 9999.")
    target.fill("50")
    keeper.dialog.get_by_role("checkbox", name=keeper.say("rules.double_on_tie")).check()
    keeper.press("rules.apply")
    keeper.expect_totals(30, 30)
    departures = keeper.page.locator(".departures .ruling span")
    expect(departures).to_have_text(["Target: 50", "A tie does not double"])


def test_tie_names_both_winners_and_offers_one_more_round(keeper):
    keeper.load(TIED)
    expect(keeper.outcome).to_contain_text("Emma and Lucas win!")
    keeper.press("tie.play-on")
    expect(keeper.page.locator(".board-notes")).to_contain_text("Everyone plays one more round")
    keeper.enter("6* 9")
    keeper.tap(keeper.seat(2))
    keeper.press("key.more")
    keeper.tap(keeper.page.get_by_label("Chloé sits this round out"))
    keeper.press("done")
    expect(keeper.preview).to_contain_text("may win that way: Chloé")
    keeper.tap(keeper.seat(0))
    keeper.page.keyboard.type("5")
    keeper.tap(keeper.seat(1))
    keeper.page.keyboard.type("5")
    keeper.tap(keeper.seat(2))
    keeper.play("1*")
    keeper.press("tie.share")
    expect(keeper.outcome).to_contain_text("Emma and Lucas win!Chloé reached 100.")
    keeper.press("undo")
    keeper.play("5 1* 5")
    expect(keeper.outcome).to_contain_text("Lucas wins!")


def test_rematch_in_one_tap_keeps_the_finished_game(example):
    ranking = example.outcome.locator("li")
    expect(ranking).to_have_text(["1stEmma70", "4thLucas104", "3rdChloé95", "2ndNathan92"])
    example.press("rematch")
    expect(example.names).to_have_text(EXAMPLE_NAMES)
    example.menu("games")
    expect(example.page.locator(".games li")).to_have_count(2)


def test_playing_on_to_a_higher_target_is_one_tap(example):
    example.press("end.play-on", target=150)
    expect(example.page.get_by_test_id("finished")).to_have_count(4)
    expect(example.page.locator("#screen-title")).to_contain_text("150")


def test_a_game_is_dated_by_its_first_round(keeper):
    keeper.load(game_file("AB", created="2020-03-14T20:00:00Z")).play("1* 2")
    keeper.expect_totals(1, 2)
    keeper.menu("games")
    expect(keeper.page.locator(".summary")).not_to_contain_text("2020")


def test_chart_tells_lines_apart_without_colour(example):
    chart = example.page.locator(".chart")
    expect(chart.locator(".chart-line text")).to_have_text(EXAMPLE_NAMES)
    expect(chart.locator(".chart-target")).to_have_text("Ends at 100")
    dashes = [line.get_attribute("stroke-dasharray") for line in chart.locator("polyline").all()]
    assert len(set(dashes)) == 4


def test_screen_stays_awake_until_the_game_is_over(unopened):
    unopened.page.add_init_script(
        """WakeLock.prototype.request = async () => {
          document.body.dataset.awake = "yes";
          return { release() { document.body.dataset.awake = "no"; } };
        }"""
    )
    body = unopened.open().start(["A", "B"]).page.locator("body")
    expect(body).to_have_attribute("data-awake", "yes")
    unopened.play("100 1*")
    expect(body).to_have_attribute("data-awake", "no")


def test_a_result_is_corrected_and_the_correction_undone(keeper):
    keeper.give_file(game_file(["Ines", "Omar"], format=3, result=[151, 47]))
    expect(keeper.outcome).to_contain_text("Omar wins")
    keeper.press("result.correct")
    keeper.dialog.get_by_label("Total of player 1").fill("15")
    keeper.press("save")
    keeper.expect_totals(15, 47)
    expect(keeper.outcome).to_contain_text("Ines wins")
    keeper.press("undo")
    keeper.expect_totals(151, 47)
