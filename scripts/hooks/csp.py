"""The content security policy. partials/head.html places it; this fills in the scripts' hashes."""

from __future__ import annotations

import re

from jinja2 import Environment

from scripts.build.cache import sha256

_HASHES = "{script-hashes}"
# Material's own template writes an inline script, so the hashes come from the final page.
_INLINE_SCRIPT = re.compile(
    r"<script(?![^>]*\b(?:src=|application/json))[^>]*>(.*?)</script>", re.S
)


def on_env(env: Environment, **_: object) -> None:
    env.globals["csp"] = policy


def on_post_page(html: str, **_: object) -> str:
    hashes = sorted({f"'sha256-{sha256(s.encode())}'" for s in _INLINE_SCRIPT.findall(html)})
    return html.replace(_HASHES, " ".join(hashes), 1)


on_post_template = on_post_page  # the 404 page


def policy(runs_python: bool) -> str:
    # Only a page that runs Python may compile WebAssembly; some browsers ask for its worker too.
    wasm = ["'wasm-unsafe-eval'"] if runs_python else []
    return "; ".join(
        [
            "default-src 'self'",
            " ".join(["script-src 'self'", *wasm, _HASHES]),
            "style-src 'self' 'unsafe-inline'",  # the fonts, and the scorekeeper's styles
            "img-src 'self' data:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
        ]
    )
