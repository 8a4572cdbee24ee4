"""Numbers as each language writes them."""

from __future__ import annotations

from skyjo.wording.catalogue import Catalogue, catalogue


def decimal(value: float, digits: int, words: Catalogue) -> str:
    point = catalogue(words.language, ("play",)).say("number.point")
    return f"{value:.{digits}f}".replace(".", point)


def percent(share: float, words: Catalogue) -> str:
    return words.say("number.percent", number=f"{100 * share:.0f}")
