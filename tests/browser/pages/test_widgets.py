"""The parts that the rules pages mount, and the page that counts a hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.pages import DESKTOP
from tests.support.scorekeeper import Scorekeeper, wait_for_mark

STORED = """async () => [
  ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...await indexedDB.databases()
]"""
WATCH_SHIFTS = """window.shifts = [];
new PerformanceObserver((list) => shifts.push(...list.getEntries().map(({ value }) => value)))
  .observe({ type: "layout-shift", buffered: true });"""
FORGET_SHIFTS = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  shifts.length = 0;
}"""
END_DOUBLE_TAP = 'document.querySelectorAll(".widget").forEach((widget) => widget.click())'
GRID = "#grid=10,0,2,1/10,-1,0,4/10,2,-2,1"


def widget(page, text):
    return page.locator(".widget", has_text=text)


def tap_once(target):
    """Playwright may scroll the next key to the same spot, fast enough to make a double tap."""
    target.tap()
    target.page.evaluate(END_DOUBLE_TAP)


def tap(scope, *names):
    for name in names:
        tap_once(scope.get_by_role("button", name=name, exact=True))


def tap_cards(scope, cards):
    for card in cards.split():
        tap_once(scope.locator(f'.card-keys [data-card="{card}"]'))


@pytest.mark.pyodide
def test_a_tie_is_settled_and_a_hand_counted_offline_with_nothing_stored(new_page, host):
    page = new_page(service_workers="allow")
    page.goto(f"{host.url}en/")
    wait_for_mark(page, "skyjo:offline")
    host.stop()
    page.goto(f"{host.url}en/rules/scoring/")
    doubling, grid = widget(page, "Am I doubled?"), widget(page, "Try a grid")
    expect(doubling).to_contain_text("12 × 2 = 24")
    assert page.workers == []
    tap(doubling, "1", "1")
    tap_once(doubling.get_by_label("Lowest of the others"))
    tap(doubling, "1", "1")
    expect(doubling).to_contain_text("a tie is enough: 11 × 2 = 22")
    expect(doubling.get_by_role("link")).to_have_attribute("href", re.compile("finisher-doubled$"))
    assert len(page.workers) == 1

    page.goto(f"{host.url}en/rules/columns/")
    expect(grid.locator(".rule-link")).to_contain_text("3.1")
    tap_cards(grid, "7")
    expect(grid.locator(".card-sum strong")).to_have_text("8")
    expect(grid.locator(".is-cleared")).to_have_count(6)

    page.goto(f"{host.url}en/")
    page.locator(".page").get_by_role("link", name="Count a hand").tap()
    tap_cards(page, "10 0 2 1 10 -1 0 4 10 2 -2 1")
    expect(page.get_by_test_id("points")).to_have_text("7")
    expect(page).to_have_url(f"{host.url}en/count/{GRID}")
    page.get_by_label("I finished").check()
    tap(page.locator(".number-pad"), "7")
    expect(page.locator(".number-pad")).to_contain_text("Doubled: you score 14.")
    assert violations(page) == []
    assert page.evaluate(STORED) == []


@pytest.mark.animated
def test_taps_count_at_once_and_the_old_result_is_stale_until_python_answers(
    page, host, release_python
):
    held = []
    page.route("**/widgets-*.js", lambda route: held.append(route))
    page.goto(f"{host.url}en/rules/scoring/", wait_until="commit")
    doubling = widget(page, "Am I doubled?")
    tap(doubling, "5")  # before the widget's own script has come
    held[0].continue_()
    expect(doubling.get_by_label("I finished, with")).to_have_value("5")
    expect(doubling.locator(".is-stale")).to_contain_text("you score 24")
    expect(doubling.get_by_role("progressbar")).to_be_visible()
    release_python()
    expect(doubling).to_contain_text("Not doubled: you score 5.")
    expect(doubling.locator(".is-stale")).to_have_count(0)
    page.keyboard.type("55")
    expect(doubling.get_by_role("alert")).to_contain_text("555 is not possible")


@pytest.mark.parametrize(
    "address", ["rules/scoring/", "rules/example/", "rules/house-rules/", "games/action/"]
)
@pytest.mark.animated
def test_a_first_state_needs_no_script_and_does_not_move(new_page, host, address):
    plain, live = new_page(java_script_enabled=False), new_page()
    live.add_init_script(WATCH_SHIFTS)
    plain.goto(host.url + address)
    # A busy browser paints a page that is half read, so watch only from when it is whole.
    held = []
    live.route("**/widgets-*.js", lambda route: held.append(route))
    live.goto(host.url + address, wait_until="commit")
    live.locator(".site-footer").wait_for()
    live.evaluate(FORGET_SHIFTS)
    (script,) = held
    script.continue_()
    live.wait_for_load_state("networkidle")
    texts = plain.locator(".widget").all_text_contents()
    assert texts
    assert live.locator(".widget").all_text_contents() == texts
    expect(plain.locator(".result").first).to_be_visible()
    assert (live.evaluate("shifts"), live.workers) == ([], [])


