"""The JSON of the API's calls. TypeScript's types are generated from these."""

from typing import Literal, TypedDict

from ..formats.schema import GameFile, Message, ReasonJson, ReportJson, RoundFile, RuleValue


class AddRound(TypedDict):
    type: Literal["add-round"]
    round: RoundFile


class PlaceRound(TypedDict):
    type: Literal["insert-round", "replace-round"]
    index: int
    round: RoundFile


class DeleteRound(TypedDict):
    type: Literal["delete-round"]
    index: int


class Rename(TypedDict):
    type: Literal["rename"]
    seat: int
    name: str


class Move(TypedDict):
    type: Literal["move"]
    seat: int
    to: int


class Join(TypedDict):
    type: Literal["join"]
    name: str
    start: int | Literal["zero", "average", "highest"]


class Presence(TypedDict):
    type: Literal["leave", "come-back"]
    seat: int


class SetRules(TypedDict):
    type: Literal["set-rules"]
    rules: dict[str, RuleValue]


class SetStart(TypedDict):
    """Sets a player's starting points."""

    type: Literal["set-start"]
    seat: int
    start: int


class SetLabels(TypedDict):
    type: Literal["set-labels"]
    title: str
    date: str | None


class SetResult(TypedDict):
    """Corrects a game that is only its final totals."""

    type: Literal["set-result"]
    names: list[str]
    result: list[int]
    date: str | None


class Overwrite(TypedDict):
    """Replaces the game with another copy. Refused if it no longer has `rounds` rounds."""

    type: Literal["overwrite"]
    game: GameFile
    rounds: int


class WholeGame(TypedDict):
    """The edits that take no argument. "play-on" breaks a tie with an extra round."""

    type: Literal["start", "stop", "resume", "play-on", "share-win", "raise-target", "rematch"]


Edit = (
    AddRound
    | PlaceRound
    | DeleteRound
    | Rename
    | Move
    | Join
    | Presence
    | SetRules
    | SetStart
    | SetLabels
    | SetResult
    | Overwrite
    | WholeGame
)


class Scored(TypedDict):
    game: GameFile
    report: ReportJson


class Count(TypedDict):
    """One player's points in a round, before doubling. `cleared` is the grid's removed cells."""

    points: int
    cleared: list[int]
    reasons: list[ReasonJson]
    warnings: list[Message]


class Verdict(TypedDict):
    """The score of the player who ended the round, and the rule that decided it."""

    score: int
    is_doubled: bool
    rule: str
    text: str
    warnings: list[Message]


class Exported(TypedDict):
    base64: str


class Shared(TypedDict):
    """`fragment` follows `#game=` in a link. `short_fragment` omits the cards, for a QR code."""

    fragment: str
    short_fragment: str
    text: str


class FiguresJson(TypedDict):
    """`average_round` is null for a player whose games were all kept without their rounds."""

    name: str
    games: int
    wins: int
    rounds: int
    average_round: float | None
    best_round: int | None
    finished: int
    doubled: int
