"""Every change to a game. An edit gives a new game, or is refused and changes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeVar

from . import validation
from .game import Game, Player, check_table
from .games.rulebook import Round
from .limits import MAX_TOTAL, MIN_PLAYERS
from .periods import evenings
from .problems import InputError
from .scoring import score_game

Start = int | Literal["zero", "average", "highest"]
_Item = TypeVar("_Item")
_TARGET_STEP = 50


def start(game: Game) -> Game:
    """Accept a new game, whose players must all fit at the table."""
    check_table(game.rulebook, len(_present(game)))
    return game


def insert_round(game: Game, index: int, played: Round) -> Game:
    if index != len(game.rounds):
        _check_round(game, index)
    rounds = [*game.rounds[:index], played, *game.rounds[index:]]
    return replace(game, rounds=rounds, stopped_after=_moved_stop(game, index, 1))


def date_by_first_round(game: Game, now: str) -> Game:
    """Dates the game `now`, if its first round is played on another evening than its setup."""
    is_later = not game.date and game.created and evenings(game.created) != evenings(now)
    return replace(game, date=now) if is_later and len(game.rounds) == 1 else game


def replace_round(game: Game, index: int, played: Round) -> Game:
    _check_round(game, index)
    return replace(game, rounds=_with(game.rounds, index, played))


def delete_round(game: Game, index: int) -> Game:
    _check_round(game, index)
    rounds = [*game.rounds[:index], *game.rounds[index + 1 :]]
    return replace(game, rounds=rounds, stopped_after=_moved_stop(game, index, -1))


def set_result(game: Game, names: Sequence[str], totals: Sequence[int]) -> Game:
    """Correct a game that is only its final totals. Players keep their `left` flag."""
    known = {player.name: player for player in game.players}
    return replace(game, players=[known.get(name) or Player(name) for name in names], result=totals)


def rename(game: Game, seat: int, name: str) -> Game:
    return replace(game, players=_with(game.players, seat, replace(_player(game, seat), name=name)))


def set_start(game: Game, seat: int, points: int) -> Game:
    player = replace(_player(game, seat), start=points)
    return replace(game, players=_with(game.players, seat, player))


def move(game: Game, seat: int, to: int) -> Game:
    _player(game, seat)
    _player(game, to)
    order = [other for other in range(len(game.players)) if other != seat]
    order.insert(to, seat)
    return _reseat(game, order)


def join(game: Game, name: str, start: Start) -> Game:
    _check_has_rounds(game)
    if score_game(game).over:
        raise InputError("joining-after-end")
    check_table(game.rulebook, len(_present(game)) + 1)
    return replace(
        game,
        players=[*game.players, Player(name, _starting_total(game, start))],
        rounds=[replace(played, entries=[*played.entries, None]) for played in game.rounds],
    )


def leave(game: Game, seat: int) -> Game:
    """A player who has played stays on the scoreboard; one who has not is removed."""
    player = _player(game, seat)
    if score_game(game).over:  # the winner must not lose by going home
        raise InputError("leaving-after-end")
    if len(_present(game)) <= MIN_PLAYERS:
        raise InputError("too-few-left", low=MIN_PLAYERS)
    if all(played.entries[seat] is None for played in game.rounds):
        return _reseat(game, [other for other in range(len(game.players)) if other != seat])
    return replace(game, players=_with(game.players, seat, replace(player, left=True)))


def come_back(game: Game, seat: int) -> Game:
    back = replace(_player(game, seat), left=False)
    return start(replace(game, players=_with(game.players, seat, back)))


def stop(game: Game) -> Game:
    """End the game where it stands. A tie first gets its deciding round, if the rules have one."""
    _check_has_rounds(game)
    stopped = replace(game, stopped=True)
    must_play_on = game.has_deciding_round and not score_game(game).tie_break
    return play_on(stopped) if must_play_on and len(score_game(stopped).winners) > 1 else stopped


def resume(game: Game) -> Game:
    return replace(game, stopped=False, stopped_after=None, win_shared=False)


def share_win(game: Game) -> Game:
    return replace(game, win_shared=True, stopped=game.stopped or score_game(game).tie_break)


def review_shared_win(before: Game, after: Game) -> Game:
    """`after`, with its shared win withdrawn if the edit removed the tie that was shared."""
    if not (before.win_shared and after.win_shared):
        return after
    stopped_by_sharing = score_game(replace(before, stopped=False)).tie_break
    unshared = replace(after, win_shared=False, stopped=after.stopped and not stopped_by_sharing)
    report = score_game(unshared)
    return after if report.tie_break or len(report.winners) > 1 else unshared


def raise_target(game: Game) -> Game:
    """Play on to the next multiple of 50 that nobody has reached."""
    endless = replace(game, rules=replace(game.rules, target=MAX_TOTAL))
    totals = [total or 0 for scored in score_game(endless).rounds for total in scored.totals]
    target = (max(totals, default=0) // _TARGET_STEP + 1) * _TARGET_STEP
    return replace(resume(game), play_on=False, rules=replace(game.rules, target=target))


def play_on(game: Game) -> Game:
    """Reopen a game whose win is shared, for a deciding round. Its rules stay as agreed."""
    _check_has_rounds(game)
    is_agreed = game.rules.final_tie == "extra-round"
    reopened = replace(game, stopped=False, win_shared=False, play_on=not is_agreed)
    report = score_game(reopened)
    if report.tie_break or report.over:
        return reopened
    return replace(reopened, stopped_after=len(game.rounds) or None)


def rematch(game: Game) -> Game:
    """Same game, same rules, and those who are still at the table, all from zero."""
    players = [Player(player.name) for player in _present(game)]
    return start(Game(players, game=game.game, rules=game.rules))


def _moved_stop(game: Game, index: int, by: int) -> int | None:
    """The new `stopped_after`, once a round is inserted or deleted at `index`."""
    stop = game.stopped_after
    return (stop + by or None) if stop and index < stop else stop


def _starting_total(game: Game, start: Start) -> int:
    if not isinstance(start, str):
        return start
    validation.choice(start, "start", ("zero", "average", "highest"))
    report = score_game(game)
    totals = [
        t for t, rank in zip(report.totals, report.ranks, strict=True) if rank and t is not None
    ]
    if start == "zero" or not totals:
        return 0
    if start == "highest":
        return max(totals)
    return (2 * sum(totals) + len(totals)) // (2 * len(totals))  # the mean, with halves rounded up


def _reseat(game: Game, order: Sequence[int]) -> Game:
    rounds = [
        replace(
            played,
            entries=[played.entries[seat] for seat in order],
            finisher=None if played.finisher is None else order.index(played.finisher),
        )
        for played in game.rounds
    ]
    players = [game.players[seat] for seat in order]
    result = None if game.result is None else [game.result[seat] for seat in order]
    return replace(game, players=players, rounds=rounds, result=result)


def _present(game: Game) -> list[Player]:
    return [player for player in game.players if not player.left]


def _player(game: Game, seat: int) -> Player:
    if not 0 <= seat < len(game.players):
        raise InputError("no-such-player")
    return game.players[seat]


def _check_has_rounds(game: Game) -> None:
    if game.result is not None:
        raise InputError("result-has-no-rounds")


def _check_round(game: Game, index: int) -> None:
    if not 0 <= index < len(game.rounds):
        raise InputError("no-such-round", round=index)


def _with(items: Sequence[_Item], index: int, item: _Item) -> list[_Item]:
    return [*items[:index], item, *items[index + 1 :]]
