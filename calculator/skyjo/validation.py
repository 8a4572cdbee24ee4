"""Checks on plain values (what JSON holds), each raising an error that names the field."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TypeGuard

from .problems import InputError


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
