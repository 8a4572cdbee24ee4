"""The ranking, run under Node on the built index.

The questions of fixtures/questions.json are model-written and model-labelled. The ranking and the
synonyms were tuned on the samples and the "tuning" set: do not tune on the others.
"""

import json
import re
import subprocess

import pytest
from mkdocs.exceptions import PluginError

from scripts.pages.search_language import read_search_language
from scripts.paths import ROOT
from tests.support.pages import ROOTS, read_json

QUESTIONS = read_json(ROOT / "tests/fixtures/questions.json")
LEAST_SHARE = {"samples": 0.95, "tuning": 0.95, "held-out": 0.85, "second-writer": 0.85}


def rank(site, language, queries):
    """The anchors of the first three results, or the addresses of whole pages."""
    command = ["node", "--import", "tsx", "tests/support/rank.ts", site / ROOTS[language]]
    out = subprocess.check_output(command, input=json.dumps(queries).encode(), cwd=ROOT)
    return [[it.partition("#")[2] or it or "top" for it in found[:3]] for found in json.loads(out)]


@pytest.mark.parametrize("language", sorted({it["language"] for it in QUESTIONS} & set(ROOTS)))
def test_most_questions_are_answered_in_the_first_three_results(site, language):
    asked = [it for it in QUESTIONS if it["language"] == language]
    results = rank(site, language, [it["query"] for it in asked])
    for name, least in LEAST_SHARE.items():
        own = [(it, found) for it, found in zip(asked, results, strict=True) if it["set"] == name]
        missed = {it["query"]: found for it, found in own if not set(found) & set(it["answers"])}
        assert len(missed) <= (1 - least) * len(own), missed


def test_official_rules_and_plain_skyjo_come_first_and_twins_take_one_place(site):
    queries = ["negative scores double too", "draw pile empty", "yoyo draw pile empty"]
    negative, empty, in_yoyo = rank(site, "en", queries)
    assert negative[0] in ("finisher-not-positive", "faq-finisher-negative")
    assert "house-double-negative" in negative
    assert [it for it in empty if it in ("draw-pile-empty", "faq-draw-pile-empty")] == empty[:1]
    assert in_yoyo[0] == "yoyo-draw-pile-empty"


def test_the_search_finds_what_is_folded_away_or_in_the_home_pages_pictures(site):
    assert rank(site, "en", ["dark blue"])[0][0] == "deck"
    entries = {it["address"]: it["text"] for it in read_json(site / "en/search.json")["entries"]}
    assert "Everyone lays out 12 cards" in entries["#in-brief"]


def test_the_search_needs_nothing_that_ios_15_lacks(site):
    (script,) = site.glob("assets/app/search-*.js")
    stemmers = list(site.rglob("search-stemmer.js"))
    assert len(stemmers) == len(ROOTS)
    recent = r"\(\?<[=!]|\.(?:with|toSorted|toSpliced|toReversed|at|findLast|hasOwn)\(|static ?\{"
    for file in (script, *stemmers):
        assert re.findall(recent, file.read_text(encoding="utf-8")) == []


def test_a_language_needs_no_stemmer(tmp_path):
    (tmp_path / "synonyms.yml").write_text("ignored: no\nsynonyms: |\n  on, 1..3\n\n  a b, c,\n")
    language = read_search_language(tmp_path)
    assert (language.stemmer, language.ignored) == (None, ["no"])
    assert language.synonyms == [["on", "1", "2", "3"], ["a b", "c"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stemmer: elvish", "no stemmer is named elvish.*german"),
        ("synonym: a, b", "only these keys"),
        ("synonyms: [a, b]", "each with text"),
        ("weak: [", "cannot be read"),
    ],
)
def test_a_faulty_list_is_refused(tmp_path, text, message):
    (tmp_path / "synonyms.yml").write_text(text)
    with pytest.raises(PluginError, match=message):
        read_search_language(tmp_path)
