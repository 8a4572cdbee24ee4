"""However a game comes in, it is one game, and the page says only what is true of it."""

import json
from datetime import datetime

from playwright.sync_api import expect

from skyjo.formats.link import pack
from skyjo.identity import evening_of
from tests.support.scorekeeper import Scorekeeper
from tests.support.tables import game_file, game_of


def backup(*games):
    return json.dumps({"format": 1, "games": games}).encode()


def paste(keeper, text):
    keeper.menu("import.title")
    keeper.page.locator("textarea").fill(text)
    keeper.press("import.read")


def test_a_kept_sheet_that_is_corrected_and_sent_again_is_one_game(keeper, new_page, host):
    friend = Scorekeeper(new_page(), host.url).open()
    paste(keeper, "24,25 déc chez Mamie\nA;B\n30*;40\n5*;9")
    keeper.press("import.keep")
    expect(keeper.names).to_have_text(["A", "B"])
    paste(friend, f'"{keeper.sent_text()}"')
    friend.press("import.keep")
    expect(friend.names).to_have_text(["A", "B"])
    keeper.correct(1, 1, 41)
    paste(friend, keeper.sent_text())
    friend.press("import.keep")
    expect(friend.page.get_by_test_id("import-conflict")).to_contain_text("Round 1 differs.")
    friend.press("import.take-theirs")
    friend.expect_totals(35, 50)
    assert len(friend.records()) == 1


def test_an_older_copy_changes_nothing_but_can_be_taken_and_undone(keeper):
    keeper.load(game_file("AB", ["1* 60", "1* 60"], id="a"))
    keeper.give_file(game_file("AB", ["1* 60"], id="a"))
    expect(keeper.page.get_by_role("status")).to_contain_text("1 game is older")
    assert len(keeper.records()["a"]["game"]["rounds"]) == 2
    keeper.press("import.take-older.one")
    keeper.expect_totals(1, 60)
    keeper.press("undo")
    keeper.expect_totals(2, 120)


def test_what_differs_is_named_and_one_answer_serves_for_all(keeper):
    def games(name):
        return [game_file([name, "Max"], [f"{n}* 100"], id=f"g{n}") for n in range(3)]

    keeper.give_file(backup(*games("Chloé")))
    expect(keeper.page.get_by_role("status")).to_contain_text("Games added: 3.")
    keeper.give_file(backup(*games("Chloe")))
    expect(keeper.page.get_by_test_id("import-conflict")).to_contain_text("Chloé here, and Chloe")
    keeper.page.get_by_label("same answer for the 2 other games").check()
    keeper.press("import.keep-mine")
    expect(keeper.page.get_by_role("status")).to_contain_text("Already here: 3.")
    assert {r["game"]["players"][0]["name"] for r in keeper.records().values()} == {"Chloé"}


def test_an_undo_that_is_refused_is_not_called_undone(keeper, host):
    keeper.load(game_file("AB", ["1* 2"], id="a"))
    keeper.give_file(game_file("AB", ["1* 2", "3* 4"], id="a"))
    keeper.expect_totals(4, 6)
    other = Scorekeeper(keeper.page.context.new_page(), host.url).open()
    other.play("5* 6")
    other.expect_totals(9, 12)
    keeper.press("undo")
    expect(keeper.page.get_by_role("status")).to_contain_text("stays as it is")
    expect(keeper.page.get_by_text(keeper.say("import.undone"))).to_have_count(0)


def test_a_cut_backup_gets_advice_and_a_way_to_another_file(keeper):
    keeper.give_file(backup(game_file("AB", ["1* 2"]))[:-9])
    expect(keeper.page.get_by_role("alert")).to_contain_text("Ask for it again")
    expect(keeper.button("import.pick")).to_be_visible()


def test_several_links_and_a_paper_result_make_tonights_standings(keeper):
    keeper.type_paper_result(Ines="151", Omar="4x")
    keeper.press("save")
    expect(keeper.dialog.get_by_role("alert")).to_contain_text("Omar needs a total")
    keeper.dialog.get_by_label("Total of player 2").fill("47")
    keeper.press("save")
    keeper.expect_totals(151, 47)
    links = [pack(game_of(names, ["1* 100"])) for names in (["Omar", "Pia"], ["Kai", "Lou"])]
    paste(keeper, " and ".join(f"{keeper.url}#game={link}" for link in links))
    keeper.page.get_by_label(keeper.say("import.undated")).fill(str(evening_of(datetime.now())))
    keeper.press("import.keep-ticked", count=2)
    expect(keeper.page.get_by_role("radio", name="Tonight")).to_be_checked()
    expect(keeper.page.locator(".standings tbody tr")).to_contain_text(
        ["Omar", "Kai", "Lou", "Pia", "Ines"]
    )


def test_a_paper_result_that_is_added_twice_is_asked_about(keeper):
    for _ in range(2):
        keeper.type_paper_result(Ines="151", Omar="47")
        keeper.press("save")
        expect(keeper.dialog).to_have_count(0)
    keeper.press("import.keep-mine")
    keeper.expect_totals(151, 47)
    assert len(keeper.records()) == 1
