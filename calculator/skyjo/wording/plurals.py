"""Which plural form a whole number takes, by rules in the notation of Unicode's CLDR."""

from __future__ import annotations

from functools import cache

FORMS = ("zero", "one", "two", "few", "many")


@cache
def plural_form(rules: str, count: int) -> str:
    """`rules` is such as "one: n = 1; few: n % 10 = 2..4 and n % 100 != 12..14"."""
    for rule in filter(None, rules.split(";")):
        form, _, condition = rule.partition(":")
        options = (option.split(" and ") for option in condition.split(" or "))
        if any(all(_holds(test, abs(count)) for test in tests) for tests in options):
            return form.strip()
    return "other"


def _holds(test: str, count: int) -> bool:
    left, _, ranges = test.partition("=")
    _, _, modulus = left.rstrip("! ").partition("%")
    value = count % int(modulus) if modulus else count
    bounds = (part.split("..") for part in ranges.split(","))
    return any(int(ends[0]) <= value <= int(ends[-1]) for ends in bounds) != left.endswith("!")
