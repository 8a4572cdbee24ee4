"""The Print page's parts: the paper switch, the PDFs on offer, and what the browser prints."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from pathlib import PurePosixPath

from markdown.extensions.toc import slugify
from markupsafe import Markup

from scripts.content.edition import Edition
from scripts.content.rule_index import Rule
from scripts.markup import tag
from scripts.pdf.documents import PAPERS, Document, documents, draw
from scripts.pdf.previews import PREVIEW_SIZE, count_sides
from scripts.pdf.rule_sheet import printed_chapters


def paper_switch(edition: Edition) -> Markup:
    """site/paper.ts ticks the reader's paper."""
    legend = tag("legend", edition.words.say("paper.size"), class_="unseen")
    return tag("fieldset", legend, _switch("paper", PAPERS), class_="paper-switch needs-script")


def previews(edition: Edition) -> Markup:
    """The styles show the score sheet for the number of players that is ticked."""
    say, panels = edition.words.say, []
    for kind, group in groupby((it for it in documents() if it.offer), lambda it: it.kind):
        offered = [*group]
        parts = [tag("h3", say(f"paper.{kind}"))]
        if len(offered) > 1:
            sizes = _switch("players", [it.players for it in offered], offered[0].players)
            parts.append(tag("fieldset", tag("legend", say("paper.players")), sizes))
        else:
            parts.append(tag("p", say(f"paper.{kind}.use")))
        for document in offered:
            links = _previews(document, edition), _buttons(document, edition)
            parts.append(tag("div", *links, class_="offer", data_players=document.players or None))
        panels.append(tag("section", *parts, class_="panel"))
    return tag("nav", *panels, class_="previews", aria_label=say("paper.downloads"))


def more_sheets(edition: Edition) -> Markup:
    """The PDFs that have no preview, game by game."""
    say, panels = edition.words.say, []
    for game, offered in groupby((it for it in documents() if not it.offer), lambda it: it.game):
        rows = (
            tag("li", tag("span", _title(it, edition)), _buttons(it, edition)) for it in offered
        )
        name = say(f"game.{game}")
        heading = tag("h3", name, id=slugify(name, "-"))
        panels.append(tag("section", heading, tag("ul", *rows), class_="panel"))
    return tag("nav", *panels, class_="more-sheets", aria_label=say("paper.more"))


def one_sheet(edition: Edition, game: str) -> Markup:
    """The rules, which only the printer sees."""

    def statement(rule: Rule, label: str) -> Markup:
        heading = tag("h5", f"{rule.number} {rule.title}")
        return tag("div", heading, " ", tag("small", label), Markup(rule.statement_html))

    say = edition.words.say
    chapters = (
        tag("section", tag("h4", title), *(statement(*it) for it in rules))
        for title, rules in printed_chapters(edition, game)
    )
    return tag(
        "article",
        tag("h3", say("paper.rules.title", game=say(f"game.{game}"))),
        tag("p", say(f"paper.introduction.{game}"), " ", say("site.unofficial")),
        tag("div", *chapters, class_="chapters"),
        class_="one-sheet",
    )


def _switch(name: str, values: Iterable[object], ticked: object = None) -> Markup:
    def choice(value: object) -> Markup:
        checked = "" if value == ticked else None
        radio = tag("input", type="radio", name=name, value=value, checked=checked)
        return tag("label", radio, tag("span", value))

    return tag("div", *map(choice, values), class_="choices")


def _title(document: Document, edition: Edition) -> str:
    key = "paper.two-games.for" if document.kind == "two-games" else f"paper.{document.kind}"
    return edition.words.say(key, count=document.players)


def _file(document: Document, edition: Edition, paper: str) -> str:
    return PurePosixPath(document.address(edition.language, paper)).name


def _previews(document: Document, edition: Edition) -> Markup:
    source, (width, height) = PurePosixPath(document.preview_address).name, PREVIEW_SIZE
    alt = edition.words.say("paper.preview", title=_title(document, edition))
    image = tag("img", src=source, alt=alt, width=width, height=height, loading="lazy")
    return Markup().join(
        tag("a", image, href=_file(document, edition, paper), class_="preview", data_paper=paper)
        for paper in PAPERS
    )


def _buttons(document: Document, edition: Edition) -> Markup:
    """One for each paper. With a script, only that of the reader's paper is shown."""
    say = edition.words.say

    def button(paper: str) -> Markup:
        gives = say("paper.button", count=count_sides(draw(document, edition, paper)))
        about = f"{_title(document, edition)}, {say(f'game.{document.game}')}, {paper}"
        return tag(
            "a",
            gives,
            tag("span", f"({paper})", class_="paper-name"),
            class_="button",
            href=_file(document, edition, paper),
            data_paper=paper,
            aria_label=f"{gives} ({about})",
        )

    return tag("div", *map(button, PAPERS), class_="papers")
