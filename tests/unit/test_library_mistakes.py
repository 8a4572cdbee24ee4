"""What programmers naturally try either works, or says what was expected."""

import pytest

from skyjo import Game, InputError, Round, Rules, read_games
from skyjo.formats.sheet.writer import write_sheet
from skyjo.play import STRATEGIES, deal, simulate

GAME = Game(["Chloé", "Lucas"], result=[40, 101], title="=Club", date="2026-08-07")


@pytest.mark.parametrize(
    "content", [write_sheet(GAME, "fr"), "Chloé;Lucas\n40;101".encode("cp1252")]
)
def test_a_file_opened_as_text_reads_whatever_its_encoding(tmp_path, content):
    (tmp_path / "export.csv").write_bytes(content)
    with (tmp_path / "export.csv").open(encoding="utf-8") as file:
        [game] = read_games(file)
    assert (game.names, game.result) == (GAME.names, GAME.result)


def test_a_results_export_reads_back_with_its_title_and_date():
    assert read_games(write_sheet(GAME, "de")) == [GAME]


@pytest.mark.parametrize("option", ["running_totals", "counted", "results"])
def test_text_is_no_answer_to_a_yes_or_no_option(option):
    with pytest.raises(TypeError, match="True or False"):
        read_games("A,B\n1,2", **{option: "no"})


def test_a_dict_stands_for_rules_in_play_too():
    assert deal(2, seed=1, rules={"clear_rows": True}).rules == Rules(clear_rows=True)
    players = [STRATEGIES["keep-3"]] * 2
    assert simulate(players, 2, 1, rules={"rounds": 1}).lengths == ((1, 2),)


@pytest.mark.parametrize("name", ["best", "keep-3"])
def test_a_strategy_given_a_position_asks_for_a_view(name):
    with pytest.raises(TypeError, match=r"position\.view"):
        STRATEGIES[name](deal(2, seed=1))


def test_an_error_prints_as_its_english_sentence():
    with pytest.raises(InputError) as raised:
        Game(["Emma", "Lucas"], [[3, 999]])
    assert str(raised.value) == "Round 1, Lucas: 999 is not possible. Points go from −24 to 144."


def test_a_finisher_given_by_name_is_told_to_give_the_seat():
    with pytest.raises(
        InputError, match=r"Round 1: the finisher is given as “Emma”\. Give their seat"
    ):
        Game(["Emma", "Lucas"], [Round([3, 9], finisher="Emma")])
