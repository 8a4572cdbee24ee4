"""`Game` and `Player`: only what people entered. They are validated here, so scoring need not."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import date as Date  # `date` is also a field of Game
from datetime import datetime
from typing import Any

from . import validation
from .games import DEFAULT_GAME, RULEBOOKS
from .games.rulebook import Entry, Round, Rulebook, plain_int
from .limits import MAX_ID_LENGTH, MAX_ROUNDS, MAX_SEATS, MAX_TITLE_LENGTH, MAX_TOTAL, MIN_PLAYERS
from .names import clean_name, is_control, name_key
from .problems import InputError
from .rules import Rules

EXAMPLE_ID = "example"


@dataclass(frozen=True)
class Player:
    """`start` is added to the total at the first round played. A player who `left` cannot win."""

    name: str
    start: int = 0
    left: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        try:
            validation.whole_number(self.start, "start", -MAX_TOTAL, MAX_TOTAL)
            validation.boolean(self.left, "left")
        except InputError as error:
            raise error.at(player=self.name) from None


@dataclass(frozen=True, init=False)
class Game:
    """Players in seat order and their rounds. `game` is "skyjo", "action" or "yoyo"."""

    players: Sequence[Player]
    rounds: Sequence[Round] = ()
    _: KW_ONLY
    game: str = DEFAULT_GAME
    rules: Rules = field(default_factory=Rules)
    stopped: bool = False
    """The players ended the game early."""
    id: str | None = None
    created: str | None = None
    updated: str | None = None
    title: str | None = None
    date: str | None = None
    """When it was played, if not at `created`, which identifies the game and never changes."""
    play_on: bool = False
    """The players chose to break a tie with an extra (deciding) round, whatever the rules say."""
    stopped_after: int | None = None
    """The players stopped on a tie after this many rounds. Later ones are deciding rounds."""
    win_shared: bool = False
    """The players have accepted a shared win, and are not asked again."""
    result: Sequence[int] | None = None
    """The final totals, in seat order, of a game whose rounds were not kept."""

    def __init__(
        self,
        players: Iterable[Player | str],
        rounds: Iterable[Round | Sequence[Entry | None]] = (),
        *,
        game: str = DEFAULT_GAME,
        rules: Rules | Mapping[str, object] | None = None,
        stopped: bool = False,
        id: str | None = None,
        created: str | Date | None = None,
        updated: str | Date | None = None,
        title: str | None = None,
        date: str | Date | None = None,
        play_on: bool = False,
        stopped_after: int | None = None,
        win_shared: bool = False,
        result: Iterable[int] | None = None,
    ) -> None:
        """A name stands for a Player, a list of entries for a Round, and a dict for Rules."""
        seats = validation.in_order(players, "players", "a list of names or of Player")
        played = validation.in_order(rounds, "rounds", "a list of Round")
        vars(self).update(  # the class is frozen
            players=tuple(map(_as_player, seats)),
            rounds=tuple(map(_as_round, played)),
            game=game,
            rules=as_rules(rules),
            stopped=stopped,
            id=id,
            created=_as_text(created),
            updated=_as_text(updated),
            title=_clean_title(title),
            date=_as_text(date),
            play_on=play_on,
            stopped_after=stopped_after,
            win_shared=win_shared,
            result=None if result is None else _as_result(result),
        )
        self._check()

    def _check(self) -> None:
        validation.choice(self.game, "game", RULEBOOKS)
        for key in ("stopped", "play_on", "win_shared"):
            validation.boolean(getattr(self, key), key)
        if self.stopped_after is not None:
            validation.whole_number(self.stopped_after, "stopped_after", 1, MAX_ROUNDS)
        _check_id(self.id)
        for key in ("created", "updated", "date"):
            _check_date(getattr(self, key), key)
        check_size(len(self.players), len(self.rounds))
        check_rule_keys(self.rulebook, list(self.rules.departures()))
        self._check_names()
        if self.result is not None:
            self._check_result(self.result)
        for index, played in enumerate(self.rounds):
            try:
                self._check_round(played)
            except InputError as error:
                raise error.at(round=index) from None

    @property
    def rulebook(self) -> Rulebook:
        return RULEBOOKS[self.game]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def has_deciding_round(self) -> bool:
        return self.play_on or self.rules.final_tie == "extra-round"

    @property
    def is_example(self) -> bool:
        """The scorekeeper's own example, which never counts."""
        return (self.id or "").partition("-")[0] == EXAMPLE_ID

    def _check_names(self) -> None:
        seen: dict[str, str] = {}
        for seat, name in enumerate(self.names):
            if (key := name_key(name)) in seen:
                raise InputError("names-alike", seat=seat, first=seen[key], second=name)
            seen[key] = name

    def _check_result(self, totals: Sequence[int]) -> None:
        if self.rounds:
            raise InputError("result-has-no-rounds")
        if len(totals) != len(self.players):
            raise InputError("result-count", found=len(totals), expected=len(self.players))
        for seat, total in enumerate(totals):
            if not validation.is_whole(total) or abs(total) > MAX_TOTAL:
                error = InputError(
                    "total-out-of-range", value=total, low=-MAX_TOTAL, high=MAX_TOTAL
                )
                raise error.at(seat=seat, player=self.names[seat])

    def _check_round(self, played: Round) -> None:
        book = self.rulebook
        check_entry_count(len(played.entries), len(self.players))
        if validation.boolean(played.counted, "counted") and book.form["counted"] is None:
            raise InputError("nothing-to-count")
        for seat, entry in enumerate(played.entries):
            if entry is not None:
                try:
                    book.check_entry(entry, played.counted)
                except InputError as error:
                    raise error.at(seat=seat, player=self.players[seat].name) from None
        check_table(book, sum(entry is not None for entry in played.entries))
        if played.finisher is not None:
            if not book.has_finisher:
                raise InputError("no-finisher-in-game")
            if isinstance(played.finisher, str):
                raise InputError("finisher-by-name", value=played.finisher)
            seat = validation.whole_number(played.finisher, "finisher", 0, len(self.players) - 1)
            if played.entries[seat] is None:
                raise InputError("finisher-sat-out", seat=seat, player=self.players[seat].name)
        book.check_round(played)


