"""Matches imported games (arrivals) with those saved on the device (`kept`). Stores nothing."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

from ..game import EXAMPLE_ID, Game
from ..identity import Relation, compare, evening_of, identities
from ..names import name_key
from ..periods import local_time
from ..problems import InputError
from ..scoring import Points, score_game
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


class Outline(NamedTuple):
    """Enough of a saved game to tell whether an arrival may be a copy of it."""

    id: str
    created: str | None
    totals: Points
    first_round: Points


def candidates(incoming: Iterable[Game], outlines: Iterable[Outline]) -> list[str]:
    """The ids of the saved games that `sort_arrivals` must see. The others need not be read."""
    wanted: set[Hashable] = set()
    for game in incoming:
        wanted |= {*identities(game), ("derived", _id_for(game)), *_likeness_keys(_outline(game))}
    return [each.id for each in outlines if not wanted.isdisjoint(_all_keys(each))]


def _all_keys(outline: Outline) -> Iterator[Hashable]:
    # A second game with the same content has "-1" after its id.
    yield from (outline.id, ("derived", re.sub(r"-\d{1,4}$", "", outline.id)))
    yield from _likeness_keys(outline)
    with suppress(ValueError):
        yield datetime.fromisoformat(outline.created or "")


def sort_arrivals(
    kept: Mapping[str, object],
    files: Iterable[tuple[Sequence[Game], str | None]],
    now: str,
    deleted: Mapping[str, object] | None = None,
) -> list[Arrival]:
    """Classifies each game, as if those before it had been stored.

    `kept` has every id, but needs the game only for the `candidates`. Each file comes with the
    date for its games that have none. A game that is `deleted`, and could still be brought back,
    takes its own place again.
    """
    library = _Library(kept, deleted or {}, now)
    return [arrival for file in files for arrival in library.receive_file(*file)]


class _Index:
    def __init__(self, stored: Mapping[str, object]) -> None:
        self.games: dict[str, Game] = {}
        self._ids: dict[Hashable, list[str]] = {}
        for stored_id, value in stored.items():
            with suppress(InputError):  # it stays as it is, and its id stays taken
                if value is not None:
                    self.add(replace(game_from_dict(value), id=stored_id))

    def add(self, game: Game) -> Game:
        assert game.id
        self.games[game.id] = game
        for key in {*_all_keys(_outline(game))}:
            self._ids.setdefault(key, []).append(game.id)
        return game

    def find(self, keys: Iterable[Hashable]) -> list[Game]:
        ids = (found for key in keys for found in self._ids.get(key, [])[-_MOST_CANDIDATES:])
        return [self.games[found] for found in dict.fromkeys(ids)]

    def alike(self, game: Game, excluded: set[str | None]) -> Game | None:
        found = self.find(_likeness_keys(_outline(game)))
        return next((k for k in found if k.id not in excluded and _are_alike(game, k)), None)


class _Library:
    def __init__(
        self,
        kept: Mapping[str, object],
        deleted: Mapping[str, object],
        now: str,
    ) -> None:
        self.now, self.timestamps_issued = now, 0
        self.taken_ids = set(kept)
        self.kept, self.deleted = _Index(kept), _Index(deleted)

    def receive_file(self, games: Sequence[Game], undated: str | None) -> list[Arrival]:
        """The games of one file are never taken for each other, unless they share an identity."""
        copies: Counter[str] = Counter()
        ids = []
        for derived in map(_id_for, games):
            ids.append(f"{derived}-{copies[derived]}" if copies[derived] else derived)
            copies[derived] += 1
        own = {*ids, *(kept.id for game in games for kept in self.kept.find(identities(game)))}
        arrivals = []
        for game, wanted in zip(games, ids, strict=True):
            dated = game if game.date or game.created else replace(game, date=undated or None)
            arrival = self._as_copy(game, dated, wanted) or self._as_other(dated, wanted, own)
            arrivals.append(arrival)
            own.add(arrival.game.id)
        return arrivals

    def _as_copy(self, game: Game, dated: Game, wanted: str) -> Arrival | None:
        matches = [(compare(game, kept), kept) for kept in self.kept.find(identities(game))]
        kept = self.kept.games.get(wanted)  # imported before, and perhaps played on since
        if kept and (game.rounds or game.result or compare(game, kept) == "same"):
            matches.append((compare(game, kept), kept))
        if not matches:
            return None
        relation, kept = min(matches, key=lambda match: _BEST_FIRST.index(match[0]))
        if relation == "same":
            return Arrival(relation, kept)
        if relation == "newer":
            return Arrival(relation, self.kept.add(_in_place_of(kept, game)), kept)
        apart = self._as_separate_game(dated, wanted) if relation == "differs" else None
        return Arrival(relation, _in_place_of(kept, game), kept, apart)

    def _as_other(self, game: Game, wanted: str, own: set[str | None]) -> Arrival:
        if alike := self.kept.alike(game, own):
            in_place = replace(game, date=game.date if _evening(game) else None)
            apart = self._as_separate_game(game, wanted)
            return Arrival("alike", _in_place_of(alike, in_place), alike, apart)
        deleted = [*self.deleted.find(identities(game)), self.deleted.alike(game, own)]
        ids = (each.id for each in (*deleted, game) if each and each.id not in self.taken_ids)
        game_id = next(filter(None, ids), None) or free_id(wanted, self.taken_ids)
        return Arrival("new", self.kept.add(self._with_identity(game, game_id)))

    def _with_identity(self, game: Game, game_id: str) -> Game:
        """`created` identifies a game on other phones. With no date, it would count as tonight."""
        self.taken_ids.add(game_id)
        if game.created or not game.date:
            return replace(game, id=game_id)
        self.timestamps_issued += 1
        created = datetime.fromisoformat(self.now) + timedelta(microseconds=self.timestamps_issued)
        return replace(game, id=game_id, created=created.isoformat())

    def _as_separate_game(self, game: Game, wanted: str) -> Game:
        """As a game of its own, which must share neither id nor `created` with the kept one."""
        if self.kept.find(identities(replace(game, id=None))):
            game = replace(game, created=None, date=game.date or game.created)
        return self._with_identity(game, free_id(wanted, self.taken_ids))


def _id_for(game: Game) -> str:
    return (f"{EXAMPLE_ID}-" if game.is_example else "") + derived_id(game)


def _outline(game: Game) -> Outline:
    report = score_game(game)
    first_round = report.rounds[0].scores if report.rounds else ()
    return Outline(game.id or "", game.created, report.totals, first_round)


def _in_order(points: Points) -> tuple[int, ...]:
    return tuple(sorted(each for each in points if each is not None))


def _likeness_keys(outline: Outline) -> list[Hashable]:
    """A copy shares one of these: its first round, or all of its totals but one."""
    totals, first = _in_order(outline.totals), _in_order(outline.first_round)
    all_but_one = {("totals", *totals[:at], *totals[at + 1 :]) for at in range(len(totals))}
    return [*[("first", *first)] * bool(first), *all_but_one]


def _are_alike(game: Game, kept: Game) -> bool:
    """The same totals or first rounds; or the same players and date, with one total different."""
    mine, theirs = _evening(game), _evening(kept)
    has_other_date = mine and theirs and mine != theirs
    if game.game != kept.game or game.is_example or kept.is_example or has_other_date:
        return False
    reports = score_game(game), score_game(kept)
    ours, others = (dict(zip(map(name_key, r.players), r.totals, strict=True)) for r in reports)
    rounds = [[_in_order(scored.scores) for scored in report.rounds[:2]] for report in reports]
    start_the_same = all(rounds) and all(a == b for a, b in zip(*rounds, strict=False))
    if start_the_same or _in_order(reports[0].totals) == _in_order(reports[1].totals):
        return not ours.keys().isdisjoint(others)
    is_as_long = not all(rounds) or len(game.rounds) == len(kept.rounds)
    return is_as_long and ours.keys() == others.keys() and len(ours.items() - others.items()) == 1


def _evening(game: Game) -> date | None:
    """None too if its date only says when it was imported."""
    if game.date and "T" in game.date:
        since = local_time(game.created or game.date) - local_time(game.date)
        if timedelta() <= since < timedelta(hours=1):
            return None
    return evening_of(played) if (played := game.date or game.created) else None


def _in_place_of(kept: Game, game: Game) -> Game:
    return replace(
        game,
        id=kept.id,
        created=kept.created or game.created,
        title=game.title or kept.title,
        date=game.date or kept.date,
    )
