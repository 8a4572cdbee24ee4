"""The PDFs that the site offers, from the registry of games."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from reportlab.lib.pagesizes import A4, LETTER

from scripts.content.edition import Edition
from skyjo.games import DEFAULT_GAME, RULEBOOKS
from skyjo.games.rulebook import Rulebook

from .player_aid import player_aid
from .rule_sheet import large_print, rule_sheet
from .score_sheet import score_sheet

PAPERS = {"A4": A4, "Letter": LETTER}
_SMALL_TABLE = 4  # players, on the score sheet with wider columns


@dataclass(frozen=True)
class Document:
    """One PDF. An "aid" is the illustrated summary; "two-games" is a score sheet for two games."""

    rulebook: Rulebook
    kind: Literal["aid", "rules", "large-print", "scores", "two-games"]
    players: int | None = None
    has_preview: bool = False

    def address(self, language: str, paper: str) -> str:
        """From the language's root. The name is complete, since a download keeps only that."""
        parts = (self.rulebook.id, self.kind, self.players, language, paper.lower())
        return f"print/{'-'.join(str(part) for part in parts if part)}.pdf"

    @property
    def preview_address(self) -> str:
        return f"print/{self.rulebook.id}-{self.kind}.png"

    def draw(self, edition: Edition, paper: str, site_address: str | None = None) -> bytes:
        size, players = PAPERS[paper], self.players or self.rulebook.max_players
        match self.kind:
            case "aid":
                return player_aid(edition, size, site_address)
            case "rules":
                return rule_sheet(edition, self.rulebook.id, size)
            case "large-print":
                return large_print(edition, self.rulebook.id, size)
            case "scores":
                return score_sheet(edition, self.rulebook, players, size)
            case "two-games":
                return score_sheet(edition, self.rulebook, players, size, games=2)


def documents() -> Iterator[Document]:
    for rulebook in RULEBOOKS.values():
        if rulebook.id == DEFAULT_GAME:
            yield Document(rulebook, "aid", has_preview=True)
            yield Document(rulebook, "two-games", has_preview=True)
            yield Document(rulebook, "rules", has_preview=True)
            yield Document(rulebook, "large-print")
            yield Document(rulebook, "scores", _SMALL_TABLE)
        else:
            yield Document(rulebook, "rules")
        yield Document(rulebook, "scores", rulebook.max_players)
