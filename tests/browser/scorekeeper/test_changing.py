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


def test_correcting_the_first_round_then_undo_and_redo(example):
    example.correct(1, 0, 6)
    example.expect_totals(58, 110, 95, 92)
    example.reload()
    example.press("undo")
    example.expect_totals(70, 104, 95, 92)
    example.press("redo")
    example.expect_totals(58, 110, 95, 92)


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
    expect(keeper.page.locator(".board")).to_contain_text("This round is kept but does not count.")


def test_changing_the_finisher(example):
    example.cell(6, 0).click()
    example.press("finisher.mark", player="Emma")
    example.confirm()
    example.expect_totals(70, 93, 95, 92)


def test_tapping_another_round_saves_the_correction_and_edits_that_cell(example):
    example.cell(6, 0).click()
    example.type(9)
    example.cell(5, 0).click()
    example.type(5)
    expect(example.page.get_by_test_id("news")).to_contain_text("round 6 is saved")
    example.expect_typed("5", "13", "19", "26")
    example.confirm()
    example.expect_totals(73, 104, 95, 92)


def test_deleting_and_inserting_a_round(example):
    example.press("round.title", number=3)
    example.press("round.delete")
    example.expect_totals(54, 79, 65, 87)
    example.cell(3, 0).click()
    example.press("key.more")
    example.press("options.round")
    example.press("round.insert")
    example.play(EXAMPLE_ROUNDS[2])
    example.expect_totals(70, 104, 95, 92)
    expect(example.cell(3, 2)).to_contain_text("30")


def test_rename_and_reorder_carry_what_was_typed(keeper):
    keeper.load(game_file(["Ema", "Lucas"], ["1* 2"])).type(17)
    keeper.menu("players")
    keeper.dialog.get_by_role("button", name="Ema", exact=True).click()
    keeper.dialog.get_by_label("Name").fill("lucas")
    keeper.press("players.rename")
    expect(keeper.dialog.get_by_role("alert")).to_contain_text("Tell them apart")
    keeper.dialog.get_by_label("Name").fill("Emma")
    keeper.press("players.rename")
    keeper.press("players.down", player="Emma")
    expect(keeper.page.locator(".seat-name")).to_have_text(["Lucas", "Emma"])
    keeper.expect_totals(2, 1)
    keeper.expect_typed("", "17")


def test_join_sit_out_leave_and_stop(keeper):
    keeper.load(game_file("ABC", ["1* 10 19"])).join("D", "average")
    expect(keeper.seat(3)).to_contain_text("before 10")
    keeper.press("key.more")
    keeper.page.get_by_label("A sits this round out").check()
    keeper.press("done")
    keeper.play("2* 3 4")
    keeper.expect_totals(1, 12, 22, 14)
    keeper.leave("A")
    keeper.play("1* 2 3")
    keeper.menu("game.stop")
    expect(keeper.outcome).to_contain_text("B wins with a total of 13.")
    keeper.menu("game.resume")
    expect(keeper.page.locator(".seat-name")).to_have_text(["B", "C", "D"])


def test_house_rules_rescore_the_game_and_show_on_the_sheet(keeper):
    keeper.load(game_file("AB", ["30* 30"])).menu("rules")
    expect(keeper.dialog.get_by_role("link")).to_have_count(7)
    target = keeper.dialog.get_by_role("textbox").first
    target.fill("0")
    expect(keeper.dialog.get_by_role("alert")).to_have_text("Enter a whole number from 1 to 9999.")
    target.fill("50")
    keeper.dialog.get_by_role("checkbox", name=keeper.say("rules.double_on_tie")).uncheck()
    keeper.press("rules.apply")
    keeper.expect_totals(30, 30)
    departures = keeper.page.locator(".departures .ruling span")
    expect(departures).to_have_text(["Target: 50", "A tie does not double"])


def test_tie_names_both_winners_and_offers_one_more_round(keeper):
    keeper.load(TIED)
    expect(keeper.outcome).to_contain_text("Emma and Lucas share the win")
    keeper.press("tie.play-on")
    keeper.play("5 5 1*")
    keeper.press("tie.share")
    expect(keeper.outcome).to_contain_text("share the win with a total of 25")
    keeper.press("undo")
    keeper.play("5 1* 5")
    expect(keeper.outcome).to_contain_text("Lucas wins with a total of 26.")


def test_rematch_in_one_tap_keeps_the_finished_game(example):
    ranking = example.outcome.locator("li")
    expect(ranking).to_have_text(["1stEmma70", "2ndNathan92", "3rdChloé95", "4thLucas104"])
    example.press("rematch")
    expect(example.page.locator(".seat-name")).to_have_text(EXAMPLE_NAMES)
    example.menu("games")
    expect(example.page.locator(".games li")).to_have_count(2)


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
