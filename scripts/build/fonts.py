"""Source Sans, made lighter: with all its letters for the PDFs, and Latin ones for the pages."""

from __future__ import annotations

from importlib.resources import files
from io import BytesIO
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from fontTools.ttLib.scaleUpem import scale_upem  # type: ignore[import-untyped]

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
_UNITS_PER_EM = 200
_COPYRIGHT_AND_NAME = (0, 6)  # ids in the font's table of names
_INPUTS = [Path(__file__), ROOT / "requirements/build.txt"]


def web_fonts() -> dict[str, Path]:
    """The WOFF2 files, by their addresses from the site's root."""
    folder = cached("fonts", _INPUTS, _write_for_pages)
    return {address: folder / name for name, address in _ADDRESSES.items()}


def print_fonts() -> dict[str, Path]:
    """The TrueType files, by their names."""
    folder = cached("print-fonts", _INPUTS, _write_for_print)
    return {name: folder / name for name in (REGULAR, BOLD)}


def _original(name: str) -> BytesIO:
    return BytesIO((files("font_source_sans_pro") / "files" / f"{name}.ttf").read_bytes())


def _write_for_pages(folder: Path) -> None:
    for name in (REGULAR, BOLD):
        font = TTFont(_original(name), recalcTimestamp=False)
        subsetter = subset.Subsetter(subset.Options(layout_features=_FEATURES, hinting=False))
        subsetter.populate(unicodes=subset.parse_unicodes(_CHARACTERS))
        subsetter.subset(font)
        font.flavor = "woff2"
        font.save(folder / name)


def _write_for_print(folder: Path) -> None:
    """Without screen hints and long names, which every PDF would carry, doubling its size."""
    for name in (REGULAR, BOLD):
        font = TTFont(_original(name), recalcTimestamp=False, recalcBBoxes=False)
        for table in {"cvt ", "fpgm", "prep", "BASE", "GDEF", "GPOS", "GSUB"} & set(font.keys()):
            del font[table]
        font["glyf"].removeHinting()
        # Coarser outlines take a third less room, and differ by less than a printer's dot.
        scale_upem(font, _UNITS_PER_EM)
        font["name"].names = [n for n in font["name"].names if n.nameID in _COPYRIGHT_AND_NAME]
        font.save(folder / name)
