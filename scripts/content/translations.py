"""Which translations are older than their source.

translations.json holds, for each passage and language, a digest of the passage in the source
languages as it stood when that language was last checked against it.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .passages import catalogue_passages, page_passages

SOURCES = ("en", "fr")
ADVICE = "Update each, then run: python3 scripts/run.py translated LANGUAGE [PASSAGE…]"

Digests = dict[str, dict[str, str]]


@dataclass(frozen=True)
class Stale:
    """`is_new`: the passage has never been marked as checked in this language."""

    language: str
    passage: str
    is_new: bool

    def __str__(self) -> str:
        cause = "is not marked as checked" if self.is_new else "has changed in its source"
        return f"{self.language}: {self.passage} {cause}"


@dataclass(frozen=True)
class Translations:
    root: Path

    @property
    def languages(self) -> list[str]:
        return sorted(folder.name for folder in self._catalogues.iterdir() if folder.is_dir())

    def stale(self) -> list[Stale]:
        recorded = self._recorded()
        return [
            Stale(language, passage, is_new=language not in recorded.get(passage, {}))
            for passage, digests in self._current.items()
            for language, digest in digests.items()
            if recorded.get(passage, {}).get(language) != digest
        ]

    def mark_checked(self, language: str, passages: Collection[str] = ()) -> None:
        """With no passages, all of them. Raises KeyError for an unknown language or passage."""
        recorded = self._recorded()
        for passage in passages or self._current:
            digest = self._current[passage][language]
            recorded.setdefault(passage, {})[language] = digest
        lines = (
            f"{json.dumps(passage)}: {json.dumps(recorded[passage], sort_keys=True)}"
            for passage in sorted(recorded.keys() & self._current.keys())
        )
        self._file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")

    @property
    def _file(self) -> Path:
        return self.root / "translations.json"

    @property
    def _catalogues(self) -> Path:
        return self.root / "calculator" / "skyjo" / "catalogues"

    def _recorded(self) -> Digests:
        return dict(json.loads(self._file.read_bytes()))

    @cached_property
    def _current(self) -> Digests:
        texts = {
            source: {
                **dict(page_passages(self.root / "docs", source)),
                **dict(catalogue_passages(self._catalogues, source)),
            }
            for source in SOURCES
        }
        languages = self.languages

        def digest(passage: str, language: str) -> str:
            others = [texts[source].get(passage) for source in SOURCES if source != language]
            return hashlib.sha256(json.dumps(others).encode()).hexdigest()[:6]

        return {name: {it: digest(name, it) for it in languages} for name in texts[SOURCES[0]]}
