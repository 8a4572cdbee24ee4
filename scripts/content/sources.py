"""The Markdown pages of a language, as they are written."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mkdocs.exceptions import PluginError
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
    folder, pages = docs_dir / language, []
    for file in sorted(folder.rglob("*.md")):
        markdown, meta = get_data(file.read_text(encoding="utf-8-sig"))
        if markdown.startswith("---"):  # MkDocs takes front matter that it cannot read for text
            raise PluginError(f'Correct the top of {file}: a value with a colon needs "quotes".')
        pages.append(Source(file.relative_to(folder).as_posix(), markdown, meta))
    return pages
