"""A language's catalogue: a folder of JSON files, one a subject, that map keys to sentences."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ..problems import InputError
from .plurals import plural_form
from .typography import with_marks

_FOLDER = Path(__file__).parent.parent / "catalogues"
_PACKAGE_SUBJECTS = ("scoring", "sheet", "play", "terminal")


@cache
def languages() -> tuple[str, ...]:
    from importlib.resources import files  # slow to import, and the page starts without it

    folders = (files("skyjo") / _FOLDER.name).iterdir()
    return tuple(sorted(folder.name for folder in folders if folder.is_dir()))


@cache
def subject(language: str, name: str) -> dict[str, str]:
    """One file of a catalogue."""
    loader: Any = __spec__.loader  # it reads from a folder and from the page's archive alike
    if isinstance(language, str) and re.fullmatch(r"[\w-]+", language):
        try:
            return dict(json.loads(loader.get_data(str(_FOLDER / language / f"{name}.json"))))
        except OSError:
            if language in languages():
                raise
    raise InputError("choice-expected", key="language", value=language, allowed=languages())


@cache
def typeset(text: str, language: str) -> str:
    """With the language's own apostrophes, quotation marks and spaces."""
    return with_marks(text, subject(language, "scoring"))


def signed(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


@dataclass(frozen=True)
class Catalogue:
    """The sentences of one language."""

    language: str
    sentences: Mapping[str, str]

    def say(self, key: str, /, **facts: object) -> str:
        """The sentence with its facts filled in. A `count` picks a form such as `.one`, if any."""
        if isinstance(count := facts.get("count"), int):
            key = self._form(key, count)
        worded = {name: signed(v) if isinstance(v, int) else v for name, v in facts.items()}
        return typeset(self.sentences[key], self.language).format_map(worded)

    def _form(self, key: str, count: int) -> str:
        form = plural_form(subject(self.language, "scoring")["plurals"], count)
        sentence = self.sentences.get(f"{key}.{form}")
        # French gives 0 the singular too, but a sentence that spells out "one" is only for 1.
        is_spelt_out = form == "one" and count != 1 and "{count}" not in (sentence or "")
        return key if sentence is None or is_spelt_out else f"{key}.{form}"

    def join(self, items: Sequence[str]) -> str:
        """Joins as in "Emma, Lucas and Chloé"."""
        if len(items) < 2:
            return "".join(items)
        return self.say(
            "list.last", head=self.say("list.separator").join(items[:-1]), last=items[-1]
        )


@cache
def catalogue(language: str, subjects: tuple[str, ...] = _PACKAGE_SUBJECTS) -> Catalogue:
    return Catalogue(
        language, {k: v for name in subjects for k, v in subject(language, name).items()}
    )
