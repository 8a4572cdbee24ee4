"""Shorthands for tests that read files."""

from pathlib import Path

import pytest
from hypothesis import strategies as st

from skyjo import InputError, read_all, score_game
from skyjo.formats.game_file import game_from_dict
from tests.support.games import random_game

FIXTURES = Path(__file__).parent.parent / "fixtures"

any_game = st.builds(
    random_game, st.randoms(use_true_random=True), st.sampled_from(["skyjo", "action", "yoyo"])
).map(game_from_dict)


def refusal(reader, *arguments, **options):
    with pytest.raises(InputError) as caught:
        reader(*arguments, **options)
    return caught.value


def read_file(content, **options):
    """The reading of a file that holds one game."""
    [reading] = read_all(content, needs_dates=False, **options)
    return reading


def outcome(content, **options):
    """The totals of a file's only game; or which doubt or error it raises, and on what line."""
    try:
        return list(score_game(read_file(content, **options).game).totals)
    except InputError as error:
        is_doubt = error.code == "ambiguous-reading"
        return error.facts["case"] if is_doubt else error.code, error.facts.get("line")
