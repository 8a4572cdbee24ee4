import json
import time
from base64 import b64decode
from datetime import date, datetime

import pytest

from skyjo import read_games, standings
from skyjo.api import answer
from skyjo.cli import main
from skyjo.periods import evenings
from skyjo.ranking import PlayerFigures, player_figures
from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, FIXTURES, game_file, game_of


def test_figures_add_up_by_name_and_stay_apart_by_game():
    found = player_figures(
        [
            game_of(EXAMPLE_NAMES, [*EXAMPLE_ROUNDS, "-9 -9* 0 0"]),
            game_of(["LUCAS", "Zoé", "Absent"], ["4* 9 _"]),
            game_of(["Lucas", "Emma"], ["0 2", "3 0"], game="yoyo", stopped=True),
        ]
    )
    assert [player.name for player in found["skyjo"]] == ["Emma", "Lucas", "Chloé", "Nathan", "Zoé"]
    assert found["skyjo"][1] == PlayerFigures(
        "Lucas", games=2, wins=0, rounds=7, points=108, best_round=4, finished=3, doubled=1
    )
    assert found["yoyo"][0] == PlayerFigures(
        "Emma", games=1, wins=1, rounds=2, points=3, best_round=5
    )
    assert found["yoyo"][0].average_round == 1.5


def won_by(line, names=("Emma", "Lucas"), **fields):
    return game_of(names, [line], stopped=True, **fields)


def table(games, game="skyjo", **scope):
    rows = standings(games, **scope)["standings"].get(game, [])
    return [(row["rank"], row["name"], row["wins"], row["games"]) for row in rows]


def test_wins_come_first_then_the_average_and_only_finished_games_count():
    games = [won_by("1* 50 9", "ABC"), won_by("40 2* 9", "ABC"), game_of("ABC", ["9 9 0*"])]
    assert standings(games) == {
        "standings": {
            "skyjo": [
                {"name": "A", "rank": 1, "games": 2, "wins": 1, "rounds": 2, "points": 41},
                {"name": "B", "rank": 2, "games": 2, "wins": 1, "rounds": 2, "points": 52},
                {"name": "C", "rank": 3, "games": 2, "wins": 0, "rounds": 2, "points": 18},
            ]
        },
        "unfinished": 1,
    }


def test_a_shared_win_is_a_win_for_each_and_equals_share_a_rank():
    assert table([won_by("9 5 5", "ABC")]) == [(1, "B", 1, 1), (1, "C", 1, 1), (3, "A", 0, 1)]


def test_in_yoyo_the_higher_average_is_better():
    assert [row[1] for row in table([won_by("0 9 2", "ABC", game="yoyo")], "yoyo")] == [*"ACB"]


def test_a_leaver_has_played_and_has_not_won():
    game = won_by("1 5 9", [{"name": "A", "left": True}, "B", "C"])
    assert table([game]) == [(1, "B", 1, 1), (2, "A", 0, 1), (3, "C", 0, 1)]


@pytest.mark.parametrize("mark", [{"id": "a"}, {"created": "2026-03-14T20:00:00Z"}])
@pytest.mark.parametrize("order", [1, -1])
def test_the_same_game_counts_once_as_its_longest_copy(mark, order):
    copies = [game_of("AB", ["1* 9"], **mark), game_of("AB", ["1* 9", "1* 99"], **mark)]
    found = standings(copies[::order])
    assert (found["standings"]["skyjo"][0]["rounds"], found["unfinished"]) == (2, 0)


def test_with_nothing_to_go_by_only_the_same_scores_are_the_same_game():
    games = [won_by("1 9", id="a"), won_by("1 9", id="b"), won_by("1 9"), won_by("2 9")]
    assert table(games)[0] == (1, "Emma", 3, 3)


def test_the_example_never_counts():
    assert table([won_by("1 9", id="example"), won_by("2 9", id="example-2")]) == []


