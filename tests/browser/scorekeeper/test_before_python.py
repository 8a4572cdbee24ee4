"""What the table does while Python is still starting."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, game_file


def ask_to_join(keeper, name):
    """And closes the form without waiting for the answer."""
    keeper.menu("players")
    keeper.press("new.add")
    keeper.dialog.get_by_role("textbox").fill(name)
    for key in ("join", "close", "close"):
        keeper.press(key)


@pytest.mark.pyodide
def test_typing_does_not_wait_for_python(unopened, release_python):
    keeper = unopened.open(ready=False)
    expect(keeper.page.get_by_role("progressbar")).to_be_visible()
    keeper.start(["A", "B"]).count_cards()
    expect(keeper.dialog).to_contain_text(keeper.say("waiting"))
    keeper.press("close")
    keeper.enter("9* 2")
    expect(keeper.preview).to_contain_text(keeper.say("waiting"))
    keeper.confirm()
    keeper.play("1* 2")
    keeper.enter("7")
    keeper.reload(ready=False)
    expect(keeper.rows).to_contain_text(["pending", "pending"])
    release_python()
    keeper.expect_totals(19, 4)
    keeper.expect_typed("7", "")


@pytest.mark.parametrize("control", ["example", "import"])
def test_example_and_import_work_before_python_is_up(unopened, release_python, control):
    keeper = unopened.open(ready=False)
    if control == "example":
        keeper.page.get_by_test_id("example").click()
    else:
        keeper.give_file(game_file(EXAMPLE_NAMES, EXAMPLE_ROUNDS))
    release_python()
    keeper.expect_totals(70, 104, 95, 92)


@pytest.mark.parametrize("twin", ["emma", "Emma"])
def test_names_refused_late_come_back_with_the_rounds_typed_meanwhile(
    unopened, release_python, twin
):
    keeper = unopened.open(ready=False).start(["Emma", twin])
    keeper.play("9* 2")
    release_python()
    expect(keeper.page.get_by_role("alert")).to_contain_text("Tell them apart")
    keeper.start(["Emma", "Emma B"]).expect_totals(18, 2)


def test_round_refused_late_comes_back_as_a_draft_and_holds_its_place(unopened, release_python):
    keeper = unopened.open(ready=False).start(["A", "B"], "YoYo")
    keeper.play("1 2", "3 0")
    keeper.enter("4")
    release_python()
    expect(keeper.preview).to_contain_text("one player must have 0 cards")
    keeper.expect_typed("1", "2")
    keeper.seat(0).click()
    keeper.play("0")
    expect(keeper.page.locator("tbody .score")).to_have_text(["5", "−2", "−3", "5"])
    keeper.expect_typed("4", "")


def test_undo_and_redo_work_before_python_is_up(unopened, release_python):
    keeper = unopened.open(ready=False).start(["A", "B"])
    keeper.play("5* 12", "1* 2")
    for key, rows in [("undo", 1), ("undo", 0), ("redo", 1)]:
        keeper.press(key)
        expect(keeper.rows).to_have_count(rows)
    release_python()
    keeper.expect_totals(5, 12)


def test_edit_refused_after_its_form_was_closed_is_told(unopened, release_python):
    keeper = unopened.open(ready=False).start(["A", "B"])
    ask_to_join(keeper, "b")
    release_python()
    expect(keeper.page.get_by_test_id("news")).to_contain_text("Tell them apart")


def test_backup_waits_for_the_rounds_that_are_queued(unopened, release_python):
    keeper = unopened.open(ready=False).start(["A", "B"])
    keeper.play("9* 2")
    keeper.menu("games")
    with keeper.page.expect_download() as saving:
        keeper.press("backup.save")
        release_python()
    (game,) = json.loads(saving.value.path().read_bytes())["games"]
    assert game["rounds"] == [{"entries": [9, 2], "finisher": 0}]


def test_late_rematch_does_not_replace_a_game_started_meanwhile(keeper, request):
    keeper.load(game_file(EXAMPLE_NAMES, EXAMPLE_ROUNDS)).expect_totals(70, 104, 95, 92)
    release_python = request.getfixturevalue("release_python")
    keeper.reload(ready=False)
    keeper.press("rematch")
    keeper.menu("new")
    keeper.start(["A", "B", "C", "D"]).play("1* 2 3 4")
    release_python()
    keeper.expect_totals(1, 2, 3, 4)


def test_paper_result_saved_late_does_not_take_over_the_screen(unopened, release_python):
    keeper = unopened.open(ready=False)
    keeper.type_paper_result(Ines="151", Omar="47")
    for key in ("save", "close"):
        keeper.press(key)
    release_python()
    expect(keeper.page.locator(".games li")).to_contain_text(["Omar"])
    keeper.download("backup.save")  # only the list of games has this button
