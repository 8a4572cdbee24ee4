"""Leaves out the files that no page uses, and gives the dark colours to pages with no script."""

from __future__ import annotations

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files

from scripts.content.edition import AFTER_I18N, is_nested_build
from scripts.pages.material import is_unused
from scripts.paths import WEB

_DARK_COLOURS = re.compile(r'\[data-md-color-scheme="slate"\] (\{.*?\})', re.DOTALL)
_SOURCE_MAP = re.compile(rb"\n?(?://|/\*)# sourceMappingURL=.*", re.DOTALL)


def on_files(files: Files, config: MkDocsConfig) -> None:
    for file in list(files):
        if is_unused(file.src_uri):
            files.remove(file)


@event_priority(AFTER_I18N)
def on_post_build(config: MkDocsConfig) -> None:
    if is_nested_build(config):
        return
    site = Path(config.site_dir)
    (site / "sitemap.xml.gz").unlink()  # it holds the date of the build
    for file in site.glob("assets/*/*.min.css"):
        file.write_bytes(_SOURCE_MAP.sub(b"", file.read_bytes()))
    _write_system_scheme(site / "assets" / "styles")


def _write_system_scheme(styles: Path) -> None:
    """CSS cannot share one block between a selector and a media query, so it is copied here."""
    if not (dark := _DARK_COLOURS.search((WEB / "styles/tokens.css").read_text(encoding="utf-8"))):
        raise PluginError("tokens.css has no block of dark colours")
    body = f"body{dark[1]}:root{{color-scheme:dark}}"
    css = f"@media screen and (prefers-color-scheme:dark){{{body}}}\n"
    (styles / "system-scheme.css").write_bytes(css.encode())
