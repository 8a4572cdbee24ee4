"""The Markdown pages of a language, as they are written."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mkdocs.utils.meta import get_data


@dataclass(frozen=True)
class Source:
    """`path` is within the language's folder, such as "rules/scoring.md"."""

    path: str
    markdown: str
    meta: Mapping[str, object]

    @property
    def address(self) -> str:
        """Relative to the language's root, such as "rules/scoring/"."""
        folders = self.path.removesuffix(".md").split("/")
        return "".join(f"{name}/" for name in folders if name != "index")


def read_sources(docs_dir: Path, language: str) -> list[Source]:
    folder = docs_dir / language
    return [
        Source(file.relative_to(folder).as_posix(), *get_data(file.read_text(encoding="utf-8")))
        for file in sorted(folder.rglob("*.md"))
    ]
