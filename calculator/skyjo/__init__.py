"""Scoring for Skyjo, Skyjo Action and YoYo. The names in `__all__` are the public library."""

from importlib import import_module
from typing import TYPE_CHECKING

from .cards import DECK, Grid
from .formats.game_file import dump_game, load_game
from .formats.report import report_json
from .game import Game, Player
from .games.action import ActionGrid, ActionPoints
from .games.rulebook import Reason, Round
from .hand import grid_points
from .problems import InputError, Problem, ReadingWarning
from .rules import Rules
from .scoring import Report, RoundReport, score_game
from .wording.sentences import explain

if TYPE_CHECKING:
    from .formats.files import Reading, read_all, read_games
    from .ranking import standings
    from .wording.terminal import score_sheet

__version__ = "2.0.0"

# Imported at their first use, because the page imports this package as it starts.
_LAZY = {
    "Reading": ".formats.files",
    "read_all": ".formats.files",
    "read_games": ".formats.files",
    "score_sheet": ".wording.terminal",
    "standings": ".ranking",
}

__all__ = [
    "DECK",
    "ActionGrid",
    "ActionPoints",
    "Game",
    "Grid",
    "InputError",
    "Player",
    "Problem",
    "Reading",
    "ReadingWarning",
    "Reason",
    "Report",
    "Round",
    "RoundReport",
    "Rules",
    "dump_game",
    "explain",
    "grid_points",
    "load_game",
    "read_all",
    "read_games",
    "report_json",
    "score_game",
    "score_sheet",
    "standings",
]


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_LAZY})
