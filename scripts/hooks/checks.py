"""Stops the build on a fault, before it starts where that can be done. Notes stale translations."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

from scripts.content.edition import editions, is_nested_build
from scripts.content.translations import ADVICE, Translations
from scripts.pages.links import broken_links, broken_references
from scripts.pages.macros import check_syntax
from scripts.pages.parity import language_gaps, unreadable_catalogues
from scripts.pages.search_language import read_questions, read_search_language
from scripts.paths import PACKAGE, ROOT


@event_priority(100)  # first, so that a fault is the first line, and the last build is kept
def on_config(config: MkDocsConfig) -> None:
    if is_nested_build(config):
        return
    _refuse(unreadable_catalogues(PACKAGE / "catalogues"))
    _refuse(language_gaps(editions(), PACKAGE / "catalogues"))
    for edition in editions():
        check_syntax(edition)
        _refuse(broken_references(edition))
        read_search_language(edition.docs_dir / edition.language)
        read_questions(edition.docs_dir / edition.language)


@event_priority(-1000)  # once every other hook has written its files
def on_post_build(config: MkDocsConfig) -> None:
    if is_nested_build(config):
        return
    _refuse(broken_links(Path(config.site_dir), urlsplit(config.site_url or "/").path))
    if stale := Translations(ROOT).stale():
        listed = "; ".join(stale[:3]) + f"; and {len(stale) - 3} more" * (len(stale) > 3)
        news = f"The site is ready to publish. These translations may be behind: {listed}."
        print(f"{news}\n{ADVICE}", file=sys.stderr)


def _refuse(faults: Iterable[str]) -> None:
    if message := "\n".join(faults):
        raise PluginError(message)
