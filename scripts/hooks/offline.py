"""Makes the site installable, and usable with no network. It runs last, as it lists every file."""

from __future__ import annotations

import json
import os
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority

from scripts.build import bundle, runtime
from scripts.build.cache import digest, files_in, sha256
from scripts.build.notices import notices
from scripts.content.edition import Edition, editions, is_nested_build

_THEME_COLOUR, _BACKGROUND_COLOUR = "#27306b", "#fbf8f1"  # as in tokens.css
_MANIFEST = "manifest.webmanifest"
_SHARED = ("assets/", "404.html", "503.html", "notices.txt")
_FOR_CRAWLERS = ("sitemap.xml", "link-preview.png")  # no visitor needs them offline
_REVISION = "{revision}"
# Set by `run.py dev`: an offline copy would hide each edit, and the policy would block reloading.
_IS_DEV = bool(os.environ.get("SKYJO_DEV"))


def on_env(env: Environment, **_: object) -> None:
    env.globals.update(
        is_dev=_IS_DEV,
        theme_color=_THEME_COLOUR,
        revision_placeholder=_REVISION,
        offline_settings=_settings,
    )


def _settings(edition: Edition, root: str, starts_python: bool) -> str:
    sentences = edition.sentences("calculator", "site").items()
    words = {key: sentence for key, sentence in sentences if key.startswith("offline.")}
    settings = {"root": root.rstrip("/") + "/", "afterPython": starts_python, "words": words}
    return json.dumps(settings, ensure_ascii=False)


@event_priority(-400)
def on_post_build(config: MkDocsConfig) -> None:
    if is_nested_build(config):
        return
    site = Path(config.site_dir)
    (site / "notices.txt").write_bytes(notices().encode())
    if _IS_DEV:
        return
    for edition in editions():
        _write_manifest(site, edition)

    listed = {file: _listing(site, file) for file in files_in(site)}
    parts = _split_by_language(site)
    # A visitor in one of these languages also gets the others' pages for offline use.
    together = [it.root for it in editions() if it.language in config.extra["kept_together"]]
    files = {
        "shared": [listed[file] for file in parts.pop(None)],
        "languages": {
            root: {"files": [listed[f] for f in own], "keptWith": together * (root in together)}
            for root, own in parts.items()
        },
    }
    script = bundle.bundle().text("workers/service.ts")
    worker = f"const SITE_FILES = {json.dumps(files, separators=(',', ':'))};\n{script}\n"
    (site / "sw.js").write_bytes(worker.encode())


def _split_by_language(site: Path) -> dict[str | None, list[Path]]:
    """By the language's root, with None for what all languages share."""
    roots = sorted((edition.root for edition in editions()), reverse=True)
    parts: dict[str | None, list[Path]] = {root: [] for root in (None, *roots)}
    for file in files_in(site):
        path = file.relative_to(site).as_posix()
        if not path.endswith(_FOR_CRAWLERS):
            is_shared = path.startswith(_SHARED)
            parts[None if is_shared else next(filter(path.startswith, roots))].append(file)
    return parts


def _listing(site: Path, file: Path) -> dict[str, str | None]:
    path = file.relative_to(site).as_posix()
    url = quote(path.removesuffix("index.html"))
    if file.suffix == ".html":
        return {"url": url, "revision": _stamp(file)}
    content = file.read_bytes()
    is_named_by_content = path.startswith((bundle.FOLDER, runtime.FOLDER))
    revision = None if is_named_by_content else digest(content)
    return {"url": url, "revision": revision, "integrity": f"sha256-{sha256(content)}"}


def _stamp(page: Path) -> str:
    """Writes the page's revision into its head, and returns it."""
    content = page.read_bytes()
    revision = digest(content)
    page.write_bytes(content.replace(_REVISION.encode(), revision.encode(), 1))
    return revision


def _write_manifest(site: Path, edition: Edition) -> None:
    words, root = edition.sentences("widgets", "calculator"), "../" if edition.root else "./"
    manifest = {
        "name": edition.site_name,
        "description": words["app.description"],
        "lang": edition.language,
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "theme_color": _THEME_COLOUR,
        "background_color": _BACKGROUND_COLOUR,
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
        "shortcuts": [
            {"name": words["title"], "url": "calculator/"},
            {"name": words["count"], "url": "count/"},
        ],
    }
    (site / edition.root / _MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
