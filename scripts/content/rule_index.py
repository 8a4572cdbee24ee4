"""Every numbered rule of a language, read from the Markdown sources.

A rule is a heading such as `## 4.4 Doubled score {#finisher-doubled .official}`. Its statement is
the paragraph that follows, and the list after that if the paragraph ends with a colon.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markdown import markdown
from mkdocs.exceptions import PluginError

from skyjo.wording.catalogue import typeset

from .sources import Source, read_sources

# How well a rule is sourced. "silent" means that the official rules do not cover the case.
STATUSES = ("official", "reported", "silent", "unknown", "disputed", "house", "advice")
OPEN_STATUSES = ("silent", "unknown", "disputed")  # no source settles these rules

_HEADING = re.compile(
    r"#{2,3} (?P<number>(?:\d+|[A-Z]+)\.\d+) (?P<title>[^{]+?)(?: \{(?P<marks>.*)\})?"
)


@dataclass(frozen=True)
class Rule:
    id: str
    number: str
    title: str
    status: str
    statement: str
    statement_html: str
    on_score_sheet: bool
    chapter: str
    page: Source

    @property
    def address(self) -> str:
        return f"{self.page.address}#{self.id}"


def read_rules(docs_dir: Path, language: str) -> dict[str, Rule]:
    """The rules by id, in the order of their numbers."""
    pages = read_sources(docs_dir, language)
    found = [rule for page in pages for rule in _rules_of(page, language)]
    for names in ([rule.id for rule in found], [rule.number for rule in found]):
        if repeated := sorted({name for name in names if names.count(name) > 1}):
            raise PluginError(f"Rename one of the rules named {repeated[0]} in docs/{language}.")
    return {rule.id: rule for rule in sorted(found, key=_sort_key)}


def _rules_of(page: Source, language: str) -> Iterator[Rule]:
    blocks = [*re.split(r"\n{2,}", page.markdown.strip()), "", ""]
    chapter = ""
    for block, paragraph, after in zip(blocks, blocks[1:], blocks[2:], strict=False):
        if not (heading := _HEADING.fullmatch(block.partition("\n")[0])):
            if block.startswith(("# ", "## ")):
                chapter = block.partition("{")[0].strip("# ")
            continue
        marks = (heading["marks"] or "").split()
        ids = [mark[1:] for mark in marks if mark.startswith("#")]
        statuses = [status for status in STATUSES if f".{status}" in marks]
        where = f"rule {heading['number']} in docs/{language}/{page.path}"
        if len(ids) != 1 or len(statuses) != 1:
            raise PluginError(f"Give {where} one #id and one status: .{', .'.join(STATUSES)}")
        statement = f"{paragraph}\n\n{after}" if paragraph.endswith(":") else paragraph
        if "\n" in block or re.search(r"^($|#|[?!]{3})|\{\{", statement):
            raise PluginError(f"Start {where} with a blank line, then a statement with no macro.")
        yield Rule(
            id=ids[0],
            number=heading["number"],
            title=typeset(heading["title"], language),
            status=statuses[0],
            statement=statement,
            statement_html=typeset(markdown(statement), language),
            on_score_sheet=".score-sheet" in marks,
            chapter=typeset(chapter, language),
            page=page,
        )


def _sort_key(rule: Rule) -> tuple[int, str, int]:
    chapter, _, position = rule.number.partition(".")
    return len(chapter), chapter, int(position)
