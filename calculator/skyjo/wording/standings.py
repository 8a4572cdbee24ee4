"""Standings as text: a table for a terminal or a spreadsheet, or a few lines for a chat."""

from __future__ import annotations

from ..ranking import PlayerFigures, Ranking
from .catalogue import Catalogue
from .terminal import aligned, isolated

_FIGURES = ("wins", "games", "rounds", "points")


def headings(words: Catalogue, is_by_total: bool) -> list[str]:
    last = "average-total" if is_by_total else "average"
    return [words.say(f"standings.{key}") for key in ("rank", "player", *_FIGURES, last)]


def figures(player: PlayerFigures) -> list[int | str]:
    """A player whose games are all bare results has no rounds or points to show."""
    by_round: list[int | str] = [player.rounds, player.points] if player.rounds else ["–", "–"]
    return [player.wins, player.games, *by_round]


def average(value: float | None, words: Catalogue) -> str:
    if value is None:
        return "–"
    return f"{value:.2f}".replace(".", words.say("standings.decimal-mark"))


def notes(ranking: Ranking, words: Catalogue) -> list[str]:
    """The tie-break, and what was left out."""
    left_out = {"unfinished": ranking.unfinished, "undated": ranking.undated}
    orders = ["order.by-total" if game in ranking.by_total else "order" for game in ranking.tables]
    return [
        *(words.say(f"standings.{key}") for key in dict.fromkeys(orders or ["none"])),
        *(words.say(f"standings.{key}", count=count) for key, count in left_out.items() if count),
    ]


def standings_table(ranking: Ranking, words: Catalogue) -> str:
    blocks = []
    for game, table in ranking.tables.items():
        rank, player, *others = headings(words, game in ranking.by_total)
        rows = [
            [p.name, *map(str, (p.rank, *figures(p))), average(ranking.average(game, p), words)]
            for p in table
        ]
        blocks.append([words.say(f"game.{game}"), *aligned([[player, rank, *others], *rows])])
    return "\n\n".join(map("\n".join, [*blocks, notes(ranking, words)]))


def standings_chat(ranking: Ranking, words: Catalogue) -> str:
    def line(game: str, p: PlayerFigures) -> str:
        facts = {"rank": p.rank, "player": isolated(p.name), "wins": p.wins, "games": p.games}
        key = "standings.line.by-total" if game in ranking.by_total else "standings.line"
        return words.say(key, average=average(ranking.average(game, p), words), **facts)

    blocks = [
        [words.say(f"game.{game}"), *(line(game, player) for player in table)]
        for game, table in ranking.tables.items()
    ]
    return "\n\n".join(map("\n".join, [*blocks, notes(ranking, words)]))
