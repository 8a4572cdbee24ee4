"""Scoring for Skyjo, Skyjo Action and YoYo. The names in `__all__` are the public library."""

from .cards import DECK, Grid
from .formats.game_file import dump_game, load_game
from .formats.report import report_json
from .game import Game, Player
from .games.action import ActionGrid, ActionPoints
from .games.rulebook import Reason, Round
from .problems import InputError, Problem
from .rules import Rules
from .scoring import Report, RoundReport, score_game
from .wording.sentences import explain

__all__ = [
    "DECK",
    "ActionGrid",
    "ActionPoints",
    "Game",
    "Grid",
    "InputError",
    "Player",
    "Problem",
    "Reason",
    "Report",
    "Round",
    "RoundReport",
    "Rules",
    "dump_game",
    "explain",
    "load_game",
    "report_json",
    "score_game",
]
