"""Sheets as families keep them: each is read right or asked about, and never misread."""

from functools import cache

import pytest

from scripts.bench import sheet_layouts
from scripts.bench.sheet_layouts import LAYOUTS, played_game, played_scores, running
from scripts.bench.sheets import outcome, unfinished
from skyjo import Game, Round, read_all, read_games, score_game
from skyjo.formats.sheet import labels
from skyjo.formats.sheet.writer import write_sheet
from tests.support.reading import refusal

THREE = "Emma;Lucas;Chloé\n"


@cache
def played():
    return [played_scores(seed) for seed in range(25)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_played_game_reads_back_right_or_is_a_doubt(layout):
    begun = [unfinished(game, seed) for seed, game in enumerate(played()) if len(game) > 2]
    finished = [outcome(LAYOUTS[layout](game), game) for game in played()]
    others = [outcome(LAYOUTS[layout](game), game) for game in begun]
    assert {*finished, *others} <= {"right", "asked"}
    assert finished.count("right") >= len(finished) * 0.7


@pytest.mark.parametrize("layout", ["chat", "one score a line", "note", "one row a score"])
def test_names_that_start_one_another_stay_apart(layout, monkeypatch):
    names = ("Jean", "Jean-Pierre", "Louis", "Louise", "Léo", "Léon")
    monkeypatch.setattr(sheet_layouts, "NAMES", names)
    for game in played():
        assert outcome(LAYOUTS[layout](game), game) in ("right", "asked")
        assert (
            read_all(LAYOUTS[layout](game), running_totals=False)[0].game.names
            == names[: len(game[0])]
        )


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
    ("sheet", "line"),
    [
        (THREE + "18 (18);6 (6);23 (23)\n3 (22);21 (27);12 (35)\n", 3),
        ("Emma 18+3+16 = 37\nLucas 6+21+25 = 53\n", 2),
    ],
)
def test_a_wrong_sum_is_refused_by_its_line_whatever_the_layout(sheet, line):
    error = refusal(read_all, sheet)
    assert (error.code, error.facts["line"]) == ("sheet-total", line)


@pytest.mark.parametrize("layout", ["bare", "players down", "one row a score", "chat", "note"])
def test_each_rounds_finisher_reads_back(layout):
    for seed in range(10):
        rounds = played_game(seed).rounds
        rows = [[f"{n}{'*' * (at == r.finisher)}" for at, n in enumerate(r.raw)] for r in rounds]
        [game] = read_games(LAYOUTS[layout](rows), counted=False, running_totals=False)
        assert [(r.scores, r.finisher) for r in score_game(game).rounds] == [
            (r.scores, r.finisher) for r in rounds
        ]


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
    finally:
        labels.role_of.cache_clear()
        labels.row_role.cache_clear()
