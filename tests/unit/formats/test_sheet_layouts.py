"""Sheets as families keep them: each is read right or asked about, and never misread."""

from functools import cache

import pytest

from scripts.bench import sheet_layouts
from scripts.bench.sheet_layouts import LAYOUTS, played_scores, running
from scripts.bench.sheets import outcome, unfinished
from skyjo import Game, Round, read_all, read_games, score_game
from skyjo.formats.sheet import labels, write_sheet
from tests.support.reading import refusal, totals_and_warnings

THREE = "Emma;Lucas;Chloé\n"
ROUNDS = "18;6;23\n3;21;12\n16;25;-3\n"


@cache
def played():
    return [played_scores(seed) for seed in range(25)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_played_game_reads_back_right_or_with_a_question(layout):
    begun = [unfinished(game, seed) for seed, game in enumerate(played()) if len(game) > 2]
    finished = [outcome(LAYOUTS[layout](game), game) for game in played()]
    others = [outcome(LAYOUTS[layout](game), game) for game in begun]
    assert {*finished, *others} <= {"right", "right, asked", "wrong, asked"}
    assert finished.count("right") >= len(finished) * 0.8


@pytest.mark.parametrize("layout", ["chat", "one score a line", "note", "one row a score"])
def test_names_that_start_one_another_stay_apart(layout, monkeypatch):
    names = ("Jean", "Jean-Pierre", "Louis", "Louise", "Léo", "Léon")
    monkeypatch.setattr(sheet_layouts, "NAMES", names)
    for game in played():
        assert outcome(LAYOUTS[layout](game), game) in ("right", "right, asked")
        assert read_all(LAYOUTS[layout](game))[0].game.names == names[: len(game[0])]


@pytest.mark.parametrize("layout", ["bare", "players down", "one row a score", "chat", "Markdown"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_results_of_played_games_read_back(layout, seats):
    totals = [running(game)[-1] for game in played() if len(game[0]) == seats]
    sheet = LAYOUTS[layout](totals).replace("Round", "Game")
    assert len(totals) > 1
    assert [list(game.result) for game in read_games(sheet)] == totals


def test_finished_games_one_under_another_are_each_read():
    games = [game for game in played() if len(game[0]) == 4]
    found = read_games("\n".join(map(LAYOUTS["numbered, with a total"], games)))
    assert [list(score_game(game).totals) for game in found] == [running(g)[-1] for g in games]


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        (THREE + "18;6;23\n3;21;12\n21;27;36\n", "wrong-total"),
        (THREE + ROUNDS + "\n7;22;14\n5;1;9\n", "one-game"),
        ("Emma;Lucas;Chloé;Wer\n18;6;23;Emma\n", "finisher-column"),
        ("Emma;Lucas;Zoé\n18;6;6\n3;21;3\n", "maybe-computed"),
        ("A;B;;C;D\n18;6;;23;9\n", "two-tables"),
        ("A 1, B 2 twice, C 3\nA 9, B 0, C 1\n", "sheet-text-skipped"),
        (THREE + "7;22 (x2);14\n", "doubled"),
        (THREE + ROUNDS + "et 10 de plus pour Emma\n", "unused"),
    ],
)
def test_what_could_be_otherwise_is_said(sheet, code):
    assert code in [found for found, _ in totals_and_warnings(sheet)[1]]


@pytest.mark.parametrize(
    ("sheet", "line"),
    [
        (THREE + ROUNDS + "37;53;32\n", 5),
        (THREE + "18 (18);6 (6);23 (23)\n3 (22);21 (27);12 (35)\n", 3),
        ("Emma 18+3+16 = 37\nLucas 6+21+25 = 53\n", 2),
    ],
)
def test_a_wrong_sum_is_refused_by_its_line_whatever_the_layout(sheet, line):
    error = refusal(read_all, sheet)
    assert (error.code, error.facts["line"]) == ("sheet-total", line)


def test_a_last_row_at_the_target_leans_to_running_totals_and_asks():
    assert totals_and_warnings("Emma;Lucas\n44;8\n122;29") == (
        [122, 29],
        [("running", 2)],
    )


@pytest.mark.parametrize(
    ("rows", "totals"),
    [
        ("12;33;28\n12;30;28\n52;13;28", [76, 76, 84]),
        ("11;26;22\n17;42;56\n42;51;84\n53;84;103", [53, 84, 103]),
        ("10;20;5\n28;62;20\n38;82;25\n80;89;50\n108;102;70", [108, 102, 70]),
    ],
    ids=["three equal scores", "twice another player", "the sum of those above"],
)
def test_a_coincidence_is_not_a_formula(rows, totals):
    assert totals_and_warnings(THREE + rows)[0] == totals


def test_a_player_may_have_the_name_of_a_computed_column():
    assert read_games("Emma;Lucas;Max\n" + ROUNDS)[0].names == ("Emma", "Lucas", "Max")


@pytest.mark.filterwarnings("ignore::skyjo.ReadingWarning")
def test_a_language_added_later_leaves_the_players_of_an_export_alone(monkeypatch):
    rounds = [Round([1, 4, 5, 0], 3), Round([2, 6, 8, 1], 3), Round([3, 7, 10, 2], 3)]
    game = Game(["Runde", "Emma", "Totaal", "Afwezig"], rounds)
    export, known = write_sheet(game, "fr"), labels.spellings
    added = {"round": ("runde",), "total": ("totaal",), "absent": ("afwezig",)}

    def spellings(meaning, only=None):
        return known(meaning, only) | ({added[meaning]} if meaning in added and not only else set())

    monkeypatch.setattr(labels, "spellings", spellings)
    labels.role_of.cache_clear()
    try:
        assert labels.role_of("Runde") == "round"
        assert read_games(export) == [game]
        assert read_games("Emma;Lucas;Runde\n" + ROUNDS)[0].names[2] == "Runde"
        assert read_games("Emma;Lucas;Totaal\n" + ROUNDS)[0].names[2] == "Totaal"
    finally:
        labels.role_of.cache_clear()
        labels.row_role.cache_clear()
