"""Writing HTML and SVG elements."""

from __future__ import annotations

import re

from markupsafe import Markup, escape


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """Escapes text. `class_` gives `class`, `aria_label` gives `aria-label`; None is left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_short(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    if name in ("img", "input"):
        return Markup(f"<{name}{written} />")  # Markdown needs the slash
    return Markup(f"<{name}{written}>{''.join(map(escape, children))}</{name}>")


def with_bold(text: str) -> Markup:
    """Escapes a catalogue's sentence, and turns its **stars** into bold."""
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", str(escape(text))))


def _short(value: object) -> object:
    return f"{round(value, 2):g}" if isinstance(value, float) else value
