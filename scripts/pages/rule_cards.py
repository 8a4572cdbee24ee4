"""Frames each rule of a rendered page, and labels it with its status."""

from __future__ import annotations

import re
from collections.abc import Mapping

from markupsafe import Markup

from scripts.content.rule_index import Rule
from scripts.markup import tag
from skyjo.wording.catalogue import Catalogue

from .sections import SECTION


def label(status: str, words: Catalogue) -> Markup:
    return tag("p", words.say(f"status.{status}"), class_="rule-label")


def frame_rules(html: str, rules: Mapping[str, Rule], words: Catalogue) -> str:
    """`rules` are those of this page."""

    def frame(section: re.Match[str]) -> str:
        if (rule := rules.get(section["id"])) is None:
            return section[0]
        number = tag("a", rule.number, class_="rule-number", href=f"#{rule.id}")
        title = Markup(section["title"].removeprefix(rule.number))
        heading = tag(section["level"], number, tag("span", title), id=rule.id)
        body = Markup(section["body"].replace("<p>", '<p class="statement">', 1))
        return tag(
            "section",
            tag("header", heading, label(rule.status, words)),
            body,
            class_=f"rule {rule.status}",
        )

    return SECTION.sub(frame, html)
