"""The calls that a release offered, and that the page no longer makes."""

import json
from base64 import b64encode

import pytest

from skyjo.door import answer
from tests.support.tables import game_file

BEGUN = game_file("AB", ["3* 9"], id="a", created="2026-03-14T20:30:00Z")
LONGER = game_file("AB", ["3* 9", "5 1*"], id="a", created="2026-03-14T20:30:00Z")
OTHER = game_file("AB", ["7 2*"], id="a", created="2026-03-14T20:30:00Z")


def call(name, **facts):
    return json.loads(answer(json.dumps({"call": name, "language": "en", "with": facts})))["result"]


def encoded(text):
    return b64encode(text.encode()).decode()


def kept(replies):
    return [
        (r["scored"]["game"]["id"], r["scored"]["report"]["totals"], r["is_new"]) for r in replies
    ]


def test_a_new_game_is_kept_as_it_is():
    [reply] = call("keep", game=BEGUN, kept={})
    assert (reply["scored"]["game"], reply["is_new"]) == (BEGUN, True)


@pytest.mark.parametrize(("mine", "theirs"), [(BEGUN, LONGER), (LONGER, BEGUN), (LONGER, LONGER)])
def test_a_game_that_has_moved_on_is_not_added_twice(mine, theirs):
    assert kept(call("keep_all", games=[theirs], kept={"a": mine})) == [("a", [8, 10], False)]


@pytest.mark.parametrize("mine", [OTHER, {"format": 2}, None])
def test_another_game_under_the_same_id_is_never_overwritten(mine):
    backup = encoded(json.dumps({"format": 1, "games": [BEGUN]}))
    [(stored_id, totals, is_new)] = kept(call("restore", base64=backup, kept={"a": mine}))
    assert (stored_id != "a", totals, is_new) == (True, [3, 9], True)


def test_read_gives_a_sheets_game_and_nothing_for_a_backup():
    sheet = call("read", base64=encoded("Round,A,B\n1,3*,9"), game=None, counted=False)
    assert (sheet["scored"]["report"]["totals"], sheet["is_sheet"]) == ([3, 9], True)
    backup = encoded('{"format": 1, "games": []}')
    assert call("read", base64=backup, game=None, counted=False)["scored"] is None


def test_statistics_count_unreadable_games_apart():
    found = call("statistics", games=[LONGER, {"format": 9}])
    assert found["unreadable"] == 1
    assert [(p["name"], p["average_round"]) for p in found["careers"]["skyjo"]] == [
        ("A", 4),
        ("B", 5),
    ]
