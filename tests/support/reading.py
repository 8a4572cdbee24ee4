"""Shorthands for tests that read files."""

from pathlib import Path

import pytest
from hypothesis import strategies as st

from skyjo import InputError, score_game
from skyjo.formats.files import read_file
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


def totals_and_warnings(content, **options):
    """A file's totals, and each warning's line, with its code or which question it is."""
    reading = read_file(content, **options)
    warnings = [(w.facts.get("case", w.code), w.facts.get("line")) for w in reading.warnings]
    return list(score_game(reading.game).totals), warnings