def test_the_example_game_follows_each_change(page, host):
    page.goto(f"{host.url}en/rules/example/")
    game, totals = page.locator(".widget"), page.get_by_test_id("total")
    expect(totals).to_have_text(["70", "104", "95", "92"])
    expect(game.locator("tbody tr").last.locator(".score")).to_have_text(["7", "22", "14", "9"])
    expect(game.locator("tfoot small")).to_have_text(["1st", "4th", "3rd", "2nd"])
    assert page.locator("a.button").get_attribute("href") == "../../calculator/#example"
    tap(game, "What if Lucas had 6 in round 6?")
    expect(totals).to_have_text(["70", "88", "95", "92"])
    expect(game).to_contain_text("The game goes on.")
    tap(game, "Back to the real game", "Previous round", "Previous round")
    expect(totals).to_have_text(["59", "69", "62", "57"])
    tap_once(game.locator("td button").first)
    tap(game, "4", "5", "What if Emma had finished?")
    expect(game).to_contain_text("45 × 2 = 90")
    expect(totals).to_have_text(["109", "52", "65", "46"])
    assert violations(page) == []


def test_the_example_game_takes_the_keys_and_names_an_empty_cell(new_page, host):
    page = new_page(**DESKTOP)
    page.goto(f"{host.url}en/rules/example/")
    cells, totals = page.locator(".widget td button"), page.get_by_test_id("total")
    cells.nth(0).click()
    page.keyboard.press("End")
    page.keyboard.press("Backspace")
    expect(totals.first).to_have_text("53")
    page.keyboard.press("Backspace")
    cells.nth(6).click()
    page.keyboard.type("15")
    expect(page.get_by_role("alert")).to_contain_text("Emma has no score in round 1.")
    expect(cells.nth(0).locator(".score")).to_have_text("?")
    expect(cells.nth(6).locator(".score")).to_have_text("15")
    cells.nth(0).click()
    page.keyboard.type("20")
    expect(totals).to_have_text(["72", "104", "98", "92"])


def test_after_back_each_control_agrees_with_its_result(page, host):
    def leave_and_come_back():
        page.goto(f"{host.url}en/about/")
        page.go_back(wait_until="networkidle")

    page.goto(f"{host.url}en/rules/house-rules/")
    example = page.locator(".widget").first
    example.get_by_role("checkbox").check()
    leave_and_come_back()
    is_ticked = example.get_by_role("checkbox").is_checked()
    expect(example).to_contain_text("went past 50" if is_ticked else "The game goes on.")

    page.goto(f"{host.url}en/games/yoyo/")
    page.locator(".picker input").last.check(force=True)
    answer = page.locator(".picker [role=status]").text_content()
    leave_and_come_back()
    expect(page.locator(".picker input").last).to_be_checked()
    expect(page.locator(".picker [role=status]")).to_have_text(answer)


def test_a_counted_hand_strikes_out_nothing_that_holds_and_clearing_is_undone(page, host):
    points = page.get_by_test_id("points")
    page.goto(f"{host.url}en/count/#grid=.,6,6,5/.,9,1,8/.,3,4,2&actions=1")
    expect(points).to_have_text("54")
    page.get_by_label("I finished").check()
    expect(points).to_have_css("text-decoration-line", "none")
    page.keyboard.type("60")
    expect(page.locator(".number-pad")).to_contain_text("Not doubled: you score 54.")
    tap(page, "Clear the grid")
    expect(points).to_have_text("0")
    tap(page, "Undo the last step")
    expect(points).to_have_text("54")
    page.goto(f"{host.url}en/count/#grid=.,6,6,5/.,9,1,8/.,3,4,2")
    expect(page.locator(".result")).to_have_text("The cards that are left all count.")


def test_each_house_rule_changes_its_example(page, host):
    page.goto(f"{host.url}en/rules/house-rules/")
    changes = [
        ("The game goes on.", "went past 50"),
        ("The game goes on.", "over after 2 rounds"),
        ("Points 16", "Points 49"),
        ("Points 44", "Points 16"),
        ("10 × 2 = 20", "keeps 10"),
        ("keeps −2", "−2 × 2 = −4"),
        ("share the win", "one more round"),
    ]
    for example, (before, after) in zip(page.locator(".widget").all(), changes, strict=True):
        expect(example).to_contain_text(before)
        example.get_by_role("checkbox").check()
        expect(example).to_contain_text(after)
    expect(widget(page, "−2 × 2").locator(".rule-link")).to_contain_text("5.6")


