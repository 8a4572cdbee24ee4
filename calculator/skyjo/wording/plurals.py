"""Which plural form a whole number takes, by rules in the notation of Unicode's CLDR."""

from __future__ import annotations

import re
from functools import cache

FORMS = ("zero", "one", "two", "few", "many")
_TEST = re.compile(r"(?P<operand>[nivwftce])(?:%(?P<modulus>\d+))?(?P<sign>!?=)(?P<ranges>[\d.,]+)")


@cache
def plural_form(rules: str, count: int) -> str:
    """`rules` is such as "one: i = 1 and v = 0 @integer 1; few: v = 0 and i % 10 = 2..4"."""
    for rule in rules.split(";"):
        form, _, condition = rule.partition("@")[0].partition(":")  # samples follow the @
        options = (option.split(" and ") for option in condition.split(" or ") if option.strip())
        if any(all(_holds(test, abs(count)) for test in tests) for tests in options):
            return form.strip()
    return "other"


def _holds(test: str, count: int) -> bool:
    found = _TEST.fullmatch(test.replace(" ", ""))
    if not found:
        raise ValueError(f"not a test in CLDR's notation: {test!r}")
    # n and i are the number. The other operands describe decimals or an exponent: here, 0.
    value = count if found["operand"] in "ni" else 0
    value = value % int(found["modulus"]) if found["modulus"] else value
    bounds = (part.split("..") for part in found["ranges"].split(","))
    return any(int(ends[0]) <= value <= int(ends[-1]) for ends in bounds) == (found["sign"] == "=")
