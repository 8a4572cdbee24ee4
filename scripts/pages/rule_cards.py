"""Frames each rule of a rendered page, and labels the rules and answers that need it."""

from __future__ import annotations

import re
from collections.abc import Mapping

from markupsafe import Markup

from scripts.content.rule_index import STATUSES, Rule
from scripts.markup import tag
from skyjo.wording.catalogue import Catalogue

from .sections import SECTION, classes


def label(status: str, words: Catalogue) -> Markup:
    return tag("p", words.say(f"status.{status}"), class_="rule-label")


def own_status(section: re.Match[str]) -> str | None:
    """The status that a heading is marked with."""
    return next((status for status in STATUSES if status in classes(section)), None)


def frame_rules(html: str, rules: Mapping[str, Rule], words: Catalogue) -> str:
    """`rules` are those of this page. Where most are official, only the others get a label."""
    mostly_official = 2 * sum(rule.status == "official" for rule in rules.values()) > len(rules)

    def frame(section: re.Match[str]) -> str:
        if (rule := rules.get(section["id"])) is None:
            return _labelled_answer(section, words)
        number = tag("a", rule.number, class_="rule-number", href=f"#{rule.id}")
        title = Markup(section["title"].removeprefix(rule.number))
        heading = tag(section["level"], number, tag("span", title), id=rule.id)
        body = Markup(section["body"].replace("<p>", '<p class="statement">', 1))
        badge = "" if mostly_official and rule.status == "official" else label(rule.status, words)
        return tag("section", tag("header", heading, badge), body, class_=f"rule {rule.status}")

    return SECTION.sub(frame, html)


def _labelled_answer(section: re.Match[str], words: Catalogue) -> str:
    if (status := own_status(section)) is None:
        return section[0]
    badge = tag("span", words.say(f"status.{status}"), class_=f"rule-label {status}")
    return section[0].replace("</p>", f" {badge}</p>", 1)
