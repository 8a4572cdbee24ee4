"""From shapes to a figure on the page. Captions stay in HTML, where they can wrap."""

from __future__ import annotations

import math
from dataclasses import dataclass

from markupsafe import Markup

from scripts.markup import tag

_MARGIN = 6  # room for the ring around a card
_UNITS_PER_EM = 18
_LABEL_SIZE = 16
_SMALLEST_TEXT, _NARROWEST_PANEL = 13, 268  # in pixels, on a screen 320 wide


@dataclass(frozen=True)
class Picture:
    """`description` is what a screen reader says in its place."""

    shapes: Markup
    width: float
    height: float
    description: str

    def svg(self) -> Markup:
        width, height = self.width + 2 * _MARGIN, self.height + 2 * _MARGIN
        # A wide picture shrinks on a phone, so its labels are enlarged to stay readable.
        label_size = max(_LABEL_SIZE, math.ceil(_SMALLEST_TEXT * width / _NARROWEST_PANEL))
        return tag(
            "svg",
            self.shapes,
            viewBox=f"{-_MARGIN} {-_MARGIN} {width:g} {height:g}",
            width=f"{width / _UNITS_PER_EM:g}em",
            style=f"--label:{label_size}px",
            role="img",
            aria_label=self.description,
        )


def shifted(shapes: Markup, x: float, y: float = 0) -> Markup:
    return tag("g", shapes, transform=f"translate({x:g} {y:g})")


def captioned(picture: Picture, *sentences: str, title: str = "") -> Markup:
    heading = tag("p", title, class_="picture-title") if title else ""
    captions = (tag("p", sentence) for sentence in sentences)
    return tag("div", heading, picture.svg(), *captions, class_="picture")


def figure(*pictures: Markup, style: str = "") -> Markup:
    """A figure of style "beside" stands next to its rule where there is room."""
    return tag("figure", *pictures, class_=f"diagram {style}".strip())
