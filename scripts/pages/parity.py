"""Finds what every language needs and one lacks: a page, a rule, a sentence of a catalogue."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from string import Formatter

from scripts.content.edition import Edition
from skyjo.formats.descriptions import linked_rule_ids
from skyjo.games import RULEBOOKS
from skyjo.wording.plurals import FORMS

_NOT_PROSE = re.compile(r"\{.*?\}|\]\(.*?\)")
_NUMBER_OR_WORD = re.compile(r"(?<!\w)-\d+|\d+|[^\W\d]+")


def language_gaps(editions: Sequence[Edition], catalogues: Path) -> list[str]:
    """The faults of the first check that fails, since each check relies on the earlier ones."""

    def gaps(features_of: Callable[[Edition], Iterator[str]]) -> list[str]:
        features = {edition.language: set(features_of(edition)) for edition in editions}
        faults = []
        for feature in sorted(set[str]().union(*features.values())):
            having = ", ".join(it for it, own in features.items() if feature in own)
            if lacking := ", ".join(it for it, own in features.items() if feature not in own):
                faults.append(f"Add {feature} to {lacking}, or remove it from {having}.")
        return faults

    return (
        gaps(lambda edition: _sentences(catalogues / edition.language))
        or gaps(_pages)
        or gaps(_rules)
        or gaps(_figures)
        or [*_unanchored_rules(editions[0])]
    )


def unreadable_catalogues(catalogues: Path) -> Iterator[str]:
    for file in sorted(catalogues.glob("*/*.json")):
        try:
            json.loads(file.read_bytes())
        except ValueError as error:
            yield f"Correct {file}: {error}."


def _unanchored_rules(edition: Edition) -> Iterator[str]:
    for game, rulebook in RULEBOOKS.items():
        for rule_id in sorted(linked_rule_ids(rulebook) - edition.rules.keys()):
            yield f"Add a rule with the id #{rule_id}: the scorekeeper links to it for {game}."


def _pages(edition: Edition) -> Iterator[str]:
    return (f"the page {page.path}" for page in edition.pages)


def _rules(edition: Edition) -> Iterator[str]:
    for rule in edition.rules.values():
        marks = f"#{rule.id} .{rule.status}" + " .score-sheet" * rule.on_score_sheet
        yield f"rule {rule.number} {{{marks}}} of {rule.page.path}"
        yield f'"game: {rule.page.meta.get("game")}" at the top of {rule.page.path}'


def _figures(edition: Edition) -> Iterator[str]:
    """The numbers that each rule's statement gives, in digits or in words."""
    # The words start at three: "one" is often an article, and "two" may be said as "both".
    names = {word: n for n, word in enumerate(edition.words.say("number.words").split(), 3)}
    for rule in edition.rules.values():
        text = _NOT_PROSE.sub("", rule.statement).lower().replace("−", "-")
        for word in _NUMBER_OR_WORD.findall(text):
            if word in names or word[-1].isdigit():
                figure = names.get(word, word)
                yield f"the figure {figure} in rule {rule.number} of {rule.page.path}"


def _sentences(folder: Path) -> Iterator[str]:
    for file in sorted(folder.glob("*.json")):
        for key, sentence in json.loads(file.read_bytes()).items():
            yield from (f"{part} in {file.name}" for part in _parts(key, sentence))


def _parts(key: str, sentence: str) -> Iterator[str]:
    base, _, form = key.rpartition(".")
    if form in FORMS and form != "one":  # only some languages have it
        yield f"the key {base}"
        return
    yield f"the key {key}"
    for _, name, _, _ in Formatter().parse(sentence):
        if name is not None and not (name == "count" and form == "one"):
            yield f"the placeholder {{{name}}} of {key}"
