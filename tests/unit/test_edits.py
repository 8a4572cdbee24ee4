import pytest

from skyjo import InputError, Round, edits, score_game
from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, game_of

EXAMPLE = game_of(EXAMPLE_NAMES, EXAMPLE_ROUNDS)
MID_GAME = game_of("ABC", ["1* 10 12"])


def test_correcting_an_old_round_changes_its_doubling():
    corrected = edits.replace_round(EXAMPLE, 0, Round([6, 6, 23, 14], finisher=1))
    assert score_game(corrected).totals == (58, 110, 95, 92)


def test_deleting_and_inserting_are_each_others_opposite():
    shorter = edits.delete_round(EXAMPLE, 2)
    assert score_game(shorter).totals == (54, 79, 65, 87)
    assert edits.insert_round(shorter, 2, EXAMPLE.rounds[2]) == EXAMPLE


def test_moving_a_player_moves_their_entries_and_their_finishes():
    report = score_game(edits.move(EXAMPLE, 1, 3))
    assert report.players == ("Emma", "Chloé", "Nathan", "Lucas")
    assert report.totals == (70, 95, 92, 104)


@pytest.mark.parametrize(
    ("start", "total"), [("zero", 0), ("average", 8), ("highest", 12), (-5, -5)]
)
def test_latecomer_starts_from(start, total):
    joined = edits.join(MID_GAME, "D", start)
    assert (joined.players[3].start, joined.rounds[0].entries[3]) == (total, None)


def test_average_rounds_a_half_up_and_leaves_out_who_left():
    assert edits.join(edits.leave(MID_GAME, 1), "D", "average").players[3].start == 7


def test_leaver_stays_on_the_sheet_only_if_they_played():
    assert edits.leave(MID_GAME, 0).players[0].left
    assert edits.leave(edits.join(MID_GAME, "D", 0), 3) == MID_GAME
    assert edits.come_back(edits.leave(MID_GAME, 0), 0) == MID_GAME


def test_play_on_reopens_a_shared_win():
    assert score_game(edits.play_on(game_of("ABC", ["10* 20 50", "10 0* 50"]))).tie_break


def test_rematch_keeps_the_table_and_its_rules_only():
    players = ["A", {"name": "B", "left": True}, {"name": "C", "start": 9}]
    played = game_of(players, ["1* 2 3"], rules={"target": 50}, stopped=True, id="x")
    assert edits.rematch(played) == game_of("AC", rules={"target": 50})


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        (lambda: edits.rename(MID_GAME, 0, "b"), "names-alike"),
        (lambda: edits.rename(MID_GAME, 3, "D"), "no-such-player"),
        (lambda: edits.delete_round(MID_GAME, 1), "no-such-round"),
        (lambda: edits.insert_round(MID_GAME, 2, MID_GAME.rounds[0]), "no-such-round"),
        (lambda: edits.leave(game_of("AB"), 0), "too-few-left"),
        (lambda: edits.leave(EXAMPLE, 0), "leaving-after-end"),
        (lambda: edits.join(game_of("ABCDEFGH"), "I", 0), "player-count"),
        (lambda: edits.join(game_of("ABCDEF", game="yoyo"), "G", 0), "player-count"),
        (lambda: edits.start(game_of("ABCDEFG", game="yoyo")), "player-count"),
    ],
)
def test_refused_edit(edit, code):
    with pytest.raises(InputError) as refused:
        edit()
    assert refused.value.code == code


TIED = game_of("ABC", ["5* 10 30", "10 5* 25"], rules={"target": 50})


def test_a_deciding_round_is_not_passed_on_to_the_rematch():
    assert edits.rematch(edits.play_on(TIED)).rules == TIED.rules
    assert not edits.rematch(edits.play_on(TIED)).has_deciding_round


def test_a_shared_win_is_remembered_and_a_correction_can_still_reopen_the_game():
    shared = edits.share_win(TIED)
    assert shared.win_shared
    assert not score_game(edits.delete_round(shared, 1)).over


def test_stopping_on_a_tie_gets_its_deciding_round_which_ends_the_game():
    game = game_of("AB", ["0 3", "3 0"], game="yoyo", rules={"final_tie": "extra-round"})
    stopped = edits.stop(game)
    assert score_game(stopped).tie_break
    assert score_game(edits.share_win(stopped)).winners == (0, 1)
    decided = edits.insert_round(stopped, 2, Round([4, 0]))
    assert score_game(decided).winners == (1,)
    assert edits.insert_round(decided, 0, Round([4, 0])).stopped_after == 3
    assert not score_game(edits.resume(decided)).over


def test_a_latecomers_start_can_be_changed():
    joined = edits.insert_round(edits.join(MID_GAME, "D", 0), 1, Round([1, 1, 1, 1]))
    assert score_game(edits.set_start(joined, 3, 20)).totals[3] == 21
