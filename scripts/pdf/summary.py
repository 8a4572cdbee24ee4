"""What a game's one-sheet rules say, on the print page and in the PDF alike."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

from scripts.content.edition import Edition
from scripts.content.rule_index import Rule


@dataclass(frozen=True)
class Summary:
    title: str
    introduction: str
    chapters: list[tuple[str, list[Rule]]]


def summarise(edition: Edition, game: str) -> Summary:
    say = edition.words.say
    chapters = groupby(edition.rules_of(game), lambda rule: rule.chapter)
    return Summary(
        say("paper.rules.title", game=say(f"game.{game}")),
        say(f"paper.introduction.{game}"),
        [(title, [*rules]) for title, rules in chapters],
    )
