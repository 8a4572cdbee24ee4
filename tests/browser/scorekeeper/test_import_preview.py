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


def test_a_doubt_is_a_choice_between_results_and_nothing_is_kept_until_then(keeper):
    keeper.give_file(b"Emma,Lucas\n12,9\n30,25\n")
    answers = keeper.page.get_by_test_id("import-question").get_by_role("button")
    expect(answers).to_contain_text(["Emma 42Lucas 34", "Emma 30Lucas 25"])
    expect(keeper.button("import.keep")).to_have_count(0)
    keeper.tap(answers.last)
    keeper.expect_totals(30, 25)
    keeper.press("import.reset")
    expect(answers).to_have_count(2)
    assert keeper.records() == {}


def test_a_tap_changes_what_a_column_or_a_row_is(keeper):
    keeper.give_file(SAMPLES["family-tables: a computed column first"].text.encode())
    keeper.expect_totals(44, 74, 46)
    expect(keeper.page.locator("th.left-out bdi")).to_have_text("Best")
    keeper.page.get_by_label("Best").select_option("player")
    keeper.expect_totals(13, 44, 74, 46)
    keeper.page.get_by_label("Line 5").select_option("skip")
    keeper.expect_totals(6, 37, 52, 32)


def test_a_refused_total_can_be_left_out(keeper):
    keeper.give_file(b"Round,Emma,Lucas\n1,38,6\n2,3,21\nTotal,41,28\n")
    expect(keeper.page.get_by_role("alert")).to_contain_text("the total says 28")
    keeper.page.get_by_label("Line 4").select_option("skip")
    keeper.expect_totals(41, 27)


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


def test_the_target_the_date_and_who_left_are_within_reach(keeper):
    keeper.give_file(b"Round,Ann,Bob,Cy\n1,60,29,41\n2,35,12,50\n3,8,5,-\n")
    keeper.expect_totals(103, 46, 91)
    keeper.page.get_by_label("Cy left the game").check()
    keeper.page.get_by_label(keeper.say("import.date")).fill("2026-08-07")
    keeper.tap(keeper.page.get_by_text(keeper.say("import.details")))
    keeper.page.get_by_label(keeper.say("import.target")).fill("150")
    expect(keeper.page.get_by_test_id("import-game")).to_contain_text("not over")
    keeper.press("import.keep")
    expect(keeper.names).to_have_count(3)
    (game,) = (record["game"] for record in keeper.records().values())
    assert (game["date"], game["rules"], game["players"][2]["left"]) == (
        "2026-08-07",
        {"target": 150},
        True,
    )


def test_a_log_with_no_dates_gets_one_day_and_the_whole_import_can_be_undone(keeper):
    keeper.give_file(b"Game,Ann,Bob\n1,104,60\n2,104,60\n3,55,112\n")
    day = keeper.page.get_by_label(keeper.say("import.undated"))
    expect(day).to_have_value("")
    day.fill("2026-08-07")
    keeper.press("import.keep-ticked", count=3)
    expect(keeper.page.locator(".standings")).to_be_visible()
    assert [record["game"]["date"] for record in keeper.records().values()] == ["2026-08-07"] * 3
    keeper.press("import.undo")
    expect(keeper.page.get_by_text(keeper.say("import.undone"))).to_be_visible()
    assert keeper.records() == {}


def test_a_split_outlasts_a_correction_and_keep_is_never_under_the_tabs(keeper):
    cells = "Round\tA\tB\n1\t30\t9\n2\t5\t12\n3\t8\t5\n4\t20\t11"
    keeper.page.evaluate(HAND_OVER, ["paste", cells])
    keeper.page.get_by_label("Line 4").select_option("new")
    keeper.expect_totals(35, 21, 28, 16)
    keep = keeper.button("import.keep-ticked", count=2)
    assert keep.bounding_box()["y"] < keeper.page.viewport_size["height"] - 98
    keeper.tap(keeper.page.locator("summary", has_text=keeper.say("import.edit")))
    keeper.page.locator("textarea").fill(cells.replace("30", "33"))
    keeper.press("import.read")
    keeper.expect_totals(38, 21, 28, 16)
