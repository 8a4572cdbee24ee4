"""Rounds of Skyjo set up card by card."""

from collections import Counter

from skyjo import DECK
from skyjo.play import deal

PLAIN = "1 2 3 4 5 6 7 8 9 10 11 12"


def stacked(*hands, piles="0"):
    """A whole deck that starts with these grids, then the first discard and the first draws."""
    top = [int(card) for text in (*hands, piles) for card in text.replace("/", " ").split()]
    return [*top, *(Counter(DECK) - Counter(top)).elements()]


def play(position, moves):
    for move in moves.split(", "):
        position = position.after(move)
    return position


def opened(*hands, piles="0", **options):
    """Seat 0 is about to play, and everyone shows cells 0 and 1."""
    position = deal(len(hands), deck=stacked(*hands, piles=piles), starter=0, **options)
    return play(position, ", ".join(["flip 0, flip 1"] * len(hands)))


def positions(position, strategy):
    """Every position of the round, to its end."""
    yield position
    while not position.over:
        position = position.after(strategy(position.view(position.seat)))
        yield position
