"""Chats as their apps export them, and the dates of a log."""

import io
import json
import zipfile
from datetime import date

import pytest

from skyjo import InputError, explain, read_games, score_game
from skyjo.formats.sheet import Choices, dates, read_sheet
from skyjo.formats.sheet.layout import row_key

WHATSAPP = "[14/08/2026, 20:01:00] Jo: Jo 12, Zoé 25\r\n[14/08/2026, 20:14:00] Jo: Jo 30, Zoé 4\r\n"
TELEGRAM = json.dumps(
    {
        "name": "Family",
        "messages": [
            {"type": "service", "date": "2026-08-14T20:00:00", "actor": "Jo", "text": ""},
            {"date": "2026-08-14T20:01:00", "from": "Jo", "text": "Jo 12\nZoé 25"},
            {"date": "2026-08-14T20:14:00", "from": "Jo", "text": ["Jo ", {"text": "30\nZoé 4"}]},
        ],
    }
)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize("export", [zipped({"_chat.txt": WHATSAPP, "1.jpg": b"\xff"}), TELEGRAM])
def test_an_exported_chat_reads_like_a_pasted_one(export):
    [game] = read_games(export)
    assert (game.names, score_game(game).totals) == (("Jo", "Zoé"), (42, 29))
    assert game.date == "2026-08-14"


@pytest.mark.parametrize("export", [TELEGRAM[:-20], '{"messages": [1]}', '{"messages": [{}]}'])
def test_a_damaged_export_says_what_to_do(export):
    with pytest.raises(InputError) as raised:
        read_games(export)
    assert "Export it again" in explain(raised.value)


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


def test_another_game_in_a_log_is_left_out_unless_its_row_is_ticked():
    log = "Game,Ann,Bob\nSkyjo,64,103\nRummy,210,157\nSkyjo,110,57\n"
    games = read_sheet(log, Choices())
    assert [found.game.result for found in games] == [(64, 103), (110, 57)]
    assert [warning.facts["case"] for warning in games[0].warnings] == ["other-game"]
    ticked = Choices(included={row_key(games[0].layout.table, 1): True})
    assert len(read_sheet(log, ticked)) == 3
