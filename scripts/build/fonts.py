"""Source Sans: whole for the PDFs, and cut down to Latin letters for the pages."""

from __future__ import annotations

from importlib.resources import files
from io import BytesIO
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from scripts.paths import ROOT

from .cache import cached

REGULAR, BOLD = "SourceSansPro-Regular", "SourceSansPro-Bold"
_ADDRESSES = {
    REGULAR: "assets/fonts/source-sans-regular.woff2",
    BOLD: "assets/fonts/source-sans-bold.woff2",
}
WEIGHTS = {_ADDRESSES[REGULAR]: "400 500", _ADDRESSES[BOLD]: "600 900"}
"""The CSS font weights that each file serves, by its address from the site's root."""

# Europe's Latin alphabets, punctuation, the euro, arrows and the minus sign.
# The browser draws any other character, such as one in a player's name, in a system font.
_CHARACTERS = "20-7e,a0-17f,218-21b,2010-2026,202f,2039,203a,20ac,2190-2193,2212"
_FEATURES = ["kern", "pnum", "tnum"]


def font_file(name: str) -> BytesIO:
    return BytesIO((files("font_source_sans_pro") / "files" / f"{name}.ttf").read_bytes())


def web_fonts() -> dict[str, Path]:
    """The WOFF2 files, by their addresses from the site's root."""
    folder = cached("fonts", [Path(__file__), ROOT / "requirements/build.txt"], _write_subsets)
    return {address: folder / name for name, address in _ADDRESSES.items()}


def _write_subsets(folder: Path) -> None:
    for name in _ADDRESSES:
        font = TTFont(font_file(name), recalcTimestamp=False)
        subsetter = subset.Subsetter(subset.Options(layout_features=_FEATURES, hinting=False))
        subsetter.populate(unicodes=subset.parse_unicodes(_CHARACTERS))
        subsetter.subset(font)
        font.flavor = "woff2"
        font.save(folder / name)
