"""A game that is only its result. The files that format 3 wrote are never rewritten."""

import json

import pytest

from skyjo import Game, Player, Round, dump_game, edits, read_games, report_json, standings
from skyjo.ranking import rank_players
from skyjo.wording.catalogue import catalogue
from skyjo.wording.standings import standings_table
from tests.support.reading import FIXTURES, refusal

RESULT = Game(["Ines", "Omar"], result=[151, 47])


@pytest.mark.parametrize("name", ["game.json", "link.txt", "backup.json"])
def test_it_opens_whole(name):
    game = read_games(FIXTURES / "format-3" / name)[0]
    assert (game.names, game.result, game.rounds) == (("Ines", "Omar", "Pia"), (151, 47, -3), ())
    assert (game.title, game.date) == ("Club", "2026-08-17")


def test_only_a_result_makes_format_3():
    assert json.loads(dump_game(RESULT)) == {
        "format": 3,
        "game": "skyjo",
        "players": [{"name": "Ines"}, {"name": "Omar"}],
        "rounds": [],
        "result": [151, 47],
    }


def test_a_result_is_over_whatever_the_target():
    report = report_json(Game(["A", "B", "C"], result=[9, 4, 4]))
    assert (report["totals"], report["ranks"], report["winners"]) == ([9, 4, 4], [3, 1, 1], [1, 2])
    assert (report["rounds"], report["over"], report["end_reason"]) == ([], True, "result")


def test_a_result_can_be_corrected_and_reseated_but_not_played_on():
    assert edits.set_result(RESULT, ["Ines", "Omar", "Pia"], [1, 2, 3]).result == (1, 2, 3)
    assert edits.move(RESULT, 0, 1) == Game(["Omar", "Ines"], result=[47, 151])
    assert refusal(edits.insert_round, RESULT, 0, Round([1, 2])).code == "result-has-no-rounds"
    assert refusal(edits.join, RESULT, "Pia", "zero").code == "result-has-no-rounds"


def test_in_standings_a_result_adds_no_round_and_the_average_total_breaks_a_tie():
    played = Game(["Ines", "Omar"], [[5, 100]])
    assert standings([RESULT, played])["standings"]["skyjo"] == [
        {"name": "Omar", "rank": 1, "games": 2, "wins": 1, "rounds": 1, "points": 100},
        {"name": "Ines", "rank": 2, "games": 2, "wins": 1, "rounds": 1, "points": 5},
    ]
    table = standings_table(rank_players([RESULT, played]), catalogue("en"))
    assert "73.50" in table
    assert "average final total" in table


@pytest.mark.parametrize("players", [{"ines", "Omar"}, [Player("Ines")]])
def test_standings_take_a_set_of_names_or_players(players):
    games = [RESULT, Game(["Pia", "Omar"], result=[1, 2])]
    assert len(standings(games, players=players)["standings"]["skyjo"]) == 2
