"""The package's shape: what it imports, what it words, and what it promises."""

import ast
import re
import sys

import skyjo
from scripts.build.bytecode import imports_of
from scripts.paths import PACKAGE, WEB
from skyjo.games import RULEBOOKS
from skyjo.wording.catalogue import catalogue, subject

SOURCES = {
    file.relative_to(PACKAGE).as_posix(): file.read_text("utf-8") for file in PACKAGE.rglob("*.py")
}
SCRIPTS = "\n".join(
    f.read_text("utf-8")
    for f in WEB.rglob("*.ts*")
    if "generated" not in f.parts and ".test." not in f.name
)


def test_public_library():
    assert set(skyjo.__all__) >= {
        *("DECK", "ActionGrid", "ActionPoints", "Game", "Grid", "Player", "Round", "Rules"),
        *("InputError", "Problem", "Reason", "Report", "RoundReport"),
        *("dump_game", "explain", "load_game", "report_json", "score_game"),
    }
    assert all(hasattr(skyjo, name) for name in skyjo.__all__)


def test_it_needs_only_the_standard_library():
    imported = {
        name.split(".")[0] for text in SOURCES.values() for name in imports_of(text.encode())
    }
    assert imported - sys.stdlib_module_names == set()


def test_a_game_knows_no_language_file_or_screen():
    for name, text in SOURCES.items():
        if name.startswith("games/") or name in ("game.py", "scoring.py", "edits.py", "cards.py"):
            assert not re.search(r"from \.+(formats|wording|cli)\b", text), name


def test_every_code_that_is_raised_has_a_sentence():
    raised = {
        f"problem.{node.args[0].value}"
        for text in SOURCES.values()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("InputError", "UsageError", "Problem")
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(raised) > 50
    # Some codes have a sentence only for each of their cases.
    assert raised - {".".join(key.split(".")[:2]) for key in catalogue("en").sentences} == set()


def test_the_page_has_words_for_all_that_a_game_describes():
    needed = set()
    for book in RULEBOOKS.values():
        needed |= {f"entry.hint.{book.id}", *(f"rules.{key}" for key in book.house_rules)}
        needed |= {f"tally.{tally['key']}" for tally in book.form["tallies"]}
    assert needed - set(subject("en", "calculator")) == set()


def test_no_script_tests_a_games_name():
    names = "|".join(RULEBOOKS)
    assert re.findall(rf"""(?:[=!]==?|case|includes\()\s*["'](?:{names})["']""", SCRIPTS) == []
