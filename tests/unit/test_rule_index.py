import pytest
from mkdocs.exceptions import PluginError

from scripts.content.rule_index import read_rules
from scripts.pages.settings import scorekeeper_words
from skyjo.games import RULEBOOKS
from tests.support.pages import DOCS, ROOTS


def rules_in(tmp_path, markdown):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "page.md").write_text(markdown, encoding="utf-8")
    return read_rules(tmp_path, "en")


@pytest.mark.parametrize("language", ["fr", "en"])
def test_permanent_addresses(language):
    assert {
        "rules/setup/#first-player",
        "rules/columns/#column-cleared",
        "rules/columns/#column-at-reveal",
        "rules/scoring/#finisher-doubled",
        "rules/scoring/#game-end",
        "rules/house-rules/#house-target",
        "games/action/#action-score",
        "games/yoyo/#yoyo-empty-hand",
    } <= {rule.address for rule in read_rules(DOCS, language).values()}


def test_a_statement_stops_before_the_commentary(tmp_path):
    rule = rules_in(tmp_path, "# Play\n\n## 1.1 Go {#go .house}\n\nMove.\n\nOr not.")["go"]
    assert (rule.number, rule.title, rule.status) == ("1.1", "Go", "house")
    assert (rule.statement, rule.chapter) == ("Move.", "Play")


def test_a_statement_takes_the_list_that_it_announces(tmp_path):
    rule = rules_in(tmp_path, "## 1.1 Go {#go .house}\n\nEither:\n\n- a\n- b\n\nOr not.")["go"]
    assert rule.statement == "Either:\n\n- a\n- b"


def test_rules_come_in_the_order_of_their_numbers(tmp_path):
    markdown = "## A.10 T {#ten .house}\n\nX.\n\n## A.2 T {#two .house}\n\nX."
    assert list(rules_in(tmp_path, markdown)) == ["two", "ten"]


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("## 1.1 Go\n\nMove.", "one #id and one status"),
        ("## 1.1 Go {#go}\n\nMove.", "one #id and one status"),
        ("## 1.1 Go {#go .house .official}\n\nMove.", "one #id and one status"),
        ("## 1.1 Go {#go .house}", "a statement"),
        ("## 1.1 Go {#go .house}\nMove.\n\nMore.", "a blank line"),
        ("## 1.1 Go {#go .house}\n\n{{ picker() }}", "no macro"),
        ('## 1.1 Go {#go .house}\n\n??? note "Why"', "a statement"),
        ("---\ntitle: Go : now\n---\n# Go", "needs .quotes."),
        ("## 1.1 A {#go .house}\n\nX.\n\n## 1.2 B {#go .house}\n\nX.", "named go"),
        ("## 1.1 A {#a .house}\n\nX.\n\n## 1.1 B {#b .house}\n\nX.", "named 1.1"),
    ],
)
def test_a_malformed_rule_is_refused(tmp_path, markdown, message):
    with pytest.raises(PluginError, match=message):
        rules_in(tmp_path, markdown)


@pytest.mark.parametrize("language", ROOTS)
def test_each_house_rule_is_offered_under_the_title_of_its_rule(language):
    rules, words = read_rules(DOCS, language), scorekeeper_words(language)
    offered = RULEBOOKS["skyjo"].house_rules
    assert len(offered) == 7
    assert [words[f"rules.{key}"] for key in offered] == [
        rules[it].title for it in offered.values()
    ]
