"""Which translations are older than their source.

A passage is a section of a page, or a sentence of a catalogue. translations.json holds, for each
passage and language, a digest of the passage in the source languages as it stood when that
language was last checked against it.
"""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from markdown.extensions.toc import slugify

from .sources import read_sources

SOURCES = ("en", "fr")
ADVICE = "Update them or leave them, then run: python3 scripts/run.py translated --all"
_BEFORE_HEADING = re.compile(r"^(?=#{2,3} )", re.MULTILINE)
_ANCHOR = re.compile(r"#+ .*\{#([\w-]+)")

Digests = dict[str, dict[str, str]]


@dataclass(frozen=True)
class Translations:
    root: Path

    @cached_property
    def languages(self) -> list[str]:
        return sorted(folder.name for folder in self._catalogues.iterdir() if folder.is_dir())

    def stale(self) -> list[str]:
        """Such as "rules/scoring.md#game-end (de, nl)"."""
        recorded, found = self._recorded(), []
        for passage, digests in self._current.items():
            if behind := dict(digests.items() - recorded.get(passage, {}).items()):
                found.append(f"{passage} ({', '.join(sorted(behind))})")
        return found

    def mark_checked(self, languages: Collection[str], passages: Collection[str] = ()) -> None:
        """With no passages, all of them. Raises KeyError for an unknown language or passage."""
        if unknown := set(languages) - set(self.languages):
            raise KeyError(*unknown)
        recorded = self._recorded()
        for passage in passages or self._current:
            checked = {it: new for it, new in self._current[passage].items() if it in languages}
            recorded.setdefault(passage, {}).update(checked)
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
        texts = {source: dict(self._passages(source)) for source in SOURCES}

        def digests(passage: str) -> Iterator[tuple[str, str]]:
            for language in self.languages:
                others = [texts[source].get(passage) for source in SOURCES if source != language]
                if any(others):
                    yield language, hashlib.sha256(json.dumps(others).encode()).hexdigest()[:6]

        return {passage: dict(digests(passage)) for own in texts.values() for passage in own}

    def _passages(self, language: str) -> Iterator[tuple[str, str]]:
        """Under names such as "rules/scoring.md#game-end" and "scoring.json#sheet.total"."""
        for page in read_sources(self.root / "docs", language):
            opening, *sections = _BEFORE_HEADING.split(page.markdown)
            yield page.path, opening.strip()
            for text in sections:
                heading = text.partition("\n")[0]
                given = _ANCHOR.match(heading)
                anchor = given[1] if given else slugify(heading.partition("{")[0], "-")
                yield f"{page.path}#{anchor}", text.strip()
        for file in sorted((self._catalogues / language).glob("*.json")):
            for key, sentence in json.loads(file.read_bytes()).items():
                yield f"{file.name}#{key}", sentence
