"""One language of the site, as mkdocs.yml describes it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import yaml_load

from scripts.paths import ROOT
from skyjo.wording.catalogue import Catalogue, catalogue, typeset

from .rule_index import Rule, read_rules
from .sources import Source, read_sources


@dataclass(frozen=True)
class Edition:
    """`root` is relative to the site's: "" for the default language, else such as "en/"."""

    docs_dir: Path
    language: str
    name: str
    root: str
    given_name: str = ""
    site_url: str = ""
    report_to: str = ""

    @property
    def site_name(self) -> str:
        return self.typeset(self.given_name)

    @cached_property
    def words(self) -> Catalogue:
        return catalogue(self.language, ("scoring", "pages", "site"))

    def sentences(self, *subjects: str) -> dict[str, str]:
        written = catalogue(self.language, subjects).sentences
        return {key: self.typeset(sentence) for key, sentence in written.items()}

    def typeset(self, text: str) -> str:
        return typeset(text, self.language)

    @cached_property
    def pages(self) -> list[Source]:
        return read_sources(self.docs_dir, self.language)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return read_rules(self.docs_dir, self.language)

    @property
    def addresses(self) -> list[str]:
        return sorted(page.address for page in self.pages)

    @property
    def public_address(self) -> str | None:
        """That of its home page, unless only this machine can open it."""
        host = urlsplit(self.site_url).hostname or "localhost"
        try:
            is_local = ip_address(host).is_loopback or ip_address(host).is_unspecified
        except ValueError:
            is_local = host.rpartition(".")[2] == "localhost"
        return None if is_local else f"{self.site_url.rstrip('/')}/{self.root}"

    def rules_of(self, game: str) -> list[Rule]:
        """The rules on the pages whose front matter names this game."""
        return [rule for rule in self.rules.values() if rule.page.meta.get("game") == game]


@cache
def editions() -> list[Edition]:
    """The root language first. Read from the file, as the i18n plugin rewrites MkDocs' config."""
    settings = yaml_load((ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
    (languages,) = (it["i18n"]["languages"] for it in settings["plugins"] if "i18n" in it)
    return [
        Edition(
            ROOT / "docs",
            it["locale"],
            it["name"],
            "" if it.get("default") else f"{it['locale']}/",
            str(it.get("site_name") or settings["site_name"]),
            settings["site_url"],
            settings["extra"].get("report_to") or settings.get("repo_url") or "",
        )
        for it in sorted(languages, key=lambda it: not it.get("default"))
    ]


def current_edition(config: MkDocsConfig) -> Edition:
    language = config.plugins["i18n"].current_language  # type: ignore[attr-defined]
    return next(edition for edition in editions() if edition.language == language)


def is_nested_build(config: MkDocsConfig) -> bool:
    """The plugin builds every language but the first from within the first one's build."""
    return bool(config.plugins["i18n"].building)  # type: ignore[attr-defined]
