"""Writes the language's PDFs."""

from __future__ import annotations

from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import write_file

from scripts.content.edition import current_edition
from scripts.pdf.documents import PAPERS, documents


def on_post_build(config: MkDocsConfig) -> None:
    edition = current_edition(config)
    address = public_address(config.site_url, edition.root)
    for document in documents():
        for paper in PAPERS:
            file = Path(config.site_dir, edition.root, document.address(edition.language, paper))
            write_file(document.draw(edition, paper, address), str(file))


def public_address(site_url: str | None, root: str) -> str | None:
    """None for an address that only this machine can open, such as the default one."""
    host = urlsplit(site_url or "").hostname or "localhost"
    try:
        is_local = ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        is_local = host.rpartition(".")[2] == "localhost"
    return None if is_local else f"{str(site_url).rstrip('/')}/{root}"
