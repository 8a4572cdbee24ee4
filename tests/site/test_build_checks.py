"""Each check of the build, shown to fail on a broken source."""

import json
import shutil

import pytest
from mkdocs.exceptions import PluginError

from scripts.content.edition import Edition
from scripts.content.sources import Source
from scripts.content.translations import Translations
from scripts.hooks.checks import check_translations
from scripts.pages.links import broken_links
from scripts.pages.macros import expand
from scripts.pages.parity import catalogue_gaps, language_gaps
from scripts.paths import ROOT
from scripts.pdf.typesetting import paragraph
from tests.support.pages import EDITIONS, ROOTS, copy_checkout, edit
from tests.support.site import run_mkdocs

SCORING = "docs/en/rules/scoring.md"
CATALOGUES = "calculator/skyjo/catalogues"
WORDS = f"{CATALOGUES}/en/pages.json"


@pytest.fixture
def sources(tmp_path):
    """A copy of the French and English texts."""
    for folder in ("docs", CATALOGUES):
        for language in ("fr", "en"):
            shutil.copytree(ROOT / folder / language, tmp_path / folder / language)
    return tmp_path


def editions_in(root):
    return [
        Edition(root / "docs", language, language, ROOTS[language]) for language in ("fr", "en")
    ]


def gaps_in(root):
    return "\n".join(language_gaps(editions_in(root), root / CATALOGUES))


def test_a_failed_check_stops_the_build_with_its_message(tmp_path):
    checkout = copy_checkout(tmp_path / "checkout")
    (checkout / "docs/en/glossary.md").unlink()
    built = run_mkdocs(tmp_path / "site", root=checkout)
    assert built.returncode != 0
    assert "Traceback" not in built.stderr
    assert "en lacks the page glossary.md" in built.stderr


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("docs/en/about.md", "{#privacy", "{#secrecy", "en lacks the anchor about.md#privacy"),
        (SCORING, "## 4.7", "## 4.8", "en lacks the number 4.7 for #final-tie"),
        (SCORING, ".silent", ".official", "en lacks the status .silent for #final-tie"),
        ("docs/en/rules/setup.md", '{{ diagram("deck") }}', "", 'en lacks diagram("deck")'),
        (SCORING, "Finishing is a bet", "## Untranslated\n\nSo", "fr lacks heading 9"),
        (WORDS, '"page.menu"', '"page.list"', "en lacks the key page.menu in pages.json"),
        (SCORING, "Exactly 100 is", "Exactly 101 is", "fr lacks the figure 101 in #game-end"),
    ],
)
def test_a_difference_between_languages_is_named(sources, file, old, new, message):
    assert gaps_in(sources) == ""
    edit(sources / file, old, new)
    assert message in gaps_in(sources)


def test_a_rule_that_a_game_links_to_must_exist(sources):
    for language in ("fr", "en"):
        edit(sources / "docs" / language / "games/yoyo.md", "#yoyo-game-end", "#yoyo-over")
    assert "fr lacks the rule #yoyo-game-end, to which yoyo links" in gaps_in(sources)


@pytest.mark.parametrize(
    ("macro", "message"),
    [('rule("nowhere")', "no rule has the id nowhere"), ('diagram("x")', "no diagram is named x")],
)
def test_a_faulty_macro_is_named_with_its_page(macro, message):
    with pytest.raises(PluginError, match=f"en/any.md: {message}"):
        expand(EDITIONS["en"], Source("any.md", f"{{{{ {macro} }}}}", {}))


def test_a_stale_rule_stops_the_build_and_other_stale_text_only_warns(sources, capsys):
    (sources / "translations.json").write_text("{}")
    for language in ("fr", "en"):
        Translations(sources).mark_checked(language)
    edit(sources / SCORING, "Finishing is a bet", "Finishing is a gamble")
    check_translations(Translations(sources), EDITIONS["fr"])
    assert "fr: rules/scoring.md has changed" in capsys.readouterr().err
    edit(sources / SCORING, "Exactly 100", "Even 100")
    with pytest.raises(PluginError, match=r"fr: rules/scoring\.md#game-end has changed"):
        check_translations(Translations(sources), EDITIONS["fr"])


def test_a_character_that_the_pdfs_cannot_print_is_refused():
    with pytest.raises(PluginError, match="PDF font lacks 🂡"):
        paragraph("The lowest total wins 🂡.", 10)


@pytest.mark.parametrize(
    ("french", "english", "gaps"),
    [
        ({"a.one": "{count} x"}, {"a.one": "one x"}, []),
        ({"a": "{count} x"}, {"a": "x"}, ["en lacks the placeholder {count} of a in any.json"]),
        ({"a.one": "x"}, {"a.one": "{b}"}, ["fr lacks the placeholder {b} of a.one in any.json"]),
        ({}, None, ["en lacks the catalogue any.json"]),
    ],
)
def test_catalogues_need_the_same_placeholders(tmp_path, french, english, gaps):
    for language, sentences in (("fr", french), ("en", english)):
        (tmp_path / language).mkdir()
        if sentences is not None:
            (tmp_path / language / "any.json").write_text(json.dumps(sentences))
    assert list(catalogue_gaps(tmp_path, ["fr", "en"])) == gaps


@pytest.mark.parametrize(
    ("page", "link", "is_broken"),
    [
        ("index.html", "calculator/#example", False),
        ("index.html", "calculator/#new=yoyo", False),
        ("index.html", "calculator/#here", False),
        ("index.html", "calculator/#new=chess", True),
        ("index.html", "#example", True),
        ("index.html", "sheet.pdf", True),
        ("index.html", "/base/calculator/", True),
        ("404.html", "/base/calculator/", False),
        ("404.html", "/calculator/", True),
    ],
)
def test_links(tmp_path, page, link, is_broken):
    (tmp_path / "calculator").mkdir()
    (tmp_path / "calculator" / "index.html").write_text('<p id="here">')
    (tmp_path / page).write_text(f'<a href="{link}">')
    assert bool(list(broken_links(tmp_path, "/base/"))) == is_broken
