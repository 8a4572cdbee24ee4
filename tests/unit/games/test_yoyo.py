from collections import Counter

import pytest

from skyjo.games.yoyo import DECK, YoyoCard, may_follow
from tests.support.tables import codes, report_of


def test_deck():
    assert Counter(card.colour for card in DECK) == {"blue": 24, "red": 24, "yellow": 16}
    assert [DECK.count(YoyoCard("red", value)) for value in (1, 2, 3, 19, 20)] == [2, 2, 1, 2, 2]


@pytest.mark.parametrize(
    ("top", "blue", "red"),
    [("blue", [10, 11], [10]), ("red", [10], [9, 10]), ("yellow", [10, 11], [9, 10])],
)
def test_what_may_be_played_on_a_ten(top, blue, red):
    def playable(colour):
        return [n for n in (9, 10, 11) if may_follow(YoyoCard(top, 10), YoyoCard(colour, n))]

    assert (playable("blue"), playable("red"), playable("yellow")) == (blue, red, [9, 10, 11])


def test_empty_hand_scores_five_and_the_highest_total_wins():
    report = report_of("ABC", ["0 3 1", "4 0 1", "2 2 0"], game="yoyo", rules={"rounds": 3})
    assert report.rounds[0].scores == (5, -3, -1)
    assert (report.totals, report.ranks) == ((-1, 0, 3), (3, 2, 1))
    assert (report.winners, report.end_reason, codes(report)) == ((2,), "rounds", [])


def test_no_total_ends_the_game_and_nobody_is_told_to_start():
    report = report_of("AB", ["0 1"] * 25, game="yoyo")
    assert (report.totals, report.over, report.next_starter) == ((125, -25), False, None)


@pytest.mark.parametrize(
    ("line", "code"), [("0 0 3", "several-empty-hands"), ("0 32 32", "too-many-in-hand")]
)
def test_doubtful_round_warns(line, code):
    assert codes(report_of("ABC", [line], game="yoyo")) == [code]
