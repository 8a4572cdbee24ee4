"""A round of Skyjo move by move, strategies that play it, and simulated games.

Nothing else in the package imports this as it starts, so the scorekeeper does not wait for it.
"""

from .events import Cleared, Event, Finished, Flipped, Moved, Reshuffled, Revealed, Spot, Started
from .keep import Keep
from .position import Position, deal
from .simulation import Simulation, play_game, simulate
from .strategies import STRATEGIES
from .view import HIDDEN, Face, Strategy, View

__all__ = [
    "HIDDEN",
    "STRATEGIES",
    "Cleared",
    "Event",
    "Face",
    "Finished",
    "Flipped",
    "Keep",
    "Moved",
    "Position",
    "Reshuffled",
    "Revealed",
    "Simulation",
    "Spot",
    "Started",
    "Strategy",
    "View",
    "deal",
    "play_game",
    "simulate",
]
