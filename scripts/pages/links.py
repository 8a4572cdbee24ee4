"""Finds the broken links of a built site, those that MkDocs does not see included."""

from __future__ import annotations

from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from skyjo.games import RULEBOOKS

# The scorekeeper reads these as routes; they name no element.
_CALCULATOR_FRAGMENTS = {
    "example",
    "new",
    "games",
    "standings",
    *(f"new={game}" for game in RULEBOOKS),
}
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
                yield f"{file.relative_to(site)} links to {link}, which is no file of the site"
            elif fragment and target in pages and not _leads_to(fragment, target, pages[target]):
                yield f"{file.relative_to(site)} links to {link}, which is no anchor"


def _leads_to(fragment: str, file: Path, page: _Page) -> bool:
    if file.parent.name == "count" and fragment.startswith("grid="):
        return True
    is_route = file.parent.name == "calculator" and fragment in _CALCULATOR_FRAGMENTS
    return is_route or fragment in page.ids
