"""Finds broken links: most in the sources, before the build, and the rest in the built site."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown.extensions.toc import slugify

from scripts.content.edition import Edition
from scripts.content.sources import Source
from skyjo.games import RULEBOOKS

# The scorekeeper reads these as routes; they name no element.
_ROUTES = {"example", "new", "games", "standings", *(f"new={game}" for game in RULEBOOKS)}
_ERROR_PAGES = ("404.html", "503.html")


class _Page(HTMLParser):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self.ids: set[str] = set()
        self.links: list[str] = []
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.ids.update(value for name, value in attrs if name == "id" and value)
        self.links += [value for name, value in attrs if name in ("href", "src") and value]


def broken_references(edition: Edition) -> Iterator[str]:
    pages = {page.path: page for page in edition.pages}
    for page in edition.pages:
        where = f"in docs/{edition.language}/{page.path}"
        for rule in re.findall(r'\brule\("([^"]*)"\)', page.markdown):
            if rule not in edition.rules:
                yield f'Correct rule("{rule}") {where}: no rule has that id.'
        for link, anchor in re.findall(r"\]\(([^):#]+\.md)#?([\w-]*)", page.markdown):
            target = pages.get(posixpath.normpath(posixpath.join(page.path, "..", link)))
            if not target:
                yield f"Correct the link to {link} {where}: there is no such page."
            elif anchor and not _may_have(target, anchor):
                yield f"Correct the link to {link}#{anchor} {where}: there is no such anchor."


def _may_have(page: Source, anchor: str) -> bool:
    """The Print page's macros write anchors of their own, which only the built site shows."""
    titles = re.findall(r"^ *#+ (.*)", page.markdown, re.MULTILINE)
    written = re.findall(r'(?:\{[^}]*#|id=")([\w-]+)', page.markdown)
    return page.path == "print.md" or anchor in {*written, *(slugify(it, "-") for it in titles)}


def broken_links(site: Path, base_path: str) -> Iterator[str]:
    """Links must be relative. Only error pages, served at any address, may start at `base_path`."""
    site = site.resolve()
    pages = {file: _Page(file) for file in sorted(site.rglob("*.html"))}
    for file, page in pages.items():
        for link in dict.fromkeys(page.links):
            parts = urlsplit(link)
            if parts.scheme or parts.netloc:
                continue
            path, fragment = unquote(parts.path), unquote(parts.fragment)
            if file.name in _ERROR_PAGES and path.startswith(base_path):
                path = path.removeprefix(base_path) or "."
            target = (file.parent / path).resolve() if path else file
            if target.is_dir():
                target /= "index.html"
            if path.startswith("/") or site not in target.parents or not target.is_file():
                yield f"Correct the link to {link} in {file.relative_to(site)}: no such file."
            elif fragment and target in pages and not _leads_to(fragment, target, pages[target]):
                yield f"Correct the link to {link} in {file.relative_to(site)}: no such anchor."


def _leads_to(fragment: str, file: Path, page: _Page) -> bool:
    if file.parent.name == "count" and fragment.startswith("grid="):
        return True
    is_route = file.parent.name == "calculator" and fragment in _ROUTES
    return is_route or fragment in page.ids
