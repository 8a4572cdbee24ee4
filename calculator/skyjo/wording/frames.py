"""Turns a move into the frames of an animation: one for each event, with its sentence."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypedDict, assert_never

from ..games.doubling import FACTOR
from ..play import (
    HIDDEN,
    Cleared,
    Event,
    Finished,
    Flipped,
    Moved,
    Position,
    Reshuffled,
    Revealed,
    Spot,
    Started,
)
from ..scoring import RoundReport
from .catalogue import Catalogue, catalogue, signed

YOU = 0


class Layout(TypedDict):
    """The cards in sight. A card is a value, "?" if it is face down, or None if there is none."""

    grids: list[list[int | str | None]]
    discard: int | None
    hand: int | str | None


class Flight(TypedDict):
    """A card's movement, between piles, "hand" or "seat:cell". To the same place, it is a flip."""

    source: str
    target: str


class Frame(TypedDict):
    layout: Layout
    flights: list[Flight]
    seat: int
    text: str
    rule: str


def layout_of(position: Position) -> Layout:
    view = position.view(position.seat)
    grids: list[list[int | str | None]] = [list(grid) for grid in view.grids]
    return Layout(grids=grids, discard=view.discards[-1], hand=view.drawn)


def place(seat: int, spot: Spot) -> str:
    return f"{seat}:{spot}" if isinstance(spot, int) else spot


def shown_scores(scored: RoundReport) -> list[str]:
    """By seat: "13", or "17 × 2 = 34"."""
    return [
        signed(score or 0) if score == points else f"{points} × {FACTOR} = {score}"
        for points, score in zip(scored.raw, scored.scores, strict=True)
    ]


class Narrator:
    """Tells the player in seat YOU about a round against the computer, whose draws stay unseen."""

    def __init__(self, language: str) -> None:
        self.words: Catalogue = catalogue(language, ("scoring", "table"))

    def say(self, key: str, seat: int, **facts: object) -> str:
        person, computer = "you" if seat == YOU else "other", self.words.say("table.computer")
        return self.words.say(f"table.{key}.{person}", player=computer, **facts)

    def frames(self, before: Position, after: Position) -> Iterator[Frame]:
        """From one position to the next."""
        layout = layout_of(before)
        events = list(after.events)
        while events:
            event = events.pop(0)
            # A card that enters the grid and the one that it replaces travel together.
            is_swap = isinstance(event, Moved) and isinstance(event.target, int)
            happened = [event, events.pop(0)] if is_swap else [event]
            flights = [flight for one in happened for flight in self._apply(one, layout)]
            seat = before.seat if isinstance(event, Reshuffled) else event.seat
            text = self._sentence(event, happened[-1], seat, layout)
            shown: Layout = {**layout, "grids": [list(grid) for grid in layout["grids"]]}
            yield Frame(layout=shown, flights=flights, seat=seat, text=text, rule=event.rule)

    def _apply(self, event: Event, layout: Layout) -> list[Flight]:
        def flight(seat: int, source: Spot, target: Spot) -> Flight:
            return Flight(source=place(seat, source), target=place(seat, target))

        match event:
            case Moved(_, seat, card, source, target):
                if source == "hand":
                    layout["hand"] = None
                if isinstance(target, int):
                    layout["grids"][seat][target] = card
                elif target == "hand":
                    layout["hand"] = card if seat == YOU else HIDDEN
                else:
                    layout["discard"] = card
                return [flight(seat, source, target)]
            case Flipped(_, seat, card, cell):
                layout["grids"][seat][cell] = card
                return [flight(seat, cell, cell)]
            case Revealed(_, seat, cards, cells):
                for cell, card in zip(cells, cards, strict=True):
                    layout["grids"][seat][cell] = card
                return [flight(seat, cell, cell) for cell in cells]
            case Cleared(_, seat, card, line):
                for cell in line.cells:
                    layout["grids"][seat][cell] = None
                layout["discard"] = card
                return [flight(seat, cell, "discard-pile") for cell in line.cells]
        return []

    def _sentence(self, event: Event, last: Event, seat: int, layout: Layout) -> str:
        match event:
            case Moved(target="hand"):
                return self.say("draw", seat, card=event.card)
            case Moved(target="discard-pile"):
                return self.say("refuse", seat, card=event.card)
            case Moved():
                assert isinstance(last, Moved)
                key = "keep" if event.source == "hand" else "take"
                return self.say(key, seat, card=event.card, replaced=last.card)
            case Flipped():
                return self.say("flip", seat, card=event.card)
            case Cleared():
                return self.say("column", seat, card=event.card)
            case Revealed():
                cards = self.words.join([signed(card) for card in event.cards])
                return self.say("reveal", seat, cards=cards)
            case Started():
                shown = sum(card for card in layout["grids"][seat] if isinstance(card, int))
                return self.say(event.rule, seat, sum=shown)
            case Finished():
                return self.say("finish", seat)
            case Reshuffled():
                return self.words.say("table.reshuffle")
            case _:
                assert_never(event)
