"""Writes the language's PDFs, their previews, and the picture for link previews."""

from __future__ import annotations

from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import write_file

from scripts.content.edition import current_edition
from scripts.pdf.documents import PAPERS, documents
from scripts.pdf.previews import link_picture, preview

LINK_PICTURE = "link-preview.png"


def on_env(env: Environment, **_: object) -> None:
    env.globals["link_preview"] = LINK_PICTURE


def on_post_build(config: MkDocsConfig) -> None:
    edition = current_edition(config)
    address = public_address(config.site_url, edition.root)
    files = {LINK_PICTURE: link_picture(edition.words)}
    for document in documents():
        for paper in PAPERS:
            files[document.address(edition.language, paper)] = document.draw(
                edition, paper, address
            )
        if document.has_preview:
            pdf = files[document.address(edition.language, "A4")]
            colours = 32 if document.kind == "aid" else 8  # only the player aid has pictures
            files[document.preview_address] = preview(pdf, colours)
    for path, content in files.items():
        write_file(content, str(Path(config.site_dir, edition.root, path)))


def public_address(site_url: str | None, root: str) -> str | None:
    """None for an address that only this machine can open, such as the default one."""
    host = urlsplit(site_url or "").hostname or "localhost"
    try:
        is_local = ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        is_local = host.rpartition(".")[2] == "localhost"
    return None if is_local else f"{str(site_url).rstrip('/')}/{root}"
