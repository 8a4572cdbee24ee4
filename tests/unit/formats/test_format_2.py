"""Files that format 2 wrote. Every later version must open them, so they are never rewritten."""

import json
from dataclasses import replace

import pytest

from skyjo import dump_game, load_game, read_games, score_game
from skyjo.formats.sheet.writer import write_sheet
from tests.support.reading import FIXTURES, refusal
from tests.support.tables import game_file, game_of

FROZEN = FIXTURES / "format-2"


@pytest.mark.parametrize("name", ["game.json", "link.txt", "backup.json"])
def test_it_opens_whole(name):
    game = read_games(FROZEN / name)[0]
    assert (game.title, game.date) == ("Finale à la plage", "2026-03-14T21:00:00Z")
    assert (game.play_on, game.stopped_after, game.win_shared) == (True, 2, True)
    assert (score_game(game).totals, score_game(game).winners) == ((7, 7), (0, 1))


@pytest.mark.parametrize(
    "new",
    [
        {"title": "A"},
        {"date": "2026-03-14"},
        {"play_on": True},
        {"stopped_after": 1},
        {"win_shared": True},
    ],
)
def test_each_new_key_makes_format_2(new):
    assert json.loads(dump_game(replace(game_of("AB"), **new)))["format"] == 2
    assert refusal(load_game, game_file("AB", **new)).code == "unknown-key"


@pytest.mark.parametrize("title", ["x" * 61, "a\nb", "a\u202eb"])
def test_a_bad_title_is_refused(title):
    assert refusal(load_game, game_file("AB", format=2, title=title)).code == "bad-title"


def test_a_sheet_keeps_the_result_of_a_deciding_round():
    game = game_of(
        "AB", ["0 3", "3 0", "4 0"], format=2, game="yoyo", play_on=True, stopped_after=2
    )
    assert score_game(read_games(write_sheet(game, "en"))[0]).winners == (1,)
