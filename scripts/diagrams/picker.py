"""YoYo's "what can I play?". Every answer is worked out here; site/picker.ts only shows one."""

from __future__ import annotations

import json
from typing import TypedDict

from markupsafe import Markup

from scripts.markup import tag
from skyjo.games.yoyo import DECK, YoyoCard, may_follow
from skyjo.wording.catalogue import Catalogue

from .yoyo import COLOURS, named

_CARDS = [*dict.fromkeys(DECK)]
_FIRST_SHOWN = YoyoCard("blue", 11)


class _Answer(TypedDict):
    text: str
    playable: str
    """A 1 or a 0 for each card of the picker, in order."""


def picker(words: Catalogue) -> Markup:
    first = _answer(_FIRST_SHOWN, words)
    rows = (
        tag("div", *(_key(card, words) for card in _CARDS if card.colour == colour), class_=colour)
        for colour in COLOURS
    )
    return tag(
        "figure",
        tag("p", words.say("picker.hint"), class_="needs-script"),
        tag("div", *rows, role="radiogroup", aria_label=words.say("picker.top")),
        tag("p", first["text"], role="status"),
        class_="picker",
        data_answers=json.dumps([_answer(top, words) for top in _CARDS], ensure_ascii=False),
    )


def _key(card: YoyoCard, words: Catalogue) -> Markup:
    choice = tag(
        "input",
        type="radio",
        name="top-card",
        aria_label=named(card, words),
        checked="" if card == _FIRST_SHOWN else None,
        disabled="",  # until the script takes over
    )
    playable = may_follow(_FIRST_SHOWN, card)
    return tag("label", choice, card.value, class_="playable" if playable else None)


def _answer(top: YoyoCard, words: Catalogue) -> _Answer:
    choices = []
    for colour, cards in COLOURS.items():
        values = sorted({card.value for card in cards if may_follow(top, card)})
        facts = {"count": len(values), "low": values[0], "high": values[-1]}
        choices.append(words.say(f"picker.{colour}", **facts))
    text = words.say(
        "picker.answer", top=named(top, words), choices=words.say("list.separator").join(choices)
    )
    if top.colour == "yellow":
        text = f"{text} {words.say('picker.disputed')}"
    return _Answer(text=text, playable="".join(str(int(may_follow(top, c))) for c in _CARDS))
