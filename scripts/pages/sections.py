"""The headings of a rendered page."""

from __future__ import annotations

import re

SECTION = re.compile(
    r"<(?P<level>h[1-3])(?P<attributes>[^>]*? id=\"(?P<id>[^\"]+)\"[^>]*)>(?P<title>.*?)</h[1-3]>"
    r"(?P<body>.*?)(?=<h[1-3][^>]* id=|\Z)",
    re.DOTALL,
)
"""A heading that has an anchor, and all that follows it up to the next such heading."""


def classes(section: re.Match[str]) -> list[str]:
    """The CSS classes of a section's heading."""
    found = re.search(r'class="([^"]*)"', section["attributes"])
    return found[1].split() if found else []
