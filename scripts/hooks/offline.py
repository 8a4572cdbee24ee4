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
from skyjo.wording.catalogue import subject

_BRAND, _PAPER = "#27306b", "#fbf8f1"  # as in tokens.css
_MANIFEST = "manifest.webmanifest"
_REVISION = "{revision}"
# Set by `run.py dev`: an offline copy would hide each edit, and the policy would block reloading.
_IS_DEV = bool(os.environ.get("SKYJO_DEV"))


def on_env(env: Environment, **_: object) -> None:
    env.globals.update(
        is_dev=_IS_DEV,
        theme_color=_BRAND,
        revision_placeholder=_REVISION,
        offline_settings=_settings,
        script=lambda entry: bundle.bundle().addresses(entry)[0],
    )


def _settings(edition: Edition, root: str, starts_python: bool) -> str:
    sentences = subject(edition.language, "calculator").items()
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
    for edition in editions(config):
        _write_manifest(site, edition.language, edition.root)

    scripts = bundle.bundle()
    listed: list[dict[str, str | None]] = []
    for file in files_in(site):
        path = file.relative_to(site).as_posix()
        url = quote(path.removesuffix("index.html"))
        if file.suffix == ".html":
            listed.append({"url": url, "revision": _stamp(file)})
        else:
            content = file.read_bytes()
            is_named_by_content = path.startswith((bundle.FOLDER, runtime.FOLDER))
            revision = None if is_named_by_content else digest(content)
            listed.append(
                {"url": url, "revision": revision, "integrity": f"sha256-{sha256(content)}"}
            )
    worker = f"const SITE_FILES = {json.dumps(listed)};\n{scripts.text('workers/service.ts')}\n"
    (site / "sw.js").write_bytes(worker.encode())


def _stamp(page: Path) -> str:
    """Writes the page's revision into its head, and returns it."""
    content = page.read_bytes()
    revision = digest(content)
    page.write_bytes(content.replace(_REVISION.encode(), revision.encode(), 1))
    return revision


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
