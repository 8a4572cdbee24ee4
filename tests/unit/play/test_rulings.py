"""Each rule of set-up, turn and columns, as a ruling."""

import copy
import pickle

import pytest

from scripts.content.rule_index import read_rules
from scripts.paths import ROOT
from skyjo import Game, InputError, Player, Rules, explain, score_game
from skyjo.cards import COLUMNS, ROWS
from skyjo.play import Cleared, Finished, Flipped, Moved, Reshuffled, Revealed, Started, deal
from skyjo.wording.catalogue import languages
from tests.support.rounds import PLAIN, opened, play, stacked

NINES = "9 1 2 3 / 9 4 5 6 / -1 7 8 10"
RULE_IDS = set(read_rules(ROOT / "docs", "en"))


def flipping(position, *cells):
    """Seat 0 turns up these cells, a turn each. The others only trade their first card."""
    for cell in cells:
        while position.seat != 0:
            position = play(position, "draw, swap 0")
        position = play(position, f"draw, flip {cell}")
    return position


def scored(position):
    players = [Player(name) for name in "ABCDEFGH"[: position.players]]
    return score_game(Game(players, [position.to_round()], rules=position.rules)).rounds[0]


def test_deck_is_dealt_in_order():
    position = deal(2, deck=stacked(PLAIN, NINES, piles="-2 12"))
    assert position.view(0).grids == (("?",) * 12,) * 2
    assert (position.view(1).discards, position.draw_pile_size) == ((-2,), 125)
    position = play(position, "flip 0, flip 11, flip 4, flip 8, draw")
    first, second = position.view(0).grids
    assert (first[0], first[11], second[4], second[8], position.view(0).drawn) == (1, 12, 9, -1, 12)


def test_each_seat_in_turn_opens_two_cards_even_in_one_column():
    position, seats = deal(3, seed=1, starter=2), []
    for move in ["flip 0", "flip 4"] * 3:
        seats.append(position.seat)
        position = position.after(move)
    assert seats == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize(
    ("openings", "starter", "started"),
    [
        (["4 2", "12 -2", "0 0"], None, Started("first-player", 1)),
        (["5 5", "6 4", "12 -2"], None, Started("first-player-tie", 2)),
        (["12 -2", "5 6", "6 5"], None, Started("first-player-tie", 1)),
        (["4 2", "12 -2", "0 0"], 2, Started("next-round-starter", 2)),
        (["4 2", "12 -2", "0 0"], 0, Started("next-round-starter", 0)),
    ],
)
def test_who_starts(openings, starter, started):
    deck = stacked(*(f"{two} 1 2 3 4 5 6 7 8 9 10" for two in openings))
    position = play(deal(3, deck=deck, starter=starter), ", ".join(["flip 0, flip 1"] * 3))
    assert (position.seat, position.events[-1]) == (started.seat, started)


def test_discard_replaces_a_visible_or_a_hidden_card():
    start = opened(PLAIN, PLAIN, piles="-2")
    assert start.moves() == ("draw", *(f"take {cell}" for cell in range(12)))
    for cell, old in ((1, 2), (11, 12)):
        position = start.after(f"take {cell}")
        view = position.view(0)
        assert (view.grids[0][cell], view.discards, position.seat) == (-2, (old,), 1)
        assert position.events == (
            Moved("take-discard", 0, -2, "discard-pile", cell),
            Moved("swap", 0, old, cell, "discard-pile"),
        )


def test_drawn_card_is_seen_by_its_player_alone():
    position = opened(PLAIN, PLAIN, piles="0 7").after("draw")
    assert position.events == (Moved("turn-choice", 0, 7, "draw-pile", "hand"),)
    assert (position.view(0).drawn, position.view(1).drawn, position.view(1).moves) == (7, None, ())


def test_keeping_a_draw_over_a_visible_card_turns_up_nothing():
    position = play(opened(PLAIN, PLAIN, piles="0 7"), "draw, swap 1")
    view = position.view(0)
    assert (view.grids[0], view.discards, position.seat) == ((1, 7, *"?" * 10), (0, 2), 1)
    assert position.events[0] == Moved("draw-and-keep", 0, 7, "hand", 1)


def test_refusing_a_draw_turns_up_a_card():
    position = play(opened(PLAIN, PLAIN, piles="0 7"), "draw, flip 2")
    assert (position.view(0).grids[0][:4], position.view(0).discards) == ((1, 2, 3, "?"), (0, 7))
    assert position.events == (
        Moved("draw-and-discard", 0, 7, "hand", "discard-pile"),
        Flipped("draw-and-discard", 0, 3, 2),
    )


