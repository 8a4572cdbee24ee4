"""Games written briefly, as a table would note them."""

import skyjo
from scripts.paths import ROOT
from skyjo.formats.game_file import game_from_dict

FIXTURES = ROOT / "tests" / "fixtures"
EXAMPLE_NAMES = ["Emma", "Lucas", "Chloé", "Nathan"]
EXAMPLE_ROUNDS = [
    "18 6* 23 14",
    "3* 21 12 27",
    "16 25 30 5*",
    "22 17 -3* 11",
    "4* 13 19 26",
    "7 11* 14 9",
]


def game_file(names, rounds=(), **fields):
    """A game from rounds written as "18 6* _", where _ sits out. A player is a name or a dict."""

    def read(line):
        cells = line.split()
        marked = [seat for seat, cell in enumerate(cells) if cell.endswith("*")]
        entries = [None if cell == "_" else int(cell.rstrip("*")) for cell in cells]
        return {"entries": entries, **({"finisher": marked[0]} if marked else {})}

    players = [{"name": name} if isinstance(name, str) else name for name in names]
    played = [read(line) if isinstance(line, str) else line for line in rounds]
    return {"format": 1, "game": "skyjo", "players": players, "rounds": played, **fields}


def game_of(names, rounds=(), **fields):
    return game_from_dict(game_file(names, rounds, **fields))


def report_of(names, rounds=(), **fields):
    return skyjo.score_game(game_of(names, rounds, **fields))


def grid(text):
    """From "1 2 3 _ / 4 * 5 _ / …", where _ is gone."""
    cards = {"_": None, "*": "*"}
    return [[cards[c] if c in cards else int(c) for c in row.split()] for row in text.split("/")]


def codes(report):
    return [warning.code for warning in report.warnings]
