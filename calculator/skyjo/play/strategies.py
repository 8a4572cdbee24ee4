"""Our strategies, by name."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from ..cards import LOWEST_CARD
from .best import best
from .keep import Keep
from .view import Strategy

SAFE_LEAD = 5

STRATEGIES: Mapping[str, Strategy] = MappingProxyType(
    {
        "best": best,
        **{f"keep-{limit}": Keep(limit) for limit in range(8)},
        # Each of the others is keep-3 with one habit changed, or two.
        "take-none": Keep(3, take=LOWEST_CARD - 1),
        **{f"take-{limit}": Keep(3, take=limit) for limit in (0, 2, 4, 6)},
        "no-columns": Keep(3, columns="ignore"),
        "pairs": Keep(3, columns="build"),
        "patient": Keep(3, lead=SAFE_LEAD),
        "patient-pairs": Keep(3, columns="build", lead=SAFE_LEAD),
    }
)
