"""Puts an apostrophe before a name that could pass for a formula, a number, a date or a label."""

import re
import unicodedata

from .labels import means, role_of, words_of
from .scores import MARKS, is_absence

# A spreadsheet that splits at commas or semicolons would start a new cell in mid-name.
_FORMULA_INSIDE = r"""(?<=[,;])(?= ?[=+\-@'"])"""


def escape_name(name: str) -> str:
    return name if _is_harmless(name) else "'" + re.sub(_FORMULA_INSIDE, "'", name)


def unescape_name(cell: str) -> str:
    """Only an apostrophe that an export would have added is removed: 't Hart keeps his."""
    name = re.sub(r"(^|[,;])'", r"\1", cell)
    return name if name and escape_name(name) == cell else cell


def _is_harmless(name: str) -> bool:
    letters = " ".join(word for word in words_of(name) if not word.isdecimal())
    return (
        (name[0].isalpha() or (unicodedata.category(name[0]) == "So" and name[0] not in MARKS))
        and re.search(_FORMULA_INSIDE, name) is None
        and role_of(name) is None
        and not is_absence(name)
        and not means(name, "truth")  # TRUE or FALSE
        and not (means(letters, "month") and any(map(str.isdigit, name)))
    )
