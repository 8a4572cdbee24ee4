"""A sheet is shown as it was understood, and can be read otherwise, before it is kept."""

import pytest
from playwright.sync_api import expect

from tests.support.family_sheets import FAMILY_SHEETS
from tests.support.tables import FIXTURES


def test_two_likely_readings_show_both_results_and_ask(keeper):
    keeper.give_file(b"Emma,Lucas\n12,9\n30,25\n")
    answers = keeper.page.get_by_test_id("import-question").get_by_role("button")
    expect(answers).to_have_text(["Round scoresEmma 42Lucas 34", "Running totalsEmma 30Lucas 25"])
    expect(keeper.page.get_by_role("button", name=keeper.say("import.keep"))).to_be_disabled()
    answers.last.click()
    keeper.expect_totals(30, 25)
    keeper.page.get_by_role("radio", name="Round scores").check()
    keeper.expect_totals(42, 34)
    expect(keeper.page.get_by_text("no finisher")).to_have_count(1)
    assert keeper.records() == {}


def test_a_tap_restores_a_column_or_leaves_out_a_row(keeper):
    keeper.give_file(FAMILY_SHEETS["a computed column first"][0].encode())
    keeper.expect_totals(44, 74, 46)
    expect(keeper.page.locator("th.left-out")).to_have_text("Best")
    keeper.page.get_by_role("checkbox", name="Best").click()
    keeper.expect_totals(13, 44, 74, 46)
    keeper.page.get_by_role("checkbox", name="Use row 4").click()
    keeper.expect_totals(6, 37, 52, 32)


def test_a_refused_total_can_be_left_out(keeper):
    keeper.give_file(b"Round,Emma,Lucas\n1,18,6\n2,3,21\nTotal,21,28\n")
    expect(keeper.page.get_by_role("alert")).to_contain_text("the total says 28")
    keeper.page.get_by_role("checkbox", name="Use row 3").click()
    keeper.expect_totals(21, 27)


@pytest.mark.parametrize(("ending", "ticked"), [("xlsx", 2), ("ods", 1)])
def test_a_workbooks_games_are_listed_and_those_ticked_are_kept(keeper, ending, ticked):
    keeper.give_file((FIXTURES / "workbooks" / f"holiday.{ending}").read_bytes())
    games = keeper.page.get_by_test_id("import-game")
    expect(games).to_contain_text(["2026-12-24", "Emma wins with a total of 88"])
    if ticked == 1:
        keeper.page.get_by_role("checkbox", name="Samedi").uncheck()
    keeper.page.get_by_role("button", name=f"Keep {ticked} game").click()
    if ticked == 1:
        expect(keeper.outcome).to_contain_text("Emma wins")
    else:
        expect(keeper.page.get_by_text("Games added: 2.")).to_be_visible()
    assert len(keeper.records()) == ticked
