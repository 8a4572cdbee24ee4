"""Measures how often the search puts an answer first, and among the first three.

python -m scripts.bench.search_answers site tests/fixtures/questions.json [--set NAME] [--misses]

The file is a list of {"language": "en", "query": "deck ran out", "answers": ["draw-pile-empty"]}.
An answer is an anchor, or the address of a whole page such as "print/"; the home page is "top".
"""

from __future__ import annotations

import argparse
import json
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scripts.paths import ROOT


@dataclass(frozen=True)
class Outcome:
    language: str
    query: str
    found: list[str]
    """The first three results."""
    is_first: bool
    is_in_three: bool
    is_shown_in_full: bool
    """The first result is so far ahead that the page shows its whole text."""


def ask(site: Path, questions: Sequence[Mapping[str, Any]]) -> list[Outcome]:
    """Runs the page's own ranking under Node, on the built index of each language."""
    outcomes = []
    for language in sorted({it["language"] for it in questions}):
        # The default language is at the site's root.
        folder = site / language if (site / language).is_dir() else site
        asked = [it for it in questions if it["language"] == language]
        for question, result in zip(asked, _rank(folder, asked), strict=True):
            found = [_name(address) for address in result["addresses"][:3]]
            right = [name in question["answers"] for name in found]
            flags = (any(right[:1]), any(right), result["is_well_ahead"])
            outcomes.append(Outcome(language, question["query"], found, *flags))
    return outcomes


def _rank(folder: Path, questions: Sequence[Mapping[str, Any]]) -> Any:
    command = ["node", "--import", "tsx", "scripts/bench/rank.ts", str(folder.resolve())]
    queries = json.dumps([it["query"] for it in questions]).encode()
    return json.loads(subprocess.check_output(command, input=queries, cwd=ROOT))


def _name(address: str) -> str:
    return address.partition("#")[2] or address or "top"


def _share(hits: Sequence[bool]) -> str:
    return f"{sum(hits)}/{len(hits)} ({sum(hits) / (len(hits) or 1):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("site", type=Path)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--set", help='only the questions with this "set"')
    parser.add_argument("--misses", action="store_true", help="list the wrong first results")
    options = parser.parse_args()

    questions = json.loads(options.questions.read_bytes())
    outcomes = ask(options.site, [it for it in questions if options.set in (None, it.get("set"))])
    for language in [*sorted({it.language for it in outcomes}), "all"]:
        own = [it for it in outcomes if language in (it.language, "all")]
        print(
            f"{language:3}  first {_share([it.is_first for it in own])}",
            f"in three {_share([it.is_in_three for it in own])}",
            f"right when shown whole {_share([it.is_first for it in own if it.is_shown_in_full])}",
            sep="   ",
        )
    for it in outcomes:
        if options.misses and not it.is_first:
            print(f"{it.language}  {it.query}: {', '.join(it.found)}")


if __name__ == "__main__":
    main()
