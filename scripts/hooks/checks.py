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
from scripts.pages.parity import language_gaps
from scripts.paths import PACKAGE, ROOT


@event_priority(100)  # first, or another hook would fail on the gap with a less clear message
def on_pre_build(config: MkDocsConfig) -> None:
    if not is_nested_build(config):
        _refuse(language_gaps(editions(config), PACKAGE / "catalogues"))


@event_priority(-1000)  # once every other hook has written its files
def on_post_build(config: MkDocsConfig) -> None:
    if not is_nested_build(config):
        _refuse(broken_links(Path(config.site_dir), urlsplit(config.site_url or "/").path))
        print(stale_notice(Translations(ROOT).stale()), end="", file=sys.stderr)


def stale_notice(stale: list[str]) -> str:
    listed = "; ".join(stale[:3]) + f"; and {len(stale) - 3} more" * (len(stale) > 3)
    return f"The site is built. These translations are behind: {listed}.\n{ADVICE}\n" * bool(stale)


def _refuse(faults: Iterable[str]) -> None:
    if message := "\n".join(faults):
        raise PluginError(message)
