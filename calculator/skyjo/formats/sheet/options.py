"""What the user says about a sheet. It outweighs what the reader would choose."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Options:
    game: str | None = None
    counted: bool = False
    running_totals: bool | None = None
    running_by_game: Mapping[str, bool] = field(default_factory=dict)
    """`running_totals` for single games, by their keys."""
    included: Mapping[str, bool] = field(default_factory=dict)
    """Rows and columns to read as scores (True) or to leave out (False), by their keys."""
