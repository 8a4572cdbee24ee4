"""Players' names: what makes one acceptable, and when two are the same."""

from __future__ import annotations

import unicodedata

from . import validation
from .limits import MAX_NAME_LENGTH
from .problems import InputError

# These reorder the text that follows them, which would reach the scores beside a name.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# No character decomposes into more marks than this; it bounds the cost of normalising.
_LONGEST_DECOMPOSITION = 4


def is_control(character: str) -> bool:
    """Whether a terminal or a page would obey this character, or fail on it, not draw it."""
    category = unicodedata.category(character)
    return category in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_OVERRIDES


def clean_name(typed: object) -> str:
    """The name with composed accents and single spaces, or an error that says what is wrong."""
    name = validation.text(typed, "name").strip()
    if len(name) > MAX_NAME_LENGTH * _LONGEST_DECOMPOSITION:
        raise InputError("name-too-long", value=name, limit=MAX_NAME_LENGTH)
    if any(map(is_control, name)):
        raise InputError("name-has-control", value=name)
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if len(name) > MAX_NAME_LENGTH:
        raise InputError("name-too-long", value=name, limit=MAX_NAME_LENGTH)
    if not name_key(name):
        raise InputError("name-empty")
    return name


def name_key(name: str) -> str:
    """Equal for two names that differ only by case, spaces or Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")
