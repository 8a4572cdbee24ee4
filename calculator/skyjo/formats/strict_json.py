"""JSON, read with limits and with no silent choice between duplicate keys."""

from __future__ import annotations

import json
import re
from typing import NoReturn

from ..limits import MAX_DIGITS, MAX_JSON_DEPTH
from ..problems import InputError


def parse(text: str) -> object:
    _check_depth(text)
    try:
        return json.loads(
            text,
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_decimal,
            parse_constant=_constant,
        )
    except json.JSONDecodeError as error:
        line, character = place_of(text, error.pos)
        raise InputError("not-json", line=line, character=character) from None


def place_of(text: str, position: int) -> tuple[int, int]:
    """The line and the character in it, both from 1, whatever the line endings."""
    before = text[:position].replace("\r\n", "\n").replace("\r", "\n")
    return before.count("\n") + 1, len(before) - before.rfind("\n")


def _check_depth(text: str) -> None:
    # Possessive, and the closing quote optional, so that a cut string is scanned only once.
    outside_strings = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text)
    depth = 0
    for bracket in re.sub(r"[^\[\]{}]+", "", outside_strings):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_JSON_DEPTH:
            raise InputError("json-too-deep", limit=MAX_JSON_DEPTH)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise InputError("duplicate-key", key=key)
        found[key] = value
    return found


def _check_digits(number: str) -> None:
    if len(number) > MAX_DIGITS and sum(map(str.isdigit, number)) > MAX_DIGITS:
        raise InputError("number-too-long", limit=MAX_DIGITS)


def _integer(number: str) -> int:
    _check_digits(number)
    return int(number)


def _decimal(number: str) -> int | float:
    _check_digits(number)
    whole, point, fraction = number.partition(".")
    # JSON has one kind of number, and some programs write 18 as 18.0.
    return int(whole) if point and not fraction.strip("0") else float(number)


def _constant(name: str) -> NoReturn:
    raise InputError("not-a-json-number", value=name)
