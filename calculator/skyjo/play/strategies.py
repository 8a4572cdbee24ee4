"""The computer players, under the names that `skyjo simulate` takes."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from ..cards import LOWEST_CARD
from .best import best
from .keep import Keep
from .view import Strategy

SAFE_LEAD = 5
"""A patient player finishes only when this many points ahead."""
_BELOW_EVERY_CARD = LOWEST_CARD - 1

STRATEGIES: Mapping[str, Strategy] = MappingProxyType(
    {
        "best": best,
        **{f"keep-{limit}": Keep(limit) for limit in range(8)},
        # Each of the others is keep-3 with one or two of `Keep`'s settings changed.
        "take-none": Keep(3, take=_BELOW_EVERY_CARD),
        **{f"take-{limit}": Keep(3, take=limit) for limit in (0, 2, 4, 6)},
        "no-columns": Keep(3, columns="ignore"),
        "pairs": Keep(3, columns="build"),
        "patient": Keep(3, lead=SAFE_LEAD),
        "patient-pairs": Keep(3, columns="build", lead=SAFE_LEAD),
    }
)
