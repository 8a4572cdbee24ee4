"""Real fingers, a crowded table, and many games on several phones."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.scorekeeper import Scorekeeper
from tests.support.tables import game_file

CROWD = [
    *("Marie-Christine", "Marie-Charlotte", "Jean-Christophe", "Jean-Christian"),
    *("Alexandre Martin", "Alexandre Marchand", "Christophe B.", "Christophe D."),
]


def open_link(keeper, text):
    keeper.page.goto(text.split()[-1])
    keeper.press("link.keep")


def expect_standings(keeper, *rows):
    expect(keeper.page.locator(".standings tbody tr > *")).to_have_text(" ".join(rows).split())


def give_files(keeper, *games):
    files = [
        {"name": f"{n}.json", "mimeType": "text/plain", "buffer": json.dumps(game).encode()}
        for n, game in enumerate(games)
    ]
    keeper.page.get_by_test_id("import").set_input_files(files)


@pytest.mark.animated
def test_a_double_tap_is_one_action_but_digits_repeat(keeper):
    keeper.name_players("ABC")
    keeper.double_tap(keeper.button("new.start"))
    keeper.double_tap(keeper.flag(0))
    keeper.expect_typed("", "", "")
    keeper.double_tap(keeper.key("1"))
    expect(keeper.button("finisher.mark", player="A")).to_have_attribute("aria-pressed", "true")
    keeper.press("key.more")
    keeper.double_tap(keeper.button("done"))
    keeper.expect_typed("11", "", "")
    keeper.menu("games")
    keeper.double_tap(keeper.button("games.delete"))
    expect(keeper.page.locator(".games li")).to_contain_text("Game deleted.")
    keeper.reload(ready=False)
    keeper.press("undo")
    expect(keeper.page.locator(".summary")).to_be_visible()


def test_each_step_in_a_grid_can_be_undone_and_clearing_starts_it_again(keeper):
    keeper.start("AB").count_cards()
    keeper.tap_cards("0 3 7 2 0 8 5 1 0 4 4 4")
    total = keeper.page.get_by_test_id("grid-sum")
    for key, facts, points in [
        ("cards.column-gone", {"number": 2}, "23"),
        ("cards.column-gone", {"number": 2}, "38"),
        ("cards.clear", {}, "0"),
        ("cards.undo", {}, "38"),
        ("cards.undo", {}, "34"),
    ]:
        keeper.press(key, **facts)
        expect(total).to_have_text(points)
    keeper.press("cards.clear")
    keeper.tap_cards("7")
    expect(keeper.dialog.get_by_label("Row 1, column 1: 7")).to_be_visible()
    expect(total).to_have_text("7")


def test_an_impossible_target_is_shown_beside_its_field(keeper):
    keeper.tap(keeper.page.locator("main summary").first)
    keeper.tap(keeper.page.get_by_role("checkbox").first)
    keeper.page.locator(".number-field").first.fill("0")
    keeper.press("new.start")
    expect(keeper.page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_a_shared_win_is_remembered_and_a_return_that_changes_the_winner_warns(keeper):
    keeper.load(game_file("ABC", ["5* 10 30", "10 5* 25"], rules={"target": 50})).press("tie.share")
    expect(keeper.button("tie.share")).to_have_count(0)
    keeper.reload()
    expect(keeper.button("rematch")).to_be_visible()
    expect(keeper.button("tie.share")).to_have_count(0)
    players = ["D", "E", {"name": "F", "left": True}]
    keeper.load(game_file(players, ["5* 10 12", "20* 45 _"], rules={"target": 50})).menu("players")
    keeper.tap(keeper.dialog.get_by_role("button", name="F has left"))
    expect(keeper.dialog).to_contain_text("changes its result. F wins")
    keeper.press("players.come-back.anyway")
    expect(keeper.page.get_by_test_id("news")).to_contain_text("changes who wins")


def test_the_example_is_labelled_and_one_tap_leads_back(keeper):
    keeper.start("AB").play("1* 2")
    keeper.menu("new")
    keeper.press("menu.example")
    expect(keeper.page.get_by_test_id("example-notice")).to_be_visible()
    keeper.press("example.leave")
    keeper.expect_totals(1, 2)


def test_the_sheet_tells_eight_long_names_apart_on_a_small_phone(keeper):
    keeper.load(game_file(CROWD, ["1* 2 3 4 5 6 7 8"] * 3)).show("sheet")
    headings = keeper.page.locator("thead .short-name")
    assert len(set(headings.all_inner_texts())) == 8
    for shown in headings.all():
        expect(shown).to_be_in_viewport(ratio=1)


def test_sixteen_players_fit_a_projector_and_tonight_comes_first(new_page, host):
    keeper = Scorekeeper(new_page(viewport={"width": 1366, "height": 768}), host.url).open()
    now = datetime.now(UTC)
    tables = [
        game_file([f"{name} {table}" for name in CROWD[:4]], ["1* 20 30 100"], created=moment)
        for table in range(4)
        for moment in [(now - timedelta(microseconds=table * 1000)).isoformat()]
    ]
    give_files(keeper, *tables, game_file("AB", ["1* 100"], created="2020-01-01T20:00:00Z"))
    rows = keeper.page.locator(".standings tbody tr")
    expect(rows).to_have_count(16)
    for row in rows.all():
        expect(row).to_be_in_viewport(ratio=1)
    headings = keeper.page.locator(".standings thead th")
    assert headings.evaluate_all("all => all.every((it) => it.scrollWidth <= it.clientWidth)")
    keeper.press("send")
    assert keeper.download("picture.save").startswith(b"\x89PNG")


def test_an_evening_shared_twice_gives_the_same_standings_on_both_phones(keeper, new_page, host):
    friend = Scorekeeper(new_page(timezone_id="Pacific/Auckland"), host.url).open()
    keeper.start(["Emma", "Lucas"])
    for first, last in [("1* 50", "2* 60"), ("70 4*", "40 6*"), ("3* 90", "4* 20")]:
        keeper.play(first)
        open_link(friend, keeper.sent_text())
        expect(friend.rows).to_have_count(1)
        keeper.play(last)
        open_link(friend, keeper.sent_text())
        friend.press("import.open")
        expect(friend.rows).to_have_count(2)
        keeper.press("rematch")
        expect(keeper.rows).to_have_count(0)
    expect(friend.page.get_by_test_id("evening")).to_have_text("Emma 2, Lucas 1")
    friend.press("send")
    assert friend.download("picture.save").startswith(b"\x89PNG")
    for phone in (keeper, friend):
        phone.page.goto(f"{phone.url}#standings=week")
        expect_standings(phone, "1st Emma 3 20.0 2", "2nd Lucas 3 38.3 1")


@pytest.mark.pyodide  # for the page's time zone
def test_a_club_imports_several_files_and_merges_two_spellings(new_page, host):
    keeper = Scorekeeper(new_page(timezone_id="Asia/Tokyo"), host.url).open()
    give_files(
        keeper,
        game_file(["Chloé", "Max"], ["1* 100"], created="2026-03-14T12:00:00Z"),
        game_file(["Chloe", "Max"], ["3* 110"], created="2026-03-14T16:00:00Z"),
    )
    keeper.press("merge.as", name="Chloé")
    expect_standings(keeper, "1st Chloé 2 2.0 2", "2nd Max 2 105.0 0")
    keeper.press("undo")
    expect(keeper.page.locator(".standings tbody tr")).to_have_count(3)
    keeper.page.get_by_role("radio", name="Dates").check()
    keeper.page.get_by_label("From", exact=True).fill("2026-03-15")
    expect_standings(keeper, "1st Chloe 1 3.0 1", "2nd Max 1 110.0 0")
    keeper.press("send")
    assert "Chloe" in keeper.download("share.csv").decode("utf-16")


def test_a_title_and_a_date_can_be_given(keeper):
    keeper.load(game_file("AB", ["1* 2"], created="2026-03-14T12:00:00Z")).menu("labels")
    keeper.dialog.get_by_label("Title", exact=True).fill("Final")
    keeper.dialog.get_by_label("Played on").fill("2026-02-01T20:00")
    keeper.press("save")
    expect(keeper.page.locator("h1")).to_have_text("Final")
    keeper.menu("games")
    expect(keeper.page.locator(".summary")).to_contain_text("Feb 1, 2026")
