"""A moment in a round, and the deal that gives the first one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from .. import validation
from ..game import as_rules
from ..games import RULEBOOKS
from ..games.rulebook import Round
from ..limits import MIN_PLAYERS
from ..rules import Rules
from .deck import CARDS, checked_deck, seed_or_any, shuffled, subseed
from .events import Event
from .table import Table
from .view import View

SKYJO = RULEBOOKS["skyjo"]


@dataclass(frozen=True, repr=False)
class Position:
    """A round between two moves. It never changes; `deal` and `after` make new ones."""

    _table: Table

    @property
    def seat(self) -> int:
        """Whose move it is. Once the round is over, the finisher."""
        return self._table.seat

    @property
    def players(self) -> int:
        return len(self._table.grids)

    @property
    def rules(self) -> Rules:
        return self._table.rules

    @property
    def seed(self) -> int:
        """With the same arguments to `deal`, this seed and the same moves give the same round."""
        return self._table.seed

    @property
    def finisher(self) -> int | None:
        return self._table.finisher

    @property
    def over(self) -> bool:
        return not self._table.legal

    @property
    def draw_pile_size(self) -> int:
        return len(self._table.draw_pile)

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last move did, in order."""
        return tuple(self._table.events or ())

    def moves(self) -> tuple[str, ...]:
        """The legal moves."""
        return self._table.legal

    def after(self, move: str) -> Position:
        """The next position. An illegal move raises InputError, whose facts give the `rule`."""
        table = replace(self._table, events=[])
        table.play(move)
        return Position(table)

    def view(self, seat: int) -> View:
        """Only what that player may know."""
        return self._table.view(validation.whole_number(seat, "seat", 0, self.players - 1))

    def to_round(self) -> Round:
        """The grids as the final reveal shows them, and the finisher, for `score_game`."""
        return self._table.to_round()

    def __repr__(self) -> str:
        state = "over" if self.over else f"seat {self.seat} to move"
        return f"<Position: {self.players} players, {state}>"


def deal(
    players: int,
    seed: int | None = None,
    *,
    deck: Sequence[int] | None = None,
    rules: Rules | Mapping[str, object] | None = None,
    starter: int | None = None,
) -> Position:
    """A round just dealt, with no card turned up. With no seed or deck, it differs each time.

    `deck` is dealt in order: twelve cards a seat, the first discard, then the draw pile from its
    top. The seed then serves only if the draw pile runs out. `starter` plays first whatever the
    opening cards, as the last finisher does in a later round.
    """
    validation.whole_number(players, "players", MIN_PLAYERS, SKYJO.max_players)
    if starter is not None:
        validation.whole_number(starter, "starter", 0, players - 1)
    seed = 0 if seed is None and deck is not None else seed_or_any(seed)
    cards = shuffled_deck(seed) if deck is None else checked_deck(deck)
    return Position(Table.deal(players, cards, as_rules(rules), seed, starter))


def shuffled_deck(seed: int) -> tuple[int, ...]:
    return shuffled(CARDS, subseed(seed, 0))
