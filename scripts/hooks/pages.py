"""Expands each page's macros, puts its rules in panels, and writes the search index."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from scripts.content.edition import Edition, current_edition, editions
from scripts.content.sources import Source
from scripts.pages import search_index, search_language
from scripts.pages.macros import expand
from scripts.pages.material import icon
from scripts.pages.rule_cards import frame_questions, frame_rules, keep_endings

# Markdown takes a figure within a fold for part of a paragraph.
_FIGURE_IN_PARAGRAPH = re.compile(r"<p>(<figure.*?</figure>)</p>", re.DOTALL)


@dataclass
class _Build:
    edition: Edition
    passages: dict[str, search_index.Entry] = field(default_factory=dict)


_build: _Build


def on_pre_build(config: MkDocsConfig) -> None:
    global _build
    _build = _Build(current_edition(config))


def on_files(files: Files, config: MkDocsConfig) -> None:
    # The index holds what these files say, so they are not served.
    for file in [it for it in files if Path(it.src_uri).name in search_language.FILES]:
        files.remove(file)


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    page.meta["has_widgets"] = any(macro in markdown for macro in ("widget(", "lesson("))
    for key in page.meta.keys() & {"title", "seo_title", "description"}:
        page.meta[key] = _build.edition.typeset(str(page.meta[key]))
    return expand(_build.edition, _source(page, markdown))


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    edition, source = _build.edition, _source(page, page.markdown or "")
    rules = {rule.id: rule for rule in edition.rules.values() if rule.page.path == source.path}
    html = edition.typeset(_FIGURE_IN_PARAGRAPH.sub(r"\1", html))
    _build.passages.update(search_index.entries(html, source, str(page.title), edition))
    if page.meta.get("layout") == "questions":
        return keep_endings(frame_questions(html, edition.words))
    return keep_endings(frame_rules(html, rules, edition.words))


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    edition = _build.edition
    env.globals.update(edition=edition, editions=editions(), say=edition.words.say, decoration=icon)


def on_post_build(config: MkDocsConfig) -> None:
    for address, content in search_index.files(_build.passages, _build.edition).items():
        write_file(content, str(Path(config.site_dir, _build.edition.root, address)))


def _source(page: Page, markdown: str) -> Source:
    return Source(page.file.src_uri.partition("/")[2], markdown, page.meta)
