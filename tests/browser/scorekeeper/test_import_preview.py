"""A sheet is shown as it was understood, and can be read otherwise, before it is kept."""

import pytest
from playwright.sync_api import expect

from tests.support.samples import SAMPLES
from tests.support.sheets import TABS
from tests.support.tables import FIXTURES

HAND_OVER = """([way, text]) => {
  const data = new DataTransfer();
  if (way === "drop") data.items.add(new File([text], "scores.csv"));
  else data.setData("text/plain", text);
  document.body.dispatchEvent(way === "drop"
    ? new DragEvent("drop", { dataTransfer: data, bubbles: true })
    : new ClipboardEvent("paste", { clipboardData: data, bubbles: true }));
}"""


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
    keeper.give_file(SAMPLES["family-tables: a computed column first"].text.encode())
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
    expect(games).to_contain_text(["December 24, 2026", "Emma 88"])
    if ticked == 1:
        keeper.page.get_by_role("checkbox", name="Samedi").uncheck()
    keeper.page.get_by_role("button", name=f"Keep {ticked} game").click()
    if ticked == 1:
        expect(keeper.outcome).to_contain_text("Emma wins")
    else:
        expect(keeper.page.get_by_text("Games added: 2.")).to_be_visible()
        expect(keeper.page.locator(".standings")).to_be_visible()
    assert len(keeper.records()) == ticked


@pytest.mark.parametrize("way", ["drop", "paste"])
def test_a_sheet_is_shown_as_read_before_it_is_kept(keeper, way):
    keeper.page.evaluate(HAND_OVER, [way, TABS])
    keeper.expect_totals(70, 104, 95, 92)
    assert keeper.records() == {}
    keeper.press("import.keep")
    expect(keeper.outcome).to_contain_text("Emma wins")


def test_refused_cells_come_back_to_be_mended(keeper):
    cells, field = "A\tB\n7*\t3O", keeper.page.locator("textarea")
    keeper.page.evaluate(HAND_OVER, ["paste", cells])
    expect(keeper.page.get_by_role("alert")).to_contain_text("3O")
    expect(field).to_have_value(cells)
    field.fill(cells.replace("O", "0"))
    keeper.press("import.read")
    keeper.expect_totals(7, 30)


def test_a_sheet_can_be_read_as_counted_or_as_another_game(keeper):
    keeper.give_file(b"A,B\n7,14*\n")
    keeper.expect_totals(7, 28)
    expect(keeper.page.locator("main")).not_to_contain_text("--")
    keeper.page.get_by_label(keeper.say("import.counted")).check()
    keeper.expect_totals(7, 14)
    keeper.give_file(b"A,B\n5,-3\n")
    keeper.expect_totals(5, -3)
    keeper.page.get_by_role("radio", name="YoYo").check()
    expect(keeper.page.locator("tfoot .is-first")).to_contain_text("5")


def test_questions_stand_above_the_result_and_the_controls_answer_them(keeper):
    keeper.give_file(b"Ann,Bob,Cy\n60,9,1\n45,12,\n8,5,\n")
    questions = keeper.page.get_by_test_id("import-check")
    expect(questions).to_contain_text("already over")
    keeper.page.get_by_label(keeper.say("import.target")).fill("110")
    keeper.page.keyboard.press("Enter")
    keeper.expect_totals(113, 26, 1)
    expect(questions).to_contain_text("Did they leave")
    keeper.page.get_by_label("Cy left the game").check()
    expect(questions).to_have_count(0)
    keeper.page.get_by_label(keeper.say("import.date")).fill("2026-08-07")
    expect(keeper.page.get_by_text("August 7, 2026")).to_be_visible()
    keeper.press("import.keep")
    expect(keeper.outcome).to_contain_text("Bob wins")


def test_a_game_can_be_split_joined_or_read_as_results(keeper):
    keeper.give_file(b"Ann,Bob\n30,9\n5,12\n8,5\n")
    games = keeper.page.get_by_test_id("import-game")
    keeper.page.get_by_label(keeper.say("import.split")).select_option(label="After round 2")
    expect(games).to_contain_text(["Ann 35", "Ann 8"])
    keeper.tap(games.last.locator("summary"))
    keeper.press("import.join")
    keeper.expect_totals(43, 26)
    keeper.page.get_by_role("radio", name="Final totals").click()
    expect(games).to_contain_text(["Bob wins", "Ann wins", "Bob wins"])
