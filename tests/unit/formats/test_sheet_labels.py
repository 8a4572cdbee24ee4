"""A sheet's dates, title and target become its games', and the user has the last word."""

import pytest

from skyjo import Game, read_all, read_games, score_game
from skyjo.formats.link import pack
from skyjo.formats.pasted_links import links_in
from skyjo.formats.sheet import Choices, read_sheet

RESULTS = "Date,Ines,Omar\n{},90,101\n{},112,47\n"


@pytest.mark.parametrize(
    ("first", "second", "language", "dates"),
    [
        ("3/2/2026", "13/2/2026", "en", ["2026-02-03", "2026-02-13"]),
        ("3/2/2026", "3/13/2026", "fr", ["2026-03-02", "2026-03-13"]),
        ("3/2/2026", "4/2/26", "fr", ["2026-02-03", "2026-02-04"]),
        ("3/2/2026", "4/2/26", "en", ["2026-03-02", "2026-04-02"]),
        ("3.2.2026", "4.2.", "en", ["2026-02-03", "2026-02-04"]),
        ("7 août 2026", "Aug 9", "en", ["2026-08-07", "2026-08-09"]),
        ("31/02/2026", "2026-08-09 21:05", "en", [None, "2026-08-09"]),
    ],
)
def test_a_date_follows_the_sheets_other_dates_then_the_language(first, second, language, dates):
    assert [g.date for g in read_games(RESULTS.format(first, second), language=language)] == dates


def test_a_date_that_reads_two_ways_is_spelled_out_and_follows_the_headings_language():
    [reading] = read_all("Manche;Date;A;B\n1;3/2/2026;5*;9\n")
    assert [(w.code, w.facts["date"]) for w in reading.warnings] == [("sheet-date", "2026-02-03")]


@pytest.mark.parametrize(
    ("line", "title", "date", "target"),
    [
        ("Chez Mamie", "Chez Mamie", None, 100),
        ("Skyjo", None, None, 100),
        ("24/12/2026", None, "2026-12-24", 100),
        ("Noël, 24 décembre 2026", "Noël, 24 décembre 2026", "2026-12-24", 100),
        ("Partie en 150 points", "Partie en 150 points", None, 150),
        ("Skyjo bis 200", "Skyjo bis 200", None, 200),
        ("x" * 70, "x" * 60, None, 100),
    ],
)
def test_a_title_gives_the_game_its_labels(line, title, date, target):
    [game] = read_games(f"{line}\nA;B\n5*;9\n")
    assert (game.title, game.date, game.rules.target) == (title, date, target)


def test_the_user_can_say_that_rows_are_results_or_rounds():
    assert [g.result for g in read_games("A,B\n5,9\n7,1\n", results=True)] == [(5, 9), (7, 1)]
    [reading] = read_all("A,B\n90,101\n112,47\n", running_totals=False)
    assert len(reading.game.rounds) == 2


def test_games_in_two_tables_can_be_joined_by_name():
    sheet = "A,B\n5*,9\n\nB,A,C\n1*,7,3\n"
    second = read_sheet(sheet, Choices())[1].layout
    [joined] = read_sheet(sheet, Choices(starts={f"{second.table.key}r0": False}))
    assert score_game(joined.game).totals == (12, 10, 3)


def test_a_note_of_many_rounds_keeps_its_names():
    note = "".join(f"{name}: " + ", ".join(["4", "0"] * 150) + "\n" for name in ("Emma", "Lucas"))
    assert read_all(note, target=9999)[0].game.names == ("Emma", "Lucas")


@pytest.mark.parametrize(
    "message",
    [
        "Skyjo, 2 rounds · 24,25 déc\n1. A: 3\n2. B: 9\nhttps://example.org/#game={}",
        "Skyjo · 24,25\n1. A: 3\n#game={}",
        '"Skyjo\n1. A: 3\nhttps://example.org/#game={}"',
        "look: https://example.org/#game={}&result=abc, bye",
    ],
)
def test_a_link_is_found_in_a_message(message):
    link = pack(Game(["A", "B"], [[3, 9]]))
    assert links_in(message.format(link)) == [link]
    assert links_in(f"Round,A,B,Link\n1,3,9,#game={link}") == []
