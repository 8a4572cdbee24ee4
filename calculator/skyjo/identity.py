"""When two games are the same game, and which of two copies has gone further."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from datetime import date, datetime
from itertools import permutations
from typing import Literal

from .game import Game
from .names import name_key
from .periods import When, evenings, local_time
from .problems import Problem
from .scoring import score_game

Relation = Literal["same", "newer", "older", "differs"]
_RoundKey = tuple[frozenset[tuple[str, int]], str | None]


def identities(game: Game) -> list[Hashable]:
    """Two games that share one of these are the same game."""
    created = game.created and datetime.fromisoformat(game.created)
    return [key for key in (game.id, created) if key]


def evening_of(when: When) -> date:
    """The day on which that evening began: a game at 00:30 belongs to the day before."""
    return evenings(when)[0].date()


def round_keys(game: Game) -> tuple[_RoundKey, ...]:
    """Each round's scores and finisher, whatever the seats and however they were entered."""
    names = [name_key(name) for name in game.names]
    return tuple(
        (
            frozenset((n, s) for n, s in zip(names, scored.scores, strict=True) if s is not None),
            None if scored.finisher is None else names[scored.finisher],
        )
        for scored in score_game(game).rounds
    )


def compare(incoming: Game, kept: Game) -> Relation:
    """How `incoming` relates to the saved copy, `kept`. "newer" only if it loses nothing."""
    kept_rounds, new_rounds = round_keys(kept), round_keys(incoming)
    share_rounds = all(a == b for a, b in zip(kept_rounds, new_rounds, strict=False))
    if not share_rounds or _game_and_rules(incoming) != _game_and_rules(kept):
        return "differs"
    labels = [(incoming.title, kept.title), (incoming.date, kept.date)]
    is_relabelled = any(new and old and new != old for new, old in labels)
    # A later round may undo a decision: a player comes back, or a stopped game resumes.
    with_decisions = len(kept_rounds) == len(new_rounds)
    before = _players_and_decisions(kept, with_decisions)
    after = _players_and_decisions(incoming, with_decisions)
    if with_decisions and before == after and not is_relabelled:
        return "newer" if any(new and not old for new, old in labels) else "same"
    if len(new_rounds) >= len(kept_rounds) and after >= before and not is_relabelled:
        return "newer"
    is_behind = len(new_rounds) < len(kept_rounds) or (with_decisions and after < before)
    return "older" if is_behind and after <= before else "differs"


def differences(incoming: Game, kept: Game) -> list[Problem]:
    """What is not the same in two copies of a game, each as a sentence to show."""
    found: list[dict[str, object]] = []
    renamed = [[n for n in a.names if n not in b.names] for a, b in permutations((kept, incoming))]
    if any(renamed):
        mine, theirs = (tuple(names or ["–"]) for names in renamed)
        found.append({"case": "names", "mine": mine, "theirs": theirs})
    if (index := _first_differing_round(incoming, kept, by_seat=any(renamed))) is not None:
        found.append({"case": "scores", "number": index + 1})
    if len(incoming.rounds) != len(kept.rounds):
        found.append({"case": "rounds", "mine": len(kept.rounds), "theirs": len(incoming.rounds)})
    views: dict[str, Callable[[Game], object]] = {
        "totals": lambda game: sorted(game.result or (p.start for p in game.players if p.start)),
        "rules": lambda game: (game.game, game.rules),
        "end": lambda g: (g.stopped, g.stopped_after, g.win_shared, sum(p.left for p in g.players)),
        "title": lambda game: game.title or kept.title,
        "date": lambda game: game.date or kept.date,
    }
    found += [{"case": case} for case, view in views.items() if view(incoming) != view(kept)]
    return [Problem("copies-differ", facts) for facts in found or [{}]]


def _first_differing_round(first: Game, second: Game, by_seat: bool) -> int | None:
    """Where the names differ, scores can only be compared by seat."""
    rounds = [
        [(r.scores, r.finisher) for r in score_game(game).rounds] if by_seat else round_keys(game)
        for game in (first, second)
    ]
    return next((i for i, (a, b) in enumerate(zip(*rounds, strict=False)) if a != b), None)


def distinct(games: Iterable[Game]) -> list[list[Game]]:
    """Groups the copies of each game. In each group, the most up-to-date copy comes first."""
    groups: dict[int, list[Game]] = {}
    places: dict[Hashable, int] = {}
    without_identity = []
    for number, game in enumerate(games):
        if not (keys := identities(game)):
            without_identity.append((number, game))
            continue
        place, *others = sorted({places.get(key, number) for key in keys})
        joining = [game, *(copy for other in others for copy in groups.pop(other, []))]
        groups.setdefault(place, []).extend(joining)
        places.update((key, place) for copy in joining for key in identities(copy))
    if without_identity:  # with nothing else to go by, only the very same scores make the same game
        by_scores = {_content_key(copy): at for at, copies in groups.items() for copy in copies}
        for number, game in without_identity:
            is_played = game.rounds or game.result
            place = by_scores.setdefault(_content_key(game), number) if is_played else number
            groups.setdefault(place, []).append(game)
    return [_latest_first(groups[place]) for place in sorted(groups)]


def _content_key(game: Game) -> Hashable:
    return game.game, round_keys(game), _final_totals(game), game.result and game.date


def _final_totals(game: Game) -> frozenset[tuple[str, int]]:
    return frozenset(zip(map(name_key, game.names), game.result or (), strict=False))


def _latest_first(copies: list[Game]) -> list[Game]:
    if len(copies) == 1:
        return copies
    is_timed = all(copy.updated for copy in copies)

    def progress(game: Game) -> tuple[object, ...]:
        updated = local_time(game.updated) if game.updated else datetime.min
        further = len(game.rounds), score_game(game).over, bool(game.date or game.created)
        return (updated, further) if is_timed else (further, updated)

    return sorted(copies, key=progress, reverse=True)


def _game_and_rules(game: Game) -> object:
    return game.game, replace(game.rules, final_tie="share"), _final_totals(game)


def _players_and_decisions(game: Game, with_decisions: bool) -> set[object]:
    """The players and, if asked, their decisions: to leave, to stop, or how to settle a tie."""
    facts: set[object] = {(name_key(player.name), player.start) for player in game.players}
    if with_decisions:
        facts |= {name_key(player.name) for player in game.players if player.left}
        events = ("stopped", "stopped_after", "has_deciding_round", "win_shared")
        facts |= {(event,) for event in events if getattr(game, event)}
    return facts
