"""The home page's game in six pictures."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from scripts.content.edition import Edition
from scripts.diagrams.overview import Step, overview
from scripts.markup import tag, with_bold
from skyjo.wording.catalogue import Catalogue


def six_pictures(edition: Edition, link_to: Callable[[str], str]) -> Markup:
    words = edition.words

    def figure(step: Step) -> Markup:
        rule, more = edition.rules[step.rule], words.say("aid.more")
        address = f"{link_to(rule.page.address)}#{rule.id}"
        link = tag("a", more, href=address, aria_label=f"{more} ({rule.chapter})")
        text = tag("p", with_bold(step.text), " ", link)
        title = tag("h3", step.title, class_="step")
        return tag("figure", title, _pictures(step, words), text, class_="panel overview-step")

    return tag("div", *map(figure, overview(edition)), class_="overview")


def _pictures(step: Step, words: Catalogue) -> Markup:
    svgs = [drawing.picture().svg() for drawing in step.drawings]
    if not step.captions:
        return tag("div", *svgs, class_="picture")
    choices = (
        tag("div", svg, tag("p", with_bold(caption)), class_="picture")
        for svg, caption in zip(svgs, step.captions, strict=True)
    )
    between = tag("p", words.say("aid.or"), class_="or")
    return tag("div", between.join(choices), class_="choices-of-turn")
