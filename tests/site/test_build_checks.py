"""Each check of the build, shown to fail on a broken source."""

import json

import pytest

from scripts.pages.links import broken_links
from scripts.pages.parity import catalogue_gaps
from tests.support.pages import copy_checkout, edit, keep_source_languages
from tests.support.site import run_mkdocs

SCORING = "docs/en/rules/scoring.md"
WORDS = "calculator/skyjo/catalogues/en/pages.json"
INTRODUCTION = "Finishing first is a bet"


@pytest.fixture
def checkout(tmp_path):
    return keep_source_languages(copy_checkout(tmp_path / "checkout"))


def failure(checkout):
    built = run_mkdocs(checkout.parent / "site", root=checkout)
    assert built.returncode != 0
    assert "Traceback" not in built.stderr
    return built.stderr


def test_a_missing_translation_fails_the_build(checkout):
    (checkout / "docs/en/glossary.md").unlink()
    assert "en lacks the page glossary.md" in failure(checkout)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("docs/en/about.md", "{#privacy", "{#secrecy", "en lacks the anchor about.md#privacy"),
        (SCORING, "## 4.7", "## 4.8", "en lacks the number 4.7 for #final-tie"),
        (SCORING, ".silent", ".official", "en lacks the status .silent for #final-tie"),
        (SCORING, '{{ diagram("doubling") }}', "", 'en lacks diagram("doubling")'),
        (SCORING, INTRODUCTION, "## Untranslated\n\nSo", "fr lacks heading 9"),
        (WORDS, '"page.menu"', '"page.list"', "en lacks the key page.menu in pages.json"),
        (
            "calculator/skyjo/games/yoyo.py",
            '"yoyo-game-end"',
            '"yoyo-over"',
            "fr lacks the rule #yoyo-over, to which yoyo links",
        ),
        (SCORING, 'rule("house-final-tie")', 'rule("nowhere")', "no rule has the id nowhere"),
        (SCORING, "(example.md)", "(example.md#nowhere)", "#nowhere"),
        (SCORING, INTRODUCTION, '<a href="nowhere/">It</a>', "nowhere/, which is no file"),
        (SCORING, "Exactly 100 is", "Exactly 101 is", "fr lacks the figure 101 in #game-end"),
        (SCORING, "Exactly 100", "Even 100", "fr: rules/scoring.md#game-end has changed"),
        (SCORING, "The lowest total wins.", "The lowest total wins 🂡.", "PDF font lacks 🂡"),
    ],
)
def test_a_fault_fails_the_build(checkout, file, old, new, message):
    edit(checkout / file, old, new)
    assert message in failure(checkout)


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
