"""Stale translations are found, named and cleared."""

import shutil

import pytest

from scripts.content.translations import ADVICE, Translations
from scripts.paths import PACKAGE, ROOT
from tests.support.pages import ROOTS, edit

RULE = "rules/scoring.md#game-end"


@pytest.fixture
def checkout(tmp_path):
    for folder in (ROOT / "docs", PACKAGE / "catalogues"):
        shutil.copytree(folder, tmp_path / folder.relative_to(ROOT))
    (tmp_path / "translations.json").write_text("{}")
    Translations(tmp_path).mark_checked(ROOTS)
    return tmp_path


def stale(root):
    return Translations(root).stale()


def all_but(*languages):
    return ", ".join(sorted(ROOTS.keys() - languages))


def test_every_translation_is_checked_against_todays_source():
    assert stale(ROOT) == [], ADVICE


def test_a_change_makes_that_passage_stale_in_each_other_language_until_it_is_checked(checkout):
    edit(checkout / "docs/en/rules/scoring.md", "{#game-end", "now {#game-end")
    assert stale(checkout) == [f"{RULE} ({all_but('en')})"]
    Translations(checkout).mark_checked(["fr"], [RULE])
    assert stale(checkout) == [f"{RULE} ({all_but('en', 'fr')})"]


def test_a_french_sentence_is_a_source_too(checkout):
    edit(checkout / "calculator/skyjo/catalogues/fr/site.json", 'menu": "', 'menu": "Votre ')
    assert stale(checkout) == [f"site.json#language.menu ({all_but('fr')})"]


@pytest.mark.parametrize(("marks", "anchor"), [("{#faq-cat}", "faq-cat"), ("", "et-le-chat")])
def test_a_question_in_one_language_is_named_for_the_others(checkout, marks, anchor):
    question = f"### Et le chat ? {marks}\n\nNon.\n\n"
    faq = checkout / "docs/fr/rules/faq.md"
    faq.write_text(faq.read_text("utf-8").replace("### ", f"{question}### ", 1), "utf-8")
    assert stale(checkout) == [f"rules/faq.md#{anchor} ({all_but('fr')})"]


@pytest.mark.parametrize(("language", "passage"), [("xx", RULE), ("fr", "nowhere.md")])
def test_an_unknown_language_or_passage_is_refused(checkout, language, passage):
    with pytest.raises(KeyError):
        Translations(checkout).mark_checked([language], [passage])
