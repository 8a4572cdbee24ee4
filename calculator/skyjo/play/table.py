"""The rules of a round, as changes to the cards on the table.

A simulation changes one table in place, for speed. `Position` is its public, immutable wrapper.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import cast

from ..cards import (
    COLUMN_COUNT,
    COLUMNS,
    GRID_SIZE,
    ROW_COUNT,
    ROWS,
    Card,
    Grid,
    Line,
    cells_of,
    matching_lines,
)
from ..games.rulebook import Round
from ..problems import InputError
from ..rules import Rules
from . import moves
from .deck import shuffled, subseed
from .events import Cleared, Event, Finished, Flipped, Moved, Reshuffled, Revealed, Spot, Started
from .view import HIDDEN, Face, Faces, View

OPENING_CARDS = 2
_FACE_DOWN = cast("Faces", (HIDDEN,) * GRID_SIZE)


@dataclass(slots=True, unsafe_hash=True)
class Table:
    """Every field that is compared is immutable, so a shallow copy is a separate table."""

    rules: Rules
    seed: int
    starter: int | None
    dealt: tuple[int, ...]
    """Twelve cards a seat. A hidden card never moves, so this says what it is."""
    grids: tuple[Faces, ...]
    discards: tuple[int, ...]
    draw_pile: tuple[int, ...]
    """Top first."""
    legal: tuple[str, ...] = moves.FLIP
    seat: int = 0
    opening: bool = True
    drawn: int | None = None
    finisher: int | None = None
    """The first seat with no hidden card left. The others then have one last turn."""
    reshuffles: int = 0
    revealed: tuple[Faces, ...] = ()
    """The grids at the final reveal, before matching lines are removed. Empty until the end."""
    events: list[Event] | None = field(default=None, compare=False)
    """None when nobody is watching."""

    @classmethod
    def deal(
        cls, players: int, deck: tuple[int, ...], rules: Rules, seed: int, starter: int | None
    ) -> Table:
        count = players * GRID_SIZE
        grids = (_FACE_DOWN,) * players
        return cls(rules, seed, starter, deck[:count], grids, (deck[count],), deck[count + 1 :])

    def view(self, seat: int) -> View:
        drawn, legal = (self.drawn, self.legal) if seat == self.seat else (None, ())
        opening, rules = self.opening, self.rules
        known = (seat, self.grids, self.discards, drawn, self.finisher, legal, opening, rules)
        return tuple.__new__(View, known)  # quicker than View(...), at each move

    def play(self, move: str) -> None:
        if not isinstance(move, str) or move not in self.legal:
            raise moves.refusal(move, self.view(self.seat))
        verb, cell = moves.VERB_AND_CELL[move]
        if verb == "draw":
            self._draw()
            return
        if self.opening:
            self._flip_opening_card(cell)
            return
        if verb == "take":
            card, self.discards = self.discards[-1], self.discards[:-1]
            self._swap(cell, card, "discard-pile", "take-discard")
        else:
            assert self.drawn is not None
            card, self.drawn = self.drawn, None
            if verb == "swap":
                self._swap(cell, card, "hand", "draw-and-keep")
            else:
                self._discard(card, "hand", "draw-and-discard")
                self._flip(cell, "draw-and-discard")
        self._end_turn(cell)

    def to_round(self) -> Round:
        if not self.revealed:
            raise InputError("round-not-over", rule="round-end")
        grids = cast("tuple[tuple[Card | None, ...], ...]", self.revealed)
        starts = range(0, GRID_SIZE, COLUMN_COUNT)
        entries = [Grid([grid[at : at + COLUMN_COUNT] for at in starts]) for grid in grids]
        return Round(entries, self.finisher)

    def _flip_opening_card(self, cell: int) -> None:
        self._flip(cell, "opening-cards")
        if self.grids[self.seat].count(HIDDEN) == GRID_SIZE - OPENING_CARDS:
            if self.seat == len(self.grids) - 1:
                self._start()
                return
            self.seat += 1
        self.legal = moves.at_the_opening(self.grids[self.seat])

    def _start(self) -> None:
        if self.starter is None:
            shown = [[face for face in grid if isinstance(face, int)] for grid in self.grids]
            sums_and_highest = [(sum(cards), max(cards)) for cards in shown]
            self.seat = sums_and_highest.index(max(sums_and_highest))
            sums = [total for total, _ in sums_and_highest]
            rule = "first-player" if sums.count(max(sums)) == 1 else "first-player-tie"
        else:
            self.seat, rule = self.starter, "next-round-starter"
        self.opening = False
        self.legal = moves.before_drawing(self.grids[self.seat])
        if self.events is not None:
            self.events.append(Started(rule, self.seat))

    def _draw(self) -> None:
        if not self.draw_pile:
            self.reshuffles += 1
            self.draw_pile = shuffled(self.discards[:-1], subseed(self.seed, self.reshuffles))
            self.discards = self.discards[-1:]
            if self.events is not None:
                self.events.append(Reshuffled("draw-pile-empty", len(self.draw_pile)))
        self.drawn, self.draw_pile = self.draw_pile[0], self.draw_pile[1:]
        self.legal = moves.after_drawing(self.grids[self.seat])
        if self.events is not None:
            self.events.append(Moved("turn-choice", self.seat, self.drawn, "draw-pile", "hand"))

    def _swap(self, cell: int, card: int, source: Spot, rule: str) -> None:
        face = self.grids[self.seat][cell]
        replaced = face if isinstance(face, int) else self.dealt[self.seat * GRID_SIZE + cell]
        self._set_face(self.seat, cell, card)
        if self.events is not None:
            self.events.append(Moved(rule, self.seat, card, source, cell))
        self._discard(replaced, cell, "swap")

    def _discard(self, card: int, source: Spot, rule: str) -> None:
        self.discards += (card,)
        if self.events is not None:
            self.events.append(Moved(rule, self.seat, card, source, "discard-pile"))

    def _flip(self, cell: int, rule: str) -> None:
        card = self.dealt[self.seat * GRID_SIZE + cell]
        self._set_face(self.seat, cell, card)
        if self.events is not None:
            self.events.append(Flipped(rule, self.seat, card, cell))

    def _end_turn(self, cell: int) -> None:
        seat, grid = self.seat, self.grids[self.seat]
        if grid.count(grid[cell]) >= ROW_COUNT:  # else no line can match
            lines = [COLUMNS[cell % COLUMN_COUNT], ROWS[cell // COLUMN_COUNT]]
            self._clear(seat, lines, "column-cleared")
        if self.finisher is None and HIDDEN not in self.grids[seat]:
            self.finisher = seat
            if self.events is not None:
                self.events.append(Finished("round-end", seat))
        self.seat = (seat + 1) % len(self.grids)
        if self.seat == self.finisher:
            self._reveal()
        else:
            self.legal = moves.before_drawing(self.grids[self.seat])

    def _reveal(self) -> None:
        for seat, grid in enumerate(self.grids):
            cells = tuple(cell for cell, face in enumerate(grid) if face == HIDDEN)
            cards = tuple(self.dealt[seat * GRID_SIZE + cell] for cell in cells)
            for cell, card in zip(cells, cards, strict=True):
                self._set_face(seat, cell, card)
            if cells and self.events is not None:
                self.events.append(Revealed("round-score", seat, cards, cells))
        self.revealed, self.legal = self.grids, ()
        if self.rules.clear_at_reveal:
            for seat in range(len(self.grids)):
                self._clear(seat, COLUMNS + ROWS, "column-at-reveal")

    def _clear(self, seat: int, lines: Iterable[Line], column_rule: str) -> None:
        """Discards those of the lines that match. All are judged first, as two may cross."""
        grid = self.grids[seat]
        allowed = [line for line in lines if line.kind == "column" or self.rules.clear_rows]
        gone: list[Line] = []
        for line in matching_lines(grid, allowed):
            card = cast("int", grid[line.cells[0]])
            for cell in set(line.cells) - cells_of(gone):
                self._set_face(seat, cell, None)
                self.discards += (card,)
            gone.append(line)
            if self.events is not None:
                rule = column_rule if line.kind == "column" else "house-clear-rows"
                self.events.append(Cleared(rule, seat, card, line))

    def _set_face(self, seat: int, cell: int, face: Face) -> None:
        grids, grid = list(self.grids), list(self.grids[seat])
        grid[cell] = face
        grids[seat] = tuple(grid)
        self.grids = tuple(grids)
