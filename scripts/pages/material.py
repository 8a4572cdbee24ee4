"""What the build knows of the files inside Material for MkDocs."""

from __future__ import annotations

from importlib.resources import files

from markupsafe import Markup

# The site has its own icon, scripts and styles.
_UNUSED = ("assets/images/favicon.png", "assets/javascripts/", "assets/stylesheets/")


def is_unused(path: str) -> bool:
    return path.startswith(_UNUSED)


def icon(name: str) -> Markup:
    """One of the Material Design icons, as a decoration."""
    svg = (files("material") / "templates/.icons/material" / f"{name}.svg").read_text("utf-8")
    return Markup(svg.strip().replace("<svg ", '<svg class="icon" aria-hidden="true" ', 1))
