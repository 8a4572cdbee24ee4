"""Our strategies, by name."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from .best import best
from .keep import Keep
from .view import Strategy

STRATEGIES: Mapping[str, Strategy] = MappingProxyType(
    {"best": best, **{f"keep-{limit}": Keep(limit) for limit in range(8)}}
)
