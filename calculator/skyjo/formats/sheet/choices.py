"""What the user says about a sheet, and the doubts that are put to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from .cell import Cell

# The doubts that `skip_unread` answers.
_ABOUT_LINES = ("unread", "row", "other-game", "hidden-tab")


@dataclass(frozen=True)
class Choices:
    """They outweigh whatever the reader would conclude."""

    answers: Mapping[str, str] = field(default_factory=dict)
    """By key. "game", "counted", "numbers" and "order" are about the whole sheet. "t0c3" is column
    3 of table 0, "t0r4" its row 4, and "t0r4:start" says whether a game starts there."""
    target: int | None = None
    day_first: bool | None = None
    """As the user's language or region has it. It counts only if the sheet does not say."""
    skip_unread: bool = False


class Doubt(NamedTuple):
    """`case` says which question it is. Its `key` takes one of the `options` as an answer."""

    case: str
    key: str
    cell: Cell
    options: tuple[str, ...]


@dataclass
class Asking:
    """Gathers doubts while the reading goes on, so that each option's result can be shown."""

    choices: Choices
    doubts: list[Doubt] = field(default_factory=list)

    def answer(self, key: str) -> str | None:
        return self.choices.answers.get(key)

    def ask(self, case: str, key: str, cell: Cell, *options: str) -> str:
        """The user's answer. Without one, the doubt is noted and the first option stands in."""
        is_skipped = self.choices.skip_unread and case in _ABOUT_LINES
        if answer := self.answer(key) or "skip" * is_skipped:
            return answer
        self.doubts.append(Doubt(case, key, cell, options))
        return options[0]
