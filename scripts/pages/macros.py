"""What a Markdown page may call between double braces."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, StrictUndefined, TemplateError
from markupsafe import Markup
from mkdocs.exceptions import PluginError
from mkdocs.utils import get_relative_url

from scripts.content.edition import Edition
from scripts.content.rule_index import OPEN_STATUSES, STATUSES
from scripts.content.sources import Source
from scripts.diagrams import DIAGRAMS
from scripts.diagrams.picker import picker
from scripts.markup import tag
from scripts.strategy_figures import FILE as SIMULATION_RESULTS
from skyjo import Rules
from skyjo.formats.game_file import game_to_dict
from skyjo.play.deck import CARDS
from skyjo.play.odds import AVERAGE_CARD

from .bounds import Bounds
from .examples import Example
from .home import six_pictures
from .lesson import Lesson
from .material import icon
from .number_formats import decimal
from .print_page import more_sheets, one_sheet, paper_switch, previews
from .rule_cards import label
from .strategy import StrategyFigures
from .widgets import widget

# Markdown's `{#anchor}` would open a comment in Jinja's usual syntax.
_JINJA = Environment(undefined=StrictUndefined, comment_start_string="{##")
_SECTION = re.compile(r"^## (.+) \{#([\w-]+)", re.MULTILINE)


@dataclass(frozen=True)
class Macros:
    """Each public method is a macro."""

    edition: Edition
    """The site in the page's language."""
    page: Source

    def rule(self, rule_id: str) -> str:
        """A link that gives a rule's number and title."""
        if (rule := self.edition.rules.get(rule_id)) is None:
            raise TemplateError(f"no rule has the id {rule_id}")
        path = posixpath.relpath(f"/{rule.page.path}", posixpath.dirname(f"/{self.page.path}"))
        return f"[{rule.number}\u00a0{rule.title}]({path}#{rule.id}){{.rule-link}}"

    def diagram(self, name: str) -> Markup:
        if name not in DIAGRAMS:
            raise TemplateError(f"no diagram is named {name}")
        return DIAGRAMS[name](self.edition.words)

    def example(self, name: str) -> Example:
        """A game file of docs/assets/examples, scored."""
        file = self.edition.docs_dir / "assets" / "examples" / f"{name}.json"
        return Example.read(file, self.edition.words, self._relative_url("count/"))

    def deck_points(self) -> int:
        """What all the cards add up to."""
        return sum(CARDS)

    def average_card(self) -> str:
        return decimal(AVERAGE_CARD, 2, self.edition.words)

    def strategy(self) -> StrategyFigures:
        """What the simulations measured."""
        return StrategyFigures.read(SIMULATION_RESULTS, self.edition.words)

    def typical_rounds(self, players: int = 4) -> int:
        """The median length of a simulated game."""
        return self.strategy().rounds(players)

    def widget(self, name: str, example: str | None = None, **props: object) -> Markup:
        """An interactive part of the page. `example` names a game file to give it."""
        if example:
            props["example"] = game_to_dict(self.example(example).game)
        return widget(self.edition, self.page.address, name, props)

    def lesson(self) -> Lesson:
        file = self.edition.docs_dir / "assets" / "examples" / "lesson.json"
        return Lesson(file, self.edition, self.page.address)

    def bounds(self, game: str, **rules: Any) -> Bounds:
        """The fewest and the most points that the cards of one box can make."""
        return Bounds.of(game, Rules(**rules))

    def calculator(self, fragment: str, text: str) -> Markup:
        """A button to the scorekeeper. It is HTML, as MkDocs would call its anchor broken."""
        address = f"{self._relative_url('calculator/')}#{fragment}"
        return tag("a", text, class_="button primary", href=address)

    def built_file(self, path: str, text: str) -> Markup:
        """A link to a file that our build writes and MkDocs does not know, from the site's root."""
        return tag("a", text, href=get_relative_url(path, self.edition.root + self.page.address))

    def report_link(self) -> str:
        """Where mkdocs.yml says that errors go, or "" if it does not say."""
        address = self.edition.report_to
        return address and tag("a", address, href="mailto:" * (":" not in address) + address)

    def contents(self) -> Markup:
        """Links to the page's sections."""
        sections = _SECTION.findall(self.page.markdown)
        links = (tag("a", title, href=f"#{anchor}") for title, anchor in sections)
        return tag("nav", *links, class_="chips", aria_label=self.edition.words.say("page.jump"))

    def labels(self) -> Markup:
        """What each status means."""
        words = self.edition.words
        entries = (
            tag(
                "div",
                label(status, words),
                tag("p", words.say(f"status.{status}.means")),
                class_=f"panel rule {status}",
            )
            for status in STATUSES
        )
        return tag("div", *entries, class_="labels")

    def open_points(self) -> str:
        """The rules that no source settles, game by game."""
        links: dict[object, list[str]] = {}
        for rule in self.edition.rules.values():
            if rule.status in OPEN_STATUSES:
                links.setdefault(rule.page.meta["game"], []).append(f":   {self.rule(rule.id)}")
        return "\n\n".join(
            "\n".join([self.edition.words.say(f"game.{game}"), *points])
            for game, points in links.items()
        )

    def icon(self, name: str) -> Markup:
        return icon(name)

    def picker(self) -> Markup:
        """YoYo's "what can I play?" tool."""
        return picker(self.edition.words)

    def six_pictures(self) -> Markup:
        return six_pictures(self.edition, self._relative_url)

    def paper_switch(self) -> Markup:
        """The choice between A4 and Letter."""
        return paper_switch(self.edition)

    def previews(self) -> Markup:
        """The three main PDFs, each with its picture."""
        return previews(self.edition)

    def more_sheets(self) -> Markup:
        """Links to the other PDFs."""
        return more_sheets(self.edition)

    def one_sheet(self, game: str) -> Markup:
        """A game's rules on one side of paper."""
        return one_sheet(self.edition, game)

    def _relative_url(self, address: str) -> str:
        return get_relative_url(address, self.page.address)


def check_syntax(edition: Edition) -> None:
    for page in edition.pages:
        with _blamed_on(edition, page):
            _JINJA.parse(page.markdown)


def expand(edition: Edition, page: Source) -> str:
    macros = Macros(edition, page)
    names = {name: getattr(macros, name) for name in vars(Macros) if not name.startswith("_")}
    with _blamed_on(edition, page):
        return _JINJA.from_string(page.markdown).render(names)


@contextmanager
def _blamed_on(edition: Edition, page: Source) -> Iterator[None]:
    try:
        yield
    except (TemplateError, TypeError) as error:
        where = f"docs/{edition.language}/{page.path}"
        raise PluginError(f"Correct a macro in {where}: {error}") from error
