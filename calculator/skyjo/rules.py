"""The rules that a table may change. The defaults are the official ones."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Literal

from . import validation
from .limits import MAX_ROUNDS, MAX_TOTAL

NUMBER_RANGES = {"target": (1, MAX_TOTAL), "rounds": (1, MAX_ROUNDS)}
CHOICES = {"final_tie": ("share", "extra-round")}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """House rules. Each game takes only some of them."""

    target: int = 100
    """The game ends when a total reaches this, unless a number of `rounds` is set."""
    rounds: int | None = None
    clear_at_reveal: bool = True
    """A column of equal cards is also removed when the last cards are turned up."""
    clear_rows: bool = False
    double_on_tie: bool = True
    """The player who ends a round scores double even when tied for the lowest points."""
    double_negative: bool = False
    """That doubling applies to negative points too."""
    final_tie: Literal["share", "extra-round"] = "share"

    def __post_init__(self) -> None:
        for key, value in self.departures().items():
            if key in NUMBER_RANGES:
                validation.whole_number(value, key, *NUMBER_RANGES[key])
            elif key in CHOICES:
                validation.choice(value, key, CHOICES[key])
            else:
                validation.boolean(value, key)

    def departures(self) -> dict[str, int | bool | str | None]:
        """The rules that are not the official ones."""
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {
            field.name: value
            for field, value in values
            if value != field.default or type(value) is not type(field.default)
        }
