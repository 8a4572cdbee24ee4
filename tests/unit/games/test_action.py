import itertools
import random

import pytest

from skyjo.games.action import DECK
from tests.support.tables import codes, grid, report_of


def played(entry, other=400, **rules):
    rounds = [{"finisher": 0, "entries": [entry, other]}]
    return report_of("AB", rounds, game="action", rules=rules).rounds[0]


def test_deck_holds_120_cards():
    assert (sum(DECK.values()), DECK["*"], DECK[-2], DECK[0]) == (120, 15, 3, 11)


@pytest.mark.parametrize(
    ("text", "points", "rules"),
    [
        ("* 1 2 3 / 4 5 6 7 / 0 0 1 1", 30, ["action-lone-star"]),
        ("12 1 2 3 / 12 5 6 7 / * 0 1 1", 26, ["action-star-completes"]),
        ("-2 1 2 3 / -2 5 6 7 / * 0 1 1", 22, ["action-lone-star"]),
        ("0 1 2 3 / 0 5 6 7 / * 0 1 1", 26, ["action-lone-star"]),
        ("* 1 2 3 / * 5 6 7 / * 0 1 1", 16, ["action-star-line"]),
        ("* * * * / 4 5 6 7 / 0 0 1 1", 9, ["action-star-line"]),
        ("* * * * / * 5 6 7 / * 0 1 1", 5, ["action-star-line", "action-lone-star"]),
        ("9 9 9 9 / 4 5 6 7 / 0 0 1 1", 24, ["action-row-cleared"]),
        ("-2 1 2 3 / -2 5 6 7 / -2 0 1 1", 26, ["column-at-reveal"]),
        ("* 9 9 9 / 12 5 6 7 / 12 0 1 1", 44, ["action-star-completes"]),
        ("* * * _ / 4 5 6 _ / 0 0 1 _", 16, ["action-lone-star", "action-short-row"]),
        ("5 * 5 _ / 4 5 6 _ / 0 0 1 _", 26, ["action-lone-star", "action-short-row"]),
        ("* * * * / * * * * / * * * *", -45, ["action-star-line"] * 3),
    ],
)
def test_stars_are_used_for_the_lowest_score(text, points, rules):
    scored = played({"grid": grid(text)})
    assert scored.raw[0] == points
    assert [reason.rule for reason in scored.reasons] == [*rules, "finisher-lowest"]


def test_star_bonus_holds_when_lines_stay_at_the_reveal():
    entry = {"grid": grid("* 12 2 3 / * 12 6 3 / * * 1 3")}
    assert played(entry).raw[0] == -1
    assert played(entry, clear_at_reveal=False).raw[0] == 32


@pytest.mark.parametrize(
    ("entry", "raw"),
    [
        ({}, 0),
        ({"points": 20, "stars3": 1}, 10),
        ({"points": 20, "stars4": 2, "actions": 3}, 20),
        ({"grid": grid("0 1 2 3 / 4 5 6 7 / 0 0 1 1"), "actions": 2}, 50),
        (-45, -45),
    ],
)
def test_bonuses_and_penalties(entry, raw):
    assert played(entry).raw[0] == raw


def test_doubling_comes_after_bonuses_and_penalties():
    assert played({"points": 2, "actions": 1}, other=8).scores == (24, 8)
    assert played({"points": 12, "stars3": 1}, other=8).scores == (2, 8)


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([{"actions": 14}, {"actions": 14}], "too-many-actions"),
        ([{"points": 40, "stars3": 2, "stars4": 2}, 0], "too-many-star-lines"),
        ([{"grid": [["*"] * 4] * 3}] * 2, "too-many-stars"),
        ([410, 0], "beyond-one-box"),
    ],
)
def test_more_than_one_box_warns(entries, code):
    assert codes(report_of("AB", [{"finisher": 1, "entries": entries}], game="action")) == [code]


def lowest_by_brute_force(rows):
    """Gives each star to its row, its column or nothing, and scores what comes of it."""
    cells = {(r, c): card for r, row in enumerate(rows) for c, card in enumerate(row)}
    lines = [("row", [(r, c) for c in range(4)]) for r in range(3)]
    lines += [("column", [(r, c) for r in range(3)]) for c in range(4)]
    stars = [cell for cell, card in cells.items() if card == "*"]
    totals = []
    for choice in itertools.product(("row", "column", None), repeat=len(stars)):
        serves, gone, bonus = dict(zip(stars, choice, strict=True)), set(), 0
        for kind, line in lines:
            numbers = {cells[cell] for cell in line} - {"*"}
            if None in numbers or len(numbers) > 1:
                continue
            if all(serves[cell] == kind for cell in line if cell in serves):
                gone.update(line)
                bonus += 0 if numbers else {"row": -15, "column": -10}[kind]
        kept = [card for cell, card in cells.items() if cell not in gone]
        totals.append(bonus + sum(card for card in kept if card not in ("*", None)))
    return min(totals)


def test_stars_agree_with_a_brute_force_search():
    rng = random.Random(2019)
    for _ in range(400):
        values = rng.sample(range(-2, 13), rng.choice([1, 2, 3]))
        cards = [rng.choice(values) for _ in range(12)]
        for cell in rng.sample(range(12), rng.randint(0, 7)):
            cards[cell] = "*"
        if rng.random() < 0.2:
            cards[rng.randrange(4) :: 4] = [None] * 3
        rows = [cards[:4], cards[4:8], cards[8:]]
        assert played({"grid": rows}).raw[0] == lowest_by_brute_force(rows), rows
