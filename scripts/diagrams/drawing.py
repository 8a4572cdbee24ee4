"""A picture as plain shapes, so that a page and a PDF can both draw it. y runs downwards."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from scripts.markup import tag

from .figures import Picture
from .shapes import Face, card, corner_of, label

Point = tuple[float, float]
_ARROW_HEAD, _ARROW_SPREAD = 10, 0.55  # the head's length, and its half-angle in radians


@dataclass(frozen=True)
class Card:
    x: float
    y: float
    face: Face
    ringed: bool = False


@dataclass(frozen=True)
class Label:
    """Centred on x, unless its style has "start". y is its baseline."""

    x: float
    y: float
    text: str
    style: Literal[
        "", "strong", "large", "start", "start strong", "start large", "large on-bar"
    ] = ""


@dataclass(frozen=True)
class Stroke:
    points: Sequence[Point]
    dashed: bool = False


@dataclass(frozen=True)
class Bar:
    """In the colour that the scorekeeper gives this seat."""

    x: float
    y: float
    width: float
    height: float
    seat: int
    faint: bool = False


Shape = Card | Label | Stroke | Bar


@dataclass(frozen=True)
class Drawing:
    """`description` is what a screen reader says in its place."""

    shapes: Sequence[Shape]
    width: float
    height: float
    description: str

    def picture(self) -> Picture:
        svg = Markup().join(map(_svg, self.shapes))
        return Picture(svg, self.width, self.height, self.description)


def grid(faces: Sequence[Face], top: float = 0, ringed: Collection[int] = ()) -> list[Card]:
    return [Card(*corner_of(cell, top), face, cell in ringed) for cell, face in enumerate(faces)]


def arrow(*points: Point) -> list[Stroke]:
    """Through these points, with its head on the last."""
    (from_x, from_y), (x, y) = points[-2:]
    angle = math.atan2(y - from_y, x - from_x)
    left, right = (
        (x - _ARROW_HEAD * math.cos(angle + side), y - _ARROW_HEAD * math.sin(angle + side))
        for side in (-_ARROW_SPREAD, _ARROW_SPREAD)
    )
    return [Stroke(points), Stroke([left, (x, y), right])]


def flag(x: float, y: float, scale: float = 1) -> Stroke:
    """The finisher's mark, as in the scorekeeper."""
    corners = ((0, 17), (0, 0), (12, 0), (9, 4.5), (12, 9), (0, 9))
    return Stroke([(x + across * scale, y + down * scale) for across, down in corners])


def crown(x: float, y: float) -> Stroke:
    """Centred on x, and standing on y."""
    corners = ((-13, 0), (-16, -15), (-7, -9), (0, -19), (7, -9), (16, -15), (13, 0), (-13, 0))
    return Stroke([(x + across, y + down) for across, down in corners])


def _svg(shape: Shape) -> Markup:
    match shape:
        case Card(x, y, face, ringed):
            return card(x, y, face, "ringed" if ringed else "")
        case Label(x, y, text, style):
            return label(x, y, text, style)
        case Stroke(points, dashed):
            written = " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)
            return tag("polyline", points=written, class_="stroke dashed" if dashed else "stroke")
        case Bar(x, y, width, height, seat, faint):
            box = {"x": x, "y": y, "width": width, "height": height, "rx": 5}
            return tag("rect", class_="bar faint" if faint else "bar", data_colour=seat, **box)
