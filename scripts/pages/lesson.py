"""Builds the lesson's steps, by playing the round scripted in examples/lesson.json.

That file lists the steps under each anchor of the page, and the page gives each its sentence.
A step may `deal`, `skip` moves or `play` them, and `hold` their last frames for the next step. It
may show what was `counted`, or else rows of `cards`, a `note` or the `sheet` of some rounds.
A question has the number of its `right` choice. Other keys are those of Step in widgets/lesson.tsx.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import TemplateError
from markupsafe import Markup

from scripts.content.edition import Edition
from scripts.diagrams.positions import after, stacked
from scripts.markup import tag, with_bold
from skyjo import Game, Round
from skyjo.play import Position, deal
from skyjo.wording.catalogue import signed
from skyjo.wording.frames import Flight, Frame, Layout, Narrator, layout_of, place, shown_scores

from .examples import Example
from .widgets import drawing, widget


class Lesson:
    def __init__(self, file: Path, edition: Edition, address: str) -> None:
        story = json.loads(file.read_bytes())
        self._edition, self._address = edition, address
        self.you = edition.sentences("stage")["practice.you"]
        self._steps: list[dict[str, Any]] = [
            {**step, "anchor": anchor, "opponent": story["opponent"]}
            for anchor, steps in story["steps"].items()
            for step in steps
        ]
        known = [*story["grids"][0], *story["grids"][1], story["discard"], *story["draws"]]
        end = self._play(deal(2, deck=stacked(dict(enumerate(known)))))
        rounds = [end.to_round(), *(Round(**it) for it in story["later_rounds"])]
        self.game = Example(Game([self.you, story["opponent"]], rounds), edition.words, "")

    def steps(self, anchor: str, caller: Callable[[], str]) -> Markup:
        """Takes a line for each step, such as `Sure? | Yes | No`, and draws them for paper."""
        lines = caller().strip().splitlines()
        steps = [step for step in self._steps if step["anchor"] == anchor]
        if len(lines) != len(steps):
            raise TemplateError(f"{anchor} needs {len(steps)} lines, one for each of its steps")
        for step, line in zip(steps, lines, strict=True):
            text, *choices = line.split(" | ")
            step.update(text=self._edition.typeset(with_bold(text)), **self._shown(step))
            if choices:
                step.update(choices=choices, tap=choices[step["right"] - 1])
        return drawing(self._edition, self._address, "lesson-strip", {"steps": steps})

    def stage(self) -> Markup:
        return widget(self._edition, self._address, "lesson", {"steps": self._steps})

    def _play(self, position: Position) -> Position:
        """Gives each step its frames and its layout."""
        narrator = Narrator(self._edition.language)
        layout, frames = layout_of(position), list[Frame]()
        for step in self._steps:
            for move in filter(None, step.pop("play", "").split(", ")):
                before, position = position, position.after(move)
                frames += narrator.frames(before, position)
            if "skip" in step:
                position = after(position, step.pop("skip").split(", "))
                frames.append(_jump(layout, position))
            if "deal" in step:
                frames.append(_jump(None, position))
            shown = len(frames) - step.get("hold", 0)
            layout = frames[shown - 1]["layout"] if shown else layout
            step.update(layout=layout, frames=frames[:shown])
            frames = frames[shown:]
        return position

    def _shown(self, step: dict[str, Any]) -> dict[str, object]:
        game, scored = self.game.game, self.game.report.rounds[0]
        match step:
            case {"counted": "points"}:
                return {"scores": shown_scores(replace(scored, scores=scored.raw))}
            case {"counted": "scores"}:
                return {"scores": shown_scores(scored)}
            case {"sheet": count}:
                so_far = replace(game, rounds=game.rounds[:count])
                return {"picture": replace(self.game, game=so_far).sheet()}
            case {"note": note}:
                return {"picture": tag("b", note)}
            case {"cards": rows}:
                return {"picture": "".join(tag("div", *map(_card, row)) for row in rows)}
        return {}


def _card(card: int | str | None) -> Markup:
    return tag("span", signed(card) if isinstance(card, int) else "", class_="card", data_card=card)


def _jump(before: Layout | None, position: Position) -> Frame:
    """Many cards in one frame: those that changed since `before` turn over, or all are dealt."""
    layout = layout_of(position)
    flights = [
        Flight(source=place(seat, cell if before else "draw-pile"), target=place(seat, cell))
        for seat, grid in enumerate(layout["grids"])
        for cell, card in enumerate(grid)
        if not before or card != before["grids"][seat][cell]
    ]
    return Frame(layout=layout, flights=flights, seat=0, text="", rule="")
