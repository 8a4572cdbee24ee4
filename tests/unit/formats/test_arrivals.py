"""An imported game against those that a device keeps."""

from dataclasses import replace

import pytest

from skyjo import Player, edits, explain, read_games
from skyjo.formats.arrivals import sort_arrivals
from skyjo.formats.game_file import game_to_dict
from skyjo.formats.link import pack, unpack
from skyjo.formats.sheet import write_sheet
from skyjo.identity import differences
from tests.support.tables import game_of

NOW = "2026-04-01T10:00:00Z"
TWO = game_of("ABC", ["1* 9 5", "8 2* 4"], id="a", created="2026-03-14T20:30:00Z")
THREE = edits.insert_round(TWO, 2, TWO.rounds[0])
OTHER = edits.replace_round(TWO, 1, TWO.rounds[0])


def arrive(kept, *games):
    return sort_arrivals({game.id: game_to_dict(game) for game in kept}, games, NOW)


@pytest.mark.parametrize("mark", [{"id": None}, {"id": "b"}, {"created": None}])
@pytest.mark.parametrize(
    ("kept", "incoming", "status"),
    [
        (TWO, TWO, "same"),
        (TWO, edits.move(TWO, 0, 2), "same"),
        (replace(TWO, title="Final"), TWO, "same"),
        (TWO, THREE, "newer"),
        (TWO, edits.stop(TWO), "newer"),
        (TWO, edits.join(THREE, "D", 0), "newer"),
        (TWO, replace(TWO, title="Final"), "newer"),
        (THREE, TWO, "older"),
        (edits.stop(TWO), TWO, "older"),
        (TWO, OTHER, "differs"),
        (OTHER, THREE, "differs"),
        (TWO, edits.rename(THREE, 0, "Z"), "differs"),
        (TWO, edits.set_start(THREE, 0, 9), "differs"),
        (THREE, edits.join(TWO, "D", 0), "differs"),
        (TWO, replace(THREE, rules={"target": 50}), "differs"),
    ],
)
def test_the_same_game_is_recognised(kept, incoming, status, mark):
    [arrival] = arrive([kept], replace(incoming, **mark))
    assert (arrival.status, arrival.game.id, arrival.game.created) == (status, "a", TWO.created)


def test_another_evening_with_the_same_scores_is_another_game():
    assert arrive([TWO], replace(TWO, id=None, created=NOW))[0].status == "new"


def test_copies_that_come_together_make_one_game():
    found = arrive([], *(unpack(pack(game)) for game in (TWO, THREE, TWO)))
    assert [arrival.status for arrival in found] == ["new", "newer", "older"]
    assert len({arrival.game.id for arrival in found}) == 1


@pytest.mark.parametrize("exported", [TWO, THREE])
def test_the_games_own_sheet_raises_a_question(exported):
    assert arrive([THREE], *read_games(write_sheet(exported, "fr")))[0].status == "alike"


def test_a_copy_kept_apart_is_a_game_of_its_own_and_is_not_asked_about_again():
    apart = arrive([TWO], OTHER)[0].apart
    assert (apart.created != TWO.created, apart.date) == (True, TWO.created)
    assert arrive([TWO, apart], OTHER)[0].status == "same"


def test_an_undated_game_is_dated_and_known_again():
    sheet = replace(TWO, id=None, created=None)
    kept = arrive([], sheet)[0].game
    assert (kept.date, arrive([kept], sheet)[0].status) == (NOW, "same")


def test_a_kept_sheet_stays_one_game_on_another_phone_whatever_is_corrected():
    kept = arrive([], replace(TWO, id=None, created=None))[0].game
    theirs = arrive([], unpack(pack(kept)))[0].game
    corrected = edits.rename(edits.replace_round(kept, 0, kept.rounds[1]), 0, "Z")
    [arrival] = arrive([theirs], unpack(pack(corrected)))
    assert (arrival.status, arrival.game.id) == ("differs", theirs.id)


def as_released(game, date=None):
    """A sheet's game as a release kept it: with no `created`."""
    return replace(game, created=None, date=date)


@pytest.mark.parametrize("date", ["2026-03-01T09:00:00.120Z", None])
@pytest.mark.parametrize(
    "edited",
    [edits.rename(THREE, 0, "Z"), edits.replace_round(THREE, 0, THREE.rounds[1]), OTHER],
    ids=["a name", "round 1", "round 2"],
)
def test_a_game_that_a_release_imported_is_asked_about_when_it_comes_back_edited(edited, date):
    theirs = arrive([], unpack(pack(as_released(THREE, date))))[0].game
    link = unpack(pack(as_released(edited, date)))
    [arrival] = arrive([theirs], link)
    assert (arrival.status, arrival.game.id, arrival.kept) == ("alike", theirs.id, theirs)
    assert not date or arrive([arrival.game], link)[0].status == "same"


def test_two_games_that_a_release_imported_together_stay_two():
    first, second = (as_released(game_of("ABC", [line]), NOW) for line in ("1* 9 5", "1* 20 7"))
    assert arrive([arrive([], first)[0].game], second)[0].status == "new"


def test_the_results_of_one_sheet_are_each_a_game_and_are_known_again():
    results = read_games("Date,A,B\n2026-08-07,90,101\n2026-08-07,112,47\n2026-08-09,90,101\n")
    kept = [arrival.game for arrival in arrive([], *results)]
    assert len({game.created for game in kept}) == len({game.id for game in kept}) == 3
    assert [arrival.status for arrival in arrive(kept, *results)] == ["same"] * 3


def test_an_older_copy_can_be_taken():
    [arrival] = arrive([THREE], TWO)
    assert (arrival.status, arrival.game, arrival.kept) == ("older", TWO, THREE)


@pytest.mark.parametrize(
    ("incoming", "said"),
    [
        (edits.rename(TWO, 0, "Z"), "The names differ: A here, and Z in the imported copy."),
        (OTHER, "Round 2 differs."),
        (replace(TWO, rules={"target": 50}), "The rules differ."),
        (edits.set_start(TWO, 0, 9), "The totals differ."),
    ],
)
def test_what_differs_is_named(incoming, said):
    assert [explain(each) for each in differences(incoming, TWO)] == [said]


def test_an_unreadable_record_is_never_written_over():
    [arrival] = sort_arrivals({"a": None}, [TWO], NOW)
    assert arrival.status == "new" and arrival.game.id != "a"


def test_the_example_stays_the_example_through_a_link():
    example = replace(TWO, id="example")
    linked = unpack(pack(replace(example, id="example-2", created=NOW)))
    assert arrive([example], linked)[0].status == "same"
    assert arrive([], linked)[0].game.is_example
    assert arrive([example], replace(linked, players=[*map(Player, "XYZ")]))[0].apart.is_example