def test_the_address_opens_a_hand_or_says_what_is_wrong_with_it(page, host):
    points = page.get_by_test_id("points")
    page.goto(f"{host.url}en/games/action/")
    page.get_by_role("link", name="Emma: 22 points").click()
    expect(points).to_have_text("22")
    for fragment, worth in [
        (GRID, "7"),
        ("#grid=.,-2,0,-1/.,-2,0,0/.,-1,1,0", "-5"),
        ("#grid=6,6,6,6/*,9,1,8/1,3,4,2&actions=1", "38"),
    ]:
        page.goto(f"{host.url}en/count/{fragment}")
        expect(points).to_have_text(worth)
    for fragment, cause in [
        (GRID[:-2], "cut short"),
        (f"{GRID}3", "“13” is not a card"),
        (f"{GRID}<b>", "“1<b>” is not a card"),
        ("#grid=.,0,2,1/10,-1,0,4/10,2,-2,1", "column"),
    ]:
        page.goto(f"{host.url}en/count/{fragment}")
        expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(points).to_have_text("…")


def test_a_rule_opens_over_the_round_and_a_rules_page_leads_back_to_it(page, host):
    keeper = Scorekeeper(page, host.url).open().start(["Emma", "Lucas"])
    keeper.enter("9* 2")
    keeper.preview.get_by_role("link").click()
    expect(keeper.dialog).to_contain_text("A tie is enough.")
    assert violations(page) == []
    keeper.press("close")
    page.locator("[data-search-open]").click()
    page.keyboard.type("meteor\n")
    expect(keeper.dialog.locator(".rule")).to_contain_text("Meteor shower")
    page.keyboard.press("Escape")
    keeper.expect_typed("9", "2")

    way_back = page.get_by_role("link", name="game in progress")
    page.goto(f"{host.url}en/rules/turn/")
    way_back.click()
    keeper.expect_typed("9", "2")
    keeper.menu("game.stop")
    expect(keeper.outcome).to_be_visible()
    page.goto(f"{host.url}en/rules/turn/")
    expect(way_back).to_be_hidden()


def test_enter_goes_to_the_next_field_and_a_double_click_keeps_the_focus(new_page, host):
    page = new_page(**DESKTOP)
    page.goto(f"{host.url}en/rules/scoring/", wait_until="networkidle")
    doubling = widget(page, "Am I doubled?")
    doubling.get_by_label("I finished, with").click()
    page.keyboard.type("11\n15")
    expect(doubling).to_contain_text("Not doubled: you score 11.")
    page.goto(f"{host.url}en/rules/example/", wait_until="networkidle")
    page.locator(".widget td button").first.dblclick(delay=40)
    page.keyboard.type("20")
    expect(page.get_by_test_id("total").first).to_have_text("72")


def test_each_typed_card_is_counted_as_it_is_drawn(page, host):
    page.goto(f"{host.url}en/count/", wait_until="networkidle")
    cards = page.locator(".card-grid input")
    for cell, typed in enumerate(["5", "3", "13"]):
        cards.nth(cell).click()
        page.keyboard.type(typed)
    expect(page.get_by_role("alert")).to_have_text("There is no card “13”.")
    expect(page.get_by_test_id("points")).to_have_text("8")
    cards.nth(3).click()
    assert [card.input_value() for card in cards.all()[:4]] == ["5", "3", "", ""]


def test_a_hand_keeps_its_stars_and_its_finisher(page, host):
    page.goto(f"{host.url}en/count/#grid=6,6,6,6/*,9,1,8/1,3,4,2&actions=1")
    expect(page.get_by_test_id("points")).to_have_text("38")
    page.get_by_label("I finished").check()
    page.keyboard.type("9")
    page.get_by_role("radio", name="Skyjo", exact=True).check()
    page.reload(wait_until="networkidle")
    page.get_by_role("radio", name="Skyjo Action").check()
    page.goto(f"{host.url}en/about/")
    page.go_back()
    expect(page.locator(".number-pad")).to_contain_text("Doubled: you score 76.")


def test_on_a_short_phone_the_outcome_is_in_view_while_typing(new_page, host):
    page = new_page(viewport={"width": 375, "height": 553})

    def expect_in_view(text):
        shown = page.locator(".widget").get_by_text(text)
        expect(shown).to_be_in_viewport(ratio=1)
        box = shown.bounding_box()
        assert box["y"] + box["height"] <= page.locator(".site-tabs").bounding_box()["y"]

    page.goto(f"{host.url}en/rules/example/", wait_until="networkidle")
    tap_once(page.locator(".widget td button").first)
    page.keyboard.type("9")
    expect_in_view("Emma wins")
    page.keyboard.type("99")
    expect_in_view("999 is not possible")
    page.goto(f"{host.url}en/count/{GRID}", wait_until="networkidle")
    tap_once(page.locator(".card-grid input").first)
    page.keyboard.type("13")
    expect_in_view("There is no card")
    page.keyboard.press("Backspace")
    page.get_by_label("I finished").check()
    page.keyboard.type("1")
    expect_in_view("Someone has fewer points")
