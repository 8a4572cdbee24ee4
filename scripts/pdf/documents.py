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
from .rule_sheet import rule_sheet
from .score_sheet import score_sheet

PAPERS = {"A4": A4, "Letter": LETTER}
_ROOMY_PLAYERS = 4


@dataclass(frozen=True)
class Document:
    book: Rulebook
    kind: Literal["aid", "rules", "scores"]
    players: int | None = None

    def address(self, language: str, paper: str) -> str:
        """From the language's root. The name says it all, since it outlives the download."""
        parts = (self.book.id, self.kind, self.players, language, paper.lower())
        return f"print/{'-'.join(str(part) for part in parts if part)}.pdf"

    def draw(self, edition: Edition, paper: str, site_address: str | None = None) -> bytes:
        if self.kind == "aid":
            return player_aid(edition, PAPERS[paper], site_address)
        if self.players is None:
            return rule_sheet(edition, self.book.id, PAPERS[paper])
        return score_sheet(edition, self.book, self.players, PAPERS[paper])


def documents() -> Iterator[Document]:
    for book in RULEBOOKS.values():
        if book.id == DEFAULT_GAME:
            yield Document(book, "aid")
        yield Document(book, "rules")
        yield Document(book, "scores", book.max_players)
        if book.id == DEFAULT_GAME:
            yield Document(book, "scores", _ROOMY_PLAYERS)
