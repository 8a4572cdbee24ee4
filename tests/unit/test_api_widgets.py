import json

import pytest

from skyjo.api import answer


def verdict(points, others, game="skyjo"):
    facts = {"game": game, "points": points, "others": others}
    return json.loads(answer(json.dumps({"call": "verdict", "language": "en", "with": facts})))


@pytest.mark.parametrize(
    ("points", "others", "score", "rule", "words"),
    [
        (10, [11], 10, "finisher-lowest", "fewer points than everyone"),
        (11, [11], 22, "finisher-doubled", "a tie is enough: 11 × 2 = 22"),
        (1, [30, 0], 2, "finisher-doubled", "fewer points"),
        (0, [0], 0, "finisher-not-positive", "never doubles"),
        (-1, [-2], -1, "finisher-not-positive", "never doubles"),
    ],
)
def test_the_finisher_is_told_the_score_and_why(points, others, score, rule, words):
    told = verdict(points, others)["result"]
    assert (told["score"], told["rule"], told["is_doubled"]) == (score, rule, score != points)
    assert words in told["text"]


def test_the_bounds_are_the_games_own_and_name_no_seat():
    assert verdict(5, [-30])["error"]["message"].startswith("−30 is not possible")
    assert verdict(5, [-30], "action")["result"]["score"] == 10
    assert verdict(143, [5])["result"]["warnings"][0]["message"].startswith("One box")
