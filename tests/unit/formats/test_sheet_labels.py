"""A sheet's dates, title and target become its games'."""

from datetime import date

import pytest

from skyjo import read_all, read_games
from skyjo.formats.sheet import dates
from tests.support.reading import refusal

RESULTS = "Date,Ines,Omar\n{},90,101\n{},112,47\n"


@pytest.mark.parametrize(
    ("first", "second", "options", "days"),
    [
        ("3/2/2026", "13/2/2026", {}, ["2026-02-03", "2026-02-13"]),
        ("3/2/2026", "3/13/2026", {"language": "fr"}, ["2026-03-02", "2026-03-13"]),
        ("3/2/2026", "4/2/26", {"language": "fr"}, ["2026-02-03", "2026-02-04"]),
        ("3/2/2026", "4/2/26", {"day_first": True}, ["2026-02-03", "2026-02-04"]),
        (
            "3/2/2026",
            "4/2/26",
            {"day_first": False, "language": "de"},
            ["2026-03-02", "2026-04-02"],
        ),
        ("3.2.2026", "4.2.", {}, ["2026-02-03", "2026-02-04"]),
        ("7 août 2026", "Aug 9", {}, ["2026-08-07", "2026-08-09"]),
        ("31/02/2026", "2026-08-09 21:05", {}, [None, "2026-08-09"]),
        ("46237", "46238.85", {}, ["2026-08-03", "2026-08-04"]),
        ("2026-08-09 00:30", "2026-08-09 00:00:00", {}, ["2026-08-08", "2026-08-09"]),
    ],
)
def test_a_date_follows_the_option_the_other_dates_then_the_language(first, second, options, days):
    assert [game.date for game in read_games(RESULTS.format(first, second), **options)] == days


def test_the_language_of_the_headings_settles_a_date():
    assert read_games("Manche;Date;A;B\n1;3/2/2026;5*;9\n")[0].date == "2026-02-03"


def test_a_date_that_nothing_settles_is_a_doubt_only_where_dates_are_needed():
    sheet = RESULTS.format("01/08/2026", "4/4/2026")
    said = str(refusal(read_games, sheet))
    assert "Day, then month: 2026-08-01. Month, then day: 2026-01-08." in said
    assert [each.game.date for each in read_all(sheet, needs_dates=False)] == [None, "2026-04-04"]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (["28 Dec", "30 Dec", "2 Jan"], ["2025-12-28", "2025-12-30", "2026-01-02"]),
        (["2 Jan", "30 Dec"], ["2026-01-02", "2025-12-30"]),
        (["28 Dec", "30 Dec"], ["2025-12-28", "2025-12-30"]),
        (["27 Dec", "29 Dec"], ["2026-12-27", "2026-12-29"]),
        (["30 Dec 2023", "2 Jan"], ["2023-12-30", "2024-01-02"]),
    ],
)
def test_dates_with_no_year_stay_together_and_in_the_past(written, expected, monkeypatch):
    class Today(date):
        today = classmethod(lambda _: date(2026, 12, 29))

    monkeypatch.setattr(dates, "date", Today)
    log = "".join(f"{day}: Ann {60 + n}, Bob 103\n" for n, day in enumerate(written))
    assert [game.date for game in read_games(log)] == expected


@pytest.mark.parametrize(
    ("line", "title", "day", "target"),
    [
        ("Chez Mamie", "Chez Mamie", None, 100),
        ("Skyjo", None, None, 100),
        ("24/12/2026", None, "2026-12-24", 100),
        ("Noël, 24 décembre 2026", "Noël, 24 décembre 2026", "2026-12-24", 100),
        ("Partie en 150 points", "Partie en 150 points", None, 150),
        ("Skyjo bis 200", "Skyjo bis 200", None, 200),
        ("# Exported: 2019-05-19", None, None, 100),
        ("x" * 70, "x" * 60, None, 100),
    ],
)
def test_a_title_gives_the_game_its_labels(line, title, day, target):
    [game] = (each.game for each in read_all(f"{line}\nA;B\n5*;9\n"))
    assert (game.title, game.date, game.rules.target) == (title, day, target)


def test_the_user_can_say_that_rows_are_results_or_rounds():
    assert [g.result for g in read_games("A,B\n5,9\n7,1\n", results=True)] == [(5, 9), (7, 1)]
    [reading] = read_all("A,B\n90,101\n112,47\n", running_totals=False, target=500)
    assert len(reading.game.rounds) == 2


def test_a_note_of_many_rounds_keeps_its_names():
    scores = {"Emma": "14, 2", "Lucas": "3, 9"}
    note = "".join(f"{name}: " + ", ".join([two] * 150) + "\n" for name, two in scores.items())
    assert read_all(note, target=9999)[0].game.names == ("Emma", "Lucas")


@pytest.mark.parametrize(
    "title",
    ["Partie du 14 juillet 2025", "Skyjo - 14 July 2025", "Spieleabend am 14. Juli 2025"],
)
def test_a_title_that_ends_in_a_date_is_no_round(title):
    [game] = read_games(f"{title}\nRound 1: Al 60, Bo 14\nRound 2: Al 45, Bo 3")
    assert (game.title, game.date, game.names) == (title, "2025-07-14", ("Al", "Bo"))
