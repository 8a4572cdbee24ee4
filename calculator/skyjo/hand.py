"""The points of one grid, outside any game."""

from __future__ import annotations

from collections.abc import Mapping

from . import validation
from .cards import Grid, GridLike, as_grid
from .game import as_rules
from .games import DEFAULT_GAME, RULEBOOKS
from .games.action import ActionGrid, SkyjoAction
from .rules import Rules


def grid_points(
    grid: GridLike | ActionGrid,
    rules: Rules | Mapping[str, object] | None = None,
    *,
    game: str = DEFAULT_GAME,
) -> int:
    """The points of a final grid: matching lines are removed, and nothing is doubled."""
    entry: Grid | ActionGrid
    if isinstance(grid, ActionGrid):
        entry, game = grid, SkyjoAction.id
    else:
        entry = as_grid(grid)
    with_grids = [name for name, book in RULEBOOKS.items() if book.form["grid"]]
    book = RULEBOOKS[validation.choice(game, "game", with_grids)]
    book.check_entry(entry, counted=False)
    return book.score_entry(entry, 0, as_rules(rules)).points
