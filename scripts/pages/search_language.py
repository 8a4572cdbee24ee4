"""What the search knows of a language: its synonyms.yml, and the stemmer that this names."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml
from mkdocs.exceptions import PluginError

from scripts.paths import NODE_MODULES

FILE = "synonyms.yml"
_STEMMERS = NODE_MODULES / "@orama" / "stemmers"
_SHAPE = {"stemmer": str, "ignored": str, "weak": str, "synonyms": str}


@dataclass(frozen=True)
class SearchLanguage:
    stemmer: Path | None
    ignored: list[str]
    weak: list[str]
    synonyms: list[list[str]]


def read_search_language(folder: Path) -> SearchLanguage:
    where = f"{folder.name}/{FILE}"
    try:
        # This loader reads every value as text: the others take "no" and "on" for booleans.
        data = yaml.load((folder / FILE).read_bytes(), yaml.BaseLoader) or {}
    except (OSError, yaml.YAMLError) as error:
        raise PluginError(f"{where} cannot be read: {error}") from error
    if not isinstance(data, dict) or any(type(data[key]) is not _SHAPE.get(key) for key in data):
        raise PluginError(f"{where} may hold only these keys, each with text: {', '.join(_SHAPE)}")
    lines = data.get("synonyms", "").splitlines()
    return SearchLanguage(
        _stemmer(data["stemmer"], where) if data.get("stemmer") else None,
        data.get("ignored", "").split(),
        data.get("weak", "").split(),
        [[*_phrases(line)] for line in lines if line.strip()],
    )


def _phrases(line: str) -> Iterator[str]:
    """A range such as 95..130 stands for each of its numbers."""
    for phrase in filter(None, map(str.strip, line.replace("\u2212", "-").split(","))):
        if ends := re.fullmatch(r"(-?\d+)\.\.(-?\d+)", phrase):
            yield from map(str, range(int(ends[1]), int(ends[2]) + 1))
        else:
            yield phrase


def _stemmer(name: str, where: str) -> Path:
    exports = json.loads((_STEMMERS / "package.json").read_bytes())["exports"]
    if f"./{name}" not in exports:
        names = ", ".join(key[2:] for key in exports if key[2:].isalpha())
        raise PluginError(f"{where}: no stemmer is named {name}. Leave it out, or choose: {names}")
    return _STEMMERS / str(exports[f"./{name}"]["import"])
