"""Builds the lesson's interactive steps, by playing the round scripted in examples/lesson.json.

Each step of that file has moves to `skip` (played unseen) and to `play` (tapped by the reader).
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import TypedDict

from markupsafe import Markup

from scripts.diagrams.positions import stacked
from skyjo import Game, Round
from skyjo.play import Position, Revealed, deal
from skyjo.wording.catalogue import Catalogue
from skyjo.wording.frames import Frame, Layout, Narrator, layout_of, place

from .examples import Example

COUNTING = "count"
"""The step that follows the file's last one: the cards still hidden are turned up."""


class Tap(TypedDict):
    """A pile or a card for the reader to tap, and the animation that follows."""

    place: str
    frames: list[Frame]


class Step(TypedDict):
    """The props of widgets/lesson-step.tsx. `near` is the seat drawn nearest to the reader."""

    near: int
    before: Layout
    taps: list[Tap]


class Lesson:
    def __init__(
        self, file: Path, words: Catalogue, count_page: str, widget: Callable[..., Markup]
    ) -> None:
        story = json.loads(file.read_bytes())
        self._names: list[str] = story["players"]
        self._narrator = Narrator(words.language, self._names)
        self._widget = widget
        self._steps: dict[str, Step] = {}
        known = [
            *(card for grid in story["grids"] for card in grid),
            story["discard"],
            *story["draws"],
        ]
        position = deal(len(self._names), deck=stacked(dict(enumerate(known))))
        for name, step in story["steps"].items():
            for move in _moves(step.get("skip")):
                position = position.after(move)
            self._steps[name] = Step(near=position.seat, before=layout_of(position), taps=[])
            for move in _moves(step.get("play")):
                self._steps[name]["taps"] += self._taps(position, move)
                position = position.after(move)
        self._split_off_counting(self._steps[name], position)
        later = (Round(**played) for played in story["later_rounds"])
        self.game = Example(Game(self._names, [position.to_round(), *later]), words, count_page)

    def step(self, name: str) -> Markup:
        return self._widget("lesson-step", names=self._names, **self._steps[name])

    def _taps(self, position: Position, move: str) -> Iterator[Tap]:
        frames = list(self._narrator.frames(position, position.after(move)))
        verb, _, cell = move.partition(" ")
        if verb == "draw":
            yield Tap(place="draw-pile", frames=frames)
            return
        if verb == "take":
            yield Tap(place="discard-pile", frames=[])
        elif verb == "flip" and position.view(position.seat).drawn is not None:
            yield Tap(place="discard-pile", frames=[frames.pop(0)])
        yield Tap(place=place(position.seat, int(cell)), frames=frames)

    def _split_off_counting(self, last_turn: Step, end: Position) -> None:
        """The engine turns the cards up with the last move; the lesson gives that its own step."""
        reveal = next(event for event in end.events if isinstance(event, Revealed))
        tap = last_turn["taps"][-1]
        turn = list(takewhile(lambda frame: frame["rule"] != reveal.rule, tap["frames"]))
        counting = Tap(place=place(reveal.seat, reveal.cells[0]), frames=tap["frames"][len(turn) :])
        tap["frames"] = turn
        self._steps[COUNTING] = Step(near=reveal.seat, before=turn[-1]["layout"], taps=[counting])


def _moves(written: str | None) -> list[str]:
    return written.split(", ") if written else []
