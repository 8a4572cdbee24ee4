"""The public library, called as a programmer would try it before reading the manual."""

import copy
import datetime
import io
import json
import pickle
import subprocess
import sys

import pytest

import skyjo
from scripts.paths import PACKAGE, ROOT
from skyjo import Game, Grid, InputError, ReadingWarning, Round, explain, read_games, score_game
from tests.support.reading import FIXTURES

TEXT = "10 0 2 1 / 10 -1 0 4 / 10 2 -2 1"
ROWS = [[10, 0, 2, 1], [10, -1, 0, 4], [10, 2, -2, 1]]
FILE = FIXTURES / "emma-lucas.json"


class Int64:
    def __index__(self):
        return 1


NAMES = {
    **{name: getattr(skyjo, name) for name in skyjo.__all__},
    "TEXT": TEXT,
    "ROWS": ROWS,
    "FILE": FILE,
    "Int64": Int64,
    "json": json,
    "io": io,
    "datetime": datetime,
    "AB": ["A", "B"],
    "game": Game(["A", "B"], [Round([11, Grid(ROWS)], 0), Round([143, 1])]),
    "example": skyjo.load_game(FILE.read_bytes()),
}

TRUE = """
Game(AB) == Game([Player("A"), Player("B")])
Game(("A", Player("B"))) == Game(iter(AB)) == Game({"A": 1, "B": 2}.keys())
Game(AB, rules={"target": 50}).rules == Rules(target=50)
Game(AB, rules=None) == Game(AB, rules={}) == Game(AB)
Game(AB, [[1, 2], (3, 4)]).rounds == (Round([1, 2]), Round([3, 4]))
Game(AB, created=datetime.date(2026, 3, 14)).created == "2026-03-14"
Game(AB, updated=datetime.datetime(2026, 3, 14, 20)).updated == "2026-03-14T20:00:00"
Round(n for n in (1, 2)) == Round(range(1, 3)) == Round({"A": 1, "B": 2}.values())
Round([Int64(), 2], Int64()) == Round([1, 2], 1)
load_game(FILE) == load_game(FILE.read_text("utf-8")) == example
load_game(json.loads(FILE.read_bytes())) == example
load_game(io.BytesIO(FILE.read_bytes())) == load_game(bytearray(FILE.read_bytes())) == example
read_games(FILE) == read_games(FILE.with_suffix(".csv")) == [example]
read_games(io.StringIO(dump_game(game))) == [game]
len(read_games(FILE.parent / "format-1" / "backup.json")) == 3
read_games("Look: #game=" + (FILE.parent / "format-1/link.txt").read_text())[0].names[0] == "Emma"
Grid.parse(TEXT) == Grid(ROWS) == eval(repr(Grid(ROWS)))
str(Grid(ROWS)) == TEXT
Grid.parse("10,0,2,1/10,-1,0,4/10,2,−2,1") == Grid(ROWS)
Grid.parse(TEXT.replace("/", chr(10)) + chr(10)) == Grid.parse(TEXT.replace("/", "")) == Grid(ROWS)
str(Grid.parse(". 1 2 * / . 1 2 3 / . 1 2 3")) == ". 1 2 * / . 1 2 3 / . 1 2 3"
grid_points(Grid(ROWS)) == grid_points(ROWS) == grid_points(TEXT) == 7
grid_points(TEXT, rules=Rules(clear_at_reveal=False)) == 37
grid_points("5 5 5 5 / 1 2 3 4 / 0 0 0 0", {"clear_rows": True}) == 10
grid_points(". . . . / . . . . / . . . .") == 0
grid_points(ActionGrid(ROWS, actions=2)) == 27
grid_points("* 1 1 2 / * 0 0 0 / * 0 0 0", game="action") == -6
ActionGrid(ROWS) == ActionGrid(TEXT) == ActionGrid(Grid(ROWS))
"Emma wins" in score_sheet(example) and "Emma gagne" in score_sheet(example, "fr")
explain(score_game(game).warnings[0], names=()).startswith("Round 2, Player 1")
"""
WRONG_TYPE = """
Round({0: 15, 1: 9}, 0)
Round({15, 9})
Round("15 9")
Round(15, 9)
Round(None)
Game("AB")
Game({"A", "B"})
Game({"A": 1, "B": 2})
Game(2)
Game([1, 2])
Game([{"name": "A"}, {"name": "B"}])
Game(AB, Round([1, 2]))
Game(AB, [1, 2])
Game(AB, [{"A": 1, "B": 2}])
Game(AB, None)
Game(AB, rules=50)
Grid.parse(ROWS)
ActionGrid(7)
grid_points(None)
grid_points(TEXT, "action")
load_game(None)
load_game([1])
read_games(7)
read_games([FILE])
score_game(FILE)
score_game([game])
report_json(score_game(game))
dump_game({})
score_sheet(score_game(game))
explain("no-finisher")
explain(ValueError())
explain(score_game(game).warnings[0], "en", game)
"""
REFUSED = """
Game(["A"]) -> seat-count
Game(["A", "a"]) -> names-alike
Game(["A", ""]) -> name-empty
Game(AB, rules={"goal": 50}) -> unknown-key
Game(AB, rules={"target": "50"}) -> number-expected
Game(AB, game="Skyjo") -> choice-expected
Game(AB, [[1]]) -> entry-count
Game(AB, [["1", 2]]) -> points-not-whole
Game(AB, [[ROWS, 2]]) -> points-not-whole
Game(AB, [[ActionGrid(ROWS), 2]]) -> points-not-whole
Game(AB, [[Grid(ROWS), 0]], game="yoyo") -> hand-out-of-range
Game(AB, [Round([1, 2], "A")]) -> finisher-by-name
Game(AB, [Round([1, 2], -1)]) -> number-expected
Game(AB, [[ActionPoints("3"), 2]], game="action") -> points-not-whole
Player(None) -> text-expected
Grid(TEXT) -> grid-shape
Grid.parse("") -> grid-shape
Grid.parse("1 2 3 / 4 5 6 / 7 8 9 / 1 2 3") -> grid-shape
Grid.parse(TEXT.replace("4", "x")) -> card-out-of-range
Grid.parse(TEXT.replace("4", "13")) -> card-out-of-range
Grid.parse(TEXT.replace("4", ".")) -> grid-gap
grid_points(TEXT.replace("4", "*")) -> card-out-of-range
grid_points(TEXT, game="yoyo") -> choice-expected
load_game("game.json") -> name-for-content
load_game({}) -> missing-key
load_game(FILE.with_name("none")) -> file-not-found
read_games(str(FILE)) -> name-for-content
read_games(FILE.parent) -> file-unreadable
read_games("") -> empty-file
read_games("#game=1.abc") -> link-damaged
score_sheet(game, "xx") -> choice-expected
"""
RESULTS = [
    *("game", "score_game(game)", "score_game(example)", "report_json(game)", "DECK"),
    *("Grid(ROWS)", "ActionGrid(ROWS, 1)", "ActionPoints(3)", "Rules(target=5)", "read_all(FILE)"),
]


