"""Builds the JSON settings embedded in each page, which site/settings.ts reads."""

from __future__ import annotations

import json
from functools import cache

from scripts.build.bundle import bundle
from scripts.build.cache import sha256
from scripts.build.runtime import runtime
from scripts.content.edition import Edition
from skyjo import Game, load_game
from skyjo.formats.descriptions import describe, linked_rule_ids
from skyjo.formats.game_file import FORMAT, game_to_dict
from skyjo.games import DEFAULT_GAME, RULEBOOKS
from skyjo.limits import MAX_CHAT_BYTES
from skyjo.wording.catalogue import subject, typeset

# The keys, or key prefixes, of the scorekeeper's texts that widgets need too. Sending the others
# would make every rules page heavier.
_COMPONENT_TEXT_KEYS = {
    *("cards", "fallback", "key", "python", "rank", "retry", "round", "rule", "sheet", "tally"),
    *("entry.sits-out", "finisher.mark", "waiting", "working"),
}


def component_config(edition: Edition, home: str) -> dict[str, object]:
    """What components/config.ts reads. `home` is the relative URL of the language's home page."""
    language = edition.language
    linked = {rule for rulebook in RULEBOOKS.values() for rule in linked_rule_ids(rulebook)}
    shared = {
        key: sentence
        for key, sentence in _sentences(language, "calculator").items()
        if {key, key.partition(".")[0]} & _COMPONENT_TEXT_KEYS
    }
    own = {**_sentences(language, "widgets"), **_sentences(language, "stage")}
    return {
        "language": language,
        "siteName": edition.site_name,
        "home": home,
        "words": {**shared, **_game_names(language), **own},
        "games": [describe(rulebook) for rulebook in RULEBOOKS.values()],
        "rules": {
            rule.id: {"number": rule.number, "address": rule.address}
            for rule in edition.rules.values()
            if rule.id in linked or rule.page.meta.get("game") == DEFAULT_GAME
        },
    }


def page_settings(edition: Edition, address: str) -> dict[str, object]:
    """For a page that can run Python. `address` is from the language's home page."""
    # A trivial request, which the worker runs as it starts.
    first = {"game": game_to_dict(Game(["A", "B"]))}
    return {
        **component_config(edition, to_home(address)),
        "root": to_home(edition.root + address),
        "worker": bundle().addresses("workers/python.ts")[0],
        "firstRequest": json.dumps({"call": "score", "language": edition.language, "with": first}),
        "runtime": _runtime_settings(),
    }


@cache
def _runtime_settings() -> dict[str, object]:
    python = runtime()

    def download(path: str) -> dict[str, object]:
        content = python.files[path].read_bytes()
        return {"url": path, "bytes": len(content), "sha256": sha256(content)}

    return {
        "wasm": download(python.wasm),
        "stdlib": download(python.stdlib),
        "package": download(python.package),
        "onDemand": {module: download(path) for module, path in python.on_demand.items()},
        "lock": json.dumps(python.lock),
    }


def scorekeeper_settings(edition: Edition, address: str) -> dict[str, object]:
    example = (edition.docs_dir / "assets/examples/emma-lucas.json").read_bytes()
    return {
        **page_settings(edition, address),
        "words": scorekeeper_words(edition.language),
        "example": game_to_dict(load_game(example)),
        "format": FORMAT,
        "maxFileBytes": MAX_CHAT_BYTES,
    }


def scorekeeper_words(language: str) -> dict[str, str]:
    site_wide = {k: v for k, v in _sentences(language, "widgets").items() if "." not in k}
    own = {**_sentences(language, "calculator"), **_sentences(language, "import")}
    return {**own, **_game_names(language), **site_wide}


def to_home(address: str) -> str:
    return "../" * address.count("/") or "./"


@cache
def _sentences(language: str, name: str) -> dict[str, str]:
    return {key: typeset(sentence, language) for key, sentence in subject(language, name).items()}


def _game_names(language: str) -> dict[str, str]:
    return {f"game.{game}": _sentences(language, "scoring")[f"game.{game}"] for game in RULEBOOKS}
