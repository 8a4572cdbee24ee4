"""The lesson, and the practice round."""

import json

import pytest
from playwright.sync_api import expect

from skyjo.play import STRATEGIES, deal
from tests.support.axe import violations
from tests.support.pages import ROOTS
from tests.support.scorekeeper import wait_for_mark

HURRY = """const wait = setTimeout;
window.setTimeout = (then, delay) => wait(then, delay > 500 && delay < 2000 ? 10 : delay);"""
LEAST_GAP = """(selector) => {
  const boxes = [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const gap = (a, b) =>
    Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  return Math.min(...boxes.flatMap((a, at) => boxes.slice(at + 1).map((b) => gap(a, b))));
}"""
CARDS = "cards => cards.map((card) => card.dataset.card)"


@pytest.mark.animated
def test_the_reader_makes_each_move_of_the_lesson_with_no_python(page, host):
    page.add_init_script(HURRY)
    page.goto(f"{host.url}en/")
    page.get_by_role("link", name="Learn in five minutes, move").tap()
    steps = page.locator(".lesson-step")
    column = steps.nth(6)
    expect(column).to_contain_text("Tap the draw pile.")
    column.get_by_test_id("move").tap()
    expect(column.locator(".flights .card")).to_have_text("8")
    column.get_by_test_id("move").press("Enter")
    expect(column).to_contain_text("Emma has three 8s")
    expect(column.get_by_role("button", name="Again")).to_be_focused()
    page.emulate_media(reduced_motion="reduce")  # Playwright waits for a moving card to stop
    for number, taps in enumerate([0, 2, 2, 2, 2, 3, 0, 3, 2, 1]):
        for _ in range(taps):
            steps.nth(number).get_by_test_id("move").tap()
    expect(page.get_by_test_id("move")).to_have_count(0)
    assert page.workers == []


def test_with_no_script_the_lesson_shows_each_move_made_and_its_questions_work(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(f"{host.url}en/learn/")
    expect(page.locator("article figure")).to_have_count(12)
    expect(page.locator("article button:visible")).to_have_count(0)
    expect(page.locator(".lesson-step").nth(7)).to_contain_text("Emma has no hidden card left")
    expect(page.locator("article")).to_contain_text("Here Emma has 17 and Lucas 13.")
    question = page.locator(".quiz").first
    expect(question.get_by_role("link")).to_be_hidden()
    for choice, verdict in (("10", "Not quite."), ("20", "That’s right!")):
        question.get_by_role("radio", name=choice, exact=True).check()
        expect(question.locator("strong:visible")).to_have_text(verdict)
    expect(question.get_by_role("link")).to_have_text("4.4 Doubled score")


def test_a_practice_round_offline_with_a_slip_and_a_reload(new_page, host):
    page = new_page(service_workers="allow")
    page.add_init_script(HURRY)
    page.goto(f"{host.url}en/")
    wait_for_mark(page, "skyjo:offline")
    host.stop()
    page.goto(f"{host.url}en/practice/")
    moves, over = page.get_by_test_id("move"), page.get_by_test_id("round-over")
    cards, status = page.locator("[data-place]"), page.locator(".practice [role=status]")
    expect(moves).to_have_count(12)
    page.get_by_role("button", name="Draw pile").tap()
    expect(status).to_contain_text("each player turns up two cards")
    expect(status.get_by_role("link")).to_contain_text("1.4")
    for _ in range(2):
        moves.first.press("Enter")
    expect(status).to_contain_text("Your turn")
    assert violations(page) == []

    before = cards.evaluate_all(CARDS)
    page.reload()
    expect(moves).to_have_count(2)
    assert cards.evaluate_all(CARDS) == before
    while not over.count():
        expect(page.locator(".practice")).to_be_in_viewport(ratio=1)
        moves.first.tap()
        moves.or_(over).first.wait_for()
    assert "?" not in page.locator(".table-grid .card").evaluate_all(CARDS)
    expect(over).to_contain_text("finished")
    expect(page.get_by_role("link", name="Score a real game")).to_be_in_viewport(ratio=1)
    assert page.evaluate("indexedDB.databases()") == []

    seed = "JSON.parse(localStorage['skyjo:practice']).seed"
    first_seed = page.evaluate(seed)
    page.get_by_role("button", name="Another round").tap()
    expect(moves).to_have_count(12)
    assert page.evaluate(seed) != first_seed


def open_practice(page, host, played, root="en/"):
    page.add_init_script(HURRY)
    page.goto(f"{host.url}about/")
    kept = json.dumps({"seed": 1, "played": played})
    page.evaluate("(kept) => localStorage.setItem('skyjo:practice', kept)", kept)
    page.goto(f"{host.url}{root}practice/")


@pytest.mark.animated
def test_practice_tells_a_choice_from_a_move_and_can_start_again(page, quick_host):
    open_practice(page, quick_host, [])
    status = page.locator(".practice [role=status]")

    def card(place):
        return page.locator(f'[data-place="{place}"]')

    for opening, prompt in (("0:0", "one more"), ("0:1", "Your turn")):
        card(opening).tap()
        expect(status).to_contain_text(prompt)
    card("0:5").tap()
    expect(status).to_contain_text("without drawing first")
    card("discard-pile").tap()
    expect(status).to_contain_text("You can still draw instead.")
    expect(status.locator(".warning")).to_have_count(0)
    card("draw-pile").tap()
    expect(status).to_contain_text("To keep the")
    drawn, discard = (card(it).text_content() for it in ("hand", "discard-pile"))
    card("discard-pile").dblclick()
    expect(status).to_contain_text("now tap a hidden card")
    expect(card("hand")).to_have_text(drawn)
    expect(card("discard-pile")).to_have_text(discard)
    card("0:5").tap()
    expect(status).to_contain_text("Your turn")
    assert "flip 5" in page.evaluate("JSON.parse(localStorage['skyjo:practice']).played")
    page.get_by_role("button", name="Start again").tap()
    expect(page.get_by_test_id("move")).to_have_count(12)


def test_the_parts_of_the_table_are_clear_of_each_other_at_320_px(
    new_page, quick_host, sampled_language
):
    page, root = new_page(viewport={"width": 320, "height": 568}), ROOTS[sampled_language]
    position, played = deal(2, 1), []
    while not position.over:
        played.append(STRATEGIES["keep-3"](position.view(position.seat)))
        position = position.after(played[-1])
    open_practice(page, quick_host, played[: played.index("draw") + 1], root)
    page.get_by_test_id("move").first.wait_for()
    assert page.evaluate(LEAST_GAP, ".table-grid, .piles small") >= 5
    assert page.evaluate(LEAST_GAP, ".table-grid, .piles .card") >= 5
    open_practice(page, quick_host, played, root)
    page.get_by_test_id("round-over").wait_for()
    assert page.evaluate(LEAST_GAP, ".table-grid") >= 20


def test_a_damaged_practice_round_is_dealt_again(page, quick_host):
    open_practice(page, quick_host, ["swap 3"])
    expect(page.get_by_test_id("move")).to_have_count(12)
    expect(page.get_by_role("alert")).to_have_count(0)