def test_dates_include_both_ends_and_a_corrected_date_wins():
    days = ["13T23:59:59", "14T00:00:00", "15T23:59:59", "16T00:00:00"]
    games = [won_by("1 9", created=f"2026-03-{day}") for day in days]
    games += [won_by("1 9", format=2, created="2026-01-01", date="2026-03-14"), won_by("2 9")]
    found = standings(games, since=date(2026, 3, 14), until="2026-03-15")
    assert (found["standings"]["skyjo"][0]["games"], found["undated"]) == (3, 1)


def test_dates_are_local(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        found = table([won_by("1 9", created="2026-03-14T20:00:00Z")], since="2026-03-15")
    time.tzset()
    assert len(found) == 2


@pytest.mark.parametrize(("now", "day"), [("15T04:59", 14), ("15T05:00", 15), ("14T21:00", 14)])
def test_an_evening_runs_from_five_to_five(now, day):
    assert evenings(f"2026-03-{now}") == (
        datetime(2026, 3, day, 5),
        datetime(2026, 3, day + 1, 4, 59, 59, 999999),
    )


def test_players_keeps_the_games_that_they_all_sat_in():
    games = [won_by("1 9", "AB"), won_by("9 1", "AC")]
    assert table(games, players=["a", "C"]) == [(1, "C", 1, 1), (2, "A", 0, 1)]


def test_two_spellings_are_suggested_and_merged_unless_they_met():
    games = [game_file(["Chloe", "A"], id="x"), game_file(["A", "Chloé"], id="y")]
    scope = {"period": "all", "now": "2026-03-14"}
    assert call("standings", games=games, scope=scope)["similar"] == [["Chloé", "Chloe"]]
    pair = {"keep": "Chloé", "drop": "Chloe"}
    assert call("merge_names", games=games, **pair) == [{"id": "x", "was": "Chloe"}]
    games.append(game_file(["Chloe", "Chloé"], id="z"))
    assert call("standings", games=games, scope=scope)["similar"] == []
    assert call("merge_names", games=games, **pair)["code"] == "played-together"


def test_shared_standings_keep_names_as_text():
    facts = {"games": [game_file(["=1+1", "שרה"], ["1 9"], stopped=True)]}
    facts["scope"] = {"period": "all", "now": "2026-03-14"}
    sheet = b64decode(call("standings_sheet", **facts)["base64"]).decode("utf-16")
    assert sheet.splitlines()[1] == '"Skyjo"\t1\t"\'=1+1"\t1\t1\t1\t1\t"1.00"'
    assert "\u2068שרה\u2069" in call("standings", **facts)["text"]
    assert "\u2068שרה\u2069" in call("share", game=facts["games"][0])["text"]


def test_the_command_gives_the_same_table(capsys):
    backup = FIXTURES / "format-2" / "backup.json"
    assert main(["standings", str(backup), str(backup), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == standings(read_games(backup))
    assert main(["standings", str(backup), "--lang", "fr", "--since", "2026-03-14"]) == 0
    assert "Moyenne par manche" in capsys.readouterr().out
    assert main(["standings", str(backup), "--since", "14/03"]) == 2
    assert main(["standings", str(backup), "--since", "2026-03-14", "--until", "2026-03-13"]) == 1


def call(name, **facts):
    reply = json.loads(answer(json.dumps({"call": name, "language": "en", "with": facts})))
    return reply.get("result", reply.get("error"))


def test_a_players_record_against_each_other_player():
    games = [
        game_file("ABC", ["1* 50 100"], id="first"),
        game_file("ABC", ["50 50 100*"], id="tie"),
        game_file(["B", "a", {"name": "C", "left": True}], ["1* 2 3", "1* 100 _"], id="left"),
    ]
    scope = {"period": "all", "now": "2026-03-14"}
    request = {"call": "standings", "language": "en", "with": {"games": games, "scope": scope}}
    table = json.loads(answer(json.dumps(request)))["result"]["tables"]["skyjo"]
    (player,) = (row for row in table if row["figures"]["name"] == "A")
    assert player["share_of_wins"] == 2 / 3
    assert player["opponents"] == [
        {"name": "B", "games": 3, "ahead": 1, "behind": 1},
        {"name": "C", "games": 3, "ahead": 2, "behind": 0},
    ]
