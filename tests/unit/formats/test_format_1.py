"""Files that format 1 wrote. Every later version must open them, so they are never rewritten."""

from dataclasses import replace

import pytest
from hypothesis import given

from skyjo import dump_game, load_game, score_game
from skyjo.formats.backup import derived_id, read_backup, write_backups
from skyjo.formats.link import pack, unpack
from tests.support.reading import FIXTURES, any_game, read_file


def frozen(name):
    return (FIXTURES / "format-1" / name).read_bytes()


@pytest.mark.parametrize("name", ["game.json", "sheet-fr.csv", "sheet-en.csv"])
def test_the_game_file_and_the_sheets_open(name):
    report = score_game(read_file(frozen(name)).game)
    assert report.players == ("Emma", "Chloé", "=1+1", "Noé")
    assert report.totals == (50, 68, 7, 37)
    assert (report.ranks, report.winners) == ((2, 3, None, 1), (3,))
    assert [scored.counts for scored in report.rounds] == [True] * 4 + [False]


def test_the_link_opens():
    game = replace(load_game(frozen("game.json")), id=None, updated=None)
    assert unpack(frozen("link.txt").decode()) == game


def test_the_backup_opens():
    assert {game.id: score_game(game).totals for game in read_backup(frozen("backup.json"))} == {
        "frozen-skyjo": (50, 68, 7, 37),
        "frozen-action": (7, 22),
        "frozen-yoyo": (4, 2),
    }


def test_derived_ids_are_those_of_format_1():
    linked, sheet = unpack(frozen("link.txt").decode()), read_file(frozen("sheet-en.csv")).game
    assert (derived_id(linked), derived_id(sheet)) == ("4db9792f4dc48dbe", "bbc04f4cb4f67573")
    assert derived_id(replace(sheet, title="Final", date="2026-03-14")) == "bbc04f4cb4f67573"


def test_a_game_with_no_new_key_is_still_written_as_format_1():
    game = load_game(frozen("game.json"))
    assert dump_game(game).encode() == frozen("game.json")
    assert dump_game(unpack(pack(game))) == dump_game(unpack(frozen("link.txt").decode()))
    assert write_backups(read_backup(frozen("backup.json")))[0].encode() == frozen("backup.json")


@given(any_game)
def test_a_game_file_keeps_everything(game):
    assert load_game(dump_game(game)) == game
