"""The lesson, and the practice round."""

import json
import re
from html import unescape
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from skyjo.play import STRATEGIES, deal
from tests.support.axe import violations
from tests.support.pages import NAMES, ROOTS, html_of, switch_language, text_of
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
STAGE = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const felt = document.querySelector(".stage .felt").getBoundingClientRect();
  const inside = (box) => box.left >= felt.left && box.right <= felt.right
    && box.top >= felt.top && box.bottom <= felt.bottom;
  const parts = [...document.querySelectorAll(".stage .felt :is(.card, .button, table)")];
  const boxes = parts.map((it) => it.getBoundingClientRect()).filter((box) => box.width);
  const fits = scrollWidth <= innerWidth && scrollHeight <= innerHeight && boxes.every(inside);
  return [fits, felt.top];
}"""


def card(page, place):
    return page.locator(f'.stage [data-place="{place}"]')


def lesson_steps(page):
    """Plays the lesson to its end, and stops at each step."""
    move, onward = page.get_by_test_id("move"), page.get_by_test_id("next")
    yield
    while not page.get_by_test_id("lesson-over").count():
        move.or_(onward).first.dispatch_event("click")
        yield


@pytest.mark.parametrize("size", [(320, 568), (360, 560)])
def test_each_step_is_short_and_fits_over_a_table_that_stays_put(
    new_page, host, sampled_language, size
):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    page.goto(f"{host.url}{ROOTS[sampled_language]}learn/")
    sentence = page.get_by_test_id("prompt").locator("p").last
    seen = [(sentence.text_content(), *page.evaluate(STAGE)) for _ in lesson_steps(page)]
    texts, fits, tops = zip(*seen, strict=True)
    assert all(fits) and len(set(tops)) == 1
    assert list(texts) == page.locator(".lesson-strip p").all_text_contents()
    assert page.workers == []


@pytest.mark.parametrize("root", ROOTS.values())
def test_a_step_has_two_sentences_at_most_and_asks_for_a_card_that_then_moves(site, root):
    written = re.search('data-widget="([^"]*)"', html_of(site, f"{root}learn/"))[1]
    steps = json.loads(unescape(written))["props"]["steps"]
    for step, following in pairwise([*steps, None]):
        text = text_of(step["text"])
        assert len(text.split()) <= 25 and len(re.findall("[.!?]", text)) <= 2, text
        if "tap" in step and "choices" not in step and "lifted" not in following:
            assert step["tap"] in following["frames"][0]["flights"][0].values(), text


@pytest.mark.animated
def test_cards_move_and_a_wrong_tap_gets_a_word(page, host):
    page.add_init_script(HURRY)
    page.goto(f"{host.url}en/learn/#learn-take")
    prompt = page.get_by_test_id("prompt")
    expect(prompt).to_have_role("status")
    card(page, "0:5").tap()
    expect(prompt).to_contain_text("Almost!")
    expect(prompt).to_contain_text("Tap the 1")
    card(page, "discard-pile").tap()
    expect(prompt).not_to_contain_text("Almost!")
    card(page, "0:0").tap()
    expect(page.locator(".stage .flights .card")).to_have_text(["1", "11"])
    page.locator(".stage .is-far").tap()
    expect(prompt).to_contain_text("tap Next")
    page.get_by_test_id("next").tap()
    expect(card(page, "1:0")).to_have_text("0")
    page.get_by_role("button", name="Back").tap()
    expect(card(page, "1:0")).to_have_text("6")
    assert violations(page) == []


def test_the_keyboard_plays_it_and_the_step_outlasts_a_look_at_its_rule(page, host):
    page.goto(f"{host.url}en/learn/#learn-two-cards")
    prompt = page.get_by_test_id("prompt")
    page.get_by_test_id("move").press("Enter")
    expect(card(page, "0:2")).to_be_focused()
    page.get_by_role("link", name="Rule 1.4").tap()
    expect(page).to_have_url(re.compile("rules/setup/#opening-cards"))
    page.go_back()
    page.reload()
    expect(prompt).to_contain_text("Tap a second card.")
    switch_language(page, NAMES["fr"])
    expect(prompt).to_contain_text("Chacun retourne deux de ses cartes")


def test_a_question_waits_for_its_answer_and_the_end_leads_on(page, host):
    page.goto(f"{host.url}en/learn/")
    page.evaluate("location.hash = 'learn-questions'")
    prompt = page.get_by_test_id("prompt")
    page.get_by_role("button", name="10").press("Enter")
    expect(prompt).to_contain_text("Not quite.")
    expect(page.get_by_test_id("next")).to_have_count(0)
    page.get_by_role("button", name="20").press("Enter")
    expect(prompt).to_contain_text("That’s right!")
    assert len([*lesson_steps(page)]) == 6
    links = page.get_by_test_id("lesson-over").get_by_role("link")
    expect(links).to_have_text(["Practise", "Score a real game"])
    links.first.tap()
    expect(page).to_have_url(f"{host.url}en/practice/")


def test_with_no_script_the_lesson_is_its_sentences_and_their_pictures(new_page, host):
    page = new_page(java_script_enabled=False)
    page.goto(f"{host.url}en/learn/")
    panels = page.locator(".lesson-strip > div")
    expect(page.locator("article figure.felt:visible")).to_have_count(panels.count())
    expect(page.locator("article button:visible")).to_have_count(0)
    expect(panels.filter(has_text="You have 17, and Lucas has 13.")).to_be_visible()
    expect(panels.filter(has_text="doubled, to 34")).to_contain_text("17 × 2 = 34")


@pytest.mark.pyodide
def test_a_practice_round_offline_with_a_slip_and_a_reload(new_page, host):
    page = new_page(service_workers="allow")
    page.add_init_script(HURRY)
    page.goto(f"{host.url}en/")
    wait_for_mark(page, "skyjo:offline")
    host.stop()
    page.goto(f"{host.url}en/practice/")
    moves, over = page.get_by_test_id("move"), page.get_by_test_id("round-over")
    cards, status = page.locator("[data-place]"), page.get_by_test_id("prompt")
    expect(moves).to_have_count(12)
    page.get_by_role("button", name="Draw pile").tap()
    expect(status).to_contain_text("each player turns up two cards")
    expect(page.get_by_role("link", name="Rule 1.4")).to_be_visible()
    for _ in range(2):
        moves.first.press("Enter")
    expect(status).to_contain_text("Your turn")
    assert violations(page) == []

    before = cards.evaluate_all(CARDS)
    page.reload()
    expect(moves).to_have_count(2)
    assert cards.evaluate_all(CARDS) == before
    while not over.count():
        assert page.evaluate(STAGE)[0]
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
def test_practice_tells_a_choice_from_a_move_and_can_start_again(page, host):
    open_practice(page, host, [])
    status = page.get_by_test_id("prompt")
    expect(status).to_contain_text("Turn up two")
    for opening, prompt in (("0:0", "one more"), ("0:1", "Your turn")):
        card(page, opening).tap()
        expect(status).to_contain_text(prompt)
    card(page, "0:5").tap()
    expect(status).to_contain_text("without drawing first")
    card(page, "discard-pile").tap()
    expect(status).to_contain_text("is not taken yet.")
    expect(status.locator(".is-refusal")).to_have_count(0)
    card(page, "draw-pile").tap()
    expect(status).to_contain_text("To keep the")
    drawn, discard = (card(page, it).text_content() for it in ("hand", "discard-pile"))
    card(page, "discard-pile").dblclick()
    expect(status).to_contain_text("now tap a hidden card")
    expect(card(page, "hand")).to_have_text(drawn)
    expect(card(page, "discard-pile")).to_have_text(discard)
    card(page, "0:5").tap()
    expect(status).to_contain_text("Your turn")
    assert "flip 5" in page.evaluate("JSON.parse(localStorage['skyjo:practice']).played")
    page.get_by_role("button", name="Start again").tap()
    expect(page.get_by_test_id("move")).to_have_count(12)


def test_the_parts_of_the_table_are_clear_of_each_other_at_320_px(new_page, host, sampled_language):
    page, root = new_page(viewport={"width": 320, "height": 568}), ROOTS[sampled_language]
    position, played = deal(2, 1), []
    while not position.over:
        played.append(STRATEGIES["keep-3"](position.view(position.seat)))
        position = position.after(played[-1])
    open_practice(page, host, played[: played.index("draw") + 1], root)
    page.get_by_test_id("move").first.wait_for()
    assert page.evaluate(LEAST_GAP, ".table-grid, .piles small") >= 5
    assert page.evaluate(LEAST_GAP, ".table-grid, .piles .card") >= 5
    card(page, "draw-pile").tap()
    expect(page.locator(".is-refusal")).to_be_in_viewport(ratio=1)
    assert page.evaluate(STAGE)[0]
    open_practice(page, host, played, root)
    page.get_by_test_id("round-over").wait_for()
    assert page.evaluate(STAGE)[0]


def test_a_damaged_practice_round_is_dealt_again(page, host):
    open_practice(page, host, ["swap 3"])
    expect(page.get_by_test_id("move")).to_have_count(12)
    expect(page.get_by_role("alert")).to_have_count(0)