@pytest.mark.parametrize("call", TRUE.strip().splitlines())
def test_what_has_one_clear_meaning_is_accepted(call):
    assert eval(call, NAMES) is True


@pytest.mark.parametrize("call", WRONG_TYPE.strip().splitlines())
def test_a_wrong_type_says_what_was_expected(call):
    with pytest.raises(TypeError, match=r" must be .*, not \w+$"):
        eval(call, NAMES)


@pytest.mark.parametrize("line", REFUSED.strip().splitlines())
def test_a_bad_value_is_an_input_error_that_explains_and_pickles(line):
    call, code = line.split(" -> ")
    with pytest.raises(InputError) as caught:
        eval(call, NAMES)
    again = pickle.loads(pickle.dumps(caught.value))
    assert (again.code, explain(again)) == (code, explain(caught.value))


@pytest.mark.parametrize("call", RESULTS)
def test_a_result_pickles_copies_and_compares(call):
    result = eval(call, NAMES)
    assert (
        pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == copy.copy(result) == result
    )


def test_games_and_reports_can_be_kept_in_a_set_and_the_deck_cannot_change():
    game = NAMES["game"]
    assert len({game, copy.deepcopy(game), score_game(game), score_game(game)}) == 2
    with pytest.raises(TypeError, match="read-only"):
        skyjo.DECK[0] = 1


def test_read_games_warns_of_what_it_leaves_out():
    with pytest.warns(ReadingWarning, match="“Bravo” is left out") as caught:
        read_games("Round,Emma,Lucas\n1,7,11*\nBravo")
    assert caught[0].message.problem.code == "sheet-left-out"


def test_importing_the_package_loads_no_file_reader():
    script = "import sys, skyjo; print('skyjo.formats.files' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent) == b"False\n"


def test_the_manual_names_every_public_name():
    manual = (ROOT / "manual" / "python.md").read_text("utf-8")
    assert [name for name in skyjo.__all__ if f"`{name}" not in manual] == []
