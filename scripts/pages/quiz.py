"""A question with a few answers to choose from. Styles alone show the result."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from scripts.markup import tag
from skyjo.wording.catalogue import Catalogue


def quiz(
    name: str, question: str, choices: Sequence[object], right: int, why: Markup, words: Catalogue
) -> Markup:
    """`right` counts from 1."""
    labels = (
        tag(
            "label",
            tag("input", type="radio", name=name, value="right" if number == right else "wrong"),
            tag("span", choice),
        )
        for number, choice in enumerate(choices, 1)
    )
    verdicts = (
        tag("strong", words.say(f"quiz.{it}"), class_=f"is-{it}") for it in ("right", "wrong")
    )
    return tag(
        "fieldset",
        tag("legend", question),
        tag("div", *labels, class_="choices"),
        tag("div", tag("p", *verdicts, " ", why), aria_live="polite"),
        class_="panel quiz",
    )
