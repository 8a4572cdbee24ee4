"""Totals, ranks and the end of a game."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skyjo import score_game
from skyjo.formats.game_file import game_from_dict
from skyjo.games import RULEBOOKS
from tests.support.games import random_game
from tests.support.tables import codes, report_of

EXTRA_ROUND = {"final_tie": "extra-round"}


@pytest.mark.parametrize(("total", "is_over"), [(99, False), (100, True), (101, True)])
def test_game_ends_at_the_target(total, is_over):
    report = report_of("AB", [f"1* {total}"])
    assert (report.over, report.winners) == (is_over, (0,) * is_over)


def test_equal_totals_share_a_rank_and_the_win():
    report = report_of("ABC", ["10* 20 50", "10 0* 50"])
    assert (report.totals, report.ranks, report.winners) == ((20, 20, 100), (1, 1, 3), (0, 1))


def test_empty_game_has_no_total_or_rank():
    report = report_of("AB")
    assert (report.totals, report.ranks, report.next_starter) == ((None, None), (None, None), None)


def test_finisher_starts_the_next_round_unless_gone_or_over():
    assert report_of("ABC", ["5 1* 5"]).next_starter == 1
    assert report_of(["A", {"name": "B", "left": True}, "C"], ["5 1* 5"]).next_starter is None
    assert report_of("ABC", ["5 1* 100"]).next_starter is None


def test_start_is_added_at_the_first_entry_and_sitting_out_adds_nothing():
    report = report_of(["A", "B", {"name": "C", "start": 30}], ["1* 9 _", "1* 9 5", "1* 9 _"])
    assert [played.totals[2] for played in report.rounds] == [None, 35, 35]


def test_one_who_left_has_no_rank_and_cannot_win():
    report = report_of([{"name": "A", "left": True}, "B", "C"], ["1* 9 9", "_ 2* 95"])
    assert (report.totals, report.ranks, report.winners) == ((1, 11, 104), (None, 1, 2), (1,))


def test_number_of_rounds_replaces_the_target():
    assert not report_of("AB", ["1* 120"], rules={"rounds": 2}).over
    assert report_of("AB", ["1* 120", "1* 2"], rules={"rounds": 2}).end_reason == "rounds"


def test_extra_rounds_go_on_only_while_the_best_total_is_shared():
    tied = ["10* 20 50", "10 0* 50"]
    report = report_of("ABC", tied, rules=EXTRA_ROUND)
    assert (report.over, report.tie_break) == (False, True)
    assert not report_of("ABC", [*tied, "5 5 1*"], rules=EXTRA_ROUND).over
    # The end stays due though the total that set it off has fallen back.
    report = report_of("ABC", [*tied, "5 4 -2*"], rules=EXTRA_ROUND)
    assert (report.totals, report.winners, report.end_reason) == ((25, 24, 98), (1,), "target")


def test_leaving_keeps_the_tie_break_that_was_played():
    players = ["A", {"name": "B", "left": True}, "C"]
    report = report_of(players, ["10* 20 50", "10 0* 50", "5 5 1*"], rules=EXTRA_ROUND)
    assert (report.totals, report.winners, codes(report)) == ((25, 25, 101), (0,), [])


def test_stopping_shares_a_tie_whatever_the_rule():
    report = report_of("ABC", ["10* 20 50", "10 0* 50"], rules=EXTRA_ROUND, stopped=True)
    assert (report.end_reason, report.winners) == ("stopped", (0, 1))


def test_rounds_after_the_end_are_kept_and_do_not_count():
    report = report_of("AB", ["1* 100", "50 2*", "50 2*"])
    assert [played.counts for played in report.rounds] == [True, False, False]
    assert (report.rounds[2].scores, report.totals) == ((50, 2), (1, 100))
    assert [(w.code, w.facts["round"]) for w in report.warnings] == [("rounds-after-end", 1)]


def test_near_the_target_from_four_fifths_of_it():
    assert report_of("ABC", ["1* 79 80"]).near_target == (2,)
    assert report_of("ABC", ["1* 39 40"], rules={"target": 50}).near_target == (2,)


game_files = st.builds(
    lambda seed, game: random_game(random.Random(seed), game),
    st.integers(0, 10**6),
    st.sampled_from(list(RULEBOOKS)),
)


@given(game_files, st.randoms(use_true_random=False))
def test_moving_players_between_seats_moves_their_results(file, rng):
    order = rng.sample(range(len(file["players"])), len(file["players"]))

    def reseated(played):
        finisher = played.get("finisher")
        return {
            **played,
            "entries": [played["entries"][seat] for seat in order],
            "finisher": None if finisher is None else order.index(finisher),
        }

    players = [file["players"][seat] for seat in order]
    moved = {**file, "players": players, "rounds": list(map(reseated, file["rounds"]))}
    before, after = (score_game(game_from_dict(each)) for each in (file, moved))
    assert list(after.totals) == [before.totals[seat] for seat in order]
    assert list(after.ranks) == [before.ranks[seat] for seat in order]
    assert sorted(order[seat] for seat in after.winners) == list(before.winners)


@given(game_files)
def test_only_the_finishers_score_is_ever_doubled(file):
    for played in score_game(game_from_dict(file)).rounds:
        for seat, (raw, score) in enumerate(zip(played.raw, played.scores, strict=True)):
            assert score == raw or (seat == played.finisher and score == 2 * raw)


@given(
    st.lists(
        st.lists(st.sampled_from([-2, 0, 5, 12]), min_size=3, max_size=3), min_size=4, max_size=4
    )
)
def test_a_grid_scores_the_same_as_its_points_typed(columns):
    points = sum(sum(column) for column in columns if len(set(column)) > 1)
    rows = [list(row) for row in zip(*columns, strict=True)]
    tapped = report_of("AB", [{"finisher": 0, "entries": [{"grid": rows}, 20]}])
    assert tapped.totals == report_of("AB", [f"{points}* 20"]).totals
