"""Shuffling, the same for a seed in every Python."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from random import Random, SystemRandom
from typing import cast

from .. import validation
from ..cards import DECK, card_error
from ..problems import InputError

CARDS = cast("tuple[int, ...]", tuple(Counter(DECK).elements()))

_SEED_BITS = 32


def seed_or_any(seed: object) -> int:
    if seed is None:
        return SystemRandom().getrandbits(_SEED_BITS)
    if not validation.is_whole(seed):
        raise InputError("seed-not-whole", value=seed)
    return seed


def subseed(seed: int, index: int) -> int:
    """A seed of its own for each game of a run, round of a game, or shuffle of a round."""
    return (seed << _SEED_BITS) + index


def shuffled(cards: Iterable[int], seed: int) -> tuple[int, ...]:
    # Random drops a seed's sign. Only its `random` is promised never to change, not its `shuffle`.
    chance = Random(2 * abs(seed) + (seed < 0)).random
    return tuple(sorted(cards, key=lambda _: chance()))


def checked_deck(deck: object) -> tuple[int, ...]:
    """The cards of exactly one box, in any order."""
    cards = tuple(validation.sequence(deck, "deck"))
    for card in cards:
        if not validation.is_whole(card) or card not in DECK:
            raise card_error(card)
    if len(cards) != len(CARDS):
        raise InputError("deck-size", rule="deck", found=len(cards), expected=len(CARDS))
    for card, expected in DECK.items():
        if (found := cards.count(card)) != expected:
            raise InputError("deck-copies", rule="deck", card=card, found=found, expected=expected)
    return cast("tuple[int, ...]", cards)
