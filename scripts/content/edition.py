"""One language of the site. What the pages need from the i18n plugin passes through here."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from skyjo.wording.catalogue import Catalogue, catalogue

from .rule_index import Rule, read_rules
from .sources import read_sources

# A hook of this priority runs after the plugin, which builds the other languages at −100.
AFTER_I18N = -200


@dataclass(frozen=True)
class Edition:
    """`root` is relative to the site's: "" for the default language, else such as "en/"."""

    docs_dir: Path
    language: str
    name: str
    root: str

    @property
    def words(self) -> Catalogue:
        return catalogue(self.language, ("scoring", "pages", "site"))

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return read_rules(self.docs_dir, self.language)

    @property
    def addresses(self) -> list[str]:
        return sorted(page.address for page in read_sources(self.docs_dir, self.language))

    def rules_of(self, game: str) -> list[Rule]:
        """The rules on the pages whose front matter names this game."""
        return [rule for rule in self.rules.values() if rule.page.meta.get("game") == game]


def editions(config: MkDocsConfig) -> list[Edition]:
    """The root language first."""
    return [
        Edition(Path(config.docs_dir), it.locale, it.name, "" if it.default else f"{it.locale}/")
        for it in sorted(_plugin(config).config.languages, key=lambda it: not it.default)
    ]


def current_edition(config: MkDocsConfig) -> Edition:
    language = _plugin(config).current_language
    return next(edition for edition in editions(config) if edition.language == language)


def is_nested_build(config: MkDocsConfig) -> bool:
    """The plugin builds every language but the first from within the first one's build."""
    return bool(_plugin(config).building)


def _plugin(config: MkDocsConfig) -> Any:
    return config.plugins["i18n"]
