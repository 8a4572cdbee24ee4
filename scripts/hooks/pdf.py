"""Writes the language's PDFs."""

from __future__ import annotations

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import write_file

from scripts.content.edition import current_edition
from scripts.pdf.documents import PAPERS, documents


def on_post_build(config: MkDocsConfig) -> None:
    edition = current_edition(config)
    for document in documents():
        for paper in PAPERS:
            file = Path(config.site_dir, edition.root, document.address(edition.language, paper))
            write_file(document.draw(edition, paper), str(file))
