"""Stale translations are found, named and cleared."""

import shutil

import pytest

from scripts.content.translations import Translations
from scripts.paths import PACKAGE, ROOT
from tests.support.pages import ROOTS, edit

RULE = "rules/scoring.md#game-end"


@pytest.fixture
def checkout(tmp_path):
    for folder in (ROOT / "docs", PACKAGE / "catalogues"):
        shutil.copytree(folder, tmp_path / folder.relative_to(ROOT))
    (tmp_path / "translations.json").write_text("{}")
    for language in ROOTS:
        Translations(tmp_path).mark_checked(language)
    return tmp_path


def stale(root):
    return {(it.language, it.passage) for it in Translations(root).stale()}


def test_every_translation_is_checked_against_todays_source():
    assert stale(ROOT) == set()


def test_a_change_makes_that_passage_stale_in_each_other_language_until_it_is_checked(checkout):
    edit(checkout / "docs/en/rules/scoring.md", "Exactly 100 is enough", "Even 100 will do")
    others = set(ROOTS) - {"en"}
    assert stale(checkout) == {(language, RULE) for language in others}
    Translations(checkout).mark_checked("fr", [RULE])
    assert stale(checkout) == {(language, RULE) for language in others - {"fr"}}


def test_a_french_sentence_is_a_source_too(checkout):
    edit(checkout / "calculator/skyjo/catalogues/fr/site.json", '"Langue"', '"Langues"')
    assert stale(checkout) == {(it, "site.json#language.menu") for it in set(ROOTS) - {"fr"}}
