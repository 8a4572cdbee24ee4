"""Drops Material for MkDocs' unused files; adds the fonts, and a dark mode that needs no script."""

from __future__ import annotations

import re
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.utils import write_file

from scripts.build.fonts import WEIGHTS, web_fonts
from scripts.content.edition import is_nested_build
from scripts.pages.material import is_unused
from scripts.paths import WEB

_DARK_COLOURS = re.compile(r'\[data-md-color-scheme="slate"\] (\{.*?\})', re.DOTALL)


def on_files(files: Files, config: MkDocsConfig) -> None:
    for file in list(files):
        if is_unused(file.src_uri):
            files.remove(file)


def on_env(env: Environment, **_: object) -> None:
    env.globals["web_fonts"] = WEIGHTS


@event_priority(-200)  # after the i18n plugin, which builds the other languages at −100
def on_post_build(config: MkDocsConfig) -> None:
    if is_nested_build(config):
        return
    site = Path(config.site_dir)
    (site / "sitemap.xml.gz").unlink()  # it holds the date of the build
    for address, file in web_fonts().items():
        write_file(file.read_bytes(), str(site / address))
    _write_system_scheme(site / "assets" / "styles")


def _write_system_scheme(styles: Path) -> None:
    """CSS cannot share one block between a selector and a media query, so it is copied here."""
    if not (dark := _DARK_COLOURS.search((WEB / "styles/tokens.css").read_text(encoding="utf-8"))):
        raise PluginError("tokens.css has no block of dark colours")
    body = f"body{dark[1]}:root{{color-scheme:dark}}"
    css = f"@media screen and (prefers-color-scheme:dark){{{body}}}\n"
    write_file(css.encode(), str(styles / "system-scheme.css"))