def test_empty_draw_pile_is_rebuilt_under_the_top_discard():
    position = opened(PLAIN, PLAIN)
    while position.draw_pile_size:
        position = play(position, "draw, swap 0")
    *under, top = position.view(0).discards
    position = position.after("draw")
    assert position.events[0] == Reshuffled("draw-pile-empty", 125)
    assert position.view(0).discards == (top,)
    drawn = [position.view(position.seat).drawn]
    while position.draw_pile_size:
        position = play(position, "swap 0, draw")
        drawn.append(position.view(position.seat).drawn)
    assert sorted(drawn) == sorted(under)
    assert drawn not in (under, under[::-1])


def nines_cleared():
    return play(flipping(opened(NINES, PLAIN, piles="0 5 5 9"), 4), "draw, flip 2, draw, swap 8")


def test_replaced_card_goes_under_the_column():
    position = nines_cleared()
    assert position.view(0).discards[-4:] == (-1, 9, 9, 9)
    assert position.view(0).grids[0][::4] == (None, None, None)
    assert position.events[-1] == Cleared("column-cleared", 0, 9, COLUMNS[0])


@pytest.mark.parametrize("card", [-2, 0, 12])
def test_column_completed_by_a_flip_must_go(card):
    position = flipping(opened(f"{card} 1 2 3 / {card} 4 5 6 / {card} 7 8 9", PLAIN), 4)
    assert None not in position.view(0).grids[0]
    assert flipping(position, 8).view(0).grids[0][::4] == (None, None, None)


@pytest.mark.parametrize(("clear_rows", "row"), [(False, (7,) * 4), (True, (None,) * 4)])
def test_row_goes_only_by_a_house_rule(clear_rows, row):
    start = opened("7 7 7 7 / 1 2 3 4 / 5 6 8 9", PLAIN, rules=Rules(clear_rows=clear_rows))
    assert flipping(start, 2, 3).view(0).grids[0][:4] == row


def crossed():
    start = opened("7 7 7 7 / 1 2 3 7 / 5 6 8 7", PLAIN, rules=Rules(clear_rows=True))
    return flipping(start, 2, 7, 11, 3)


def test_card_that_completes_a_row_and_a_column_clears_both():
    position = crossed()
    assert position.view(0).grids[0].count(None) == position.view(0).discards.count(7) == 6
    assert [event.line for event in position.events[2:]] == [COLUMNS[3], ROWS[0]]


def test_shortened_row_stays():
    start = opened("7 7 7 9 / 1 2 3 9 / 5 6 8 9", PLAIN, rules=Rules(clear_rows=True))
    assert flipping(start, 3, 7, 11, 2).view(0).grids[0][:4] == (7, 7, 7, None)


def test_others_have_one_last_turn():
    position = flipping(opened(PLAIN, PLAIN, PLAIN), *range(2, 12))
    assert (position.events[-1], position.view(2).finisher) == (Finished("round-end", 0), 0)
    position = position.after("take 0")
    assert (position.seat, position.over) == (2, False)
    position = position.after("take 0")
    assert (position.over, position.moves(), position.to_round().finisher) == (True, (), 0)
    assert position.events[-1] == Revealed("round-score", 2, (*range(3, 13),), (*range(2, 12),))


def test_second_player_to_show_everything_is_no_finisher():
    position = opened(PLAIN, PLAIN)
    for cell in range(2, 12):
        position = play(position, f"draw, flip {cell}, draw, flip {cell}")
    assert (position.over, position.finisher, scored(position).scores) == (True, 0, (156, 78))


def test_clearing_every_column_finishes_with_nothing():
    position = flipping(opened("5 6 7 8 " * 3, PLAIN), *range(2, 12))
    assert position.finisher == 0
    assert scored(position.after("take 0")).scores[0] == 0


@pytest.mark.parametrize(("clears", "points", "face"), [(True, 44, None), (False, 77, 11)])
def test_column_at_the_final_reveal(clears, points, face):
    start = opened(PLAIN, "1 2 3 11 / 4 5 6 11 / 7 8 9 11", rules=Rules(clear_at_reveal=clears))
    position = play(flipping(start, *range(2, 12)), "draw, swap 0")
    assert position.view(0).grids[1][0] == 0
    assert (scored(position).raw[1], position.view(0).grids[1][3]) == (points, face)
    assert (Cleared("column-at-reveal", 1, 11, COLUMNS[3]) in position.events) == clears


