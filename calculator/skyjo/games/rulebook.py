"""The interface that each game implements."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import SupportsIndex, TypeAlias, cast

from .. import validation
from ..problems import Problem, Seats
from ..rules import Rules
from .form import EntryForm

Entry: TypeAlias = object
"""What one player declared for one round. Only the game's rulebook looks inside."""


@dataclass(frozen=True)
class Round:
    """One entry a seat, None for a player who sat out.

    `finisher` is the seat that ended the round. `counted`: the entries already include doubling.
    """

    entries: Sequence[Entry | None]
    finisher: int | None = None
    counted: bool = False

    def __post_init__(self) -> None:
        entries = validation.in_order(self.entries, "entries", "a list with one entry a seat")
        object.__setattr__(self, "entries", tuple(map(plain_int, entries)))
        object.__setattr__(self, "finisher", plain_int(self.finisher))


def plain_int(value: object) -> object:
    """NumPy's integers, for instance, become Python's."""
    is_other_int = type(value) not in (int, bool) and hasattr(value, "__index__")
    return cast("SupportsIndex", value).__index__() if is_other_int else value


@dataclass(frozen=True)
class Reason:
    """Why a score is what it is. `rule` is the rule's anchor; `case` picks among its wordings.

    `lowest` holds the finisher's best rivals, whom the sentence names.
    """

    rule: str
    seat: int
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)
    case: str = ""
    lowest: Seats = field(default_factory=Seats, compare=False, repr=False)


@dataclass(frozen=True)
class EntryScore:
    """One entry's points, before any doubling. `cleared` holds the removed cells of its grid."""

    points: int
    reasons: tuple[Reason, ...] = ()
    warnings: tuple[Problem, ...] = ()
    cleared: frozenset[int] = frozenset()


@dataclass(frozen=True)
class RoundScore:
    """One round on its own. `doubled` is a seat."""

    raw: tuple[int | None, ...]
    scores: tuple[int | None, ...]
    reasons: tuple[Reason, ...] = ()
    warnings: tuple[Problem, ...] = ()
    doubled: int | None = None


class Rulebook(ABC):
    """The rules of one game: what an entry is, how a round scores, and when the game ends."""

    id: str
    max_players: int
    has_finisher: bool
    house_rules: Mapping[str, str]
    """Each key of `Rules` that the game takes, and the rule id that explains it."""
    fixed_rules: frozenset[str] = frozenset()
    """The house rules that a file may hold but that change nothing in this game."""
    rule_ids: frozenset[str]
    """Every rule id that the game's reasons can give."""
    scoring_rule: str
    """The rule id where a reader starts on the game's scoring."""
    end_rule: str
    starter_rule: str | None = None
    """The rule id on who starts the next round, in a game that names someone."""
    form: EntryForm

    def read_entry(self, value: object) -> Entry:
        """An entry from its JSON form. `check_entry` validates it afterwards."""
        return value

    def write_entry(self, entry: Entry) -> object:
        return entry

    @abstractmethod
    def check_entry(self, entry: Entry, counted: bool) -> None:
        """Raise InputError unless the entry is possible, whatever the house rules."""

    def check_round(self, played: Round) -> None:  # noqa: B027
        """Raise InputError if the entries, each valid alone, are impossible together."""

    @abstractmethod
    def entry_for_score(self, score: int) -> Entry:
        """The entry that a number on a score sheet stands for."""

    @abstractmethod
    def score_entry(self, entry: Entry, seat: int, rules: Rules) -> EntryScore: ...

    @abstractmethod
    def score_round(self, played: Round, rules: Rules) -> RoundScore: ...

    @abstractmethod
    def standing(self, points: int) -> int:
        """A sort key that puts better scores and totals first."""

    def target(self, rules: Rules) -> int | None:
        """The total that sets off the end, in a game that has one."""
        return None

    def next_starter(self, last_round: Round) -> int | None:
        return None
