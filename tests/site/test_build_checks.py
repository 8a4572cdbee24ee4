"""Each check of the build, shown to fail on a broken source."""

import shutil

import pytest
from mkdocs.exceptions import PluginError

from scripts.content.edition import Edition
from scripts.content.sources import Source
from scripts.pages.links import broken_links, broken_references
from scripts.pages.macros import check_syntax, expand
from scripts.pages.parity import language_gaps, unreadable_catalogues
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


def test_a_failed_check_stops_the_build_at_once_and_says_first_what_to_do(tmp_path):
    checkout = copy_checkout(tmp_path / "checkout")
    (checkout / "docs/en/glossary.md").unlink()
    built = run_mkdocs(tmp_path / "site", root=checkout)
    assert built.returncode != 0
    assert "Traceback" not in built.stderr
    assert "Add the page glossary.md to en, or remove it from" in built.stderr.splitlines()[0]
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (SCORING, "## 4.7", "## 4.8", "Add rule 4.7 {#final-tie .silent} of rules/scoring.md"),
        (SCORING, ".silent", ".official", "Add rule 4.7 {#final-tie .official} of"),
        (SCORING, "game: skyjo", "", 'Add "game: skyjo" at the top of rules/scoring.md to en'),
        (SCORING, "**100", "**101", "Add the figure 101 in rule 4.6 of rules/scoring.md to fr"),
        (WORDS, '"page.menu"', '"page.list"', "Add the key page.menu in pages.json to en, or"),
        (WORDS, "{sum}", "10", "Add the placeholder {sum} of diagram.table in pages.json to en"),
    ],
)
def test_a_difference_between_languages_is_named(sources, file, old, new, message):
    assert gaps_in(sources) == ""
    edit(sources / file, old, new)
    assert message in gaps_in(sources)


def test_a_rule_that_a_game_links_to_must_exist(sources):
    for language in ("fr", "en"):
        edit(sources / "docs" / language / "games/yoyo.md", "#yoyo-game-end", "#yoyo-over")
    assert "Add a rule with the id #yoyo-game-end" in gaps_in(sources)


@pytest.mark.parametrize(
    ("macro", "message"),
    [('rule("nowhere")', "no rule has the id nowhere"), ('diagram("x")', "no diagram is named x")],
)
def test_a_faulty_macro_is_named_with_its_page(macro, message):
    with pytest.raises(PluginError, match=f"en/any.md: {message}"):
        expand(EDITIONS["en"], Source("any.md", f"{{{{ {macro} }}}}", {}))


def test_an_unclosed_macro_is_found_in_the_sources(sources):
    edit(sources / SCORING, "\n## 4.7", '\n{{ rule("deck") }\n\n## 4.7')
    with pytest.raises(PluginError, match=f"Correct a macro in {SCORING}"):
        check_syntax(editions_in(sources)[1])


def test_a_question_a_paragraph_or_a_picture_may_be_in_one_language(sources):
    edit(sources / SCORING, "\n## 4.7", "\nSo 99 is safe.\n\n## Why?\n\nWhy not?\n\n## 4.7")
    edit(sources / "docs/en/rules/setup.md", '{{ diagram("deck") }}', "")
    assert gaps_in(sources) == ""


def test_a_character_that_the_pdfs_cannot_print_is_refused():
    with pytest.raises(PluginError, match="Remove 🂡, which the PDF font lacks"):
        paragraph("The lowest total wins 🂡.", 10)


def test_a_catalogue_that_is_not_json_is_named_with_its_line(sources):
    edit(sources / WORDS, "{\n", "{\n  oops\n")
    (fault,) = unreadable_catalogues(sources / CATALOGUES)
    assert fault.startswith(f"Correct {sources / WORDS}") and "line 2" in fault


@pytest.mark.parametrize("reference", ['rule("nowhere")', "nowhere.md", "setup.md#nowhere"])
def test_a_reference_to_nothing_is_found_in_the_sources(sources, reference):
    edit(sources / SCORING, "\n## 4.7", f"\n[a]({reference}) [b](../print.md#yoyo)\n\n## 4.7")
    (fault,) = broken_references(editions_in(sources)[1])
    assert fault.startswith("Correct") and f"{reference} in {SCORING}" in fault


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
