"""Standings as text: a table for a terminal or a spreadsheet, or a few lines for a chat."""

from __future__ import annotations

from ..ranking import PlayerFigures, Ranking
from .catalogue import Catalogue
from .terminal import aligned, isolated

_FIGURES = ("wins", "games", "rounds", "points")


def headings(words: Catalogue) -> list[str]:
    return [words.say(f"standings.{key}") for key in ("rank", "player", *_FIGURES, "average")]


def figures(player: PlayerFigures) -> list[int]:
    return [getattr(player, key) for key in _FIGURES]


def average(player: PlayerFigures, words: Catalogue) -> str:
    return f"{player.average_round:.2f}".replace(".", words.say("standings.decimal-mark"))


def notes(ranking: Ranking, words: Catalogue) -> list[str]:
    """The tie-break, and what was left out."""
    left_out = {"unfinished": ranking.unfinished, "undated": ranking.undated}
    return [
        words.say("standings.order" if ranking.tables else "standings.none"),
        *(words.say(f"standings.{key}", count=count) for key, count in left_out.items() if count),
    ]


def standings_table(ranking: Ranking, words: Catalogue) -> str:
    rank, player, *others = headings(words)
    blocks = []
    for game, table in ranking.tables.items():
        rows = [[p.name, *map(str, (p.rank, *figures(p))), average(p, words)] for p in table]
        blocks.append([words.say(f"game.{game}"), *aligned([[player, rank, *others], *rows])])
    return "\n\n".join(map("\n".join, [*blocks, notes(ranking, words)]))


def standings_chat(ranking: Ranking, words: Catalogue) -> str:
    def line(p: PlayerFigures) -> str:
        facts = {"rank": p.rank, "player": isolated(p.name), "wins": p.wins, "games": p.games}
        return words.say("standings.line", average=average(p, words), **facts)

    blocks = [[words.say(f"game.{g}"), *map(line, table)] for g, table in ranking.tables.items()]
    return "\n\n".join(map("\n".join, [*blocks, notes(ranking, words)]))