def _as_text(moment: str | Date | None) -> str | None:
    return moment.isoformat() if isinstance(moment, Date) else moment


def _clean_title(typed: object) -> str | None:
    title = "" if typed is None else validation.text(typed, "title").strip()
    if len(title) > MAX_TITLE_LENGTH or any(map(is_control, title)):
        raise InputError("bad-title", limit=MAX_TITLE_LENGTH)
    return title or None


def _as_player(player: Player | str) -> Player:
    if not isinstance(player, Player | str):
        raise validation.wrong_type("a player", "a name or a Player", player)
    return Player(player) if isinstance(player, str) else player


def _as_round(played: Round | Sequence[Entry | None]) -> Round:
    if isinstance(played, Round):
        return played
    return Round(validation.in_order(played, "a round", "a Round or a list of entries"))


def _as_result(totals: Iterable[int]) -> tuple[object, ...]:
    return tuple(map(plain_int, validation.in_order(totals, "result", "a list of totals")))


def as_rules(rules: Rules | Mapping[str, object] | None) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if rules is not None and not isinstance(rules, Mapping):
        raise validation.wrong_type("rules", "Rules, a dict or None", rules)
    known = list(Rules.__dataclass_fields__)
    chosen: dict[str, Any] = validation.mapping(dict(rules or {}), "rules", optional=known)
    return Rules(**chosen)


def check_is_game(game: object) -> None:
    if not isinstance(game, Game):
        raise validation.wrong_type("game", "a Game (load_game and read_games read files)", game)


def check_size(seats: int, rounds: int) -> None:
    """Readers call this first, so that a refusal comes before the costly work."""
    if not MIN_PLAYERS <= seats <= MAX_SEATS:
        case = "few" if seats < MIN_PLAYERS else ""
        raise InputError("seat-count", case=case, found=seats, low=MIN_PLAYERS, high=MAX_SEATS)
    if rounds > MAX_ROUNDS:
        raise InputError("too-many-rounds", limit=MAX_ROUNDS)


def check_entry_count(entries: int, seats: int) -> None:
    if entries != seats:
        raise InputError("entry-count", found=entries, expected=seats)


def check_table(book: Rulebook, playing: int) -> None:
    if not MIN_PLAYERS <= playing <= book.max_players:
        raise InputError("player-count", found=playing, low=MIN_PLAYERS, high=book.max_players)


def check_rule_keys(book: Rulebook, keys: Sequence[str]) -> None:
    for key in keys:
        if key not in book.house_rules:
            raise InputError("rule-not-in-game", key=key, allowed=tuple(book.house_rules))


def _check_id(value: object) -> None:
    is_valid = isinstance(value, str) and 0 < len(value) <= MAX_ID_LENGTH and value.isprintable()
    if value is not None and not is_valid:
        raise InputError("bad-id", limit=MAX_ID_LENGTH)


def _check_date(value: object, key: str) -> None:
    if value is None:
        return
    written = validation.text(value, key)
    # fromisoformat takes any character between the date and the time, and endless decimals.
    if written.isascii() and written.isprintable() and len(written) <= MAX_ID_LENGTH:
        with contextlib.suppress(ValueError):
            datetime.fromisoformat(written)
            return
    raise InputError("date-expected", key=key, value=value)
