"""Errors and warnings: a code, and the facts (values) that fill in its translated message."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module

QUESTION = "ambiguous-reading"
"""The code of the error for a sheet that could mean several things. Its `case` says why."""


class Seats(tuple[int, ...]):
    """Player indexes, which a message shows as names."""


class Position(int):
    """An index that counts from 0 in a report, and from 1 in a message."""


class Verbatim(str):
    """A fact that a sentence shows whole, such as a path. Other text is cut short."""


@dataclass(frozen=True)
class Problem:
    """An error or a warning.

    These facts say where: `file`, `tab`, `line` (from 1), `round` and `seat` (from 0), `player`.
    The fact `case` picks among a code's wordings.
    """

    code: str
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)

    def at(self, **place: object) -> Problem:
        return Problem(self.code, {**place, **self.facts})


class InputError(ValueError):
    """Input that cannot be scored. It prints in English; `skyjo.explain` has every language."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def __str__(self) -> str:
        # The wording is built on this module, so it is imported late.
        sentences = import_module(".wording.sentences", __package__)
        try:
            return str(sentences.explain(self))
        except KeyError:  # a program's own code, which has no sentence
            return f"{self.code} {self.facts!r}"

    @property
    def problem(self) -> Problem:
        return Problem(self.code, self.facts)

    def at(self, **place: object) -> InputError:
        """The same error, with the round, the seat or the line that the caller knows."""
        return InputError(self.code, **{**place, **self.facts})


class ReadingWarning(UserWarning):
    """Part of a file was left out. `problem` has the details."""

    def __init__(self, message: str, problem: Problem | None = None) -> None:
        super().__init__(message)
        self.problem = problem
