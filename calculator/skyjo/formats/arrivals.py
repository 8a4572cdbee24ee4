"""Matches imported games (arrivals) with those saved on the device (`kept`). Stores nothing."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from ..game import EXAMPLE_ID, Game
from ..identity import Relation, compare, identities, round_keys
from ..problems import InputError
from ..scoring import score_game
from .backup import derived_id, free_id
from .game_file import game_from_dict

Status = Literal["new", "same", "newer", "older", "differs", "alike"]
"""The imported game against its saved copy. "alike" is a probable copy with another identity."""

_BEST_FIRST: tuple[Relation, ...] = ("same", "older", "newer", "differs")
_MOST_CANDIDATES = 20  # keeps a backup of look-alikes from taking quadratic time


@dataclass(frozen=True)
class Arrival:
    """`game` is what to store, under its id, and `kept` is the saved game that it matches.

    For "differs", "alike" and "older" the user chooses: replace `kept` with `game`, keep both by
    storing `apart` (the game under a new id), or store nothing.
    """

    status: Status
    game: Game
    kept: Game | None = None
    apart: Game | None = None


def sort_arrivals(
    kept: Mapping[str, object], incoming: Sequence[Game], now: str | None
) -> list[Arrival]:
    """Classifies each game, as if those before it had been stored.

    A game with no `created` time gets a unique one near `now`, since that time identifies it.
    """
    library = _Library(kept, now)
    return [library.receive(game) for game in incoming]


class _Library:
    def __init__(self, kept: Mapping[str, object], now: str | None) -> None:
        self.now, self.timestamps_issued = now, 0
        self.taken_ids = set(kept)
        self.games: dict[str, Game] = {}
        self.index: dict[Hashable, list[str]] = {}
        for stored_id, value in kept.items():
            with suppress(InputError):  # it stays as it is, and its id stays taken
                self._store(replace(game_from_dict(value), id=stored_id), by_likeness=True)

    def receive(self, game: Game) -> Arrival:
        matches = [(compare(game, kept), kept) for kept in self._find(*identities(game))]
        for kept in self._find(derived_id(game)):  # imported before, and perhaps played on since
            if (relation := compare(game, kept)) == "same" or game.rounds or game.result:
                matches.append((relation, kept))
        matches += [("same", k) for k in self._find(*_import_time(game)) if _is_same(game, k)]
        if matches:
            relation, kept = min(matches, key=lambda match: _BEST_FIRST.index(match[0]))
            if relation == "same":
                return Arrival(relation, kept)
            if relation == "newer":
                return Arrival(relation, self._store(_in_place_of(kept, game)), kept)
            apart = self._as_separate_game(game) if relation == "differs" else None
            return Arrival(relation, _in_place_of(kept, game), kept, apart)
        if alike := next(self._alike(game), None):
            return Arrival("alike", _in_place_of(alike, game), alike, self._as_separate_game(game))
        game_id = game.id if game.id and game.id not in self.taken_ids else self._free_id(game)
        # Games that come together, each with its own id, are not suspected of being one.
        return Arrival(
            "new", self._store(self._with_identity(game, game_id), by_likeness=not game.id)
        )

    def _with_identity(self, game: Game, game_id: str) -> Game:
        if game.created or not self.now:
            return replace(game, id=game_id)
        self.timestamps_issued += 1
        created = datetime.fromisoformat(self.now) + timedelta(microseconds=self.timestamps_issued)
        return replace(game, id=game_id, created=created.isoformat(), date=game.date or self.now)

    def _store(self, game: Game, by_likeness: bool = False) -> Game:
        assert game.id
        self.taken_ids.add(game.id)
        self.games[game.id] = game
        for key in [*identities(game), *(_likeness_keys(game) if by_likeness else [])]:
            self.index.setdefault(key, []).append(game.id)
        return game

    def _find(self, *keys: Hashable) -> list[Game]:
        ids = (found for key in keys for found in self.index.get(key, [])[-_MOST_CANDIDATES:])
        return [self.games[found] for found in dict.fromkeys(ids)]

    def _alike(self, game: Game) -> Iterator[Game]:
        """The kept games that may be this one, where no `created` tells them apart.

        With a `date`, `created` may only say when each phone imported the same sheet.
        """
        for kept in self._find(*_likeness_keys(game)):
            have_identities = game.created and kept.created
            if have_identities and not (game.date and kept.date):
                continue
            if _start_the_same(game, kept) or (not have_identities and _is_edited_copy(game, kept)):
                yield kept

    def _as_separate_game(self, game: Game) -> Game:
        """As a game of its own, which must share neither id nor `created` with the kept one."""
        game_id = self._free_id(game)
        if self._find(*identities(replace(game, id=None))):
            game = replace(game, created=None, date=game.date or game.created)
        return self._with_identity(game, game_id)

    def _free_id(self, game: Game) -> str:
        prefix = f"{EXAMPLE_ID}-" if game.is_example else ""
        self.taken_ids.add(game_id := free_id(prefix + derived_id(game), self.taken_ids))
        return game_id


def _likeness_keys(game: Game) -> list[Hashable]:
    """A copy of a game shares one of these with it, even after a rename or a correction."""
    if game.result is not None:
        return [_result_key(game)]
    if game.is_example or not game.rounds:
        return []
    opening = replace(game, rounds=game.rounds[:2])
    by_seat = [(game.game, scored.scores) for scored in score_game(opening).rounds]
    return [(game.game, round_keys(opening)[0]), *by_seat, *_import_time(game)]


def _result_key(game: Game) -> Hashable:
    return game.game, game.date, frozenset(zip(game.names, game.result or (), strict=False))


def _import_time(game: Game) -> list[Hashable]:
    """An earlier version gave an imported game no `created`, only the time of its import as `date`.

    All the games of one sheet got the same time, so it is a hint and no identity.
    """
    return [("imported", game.date)] if game.date and "T" in game.date else []


def _is_same(game: Game, kept: Game) -> bool:
    return not game.created and compare(game, kept) == "same"


def _start_the_same(game: Game, kept: Game) -> bool:
    """The same result, or the same players with the same first two rounds."""
    if game.result or kept.result:
        return _result_key(game) == _result_key(kept)
    return all(a == b for a, b in zip(round_keys(game)[:2], round_keys(kept), strict=False))


def _is_edited_copy(game: Game, kept: Game) -> bool:
    """Half the scores are the same, seat by seat, and so is a name or the time of import."""
    shares_time = any(key in _import_time(kept) for key in _import_time(game))
    shares_name = not set(game.names).isdisjoint(kept.names)
    if not (shares_time or shares_name):
        return False
    rounds = zip(score_game(game).rounds, score_game(kept).rounds, strict=False)
    matches = [a == b for x, y in rounds for a, b in zip(x.scores, y.scores, strict=False)]
    return sum(matches) * 2 >= len(matches) > 0


def _in_place_of(kept: Game, game: Game) -> Game:
    return replace(
        game,
        id=kept.id,
        created=kept.created or game.created,
        title=game.title or kept.title,
        date=game.date or kept.date,
    )
