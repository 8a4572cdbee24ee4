"""Makes the site installable, and usable with no network. It runs last, as it lists every file."""

from __future__ import annotations

import html
import json
import re
from pathlib import Path
from urllib.parse import quote, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority

from scripts.build import bundle, runtime
from scripts.build.cache import digest, files_in, sha256
from scripts.build.notices import notices
from scripts.content.edition import editions, is_nested_build
from skyjo.wording.catalogue import subject

_BRAND, _PAPER = "#27306b", "#fbf8f1"  # as in tokens.css
_MANIFEST = "manifest.webmanifest"
_is_live_preview = False


def on_startup(command: str, **_: object) -> None:
    global _is_live_preview
    _is_live_preview = command == "serve"  # a cached copy would hide each edit


@event_priority(-400)
def on_post_build(config: MkDocsConfig) -> None:
    if is_nested_build(config):
        return
    site = Path(config.site_dir)
    (site / "notices.txt").write_bytes(notices().encode())
    if _is_live_preview:
        return
    homes = {edition.language: edition.root for edition in editions(config)}
    for language, home in homes.items():
        _write_manifest(site, language, home)

    scripts = bundle.bundle()
    (script,) = scripts.addresses("site/offline.ts")
    listed: list[dict[str, str | None]] = []
    for file in files_in(site):
        path = file.relative_to(site).as_posix()
        url = quote(path.removesuffix("index.html"))
        if file.suffix == ".html":
            # The 404 page is served at any depth, so it cannot use relative addresses.
            root = (
                urlsplit(config.site_url or "/").path
                if path == "404.html"
                else "../" * url.count("/")
            )
            listed.append({"url": url, "revision": _equip_page(file, root or "./", homes, script)})
        else:
            content = file.read_bytes()
            is_named_by_content = path.startswith((bundle.FOLDER, runtime.FOLDER))
            revision = None if is_named_by_content else digest(content)
            listed.append(
                {"url": url, "revision": revision, "integrity": f"sha256-{sha256(content)}"}
            )
    worker = f"const SITE_FILES = {json.dumps(listed)};\n{scripts.text('workers/service.ts')}\n"
    (site / "sw.js").write_bytes(worker.encode())


def _equip_page(page: Path, root: str, homes: dict[str, str], script: str) -> str:
    """Adds the manifest, the offline script and the page's stamp, which it returns."""
    text = page.read_bytes().decode()
    language = re.findall(r'<html[^>]* lang="([^"]+)"', text)[0]
    language = language if language in homes else next(iter(homes))
    words = {k: v for k, v in subject(language, "calculator").items() if k.startswith("offline.")}
    settings = {"root": root, "afterPython": 'id="config"' in text, "words": words}
    attribute = html.escape(json.dumps(settings, ensure_ascii=False))
    tags = (
        f'<link rel="manifest" href="{root}{homes[language]}{_MANIFEST}">'
        f'<link rel="apple-touch-icon" href="{root}assets/icons/icon-192.png">'
        f'<meta name="theme-color" content="{_BRAND}">'
        f'<script defer src="{root}{script}" data-offline="{attribute}"></script>'
    )
    stamp = digest((text + tags).encode())
    tags += f'<meta name="revision" content="{stamp}">'
    page.write_bytes(text.replace("</head>", f"{tags}</head>", 1).encode())
    return stamp


def _write_manifest(site: Path, language: str, home: str) -> None:
    words, root = subject(language, "calculator"), "../" if home else "./"
    manifest = {
        "name": words["app.name"],
        "short_name": "Skyjo",
        "description": words["app.description"],
        "lang": language,
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "theme_color": _BRAND,
        "background_color": _PAPER,
        "icons": [
            {
                "src": f"{root}assets/icons/icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
        "shortcuts": [{"name": words["title"], "url": "calculator/"}],
    }
    (site / home / _MANIFEST).write_bytes(json.dumps(manifest, ensure_ascii=False).encode())
