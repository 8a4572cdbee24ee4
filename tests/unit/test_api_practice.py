"""The practice round's one call."""

import json
import random

import pytest

from skyjo import Game, score_game
from skyjo.api import answer
from skyjo.play import deal
from skyjo.wording.catalogue import languages


def practice(seed, played=(), move=None, language="en"):
    facts = {"seed": seed, "played": played, "move": move}
    return json.loads(answer(json.dumps({"call": "practice", "language": language, "with": facts})))


def whole_round(seed, language="en"):
    rng, state = random.Random(seed), practice(seed)["result"]
    while not state["ending"]:
        flips = [move for move in state["moves"] if move.startswith(("flip", "draw"))]
        move = rng.choice((flips if rng.random() < 0.8 else state["moves"]) or [None])
        state = practice(seed, state["played"], move, language)["result"]
        yield state


@pytest.mark.parametrize("seed", range(12))
def test_the_frames_lead_to_the_engines_position_and_score(seed):
    for state in whole_round(seed, languages()[seed % len(languages())]):
        assert state["frames"][-1]["layout"] == state["layout"]
        for frame in state["frames"]:
            assert frame["seat"] == 0 or frame["layout"]["hand"] in (None, "?")
    position = deal(2, seed)
    for move in state["played"]:
        position = position.after(move)
    (scored,) = score_game(Game(["A", "B"], [position.to_round()])).rounds
    ending = state["ending"]
    assert ending["rule"] == scored.reasons[-1].rule
    shown = [text.replace("−", "-").split() for text in ending["scores"]]
    assert [(int(it[0]), int(it[-1])) for it in shown] == [
        *zip(scored.raw, scored.scores, strict=True)
    ]


def test_an_illegal_move_changes_nothing_and_names_its_rule():
    state = practice(1, ["flip 0"], "draw")["result"]
    assert (state["played"], state["frames"]) == (["flip 0"], [])
    assert state["refusal"] == {
        "text": "Before play starts, each player turns up two cards of their grid.",
        "rule": "opening-cards",
    }


def test_a_move_is_answered_before_the_computer_thinks():
    def told(state):
        return [frame["text"].partition(":")[0] for frame in state["frames"]]

    state = practice(1, ["flip 0"], "flip 1")["result"]
    assert (told(state), state["moves"]) == (["You turn up a card"], [])
    state = practice(1, state["played"])["result"]
    assert told(state)[:2] == ["The computer turns up a card"] * 2
    assert state["moves"]


def test_a_stored_round_that_cannot_be_replayed_is_refused():
    assert practice(1, ["flip 0", "flip 0"])["error"]["code"] == "opening-card-visible"
