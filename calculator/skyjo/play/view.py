"""What one player may know."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, Literal, NamedTuple, TypeAlias

from .. import validation
from ..rules import Rules

HIDDEN: Final = "?"
Face: TypeAlias = int | Literal["?"] | None
"""What a cell shows. None is the place of a card that has left."""
Faces: TypeAlias = tuple[Face, ...]


class View(NamedTuple):
    """The table from one seat. `drawn` and `moves` are empty unless it is that seat's move."""

    seat: int
    grids: tuple[Faces, ...]
    discards: tuple[int, ...]
    """Bottom first."""
    drawn: int | None
    finisher: int | None
    moves: tuple[str, ...]
    opening: bool
    """The players are still turning up their first two cards."""
    rules: Rules


Strategy: TypeAlias = Callable[[View], str]


def check_is_view(view: object) -> None:
    if not isinstance(view, View):
        raise validation.wrong_type("view", "a View, such as position.view(position.seat)", view)
