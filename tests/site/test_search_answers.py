"""The ranking, run under Node on the built index.

The questions of fixtures/questions.json are model-written and model-labelled. The search was tuned
on the "samples" and "tuning" sets: do not tune on the "held-out" or "unseen" ones.
"""

import re

import pytest
from mkdocs.exceptions import PluginError

from scripts.bench.search_answers import ask
from scripts.pages.search_language import read_questions, read_search_language
from scripts.paths import ROOT
from tests.support.pages import DOCS, EDITIONS, ROOTS, read_json

QUESTIONS = read_json(ROOT / "tests/fixtures/questions.json")
# The least shares of first results that answer, and of questions answered in the first three.
LEAST_SHARES = {
    "samples": (1, 1),
    "tuning": (0.9, 0.97),
    "held-out": (0.75, 0.85),
    "unseen": (0.75, 0.85),
}


@pytest.mark.parametrize("language", ROOTS)
def test_questions_are_answered_first_and_a_rule_is_found_by_its_number(site, language):
    asked = [it for it in QUESTIONS if it["language"] == language] + [
        {"set": "samples", "language": language, "query": rule.number, "answers": [rule.id]}
        for rule in EDITIONS[language].rules.values()
    ]
    outcomes = ask(site, asked)
    for name, (first, in_three) in LEAST_SHARES.items():
        own = [found for it, found in zip(asked, outcomes, strict=True) if it["set"] == name]
        missed = {it.query: it.found for it in own if not it.is_first}
        assert sum(it.is_first for it in own) >= first * len(own), missed
        assert sum(it.is_in_three for it in own) >= in_three * len(own), missed


def test_official_rules_and_plain_skyjo_come_first_and_folded_text_is_found(site):
    queries = ["do negative scores double too", "pile empty", "yoyo pile empty", "dark blue"]
    outcomes = ask(site, [{"language": "en", "query": it, "answers": []} for it in queries])
    negative, empty, in_yoyo, folded = (it.found for it in outcomes)
    assert negative[:2] == ["finisher-not-positive", "house-double-negative"]
    assert [it for it in empty if it in ("draw-pile-empty", "faq-draw-pile-empty")] == empty[:1]
    assert in_yoyo[0] == "yoyo-draw-pile-empty"
    assert "deck" in folded


def test_the_index_holds_the_text_of_the_home_pages_pictures(site):
    entries = {it["address"]: it["text"] for it in read_json(site / "en/search.json")["entries"]}
    assert "Everyone lays out 12 cards" in entries["#in-brief"]


@pytest.mark.parametrize("language", ROOTS)
def test_all_sample_questions_belong_to_a_passage(site, language):
    entries = read_json(site / ROOTS[language] / "search.json")["entries"]
    unused = [
        name
        for name, questions in read_questions(DOCS / language).items()
        if questions not in [it["questions"] for it in entries]
    ]
    assert unused == [], f"Rename or remove these in docs/{language}/questions.yml"


def test_a_query_on_something_else_finds_nothing(site):
    queries = ["recette pâte à crêpes", "billet de train", "vélo électrique"]
    outcomes = ask(site, [{"language": "fr", "query": it, "answers": []} for it in queries])
    assert [it.found for it in outcomes] == [[], [], []]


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
