"""What a game may hold, and how the rest is refused."""

import pytest

from skyjo import Game, InputError, Player, explain, load_game
from skyjo.formats.game_file import game_from_dict
from tests.support.refusals import REFUSALS
from tests.support.tables import FIXTURES, game_of, report_of


@pytest.mark.parametrize(("file", "code"), REFUSALS, ids=[code for _, code in REFUSALS])
def test_refusal_has_its_code_and_a_sentence_in_each_language(file, code):
    with pytest.raises(InputError) as refused:
        game_from_dict(file)
    assert refused.value.code == code
    french, english = (explain(refused.value, language) for language in ("fr", "en"))
    assert french != english
    assert "\x1b" not in french + english


def test_message_names_the_round_the_player_and_what_is_allowed():
    with pytest.raises(InputError) as refused:
        game_of(["Emma", "Lucas"], ["1* 2", "3* 999"])
    assert (
        explain(refused.value) == "Round 2, Lucas: 999 is not possible. Points go from −24 to 144."
    )
    assert explain(refused.value, "fr") == (
        "Manche 2, Lucas\u00a0: 999 est impossible. Les points vont de −24 à 144."
    )


def test_everything_works_at_the_limits():
    players = [{"name": f"{seat:x}" * 40, "start": -9999, "left": seat >= 8} for seat in range(16)]
    rounds = ["1* 2 2 2 2 2 2 2" + " _" * 8] * 1000
    report = report_of(players, rounds, rules={"rounds": 1000})
    assert (report.totals[:2], report.winners) == ((-8999, -7999), (0,))
    assert report_of("AB", [{"entries": [288, -48], "counted": True}]).totals == (288, -48)


def test_a_game_that_could_not_be_read_back_cannot_be_made():
    with pytest.raises(InputError, match="yesterday"):
        Game([Player("A"), Player("B")], created="yesterday")


def test_a_warning_is_explained_with_or_without_names():
    (warning,) = report_of(["Emma", "Lucas"], ["143 1*"]).warnings
    assert explain(warning, "en", ["Emma", "Lucas"]).startswith("Round 1, Emma: one box")
    assert explain(warning).startswith("Round 1, Player 1: one box")


def test_the_game_in_an_exported_record_can_be_read():
    assert len(load_game((FIXTURES / "format-1" / "record.json").read_bytes()).rounds) == 2


@pytest.mark.parametrize("language", ["xx", "", "en/", "../catalogues/fr", "en\0", None])
def test_only_the_code_of_a_catalogue_is_a_language(language):
    with pytest.raises(InputError, match="“language” cannot be"):
        explain(InputError("too-few-left", low=2), language)
