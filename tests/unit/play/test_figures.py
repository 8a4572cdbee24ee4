"""The strategy page's figures fit the engine, and its advice fits the figures."""

import pytest
from jinja2 import TemplateError
from markupsafe import Markup

from scripts import strategy_figures
from scripts.pages.macros import expand
from scripts.pages.strategy import StrategyFigures
from skyjo.play.simulation import margin
from skyjo.wording.catalogue import catalogue
from tests.support.pages import EDITIONS, read_json

FIGURES = read_json(strategy_figures.FILE)
USUAL = {it["strategy"]: it for it in FIGURES["matches"] if it["rivals"] == "keep-3"}


def test_file_is_not_stale():
    assert FIGURES["fingerprint"] == strategy_figures.fingerprint(), (
        "run: python -m scripts.strategy_figures"
    )


def beats(winner, loser):
    first, second = USUAL[winner], USUAL[loser]
    margins = sum(margin(it["win_share"], it["games"]) for it in (first, second))
    return first["win_share"] - second["win_share"] > margins


@pytest.mark.parametrize(
    "order",
    [
        ("keep-2", "keep-1"),
        ("keep-3", "keep-4", "keep-5"),
        ("keep-3", "take-none", "take-6"),
        ("best", "patient-pairs", "pairs", "keep-3"),
        ("patient-pairs", "patient", "keep-3"),
    ],
)
def test_advice_holds_beyond_the_margins(order):
    assert all(map(beats, order, order[1:]))


@pytest.mark.parametrize("name", ["keep-2", "take-0", "take-2", "no-columns"])
def test_what_the_page_calls_close_is_close(name):
    assert not beats(name, "keep-3") and not beats("keep-3", name)


def test_best_wins_45_percent_at_least():
    assert USUAL["best"]["win_share"] - margin(USUAL["best"]["win_share"], 500) >= 0.45


def test_figures_as_a_page_quotes_them():
    match = {"strategy": "pairs", "rivals": "keep-3", "games": 400, "win_share": 0.316}
    table = {
        "players": 4,
        "games_by_rounds": {"10": 3, "3": 2, "4": 2},
        "finished": [200, 99, 101],
        "doubled": [190, 0, 10],
    }
    figures = {"leads": [0, 5], "matches": [match], "tables": [table]}
    page = StrategyFigures(figures, catalogue("en", ("pages",)))
    assert page.share("pairs").split() == ["32%", "±", "5"]
    assert (page.rounds(), page.doubled(4)) == (4, "50%")
    rows = Markup(str(page.doubling()).replace("><", "> <")).striptags()
    assert "behind 95% 91–98 0 to 4 – 5 or more 10% 5–18" in rows
    with pytest.raises(TemplateError, match="best has not been measured"):
        page.share("best")


@pytest.mark.parametrize(("language", "average"), [("en", " 5.07 "), ("fr", " 5,07 ")])
def test_set_up_page_quotes_the_deck(language, average):
    edition = EDITIONS[language]
    text = expand(edition, edition.rules["deck"].page)
    assert " 760" in text and average in text
