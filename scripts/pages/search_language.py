"""What the search knows of a language: its synonyms.yml, its stemmer and its questions.yml."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml
from mkdocs.exceptions import PluginError

from scripts.paths import NODE_MODULES

SYNONYMS, QUESTIONS = FILES = ("synonyms.yml", "questions.yml")
_STEMMERS = NODE_MODULES / "@orama" / "stemmers"
_KEYS = ("stemmer", "ignored", "weak", "numbers", "synonyms")
_RANGE = re.compile(r"(-?\d+)\.\.(-?\d+)")


@dataclass(frozen=True)
class SearchLanguage:
    """`ignored` are stop words, `weak` words count for less, and `numbers` maps "two" to "2"."""

    stemmer: Path | None
    ignored: list[str]
    weak: list[str]
    numbers: dict[str, str]
    synonyms: list[list[str]]


def read_search_language(folder: Path) -> SearchLanguage:
    where = f"Correct docs/{folder.name}/{SYNONYMS}"
    texts = _read_texts(folder / SYNONYMS)
    if texts.keys() - set(_KEYS):
        raise PluginError(f"{where}: it may hold only these keys: {', '.join(_KEYS)}")
    return SearchLanguage(
        _stemmer(texts["stemmer"], where) if texts.get("stemmer") else None,
        texts.get("ignored", "").split(),
        texts.get("weak", "").split(),
        dict(_number_words(texts.get("numbers", ""))),
        [[*_phrases(line)] for line in _lines(texts.get("synonyms", ""))],
    )


def read_questions(folder: Path) -> dict[str, list[str]]:
    """By passage. One that has none is found by its own words."""
    return {name: _lines(text) for name, text in _read_texts(folder / QUESTIONS).items()}


def _read_texts(file: Path) -> dict[str, str]:
    where = f"Correct docs/{file.parent.name}/{file.name}"
    try:
        # This loader reads every value as text: the others take "no" and "on" for booleans.
        texts = yaml.load(file.read_bytes(), yaml.BaseLoader) or {}
    except (OSError, yaml.YAMLError) as error:
        raise PluginError(f"{where}: it cannot be read: {error}") from error
    if not isinstance(texts, dict) or not all(isinstance(it, str) for it in texts.values()):
        raise PluginError(f"{where}: it must hold keys, each with text")
    return texts


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _number_words(text: str) -> Iterator[tuple[str, str]]:
    """In "2 two both, 3 three", each word stands for the number before it."""
    for number, *words in filter(None, map(str.split, text.split(","))):
        yield from ((word, number) for word in words)


def _phrases(line: str) -> Iterator[str]:
    """A phrase with a range, such as "3..8 players", stands for one with each number."""
    for phrase in filter(None, map(str.strip, line.replace("\u2212", "-").split(","))):
        if ends := _RANGE.search(phrase):
            numbers = range(int(ends[1]), int(ends[2]) + 1)
            yield from (phrase.replace(ends[0], str(number)) for number in numbers)
        else:
            yield phrase


def _stemmer(name: str, where: str) -> Path:
    exports = json.loads((_STEMMERS / "package.json").read_bytes())["exports"]
    if f"./{name}" not in exports:
        names = ", ".join(key[2:] for key in exports if key[2:].isalpha())
        raise PluginError(f"{where}: no stemmer is named {name}. Leave it out, or choose: {names}")
    return _STEMMERS / str(exports[f"./{name}"]["import"])
