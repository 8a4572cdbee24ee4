import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyjo import Game, Player, Round, dump_game
from skyjo.formats import backup
from skyjo.formats.backup import is_backup, read_backup, write_backups
from skyjo.formats.files import open_file
from tests.support.reading import any_game, refusal
from tests.support.sheets import CLEAN

BEGUN = Game([Player("Emma"), Player("Chloé")], id="a", created="2026-03-14T20:30:00Z")
PLAYED = replace(BEGUN, rounds=[Round([3, 9], 0)])
(ONE_GAME,) = write_backups([PLAYED])


@settings(max_examples=40)
@given(st.lists(any_game, max_size=4))
def test_a_backup_keeps_everything(games):
    (text,) = write_backups(games)
    assert is_backup(text)
    assert read_backup(text) == games


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_backup_is_known_and_read_in_any_encoding(encoding):
    assert open_file(ONE_GAME.encode(encoding)).kind == "backup"
    assert read_backup(ONE_GAME.encode(encoding)) == [PLAYED]


def test_nothing_else_is_taken_for_a_backup():
    sly = dump_game(Game([Player(',"games": ['), Player("games")]))
    assert not any(map(is_backup, [sly, CLEAN, "", 'Round,"games":']))


def test_past_five_thousand_games_a_backup_is_split():
    first, second = write_backups([BEGUN] * 5001)
    assert (len(read_backup(first)), len(read_backup(second))) == (5000, 1)
    one_too_many = first.replace("[", "[{},", 1)
    assert refusal(read_backup, one_too_many).code == "too-many-games"


@pytest.mark.parametrize("limit", range(400, 1000, 13))
def test_past_its_size_in_bytes_a_backup_is_split(monkeypatch, limit):
    monkeypatch.setattr(backup, "MAX_BACKUP_BYTES", limit)
    games = [Game([Player("美" * 40), Player("Emma")], id=str(number)) for number in range(9)]
    assert [game for text in write_backups(games) for game in read_backup(text)] == games


def test_twenty_megabytes_is_the_largest_backup():
    largest = ONE_GAME.encode().ljust(20 * 1024 * 1024)
    assert read_backup(largest) == [PLAYED]
    assert refusal(read_backup, largest + b" ").facts == {"limit": 20}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (ONE_GAME[:-9], "not-json"),
        ("[]", "not-a-backup"),
        (dump_game(PLAYED), "not-a-backup"),
        ('{"format": 4, "games": {}, "teams": []}', "newer-format"),
        ('{"format": 1, "games": [], "teams": []}', "unknown-key"),
        ('{"format": 1, "games": {}}', "list-expected"),
        ('{"format": 1, "games": [7]}', "not-a-game"),
    ],
    ids=["cut", "list", "one-game", "newer", "unknown-key", "no-list", "no-game"],
)
def test_a_bad_backup_is_refused_by_its_cause(text, code):
    assert refusal(read_backup, text).code == code


@pytest.mark.parametrize(("indent", "line"), [(None, 1), (0, 19)])
def test_a_damaged_game_is_placed_by_its_line(indent, line):
    text = write_backups([BEGUN, PLAYED])[0].replace("[3,9]", "[3,999]")
    facts = refusal(read_backup, text).facts
    assert (facts["line"], facts["round"], facts["player"]) == (3, 0, "Chloé")
    assert refusal(read_backup, json.dumps(json.loads(text), indent=indent)).facts["line"] == line