def test_column_made_on_the_last_turn_goes_whatever_the_house_rule():
    start = opened(PLAIN, "5 2 3 1 / 5 5 6 1 / 5 8 9 2", rules=Rules(clear_at_reveal=False))
    position = play(start, "draw, swap 0, draw, flip 4")
    for cell in range(2, 12):
        position = play(position, f"draw, flip {cell}" + ", draw, swap 1" * (cell < 11))
    assert play(position, "draw, flip 8").view(0).grids[1][::4] == (None, None, None)


START = opened(PLAIN, PLAIN)


@pytest.mark.parametrize(
    ("position", "move", "code", "rule"),
    [
        (deal(2, 1), "draw", "move-before-opening", "opening-cards"),
        (deal(2, 1), "take 0", "move-before-opening", "opening-cards"),
        (deal(2, 1).after("flip 3"), "flip 3", "opening-card-visible", "opening-cards"),
        (START, "flip 2", "flip-without-draw", "turn-choice"),
        (START, "swap 2", "swap-without-draw", "turn-choice"),
        (START.after("draw"), "draw", "second-draw", "turn-choice"),
        (START.after("draw"), "take 2", "take-after-draw", "turn-choice"),
        (START.after("draw"), "flip 0", "flip-visible", "draw-and-discard"),
        (nines_cleared().after("take 0"), "take 4", "column-gone", "column-cleared"),
        (play(nines_cleared(), "take 0, draw"), "flip 4", "column-gone", "column-cleared"),
        (play(crossed(), "take 0, draw"), "swap 1", "row-gone", "house-clear-rows"),
        (flipping(START, *range(2, 12)).after("take 0"), "draw", "move-after-end", "round-end"),
        *(
            (START, move, "move-unknown", "turn-choice")
            for move in ("", "pass", "take 12", "take -1", "take ٣", "draw 0", None, 3, ["draw"])
        ),
    ],
)
def test_illegal_move_names_its_rule(position, move, code, rule):
    before = copy.deepcopy(position)
    with pytest.raises(InputError) as caught:
        position.after(move)
    assert (caught.value.code, caught.value.facts["rule"], position) == (code, rule, before)
    assert rule in RULE_IDS
    assert len({explain(caught.value, language) for language in languages()}) == len(languages())


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: deal(1), "from 2 to 8, not 1"),
        (lambda: deal(9), "from 2 to 8, not 9"),
        (lambda: deal("4"), "from 2 to 8, not “4”"),
        (lambda: deal(2, seed=1.5), "seed must be a whole number"),
        (lambda: deal(2, starter=2), "from 0 to 1, not 2"),
        (lambda: deal(2, starter=True), "not true"),
        (lambda: deal(2, deck=7), "must be a list"),
        (lambda: deal(2, deck=[]), "150 cards, not 0"),
        (lambda: deal(2, deck=[0] * 150), "5 cards of value −2, not 0"),
        (lambda: deal(2, deck=[13, *stacked()[1:]]), "13 is not a card"),
        (lambda: deal(2, deck=[0.0, *stacked()[1:]]), "0.0 is not a card"),
        (lambda: START.view(-1), "from 0 to 1, not −1"),
        (lambda: START.view(2), "from 0 to 1, not 2"),
        (START.to_round, "round is not over"),
    ],
)
def test_bad_argument(call, message):
    with pytest.raises(InputError) as caught:
        call()
    assert message in explain(caught.value)


def test_rules_must_be_rules():
    with pytest.raises(TypeError, match="Rules, a dict or None, not str"):
        deal(2, rules="clear_rows")


@pytest.mark.parametrize("result", [crossed(), crossed().view(1), crossed().events])
def test_results_are_values(result):
    copies = [pickle.loads(pickle.dumps(result)), copy.copy(result), copy.deepcopy(result)]
    assert {result, *copies} == {result}


def test_each_seed_has_its_own_deal():
    assert deal(4, seed=7) == deal(4, seed=7)
    assert len({deal(2, deck=stacked()), deal(2, deck=tuple(stacked()))}) == 1
    deals = [play(deal(8, seed), ", ".join(["flip 0, flip 1"] * 8)) for seed in (-1, 0, 1, 2**70)]
    assert len({position.view(0) for position in deals}) == 4


def test_deal_with_no_seed_can_be_replayed():
    position = deal(2)
    assert deal(2, position.seed) == position != deal(2)
