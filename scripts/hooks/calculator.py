"""Gives the pages their scripts and styles, and those that run Python their settings."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from scripts.build.bundle import bundle
from scripts.build.runtime import runtime
from scripts.content.edition import current_edition
from scripts.pages.settings import page_settings, scorekeeper_settings, scorekeeper_words
from scripts.pages.widgets import setup_form
from skyjo.games import DEFAULT_GAME, RULEBOOKS


def on_env(env: Environment, **_: object) -> None:
    env.globals["bundled"] = bundle().addresses
    env.globals["inlined"] = bundle().text


def on_page_context(context: dict[str, Any], page: Page, config: MkDocsConfig, **_: object) -> None:
    edition = current_edition(config)
    address = page.url.removeprefix(edition.root)
    if page.meta.get("template") == "calculator.html":
        context.update(
            is_scorekeeper=True,
            entry_point="scorekeeper/main.tsx",
            settings=_script_json(scorekeeper_settings(edition, address)),
            setup_form=setup_form(edition, address),
            words=scorekeeper_words(edition.language),
            scoring_rule=edition.rules[RULEBOOKS[DEFAULT_GAME].scoring_rule].address,
        )
    elif page.meta.get("has_widgets"):
        settings = _script_json(page_settings(edition, address))
        context.update(entry_point="widgets/main.tsx", settings=settings)


def on_post_build(config: MkDocsConfig) -> None:
    for address, file in {**bundle().files, **runtime().files}.items():
        target = Path(config.site_dir, address)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def _script_json(value: object) -> str:
    """Escaped, so that no sentence can close the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
