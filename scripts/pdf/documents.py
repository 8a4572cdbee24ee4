"""The PDFs that the site offers, from the registry of games."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from reportlab.lib.pagesizes import A4, LETTER

from scripts.content.edition import Edition
from skyjo.games import DEFAULT_GAME, RULEBOOKS

from .player_aid import player_aid
from .rule_sheet import large_print, rule_sheet
from .score_sheet import score_sheet
from .sheet import Sheet

PAPERS = {"A4": A4, "Letter": LETTER}


@dataclass(frozen=True)
class Document:
    """One PDF. `name` is in its address, and an "aid" is the illustrated summary."""

    game: str
    name: str
    kind: Literal["aid", "rules", "large-print", "scores", "two-games"]
    players: int = 0
    offer: bool = False
    """It has a preview, at the top of the Print page."""

    def address(self, language: str, paper: str) -> str:
        """From the language's root. The name is complete, since a download keeps only that."""
        return f"print/{self.game}-{self.name}-{language}-{paper.lower()}.pdf"

    @property
    def preview_address(self) -> str:
        return f"print/{self.game}-{self.name}.png"


def documents() -> Iterator[Document]:
    for game, rulebook in RULEBOOKS.items():
        most, is_main = rulebook.max_players, game == DEFAULT_GAME
        if is_main:
            yield Document(game, "aid", "aid", offer=True)
            for name, players in (("scores-4", 4), ("scores-6", 6), ("two-games", most)):
                yield Document(game, name, "two-games", players, offer=True)
            yield Document(game, "large-print", "large-print")
        yield Document(game, "rules", "rules", offer=is_main)
        yield Document(game, f"scores-{most}", "scores", most)


@cache
def draw(document: Document, edition: Edition, paper: str) -> bytes:
    sheet = Sheet(edition, PAPERS[paper])
    match document.kind:
        case "aid":
            player_aid(sheet)
        case "rules":
            rule_sheet(sheet, document.game)
        case "large-print":
            large_print(sheet, document.game)
        case "scores":
            score_sheet(sheet, document.game, document.players, games=1, rounds=18)
        case "two-games":
            score_sheet(sheet, document.game, document.players, games=2, rounds=8)
    return sheet.pdf()
