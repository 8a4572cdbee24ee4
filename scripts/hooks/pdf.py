"""Writes the language's PDFs, their previews, and the picture for link previews."""

from __future__ import annotations

from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import write_file

from scripts.content.edition import current_edition
from scripts.pdf.documents import PAPERS, documents, draw
from scripts.pdf.previews import link_picture, preview

LINK_PICTURE = "link-preview.png"


def on_env(env: Environment, **_: object) -> None:
    env.globals.update(link_preview=LINK_PICTURE, documents=documents, papers=PAPERS)


def on_post_build(config: MkDocsConfig) -> None:
    edition = current_edition(config)
    files = {LINK_PICTURE: link_picture(edition)}
    for document in documents():
        for paper in PAPERS:
            files[document.address(edition.language, paper)] = draw(document, edition, paper)
        if document.offer:
            colours = 8 if document.players else 32  # a score sheet has no pictures
            files[document.preview_address] = preview(draw(document, edition, "A4"), colours)
    for path, content in files.items():
        write_file(content, str(Path(config.site_dir, edition.root, path)))
