"""Diagrams for the rules of Skyjo Action: its deck, a row that clears, and its wild star cards."""

from __future__ import annotations

from markupsafe import Markup

from skyjo import Grid
from skyjo.cards import COLUMNS, ROWS, STAR
from skyjo.games.action import DECK
from skyjo.games.stars import best_uses
from skyjo.wording.catalogue import Catalogue

from .figures import captioned, figure
from .grids import grid_picture, score_grid
from .setup import deck_figure


def deck(words: Catalogue) -> Markup:
    return deck_figure(DECK, words)


def row(words: Catalogue) -> Markup:
    return _scored(Grid([[2, 0, -1, 3], [7, 7, 7, 7], [1, 4, 0, -2]]), "action-row", words)


def star(words: Catalogue) -> Markup:
    grid = Grid([[12, -2, 3, 5], [12, -2, 0, 1], [STAR, STAR, 4, 2]])
    return _scored(grid, "action-star", words)


def shared_star(words: Catalogue) -> Markup:
    grid = Grid([[STAR, STAR, STAR, STAR], [STAR, 2, 5, 1], [STAR, 3, 8, 4]])
    return _scored(grid, "action-shared-star", words)


def _scored(grid: Grid, name: str, words: Catalogue) -> Markup:
    scored = score_grid("action", grid)
    uses = best_uses(grid, grid.matching(COLUMNS + ROWS), may_complete=True)
    bonus_stars = [cell for use in uses if use.bonus for cell in use.stars]
    picture = grid_picture(grid.cells, words, ringed=bonus_stars, gone=scored.cleared)
    bonus = sum(use.bonus for use in uses)
    caption = words.say(f"diagram.{name}", points=scored.points, bonus=bonus)
    return figure(captioned(picture, caption), style="beside")
