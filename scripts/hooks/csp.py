"""Gives every page its content security policy, once the whole site is written."""

from __future__ import annotations

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

from scripts.build.cache import sha256
from scripts.content.edition import is_nested_build

_CHARSET = '<meta charset="utf-8">'
_INLINE_SCRIPT = re.compile(
    r"<script(?![^>]*\b(?:src=|application/json))[^>]*>(.*?)</script>", re.S
)


@event_priority(-300)
def on_post_build(config: MkDocsConfig) -> None:
    if is_nested_build(config):
        return
    for page in Path(config.site_dir).rglob("*.html"):
        html = page.read_bytes().decode()
        if _CHARSET not in html:
            raise PluginError(f"{page} has no {_CHARSET} to put its policy after")
        # A policy governs only what follows it, so it comes first.
        tag = f'<meta http-equiv="Content-Security-Policy" content="{policy(html)}">'
        page.write_bytes(html.replace(_CHARSET, _CHARSET + tag, 1).encode())


def policy(html: str) -> str:
    hashes = sorted({f"'sha256-{sha256(s.encode())}'" for s in _INLINE_SCRIPT.findall(html)})
    # Only the page that runs Python may compile WebAssembly; some browsers ask for its worker too.
    wasm = ["'wasm-unsafe-eval'"] if ".wasm" in html else []
    return "; ".join(
        [
            "default-src 'self'",
            " ".join(["script-src 'self'", *wasm, *hashes]),
            "style-src 'self' 'unsafe-inline'",  # Material sets style attributes
            "img-src 'self' data:",  # and draws its icons from data addresses
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
        ]
    )
