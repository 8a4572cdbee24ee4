"""Errors and warnings: a code and its facts. The catalogues word them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


class Seats(tuple[int, ...]):
    """A fact that holds seats, and is worded as those players' names."""


class Position(int):
    """A fact that counts from 0 in a report, and from 1 in a sentence."""


@dataclass(frozen=True)
class Problem:
    """What is wrong or doubtful.

    Four facts place it: `round` and `seat` (from 0), `line` (from 1) and `player` (a name).
    """

    code: str
    facts: Mapping[str, object] = field(default_factory=dict)

    def at(self, **place: object) -> Problem:
        return Problem(self.code, {**place, **self.facts})


class InputError(ValueError):
    """Input that cannot be scored. `skyjo.explain` words it."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.code} {self.facts!r}"

    @property
    def problem(self) -> Problem:
        return Problem(self.code, self.facts)

    def at(self, **place: object) -> InputError:
        """The same error, placed by a caller that knows the round, the seat or the line."""
        return InputError(self.code, **{**place, **self.facts})
