"""The fields that numbers are typed into, with a keyboard and with the keypad."""

from playwright.sync_api import expect

from tests.support.keyboard import TYPING, strokes
from tests.support.tables import game_file


def test_a_keyboard_works_as_in_any_field_and_never_undoes_the_last_round(keeper):
    keeper.start("ABC").play("1* 2 3")
    for keys, fields in TYPING:
        for key in strokes(keys):
            keeper.page.keyboard.press("Control+z" if key == "Undo" else key)
        keeper.expect_typed(*fields)
        keeper.page.keyboard.press("Escape")
        if any(fields):
            keeper.press("board.discard")
    keeper.expect_totals(1, 2, 3)


def test_undo_and_redo_go_back_and_forth_across_the_fields(keeper):
    keeper.start("ABC").play("1* 2 3")
    keeper.enter("5 3 7")
    for key, fields in [("z", ["", "", ""]), ("y", ["5", "3", "7"])]:
        for _ in range(3):
            keeper.page.keyboard.press(f"Control+{key}")
        keeper.expect_typed(*fields)
    keeper.page.keyboard.press("Escape")
    keeper.page.keyboard.press("Control+z")
    expect(keeper.page.get_by_text(keeper.say("board.half-typed", number=2))).to_be_visible()
    keeper.expect_totals(1, 2, 3)


def test_the_keypad_replaces_a_selected_number_and_can_be_undone(keeper):
    keeper.start("AB").enter("23 4")
    keeper.tap(keeper.field(0))
    keeper.press("key.erase")
    keeper.type(9)
    keeper.expect_typed("9", "4")
    keeper.page.keyboard.press("Control+z")
    keeper.expect_typed("", "4")


def test_a_column_removed_by_keyboard_stays_removed(keeper):
    keeper.start("AB").count_cards()
    keeper.button("cards.column-gone", number=2).press("Enter")
    keeper.page.keyboard.type("1 2 3 4 5 6 7 8 9\n")
    expect(keeper.dialog).to_have_count(0)
    keeper.expect_typed("45", "")
    expect(keeper.field(1)).to_be_focused()


def test_a_paper_result_takes_a_negative_total_from_our_keys(keeper):
    keeper.load(game_file("AB")).type_paper_result(Ines="101", Omar="")
    keeper.tap(keeper.dialog.get_by_label("Total of player 2"))
    for key in ("sign", "4"):
        keeper.tap(keeper.dialog.locator(f"[data-key='{key}']"))
    keeper.press("save")
    keeper.expect_totals(101, -4)


def test_a_target_and_a_number_of_rounds_exclude_each_other(keeper):
    keeper.load(game_file("AB", rules={"target": 50})).menu("rules")
    keeper.dialog.get_by_label(keeper.say("rules.rounds"), exact=True).check()
    expect(keeper.dialog.get_by_label(keeper.say("rules.target"), exact=True)).not_to_be_checked()
    keeper.tap(keeper.dialog.locator("[data-key='3']"))
    keeper.press("rules.apply")
    expect(keeper.page.locator("#screen-title")).to_contain_text("3 rounds")
