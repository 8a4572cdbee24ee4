"""Gives the calculator page its scripts, its words and Python."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from scripts.build.bundle import bundle
from scripts.build.cache import sha256
from scripts.build.runtime import Runtime, runtime
from scripts.content.edition import current_edition, editions
from scripts.content.rule_index import rule_addresses
from skyjo import Game, Player
from skyjo.formats.descriptions import describe, linked_rule_ids
from skyjo.formats.game_file import FORMAT, game_to_dict, load_game
from skyjo.games import DEFAULT_GAME, RULEBOOKS
from skyjo.limits import MAX_BACKUP_BYTES
from skyjo.wording.catalogue import subject


def on_page_context(context: dict[str, Any], page: Page, config: MkDocsConfig, **_: object) -> None:
    if page.meta.get("template") != "calculator.html":
        return
    edition = current_edition(config)
    language, docs = edition.language, edition.docs_dir
    root = "../" * page.url.count("/")
    game_names = {
        f"game.{game}": subject(language, "scoring")[f"game.{game}"] for game in RULEBOOKS
    }
    words = {**subject(language, "calculator"), **game_names}
    linked = {rule for book in RULEBOOKS.values() for rule in linked_rule_ids(book)}
    rules = {rule: at for rule, at in rule_addresses(docs, language).items() if rule in linked}
    scripts = bundle()
    script, *chunks = scripts.addresses("scorekeeper/main.tsx")
    settings = {
        "language": language,
        "languages": [
            {"code": other.language, "name": other.name, "href": f"{root}{other.root}calculator/"}
            for other in editions(config)
        ],
        "root": root,
        "home": "../",
        "firstRequest": _first_request(language),
        "words": words,
        "games": [describe(book) for book in RULEBOOKS.values()],
        "rules": rules,
        "example": game_to_dict(load_game((docs / "assets/examples/emma-lucas.json").read_bytes())),
        "format": FORMAT,
        "maxFileBytes": MAX_BACKUP_BYTES,
        "worker": scripts.addresses("workers/python.ts")[0],
        "runtime": _downloads(runtime()),
    }
    context["calculator"] = {
        "language": language,
        "root": root,
        "words": words,
        "scoring_rule": rules.get(RULEBOOKS[DEFAULT_GAME].scoring_rule, ""),
        "early": scripts.text("scorekeeper/early.ts"),
        "styles": scripts.addresses("styles/index.css")[0],
        "script": script,
        "chunks": chunks,
        # Escaped, so that no sentence can close the script element that holds it.
        "settings": json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c"),
    }


def on_post_build(config: MkDocsConfig) -> None:
    for address, file in {**bundle().files, **runtime().files}.items():
        target = Path(config.site_dir, address)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def _first_request(language: str) -> str:
    game = game_to_dict(Game([Player("A"), Player("B")]))
    return json.dumps({"call": "score", "language": language, "with": {"game": game}})


def _downloads(python: Runtime) -> dict[str, object]:
    def download(address: str) -> dict[str, object]:
        content = python.files[address].read_bytes()
        return {"url": address, "bytes": len(content), "sha256": sha256(content)}

    return {
        "wasm": download(python.wasm),
        "stdlib": download(python.stdlib),
        "package": download(python.package),
        "lock": json.dumps(python.lock),
    }
