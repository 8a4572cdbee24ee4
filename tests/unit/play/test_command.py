"""`skyjo simulate`."""

import json

import pytest

from skyjo.cli import main
from skyjo.play import STRATEGIES, simulate

RUN = ["simulate", "keep-3", "keep-7", "--games", "20", "--seed", "4"]


def test_json_is_what_the_library_measures(capsys):
    assert main([*RUN, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    result = simulate([STRATEGIES["keep-3"], STRATEGIES["keep-7"]], 20, 4)
    assert printed["strategies"] == ["keep-3", "keep-7"]
    assert printed["win_shares"] == list(result.win_shares)
    assert printed["margins"] == list(result.margins)
    assert printed["intervals"] == [list(ends) for ends in result.intervals]


def test_an_interval_stays_between_none_and_all(capsys):
    assert main(["simulate", "best", "keep-7", "--games", "3", "--lang", "en"]) == 0
    first, second, _ = capsys.readouterr().out.splitlines()
    assert "100.0% of wins (43.8 to 100.0)" in first
    assert " 0.0% of wins (0.0 to 56.2)" in second


@pytest.mark.parametrize(("language", "point"), [("en", "."), ("fr", ",")])
def test_each_strategy_has_a_line(capsys, language, point):
    assert main([*RUN, "--lang", language]) == 0
    first, second, _ = capsys.readouterr().out.splitlines()
    share = simulate([STRATEGIES["keep-3"], STRATEGIES["keep-7"]], 20, 4).win_shares[0]
    assert first.split()[1].startswith(f"{100 * share:.1f}".replace(".", point))
    assert (first.split()[0], second.split()[0]) == ("keep-3", "keep-7")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "2 to 8 strategies, one for each player. Choose from: best, keep-0"),
        (["best"], "2 to 8 strategies"),
        (["best"] * 9, "2 to 8 strategies"),
        (["best", "luck"], "luck"),
        (["best", "best", "--games", "0"], "from 1 to"),
        (["best", "best", "--seed", "x"], "--seed"),
    ],
)
def test_bad_usage(capsys, arguments, message):
    assert main(["simulate", *arguments, "--lang", "en"]) == 2
    assert message in capsys.readouterr().err
