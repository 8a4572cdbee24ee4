"""An imported game against those that a device keeps."""

from dataclasses import replace

import pytest

from skyjo import Game, Player, edits, explain, read_games, score_game, standings
from skyjo.formats.arrivals import Outline, candidates, sort_arrivals
from skyjo.formats.game_file import game_to_dict
from skyjo.formats.link import pack, unpack
from skyjo.formats.sheet.writer import write_sheet
from skyjo.identity import differences
from tests.support.tables import game_of

NOW = "2026-04-01T10:00:00Z"
TWO = game_of("ABC", ["1* 9 5", "8 2* 4"], id="a", created="2026-03-14T20:30:00Z")
THREE = edits.insert_round(TWO, 2, TWO.rounds[0])
OTHER = edits.replace_round(TWO, 1, TWO.rounds[0])


def arrive(kept, *games, undated=NOW, deleted=()):
    """As the page does: it sends whole only the saved games that `candidates` asks for."""
    reports = [(game, score_game(game)) for game in kept]
    outlines = [
        Outline(
            game.id, game.created, report.totals, report.rounds[0].scores if game.rounds else ()
        )
        for game, report in reports
    ]
    wanted = candidates(games, outlines)
    stored = {game.id: game_to_dict(game) if game.id in wanted else None for game in kept}
    binned = {game.id: game_to_dict(game) for game in deleted}
    return sort_arrivals(stored, [(games, undated)], NOW, binned)


def keep(*games, **options):
    return [arrival.game for arrival in arrive([], *games, **options)]


def statuses(kept, *games, **options):
    return [arrival.status for arrival in arrive(kept, *games, **options)]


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
    [edits.rename(THREE, 0, "Z"), edits.replace_round(THREE, 2, THREE.rounds[1]), TWO],
    ids=["a name", "round 3", "a round less"],
)
def test_a_game_that_a_release_imported_is_asked_about_when_it_comes_back_edited(edited, date):
    theirs = arrive([], unpack(pack(as_released(THREE, date))))[0].game
    link = unpack(pack(as_released(edited, date)))
    [arrival] = arrive([theirs], link)
    assert (arrival.status, arrival.game.id, arrival.kept) == ("alike", theirs.id, theirs)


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
    [arrival] = sort_arrivals({"a": None}, [([TWO], None)], NOW)
    assert arrival.status == "new" and arrival.game.id != "a"


def test_the_example_stays_the_example_through_a_link():
    example = replace(TWO, id="example")
    linked = unpack(pack(replace(example, id="example-2", created=NOW)))
    assert arrive([example], linked)[0].status == "same"
    assert arrive([], linked)[0].game.is_example
    assert arrive([example], replace(linked, players=[*map(Player, "XYZ")]))[0].apart.is_example


FORMS = {
    "sheet": lambda game: read_games(write_sheet(game, "fr"))[0],
    "sheet of release 3": lambda game: replace(game, id=None, created=None),
    "file": lambda game: game,
    "link": lambda game: unpack(pack(game)),
    "result": lambda game: Game(game.names, result=score_game(game).totals, date="2026-03-14"),
}


@pytest.mark.parametrize("second", FORMS)
@pytest.mark.parametrize("first", FORMS)
def test_a_game_is_never_new_twice_whatever_its_forms(first, second):
    assert statuses(keep(FORMS[first](THREE)), FORMS[second](THREE)) != ["new"]


@pytest.mark.parametrize("form", FORMS)
def test_a_deleted_game_that_is_imported_takes_its_own_place(form):
    [arrival] = arrive([], FORMS[form](THREE), deleted=[THREE])
    assert (arrival.status, arrival.game.id) == ("new", THREE.id)


def test_a_paper_result_added_twice_is_a_question():
    first = Game(["A", "B"], result=[104, 50], created=NOW)
    assert statuses(keep(first), replace(first, created="2026-04-01T11:30:00Z")) == ["alike"]
    assert statuses(keep(first), replace(first, created="2026-04-02T11:30:00Z")) == ["new"]


@pytest.mark.parametrize("undated", [None, "2026-03-01"])
def test_a_log_keeps_its_equal_rows_and_asks_only_about_the_one_corrected(undated):
    log = "A,B\n104,50\n104,50\n104,61\n70,111\n"
    kept = keep(*read_games(log), undated=undated)
    assert len({game.id for game in kept}) == 4
    assert {game.date for game in kept} == {undated}
    assert statuses(kept, *read_games(log), undated="2026-03-02") == ["same"] * 4
    again = arrive(kept, *read_games(log.replace("61", "67") + "104,50"), undated=undated)
    assert [each.status for each in again] == ["same", "same", "alike", "same", "new"]
    assert again[2].kept.result == (104, 61)


def test_an_undated_log_does_not_count_tonight():
    kept = keep(*read_games("A,B\n104,50\n70,111\n"), undated=None)
    assert standings(kept, since="2026-04-01")["undated"] == 2


def test_two_files_that_come_together_may_be_one_game():
    files = [([FORMS[form](THREE)], None) for form in ("sheet", "file")]
    assert [each.status for each in sort_arrivals({}, files, NOW)] == ["new", "alike"]


def test_the_next_game_of_an_evening_is_no_copy_though_one_total_is_equal():
    first = game_of("AB", ["1* 50", "2* 60"], created="2026-04-01T09:00:00Z")
    assert statuses(keep(first), game_of("AB", ["3* 90"], created=NOW)) == ["new"]
