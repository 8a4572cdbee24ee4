"""The Print page's parts: the paper switch, the PDFs on offer, and the rules on one sheet."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby

from markdown.extensions.toc import slugify
from markupsafe import Markup

from scripts.content.edition import Edition
from scripts.content.rule_index import Rule
from scripts.markup import tag
from scripts.pdf.documents import PAPERS, Document, documents
from scripts.pdf.previews import PREVIEW_SIZE
from scripts.pdf.summary import summarise
from skyjo.wording.catalogue import Catalogue

from .material import icon

# From this many characters, print-page.css needs a smaller type to keep the rules on one side.
_LENGTHS = {"longest": 5300, "longer": 4650, "long": 4050}


def paper_switch(words: Catalogue) -> Markup:
    """site/paper.ts ticks the reader's paper."""
    choices = (
        tag("label", tag("input", type="radio", name="paper", value=paper), tag("span", paper))
        for paper in PAPERS
    )
    return tag(
        "fieldset",
        tag("legend", words.say("paper.size"), class_="unseen"),
        tag("div", *choices, class_="choices"),
        class_="paper-switch needs-script",
    )


def previews(edition: Edition, link_to: Callable[[str], str]) -> Markup:
    say, (width, height) = edition.words.say, PREVIEW_SIZE

    def offer(document: Document) -> Markup:
        title, source = say(f"paper.{document.kind}"), link_to(document.preview_address)
        alt = say("paper.preview", title=title)
        return tag(
            "section",
            tag("img", src=source, alt=alt, width=width, height=height),
            tag("h3", title),
            tag("p", say(f"paper.{document.kind}.use", count=document.rulebook.max_players)),
            _buttons(document, edition, link_to),
            class_="panel",
        )

    offers = (offer(document) for document in documents() if document.has_preview)
    return tag("nav", *offers, class_="previews", aria_label=say("paper.downloads"))


def more_sheets(edition: Edition, link_to: Callable[[str], str]) -> Markup:
    """The PDFs that have no preview, game by game."""
    say, panels = edition.words.say, []
    others = (document for document in documents() if not document.has_preview)
    for game, offered in groupby(others, lambda document: document.rulebook.id):
        rows = (
            tag("li", tag("span", _title(it, edition.words)), _buttons(it, edition, link_to))
            for it in offered
        )
        name = say(f"game.{game}")
        heading = tag("h3", name, id=slugify(name, "-"))
        panels.append(tag("section", heading, tag("ul", *rows), class_="panel"))
    return tag("nav", *panels, class_="more-sheets", aria_label=say("paper.more"))


def _title(document: Document, words: Catalogue) -> str:
    return words.say(f"paper.{document.kind}", count=document.players)


def _buttons(document: Document, edition: Edition, link_to: Callable[[str], str]) -> Markup:
    """One for each paper. With a script, only that of the reader's paper is shown."""
    say = edition.words.say
    names = {"game": say(f"game.{document.rulebook.id}"), "title": _title(document, edition.words)}
    buttons = (
        tag(
            "a",
            icon("printer") if document.has_preview else "",
            tag("span", say("tabs.print"), class_="needs-script"),
            tag("span", paper, class_="paper-name"),
            class_="button",
            href=link_to(document.address(edition.language, paper)),
            data_paper=paper,
            aria_label=say("paper.link", paper=paper, **names),
        )
        for paper in PAPERS
    )
    return tag("div", *buttons, class_="papers")


def one_sheet(edition: Edition, game: str) -> Markup:
    summary = summarise(edition, game)
    chapters = (
        tag("section", tag("h4", title), *(_statement(rule, edition.words) for rule in rules))
        for title, rules in summary.chapters
    )
    length = sum(len(it.title + it.statement) for _, rules in summary.chapters for it in rules)
    size = next((name for name, least in _LENGTHS.items() if length > least), "")
    return tag(
        "article",
        tag("h3", summary.title),
        tag("p", summary.introduction, " ", edition.words.say("site.unofficial")),
        tag("div", *chapters, class_="chapters"),
        class_=f"panel one-sheet {size}".strip(),
    )


def _statement(rule: Rule, words: Catalogue) -> Markup:
    heading = tag("h5", f"{rule.number} {rule.title}")
    label = words.say(f"status.{rule.status}")
    status = "" if rule.status == "official" else tag("small", f"[{label}]")
    return tag("div", heading, " ", status, Markup(rule.statement_html), class_=rule.status)
