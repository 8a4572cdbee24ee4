"""The two parts of the print page: the PDFs on offer, and a game's rules on one sheet."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby

from markupsafe import Markup

from scripts.content.edition import Edition
from scripts.content.rule_index import Rule
from scripts.markup import tag
from scripts.pdf.documents import PAPERS, documents
from scripts.pdf.summary import summarise
from skyjo.wording.catalogue import Catalogue

# The characters from which print.css needs a smaller type to keep the rules on one side.
_LENGTHS = {"longest": 5300, "longer": 4650, "long": 4050}


def downloads(edition: Edition, link_to: Callable[[str], str]) -> Markup:
    say = edition.words.say
    boxes = []
    for game, offered in groupby(documents(), lambda document: document.book.id):
        game_name, rows = say(f"game.{game}"), []
        for document in offered:
            title = say(f"paper.{document.kind}", count=document.players)
            links = (
                tag(
                    "a",
                    paper,
                    class_="button quiet",
                    href=link_to(document.address(edition.language, paper)),
                    aria_label=say("paper.link", game=game_name, title=title, paper=paper),
                )
                for paper in PAPERS
            )
            rows.append(tag("li", tag("span", title), *links))
        boxes.append(tag("section", tag("h3", game_name), tag("ul", *rows)))
    return tag("nav", *boxes, class_="downloads", aria_label=say("paper.downloads"))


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
        class_=f"one-sheet {size}".strip(),
    )


def _statement(rule: Rule, words: Catalogue) -> Markup:
    heading = tag("h5", f"{rule.number} {rule.title}")
    status = "" if rule.status == "official" else tag("small", words.say(f"status.{rule.status}"))
    return tag("div", heading, " ", status, Markup(rule.statement_html), class_=rule.status)
