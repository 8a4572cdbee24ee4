"""Deciding rounds, shared wins, and what may still change once a game is over."""

import json

import pytest

from skyjo import InputError, api, edits
from skyjo.formats.report import report_json
from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, codes, game_file, game_of, report_of

TO_FIFTY = {"target": 50, "final_tie": "extra-round"}
TIED = ["20 20 23 55"]


def edited(game, *changes, **facts):
    """What the page is given after these edits."""
    for change in changes:
        request = {
            "call": "edit",
            "language": "en",
            "with": {"game": game, "edit": change, **facts},
        }
        result = json.loads(api.answer(json.dumps(request)))["result"]
        game = result["game"]
    return result


def correct(*entries):
    return {"type": "replace-round", "index": 0, "round": {"entries": entries}}


def test_sitting_out_a_deciding_round_is_warned_of():
    report = report_of("ABCD", [*TIED, "6* 9 _ _"], rules=TO_FIFTY)
    warning = report.warnings[-1]
    assert (warning.code, warning.facts["round"]) == ("deciding-round-sat-out", 1)
    assert warning.facts["absent"] == (2, 3)


def test_sitting_out_any_other_round_is_not():
    assert codes(report_of("ABC", ["1* 2 3", "1* 2 _"], rules=TO_FIFTY)) == []


def test_a_win_shared_in_a_deciding_round_ends_for_the_true_reason():
    report = edited(game_file("ABCD", TIED, rules=TO_FIFTY), {"type": "share-win"})["report"]
    assert (report["end_reason"], report["outcome"][1]) == ("target", "D went past 50.")


@pytest.mark.parametrize(
    ("entries", "winners", "is_still_shared"),
    [
        ((20, 20, 23, 46), [], False),
        ((19, 20, 23, 55), [0], False),
        ((20, 20, 24, 55), [0, 1], True),
    ],
)
def test_a_shared_win_lasts_as_long_as_its_tie(entries, winners, is_still_shared):
    game = game_file("ABCD", TIED, rules=TO_FIFTY)
    result = edited(game, {"type": "share-win"}, correct(*entries))
    assert result["report"]["winners"] == winners
    assert result["game"].get("win_shared", False) == is_still_shared


def test_a_game_that_the_table_stopped_stays_stopped_when_its_tie_goes():
    stopped = game_file("AB", ["5 5"], stopped=True)
    report = edited(stopped, {"type": "share-win"}, correct(5, 6))["report"]
    assert (report["end_reason"], report["winners"]) == ("stopped", [0])


def test_a_leader_who_leaves_gives_the_others_their_deciding_round():
    players = ["A", "B", {"name": "C", "left": True}]
    report = report_of(players, ["100 100 0*", "1* 5 3"], rules={"final_tie": "extra-round"})
    assert (report.totals, report.winners, codes(report)) == ((101, 105, 3), (0,), [])


def test_nobody_joins_a_finished_game():
    with pytest.raises(InputError) as refused:
        edits.join(game_of(EXAMPLE_NAMES, EXAMPLE_ROUNDS), "Zoé", "zero")
    assert refused.value.code == "joining-after-end"


@pytest.mark.parametrize(
    ("rounds", "target"),
    [(["1* 100"], 150), (["1* 99", "1* 51"], 200), (["1* 100", "1* 60"], 200)],
    ids=["at 100", "at 150", "with a round after the end"],
)
def test_playing_on_takes_the_next_fifty_that_nobody_has_reached(rounds, target):
    report = edited(game_file("AB", rounds), {"type": "raise-target"})["report"]
    assert (report["target"], report["over"]) == (target, False)


@pytest.mark.parametrize(
    ("rounds", "fields", "now", "date"),
    [
        ([], {}, "2026-03-28T20:00:00", "2026-03-28T20:00:00"),
        ([], {}, "2026-03-15T01:00:00", None),
        (["1* 2"], {}, "2026-03-28T20:00:00", None),
        ([], {"format": 2, "date": "2026-01-01"}, "2026-03-28T20:00:00", "2026-01-01"),
    ],
    ids=["two weeks later", "the same evening", "a second round", "dated by hand"],
)
def test_a_game_is_dated_by_its_first_round(rounds, fields, now, date):
    game = game_file("AB", rounds, created="2026-03-14T20:00:00", **fields)
    played = {"type": "add-round", "round": {"entries": [1, 2], "finisher": 0}}
    assert edited(game, played, now=now)["game"].get("date") == date


@pytest.mark.parametrize(
    ("last", "sentence"),
    [
        ("1* 100 9", "B reached 100."),
        ("1* 113 9", "B went past 100."),
        ("1* 113 100", "B and C reached 100."),
        ("1* 113 101", "B and C went past 100."),
    ],
)
def test_the_end_says_whether_the_target_was_passed(last, sentence):
    assert report_json(game_of("ABC", [last]))["outcome"][1] == sentence
