"""Sheets, notes and chats as families keep them: each is read right, and asks only if it should."""

import pytest

from skyjo import explain, read_all, score_game
from skyjo.formats.files import QUESTIONS
from tests.support.samples import SAMPLES

SAVED_AS = {
    "as typed": lambda text: text,
    "padded, on Windows": lambda text: f"\n{text}\n\n".replace("\n", " \r\n").encode("utf-16"),
}


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_read_right(name, saved):
    sample = SAMPLES[name]
    readings = read_all(SAVED_AS[saved](sample.text))
    games = [reading.game for reading in readings]
    totals = [list(zip(game.names, score_game(game).totals, strict=True)) for game in games]
    assert totals == [list(game.items()) for game in sample.games]
    warnings = [warning for reading in readings for warning in reading.warnings]
    asked = [explain(warning) for warning in warnings if warning.code in QUESTIONS]
    assert sample.may_ask or asked == []
    assert asked or not sample.must_ask
    assert all(explain(warning, "fr") != explain(warning, "en") for warning in warnings)
    if sample.are_results is not None:
        assert {game.result is not None for game in games} == {sample.are_results}
    if sample.dates:
        assert [game.date for game in games] == sample.dates
