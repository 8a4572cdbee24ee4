"""Puts each rule or question of a rendered page in a panel, with its label if it needs one."""

from __future__ import annotations

import re
from collections.abc import Mapping

from markupsafe import Markup

from scripts.content.rule_index import STATUSES, Rule
from scripts.markup import tag
from skyjo.wording.catalogue import Catalogue

from .sections import SECTION, classes

_SHORT_ENDING = re.compile(r"\b\w+(?:-t)?-\w{1,3}\b(?![^<]*>)")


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
            return section[0]
        number = tag("a", rule.number, class_="rule-number", href=f"#{rule.id}")
        title = Markup(section["title"].removeprefix(rule.number))
        heading = tag(section["level"], number, tag("span", title), id=rule.id)
        body = Markup(section["body"].replace("<p>", '<p class="statement">', 1))
        badge = "" if mostly_official and rule.status == "official" else label(rule.status, words)
        header = tag("header", heading, badge)
        return tag("section", header, body, class_=f"panel rule {rule.status}")

    return SECTION.sub(frame, html)


def frame_questions(html: str, words: Catalogue) -> str:
    """On the page of questions, each third-level heading is one."""

    def frame(section: re.Match[str]) -> str:
        text = section[0]
        if section["level"] != "h3":
            return text
        if status := own_status(section):
            badge = tag("span", words.say(f"status.{status}"), class_="rule-label")
            text = text.replace("</p>", f" {badge}</p>", 1)
        return tag("section", Markup(text), class_="panel question")

    return SECTION.sub(frame, html)


def keep_endings(html: str) -> str:
    """A browser would break "Jetez-la" at its hyphen, and the font has no unbreakable one."""
    whole = r'<span class="unbroken">\g<0></span>'
    return re.sub(r"<p\b.*?</p>", lambda it: _SHORT_ENDING.sub(whole, it[0]), html, flags=re.DOTALL)
