"""What each imported game is to the games that a device keeps. Nothing is stored here."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from ..game import EXAMPLE_ID, Game
from ..identity import Relation, compare, identities, round_keys
from ..problems import InputError
from .backup import derived_id, free_id
from .game_file import game_from_dict

Status = Literal["new", "same", "newer", "older", "differs", "alike"]

_BEST_FIRST: tuple[Relation, ...] = ("same", "older", "newer", "differs")
_MOST_CANDIDATES = 20  # keeps a backup of look-alikes from taking quadratic time


@dataclass(frozen=True)
class Arrival:
    """`game` is what to store, under its id. For "differs", "alike" and "older" the user chooses:
    `game` in place of `kept`, or `apart` beside it, or neither.
    """

    status: Status
    game: Game
    kept: Game | None = None
    apart: Game | None = None


def sort_arrivals(
    kept: Mapping[str, object], incoming: Sequence[Game], now: str | None
) -> list[Arrival]:
    """Each arrival supposes that those before it are stored.

    A game with no `created` is given one near `now`, so that its links are known for one game.
    """
    library = _Library(kept, now)
    return [library.receive(game) for game in incoming]


class _Library:
    def __init__(self, kept: Mapping[str, object], now: str | None) -> None:
        self.now, self.moments_given = now, 0
        self.taken = set(kept)
        self.games: dict[str, Game] = {}
        self.index: dict[Hashable, list[str]] = {}
        for stored_id, value in kept.items():
            with suppress(InputError):  # it stays as it is, and its id stays taken
                self._store(replace(game_from_dict(value), id=stored_id), by_opening=True)

    def receive(self, game: Game) -> Arrival:
        matches = [(compare(game, kept), kept) for kept in self._find(*identities(game))]
        for kept in self._find(derived_id(game)):  # imported before, and perhaps played on since
            if (relation := compare(game, kept)) == "same" or game.rounds or game.result:
                matches.append((relation, kept))
        if matches:
            relation, kept = min(matches, key=lambda match: _BEST_FIRST.index(match[0]))
            if relation == "same":
                return Arrival(relation, kept)
            if relation == "newer":
                return Arrival(relation, self._store(_in_place_of(kept, game)), kept)
            apart = self._apart(game) if relation == "differs" else None
            return Arrival(relation, _in_place_of(kept, game), kept, apart)
        if alike := next(self._alike(game), None):
            return Arrival("alike", _in_place_of(alike, game), alike, self._apart(game))
        place = game.id if game.id and game.id not in self.taken else self._free_id(game)
        # Games that come together, each with its own id, are not suspected of being one.
        return Arrival("new", self._store(self._identified(game, place), by_opening=not game.id))

    def _identified(self, game: Game, place: str) -> Game:
        if game.created or not self.now:
            return replace(game, id=place)
        self.moments_given += 1
        created = datetime.fromisoformat(self.now) + timedelta(microseconds=self.moments_given)
        return replace(game, id=place, created=created.isoformat(), date=game.date or self.now)

    def _store(self, game: Game, by_opening: bool = False) -> Game:
        assert game.id
        self.taken.add(game.id)
        self.games[game.id] = game
        for key in [*identities(game), *(_opening(game) if by_opening else [])]:
            self.index.setdefault(key, []).append(game.id)
        return game

    def _find(self, *keys: Hashable) -> list[Game]:
        ids = (found for key in keys for found in self.index.get(key, [])[-_MOST_CANDIDATES:])
        return [self.games[found] for found in dict.fromkeys(ids)]

    def _alike(self, game: Game) -> Iterator[Game]:
        """The same players and the same first rounds, where no dates tell the games apart.

        With a `date`, `created` may only say when each phone imported the same sheet.
        """
        for kept in self._find(*_opening(game)):
            rounds = zip(round_keys(game)[:2], round_keys(kept), strict=False)
            are_apart = game.created and kept.created and not (game.date and kept.date)
            if not are_apart and all(a == b for a, b in rounds):
                yield kept

    def _apart(self, game: Game) -> Game:
        """As a game of its own, which must share neither id nor `created` with the kept one."""
        place = self._free_id(game)
        if self._find(*identities(replace(game, id=None))):
            game = replace(game, created=None, date=game.date or game.created)
        return self._identified(game, place)

    def _free_id(self, game: Game) -> str:
        prefix = f"{EXAMPLE_ID}-" if game.is_example else ""
        self.taken.add(place := free_id(prefix + derived_id(game), self.taken))
        return place


def _opening(game: Game) -> list[Hashable]:
    if game.result is not None:
        return [(game.game, game.date, frozenset(zip(game.names, game.result, strict=True)))]
    if game.is_example or not game.rounds:
        return []
    return [(game.game, round_keys(replace(game, rounds=game.rounds[:1])))]


def _in_place_of(kept: Game, game: Game) -> Game:
    return replace(
        game,
        id=kept.id,
        created=kept.created or game.created,
        title=game.title or kept.title,
        date=game.date or kept.date,
    )
