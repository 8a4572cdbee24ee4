"""The model-written sheets, notes and chats of `fixtures/sheets/`, with their right results.

In a .txt file, `== name` opens a sample. Each `=` line gives a game's totals, and the sample's text
follows `--`. A name that ends in `!` is a conversation, which the reader does not follow.
`fixtures/sheet-rounds.json` has each game's rounds, as in "18 6* / 3* 21".
"""

import json
import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "fixtures" / "sheets"


@dataclass(frozen=True)
class Sample:
    """`games` holds each game's totals by name."""

    text: str
    games: list[dict[str, int]]
    is_conversation: bool = False
    may_ask: bool = False
    are_results: bool | None = None
    dates: list[str] | None = None


def _from_text(file):
    parts = re.split(r"^== (.*)\n", file.read_text("utf-8"), flags=re.MULTILINE)[1:]
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        head, _, text = re.split(r"^(--)\n", body, maxsplit=1, flags=re.MULTILINE)
        lines = [
            [pair.rsplit(" ", 1) for pair in line[2:].split(", ")] for line in head.splitlines()
        ]
        games = [{player: int(total) for player, total in line} for line in lines]
        are_results = name.startswith("results") or None
        yield name.rstrip("!"), Sample(text, games, name[-1] == "!", False, are_results)


def _from_json(file):
    for case in json.loads(file.read_text("utf-8")):
        players = case["players"]
        tables = players if isinstance(players[0], list) else [players] * len(case["games"])
        games = [dict(zip(*pair, strict=True)) for pair in zip(tables, case["games"], strict=True)]
        facts = (case.get(key) for key in ("conversation", "may_ask", "results", "dates"))
        yield case["kind"], Sample(case["text"], games, *facts)


SAMPLES = {
    f"{file.stem}: {name}": sample
    for file in sorted(FOLDER.iterdir())
    for name, sample in (_from_json if file.suffix == ".json" else _from_text)(file)
}
ROUNDS = json.loads((FOLDER.parent / "sheet-rounds.json").read_text("utf-8"))
