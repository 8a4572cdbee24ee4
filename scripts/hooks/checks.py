"""Fails the build when the languages drift apart, or a link leads nowhere."""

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
from scripts.pages.links import broken_links
from scripts.pages.parity import catalogue_gaps, number_gaps, page_gaps, unanchored_rules
from scripts.paths import PACKAGE, ROOT


@event_priority(100)  # before a gap trips another hook, with a poorer message
def on_pre_build(config: MkDocsConfig) -> None:
    if not is_nested_build(config):
        every = editions(config)
        _refuse(catalogue_gaps(PACKAGE / "catalogues", [edition.language for edition in every]))
        _refuse(page_gaps(every))
        _refuse(number_gaps(every))
        _refuse(gap for edition in every for gap in unanchored_rules(edition))


@event_priority(-1000)  # once every other hook has written its files
def on_post_build(config: MkDocsConfig) -> None:
    if not is_nested_build(config):
        _refuse(broken_links(Path(config.site_dir), urlsplit(config.site_url or "/").path))
        _check_translations(config)


def _check_translations(config: MkDocsConfig) -> None:
    """Names every stale passage. Only a stale rule stops the build: a reader would be misled."""
    every = editions(config)
    stale = Translations(ROOT).stale()
    rules = {f"{rule.page.path}#{rule.id}" for rule in every[0].rules.values()}
    report = [*map(str, stale), ADVICE]
    if any(it.passage in rules and not it.is_new for it in stale):
        _refuse(report)
    elif stale:
        print(*report, sep="\n", file=sys.stderr)


def _refuse(faults: Iterable[str]) -> None:
    if message := "\n".join(faults):
        raise PluginError(message)
