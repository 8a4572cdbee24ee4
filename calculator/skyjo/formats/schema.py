"""The JSON of game files and reports. The page's TypeScript types are generated from these.

Players are referred to by seat, an index from 0. `Game` and `Report` explain the other fields.
"""

from typing import Literal, NotRequired, TypedDict

from ..games.form import EntryForm

RuleValue = int | bool | str | None


class PlayerFile(TypedDict):
    name: str
    start: NotRequired[int]
    left: NotRequired[bool]


class RoundFile(TypedDict):
    """`finisher` ended the round. `counted`: the entries already include any doubling."""

    finisher: NotRequired[int]
    counted: NotRequired[bool]
    entries: list[object]


class GameFile(TypedDict):
    format: int
    game: str
    id: NotRequired[str]
    created: NotRequired[str]
    updated: NotRequired[str]
    rules: NotRequired[dict[str, RuleValue]]
    stopped: NotRequired[bool]
    title: NotRequired[str]
    date: NotRequired[str]
    play_on: NotRequired[bool]
    stopped_after: NotRequired[int]
    win_shared: NotRequired[bool]
    players: list[PlayerFile]
    rounds: list[RoundFile]
    result: NotRequired[list[int]]


class Where(TypedDict):
    round: NotRequired[int]
    seat: NotRequired[int]
    line: NotRequired[int]


class Message(TypedDict):
    code: str
    message: str
    where: Where


class ReasonJson(TypedDict):
    rule: str
    seat: int
    facts: dict[str, object]
    text: str


class RoundJson(TypedDict):
    """`raw` is before doubling, `doubled` is a seat, and `counts` is false after the game's end."""

    raw: list[int | None]
    scores: list[int | None]
    totals: list[int | None]
    finisher: int | None
    doubled: int | None
    counts: bool
    reasons: list[ReasonJson]


class Departure(TypedDict):
    key: str
    rule: str
    text: str


class ReportJson(TypedDict):
    game: str
    players: list[str]
    rounds: list[RoundJson]
    totals: list[int | None]
    ranks: list[int | None]
    next_starter: int | None
    over: bool
    end_reason: Literal["target", "rounds", "stopped", "result"] | None
    winners: list[int]
    warnings: list[Message]
    target: int | None
    near_target: list[int]
    tie_break: bool
    departures: list[Departure]
    outcome: list[str]


class HouseRule(TypedDict):
    """A number if it has `low` and `high`, one of `choices` if it has some, else a switch."""

    key: str
    rule: str
    default: RuleValue
    low: NotRequired[int]
    high: NotRequired[int]
    choices: NotRequired[list[str]]
    excludes: NotRequired[str]
    """The key of a rule that cannot be chosen with this one."""


class GameDescription(TypedDict):
    id: str
    min_players: int
    max_players: int
    has_finisher: bool
    form: EntryForm
    house_rules: list[HouseRule]
    scoring_rule: str
    end_rule: str
    starter_rule: str | None
