"""Whole rounds and games between strategies."""

import itertools
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

from scripts.paths import PACKAGE, ROOT
from skyjo import DECK, Game, InputError, Rules, explain, score_game
from skyjo.play import (
    STRATEGIES,
    Cleared,
    Flipped,
    Keep,
    Moved,
    Reshuffled,
    Revealed,
    deal,
    play_game,
    simulate,
    simulation,
)
from skyjo.play.moves import VERB_AND_CELL
from tests.support.rounds import positions

BEST, KEEP_3 = STRATEGIES["best"], STRATEGIES["keep-3"]
HOUSES = [
    Rules(clear_rows=rows, clear_at_reveal=reveal, double_on_tie=rows, double_negative=reveal)
    for rows, reveal in itertools.product((False, True), repeat=2)
]


def wanderer(seed):
    """Plays at random, slowly enough to empty the draw pile, but never misses a line."""
    rng = random.Random(seed)

    def choose(view):
        grid = view.grids[view.seat]

        def appeal(move):
            verb, cell = VERB_AND_CELL[move]
            card = view.drawn if verb == "swap" else view.discards[-1]
            twins = (grid[cell // 4 * 4 :][:4] + grid[cell % 4 :: 4]).count(card)
            if verb == "draw":
                return 1.5
            return rng.random() + (verb != "flip" and grid[cell] != card) * twins

        return max(view.moves, key=appeal)

    return choose


def described_keep_3(view):
    """The player of Keep's docstring, written a second time from those words alone."""
    grid = view.grids[view.seat]
    hidden = grid.index("?")
    if "draw" not in view.moves and view.drawn is None:
        return f"flip {hidden}"
    verb, card = ("take", view.discards[-1]) if view.drawn is None else ("swap", view.drawn)
    for column in range(4):
        others = [cell for cell in range(column, 12, 4) if grid[cell] != card]
        if card > 0 and len(others) == 1:
            return f"{verb} {others[0]}"
    visible = [cell for cell in range(12) if grid[cell] not in ("?", None)]
    top = max(visible, key=grid.__getitem__, default=None)
    if card <= 3:
        return f"{verb} {top if visible and grid[top] > 3 else hidden}"
    if verb == "take":
        return "draw"
    return f"swap {top}" if visible and grid[top] - card >= 4 else f"flip {hidden}"


def replayed(view, events):
    """The grids and the discards that a page gets by following the events alone."""
    grids, pile = [list(grid) for grid in view.grids], list(view.discards)
    for event in events:
        match event:
            case Reshuffled():
                del pile[: event.count]
            case Flipped():
                grids[event.seat][event.cell] = event.card
            case Revealed():
                for cell, card in zip(event.cells, event.cards, strict=True):
                    grids[event.seat][cell] = card
            case Cleared():
                for cell in event.line.cells:
                    pile += [event.card] * (grids[event.seat][cell] is not None)
                    grids[event.seat][cell] = None
            case Moved(target="discard-pile"):
                pile.append(event.card)
            case Moved(target=int()):
                grids[event.seat][event.target] = event.card
                if event.source == "discard-pile":
                    assert pile.pop() == event.card
    return tuple(map(tuple, grids)), tuple(pile)


def test_every_card_is_somewhere_and_the_events_say_where():
    seen = set()
    for seed in range(28):
        start = deal(2 + seed % 7, seed, rules=HOUSES[seed % 4])
        for before, position in itertools.pairwise(positions(start, wanderer(seed))):
            table, view = position._table, position.view(position.seat)
            faces = zip(itertools.chain(*view.grids), table.dealt, strict=True)
            cards = [dealt if face == "?" else face for face, dealt in faces]
            everywhere = Counter([*cards, *view.discards, *table.draw_pile, view.drawn])
            del everywhere[None]
            assert everywhere == DECK
            assert replayed(before.view(0), position.events) == (view.grids, view.discards)
            seen |= {event.rule for event in position.events}
        game = Game(list("ABCDEFGH"[: start.players]), [position.to_round()], rules=start.rules)
        report = score_game(game)
        assert report.warnings == ()
        assert report.rounds[0].raw == tuple(sum(filter(None, grid)) for grid in view.grids)
    assert seen >= {"draw-pile-empty", "house-clear-rows", "column-cleared"}


def test_moves_lists_exactly_what_is_accepted():
    for position in list(positions(deal(2, 3, rules=HOUSES[3]), wanderer(3)))[::3]:
        accepted = set()
        for move in VERB_AND_CELL:
            try:
                position.after(move)
                accepted.add(move)
            except InputError:
                pass
        assert accepted == set(position.moves())


@pytest.mark.parametrize("seed", range(5))
def test_view_does_not_depend_on_any_unseen_card(seed):
    rng, deck = random.Random(seed), list(Counter(DECK).elements())
    rng.shuffle(deck)
    position, moves, met = deal(3, deck=deck), [], {36}
    while len(moves) < 40:
        moves.append(move := KEEP_3(position.view(position.seat)))
        verb, cell = VERB_AND_CELL[move]
        met.add(150 - position.draw_pile_size if verb == "draw" else position.seat * 12 + cell)
        position = position.after(move)
    unseen = [place for place in range(150) if place not in met]
    other = list(deck)
    for place, source in zip(unseen, rng.sample(unseen, len(unseen)), strict=True):
        other[place] = deck[source]
    twin = deal(3, deck=other)
    for move in moves:
        twin = twin.after(move)
    assert twin != position
    assert [twin.view(seat) for seat in range(3)] == [position.view(seat) for seat in range(3)]


@pytest.mark.parametrize("name", STRATEGIES)
def test_round_between_our_strategies_ends(name):
    for players in range(2, 9):
        start = deal(players, players, rules=HOUSES[players % 4])
        assert len(list(itertools.islice(positions(start, STRATEGIES[name]), 2000))) < 2000


def test_even_players_who_always_wait_end_their_round():
    assert len(play_game([Keep(3, lead=999)] * 2, 1, rules=Rules(rounds=2)).rounds) == 2


def test_keep_3_plays_as_described():
    assert simulate([KEEP_3] * 4, 30, 1) == simulate([described_keep_3] * 4, 30, 1)


def test_best_wins_far_more_than_its_share():
    result = simulate([BEST, *[described_keep_3] * 3], games=16, seed=2025)
    assert result.win_shares[0] >= 0.5


def test_seats_rotate_and_shares_follow_the_order_given():
    seats = []

    def spy(view):
        if view.grids[view.seat].count("?") == 12:
            seats.append(view.seat)
        return Keep(12)(view)

    result = simulate([KEEP_3, spy, KEEP_3], games=30, seed=1, rules=Rules(rounds=1))
    assert Counter(seats) == {0: 10, 1: 10, 2: 10}
    assert min(result.win_shares) == result.win_shares[1]
    assert max(result.average_rounds) == result.average_rounds[1]
    assert (result.lengths, result.rounds_per_game) == (((1, 30),), 1)
    assert pickle.loads(pickle.dumps(result)) == result


def test_tie_splits_the_win():
    def shares(seed, **rules):
        return simulate([KEEP_3] * 2, 1, seed, rules=Rules(rounds=1, **rules)).win_shares

    tied = next(s for s in range(500) if shares(s, double_on_tie=False) not in ((0, 1), (1, 0)))
    assert shares(tied, double_on_tie=False) == (0.5, 0.5)
    assert sorted(shares(tied, double_on_tie=False, final_tie="extra-round")) == [0, 1]


def test_finisher_starts_the_next_round():
    starters, opening = [], [False]

    def spy(view):
        if opening[0] and not view.opening:
            starters.append(view.seat)
        opening[0] = view.opening
        return KEEP_3(view)

    report = play_game([spy] * 4, 1, rules=Rules(target=300))
    assert starters[1:] == [played.finisher for played in report.rounds[:-1]]
    assert max(report.rounds[-2].totals) < 300 <= max(report.totals)


def test_margin_is_never_nil():
    assert simulation.margin(0.5, 1000) == pytest.approx(0.031, abs=0.0005)
    assert [round(simulation.margin(share, 10), 3) for share in (0, 1)] == [0.278, 0.278]


def never_finishes(view):
    return view.moves[0] if view.opening else "take 0"


@pytest.mark.parametrize(
    ("strategies", "options", "message"),
    [
        ([KEEP_3, lambda view: "draw"], {}, "Strategy 2 played “draw”, which is not legal here"),
        ([lambda view: None, KEEP_3], {}, "Strategy 1 played null"),
        ([never_finishes] * 2, {}, "Nobody has finished after 20000 moves"),
        ([KEEP_3], {}, "2 to 8 players"),
        ([KEEP_3] * 9, {}, "2 to 8 players"),
        ([KEEP_3] * 2, {"games": 0}, "“games” must be a whole number"),
        ([KEEP_3] * 2, {"seed": "1"}, "seed must be a whole number"),
    ],
)
def test_simulation_that_cannot_run_says_why(strategies, options, message):
    with pytest.raises(InputError) as caught:
        simulate(strategies, **options)
    assert message in explain(caught.value)


def test_game_that_never_ends_says_so(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_ROUNDS", 3)
    with pytest.raises(InputError) as caught:
        simulate([KEEP_3] * 2, rules=Rules(target=9999))
    assert "no winner after 3 rounds" in explain(caught.value)


@pytest.mark.parametrize("strategies", [["best", "keep-3"], BEST, None, STRATEGIES])
def test_strategies_must_be_functions(strategies):
    with pytest.raises(TypeError, match="a list of functions"):
        simulate(strategies)


def output_of(*command):
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def test_scoring_does_not_load_the_engine():
    code = (
        f"import sys; sys.path.insert(0, {str(PACKAGE.parent)!r})\n"
        "import skyjo, skyjo.api, skyjo.cli\n"
        "skyjo.cli.main(['score', 'tests/fixtures/emma-lucas.json'])\n"
        "print([name for name in sys.modules if name.startswith('skyjo.play')])"
    )
    assert output_of(sys.executable, "-c", code).endswith("\n[]\n")
