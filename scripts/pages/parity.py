"""Finds what one language has and another lacks."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from string import Formatter

from scripts.content.edition import Edition
from scripts.content.passages import page_passages
from scripts.content.sources import read_sources
from skyjo.formats.descriptions import linked_rule_ids
from skyjo.games import RULEBOOKS
from skyjo.wording.plurals import FORMS

_ANCHOR = re.compile(r"^#+ .*\{#([\w-]+)", re.MULTILINE)
_HEADING_LEVEL = re.compile(r"^(#+) ", re.MULTILINE)
_NOT_PROSE = re.compile(r"\{.*?\}+|\]\(.*?\)")
_NUMBER_OR_WORD = re.compile(r"−?\d+|[^\W\d]+")
_PICTURE = re.compile(r"\b(?:diagram|example|widget|step)\(\"[\w-]+\"")


def language_gaps(editions: Sequence[Edition], catalogues: Path) -> list[str]:
    """The faults of the first check that fails, since each check relies on the earlier ones."""
    return (
        [*catalogue_gaps(catalogues, [edition.language for edition in editions])]
        or [*page_gaps(editions)]
        or [*number_gaps(editions)]
        or [gap for edition in editions for gap in unanchored_rules(edition)]
    )


def page_gaps(editions: Sequence[Edition]) -> Iterator[str]:
    return _gaps({edition.language: set(_page_features(edition)) for edition in editions})


def number_gaps(editions: Sequence[Edition]) -> Iterator[str]:
    """A number that a rule gives in one language, in digits or in words, and not in another."""
    return _gaps({edition.language: set(_numbers_in_rules(edition)) for edition in editions})


def catalogue_gaps(catalogues: Path, languages: Sequence[str]) -> Iterator[str]:
    return _gaps({name: set(_catalogue_features(catalogues / name)) for name in languages})


def unanchored_rules(edition: Edition) -> Iterator[str]:
    for game, rulebook in RULEBOOKS.items():
        for rule_id in sorted(linked_rule_ids(rulebook) - edition.rules.keys()):
            yield f"{edition.language} lacks the rule #{rule_id}, to which {game} links"


def _gaps(features: Mapping[str, set[str]]) -> Iterator[str]:
    everything = set[str]().union(*features.values())
    for language, own in features.items():
        yield from (f"{language} lacks {feature}" for feature in sorted(everything - own))


def _page_features(edition: Edition) -> Iterator[str]:
    for page in read_sources(edition.docs_dir, edition.language):
        yield f"the page {page.path}"
        yield from (f"the anchor {page.path}#{name}" for name in _ANCHOR.findall(page.markdown))
        yield from (f"{call}) in {page.path}" for call in _PICTURE.findall(page.markdown))
        yield from (f"the front matter {key} in {page.path}" for key in page.meta)
        # A heading with no anchor of its own still gets one, which the other language must match.
        for place, level in enumerate(_HEADING_LEVEL.findall(page.markdown), 1):
            yield f"heading {place} ({level}) in {page.path}"
    for rule in edition.rules.values():
        yield f"the number {rule.number} for #{rule.id}"
        yield f"the status .{rule.status} for #{rule.id}"
        if rule.on_score_sheet:
            yield f"the mark .score-sheet for #{rule.id}"


def _numbers_in_rules(edition: Edition) -> Iterator[str]:
    # The words start at three: "one" is often an article, and "two" may be said as "both".
    names = {word: n for n, word in enumerate(edition.words.say("number.words").split(), 3)}
    passages = dict(page_passages(edition.docs_dir, edition.language))
    for rule in edition.rules.values():
        text = _NOT_PROSE.sub("", passages[f"{rule.page.path}#{rule.id}"].partition("\n")[2])
        for word in _NUMBER_OR_WORD.findall(text.lower()):
            if word in names or word[-1].isdigit():
                yield f"the figure {names.get(word, word)} in #{rule.id}"


def _catalogue_features(folder: Path) -> Iterator[str]:
    for file in sorted(folder.glob("*.json")):
        yield f"the catalogue {file.name}"
        for key, sentence in json.loads(file.read_bytes()).items():
            base, _, form = key.rpartition(".")
            if form in FORMS and form != "one":  # only some languages have it
                yield f"the key {base} in {file.name}"
                continue
            yield f"the key {key} in {file.name}"
            for _, name, _, _ in Formatter().parse(sentence):
                if name is not None and not (name == "count" and key.endswith(".one")):
                    yield f"the placeholder {{{name}}} of {key} in {file.name}"
