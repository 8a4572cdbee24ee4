"""Checks on values from outside.

A bad value in a file raises InputError, naming the field. A wrong type in a call raises TypeError.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from typing import TypeGuard, TypeVar

from .problems import InputError

_Item = TypeVar("_Item")


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def in_order(values: Iterable[_Item], name: str, expected: str) -> tuple[_Item, ...]:
    """A set has no order, a mapping would give its keys, and a string its letters."""
    is_view = isinstance(values, type({}.keys()))  # a set too, but in the dictionary's order
    is_refused = isinstance(values, str | bytes | Mapping | Set) and not is_view
    if is_refused or not isinstance(values, Iterable):
        raise wrong_type(name, expected, values)
    return tuple(values)


def is_whole(value: object) -> TypeGuard[int]:
    # Not isinstance: True is an int to Python, and must not count as one point.
    return type(value) is int


def whole_number(value: object, key: str, low: int, high: int) -> int:
    if not is_whole(value) or not low <= value <= high:
        raise InputError("number-expected", key=key, value=value, low=low, high=high)
    return value


def boolean(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise InputError("boolean-expected", key=key, value=value)
    return value


def text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise InputError("text-expected", key=key, value=value)
    return value


def choice(value: object, key: str, allowed: Collection[str]) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise InputError("choice-expected", key=key, value=value, allowed=tuple(allowed))
    return value


def sequence(value: object, key: str) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise InputError("list-expected", key=key, value=value)
    return value


def mapping(
    value: object, key: str, required: Sequence[str] = (), optional: Sequence[str] = ()
) -> dict[str, object]:
    if not isinstance(value, dict):
        raise InputError("object-expected", key=key, value=value)
    for found in value:
        if found not in required and found not in optional:
            raise InputError("unknown-key", key=found, allowed=(*required, *optional))
    for wanted in required:
        if wanted not in value:
            raise InputError("missing-key", key=wanted)
    return value
