"""Puts a doubt to the user: what is unclear, and what each answer would give."""

import re
from dataclasses import replace
from typing import NamedTuple

from ...game import Game
from ...problems import QUESTION, InputError, Problem, Verbatim
from ...scoring import score_game
from ...wording.catalogue import signed
from .cell import Cell
from .choices import Choices, Doubt
from .dates import date_in
from .parts import Opened
from .reader import Sheet, read_sheet

_MOST_GAMES = 3  # enough to tell one answer from another


class Asked(NamedTuple):
    doubt: Doubt
    offers: dict[str, list[Game]]  # for each answer, the first few games that it changes

    @property
    def question(self) -> Problem:
        return Problem("doubt", {"case": self.doubt.case, "value": self.doubt.cell.text})

    def error(self) -> InputError:
        """The doubt, for the library and the terminal."""
        readings = []
        for answer, games in self.offers.items():
            gives = " / ".join(_summary(self.doubt, game) for game in games)
            said = Problem("answer", {"case": answer})
            readings.append(Problem("reading", {"answer": said, "gives": Verbatim(gives or "–")}))
        facts = {"case": self.doubt.case, "question": self.question, "readings": readings}
        return self.doubt.cell.error(QUESTION, **facts)


def _summary(doubt: Doubt, game: Game) -> str:
    totals = zip(game.names, score_game(game).totals, strict=True)
    scores = ", ".join(f"{name} {signed(total or 0)}" for name, total in totals)
    return f"{game.date}" if doubt.case == "date" else scores


def first_doubt(opened: Opened, sheet: Sheet, needs_dates: bool) -> Asked | None:
    """None too if no answer gives a valid game: the error then stands."""
    doubts = list(sheet.asking.doubts)
    if needs_dates and sheet.day_first is None:
        written = (Cell(date_in(date.text), date.line) for date in sheet.two_way_dates.values())
        doubts += [Doubt("date", "order", date, ("day-first", "month-first")) for date in written]
    offers = _offers(opened, sheet.asking.choices, doubts[0]) if doubts else {}
    return Asked(doubts[0], offers) if offers else None


def _offers(opened: Opened, choices: Choices, doubt: Doubt) -> dict[str, list[Game]]:
    """Reads the sheet once for each answer."""
    results = {}
    for option in doubt.options:
        sheet = read_sheet(opened, replace(choices, answers={**choices.answers, doubt.key: option}))
        if sheet.asking.doubts or not any(part.error for part in sheet.parts):
            results[option] = sheet.games
    games = [{found.game for found in each} for each in results.values()]
    common = set.intersection(*games) if games[1:] else set()
    offers = {}
    for option, found in results.items():
        changed = [each for each in found if each.game not in common]
        above = sum(each.first.whole.line <= doubt.cell.line for each in changed)
        start = max(min(above - 1, len(changed) - _MOST_GAMES), 0)
        offers[option] = [each.game for each in changed[start : start + _MOST_GAMES]]
    return offers


def left_out_notes(sheet: Sheet) -> list[Problem]:
    """One note for all the lines, however long a chat is, and one for each column of numbers."""
    lines = sorted(sheet.left_out, key=lambda cell: cell.line)
    facts = {"count": len(lines), "lines": tuple(cell.line for cell in lines)}
    notes = [cell.error("sheet-left-out", **facts).problem for cell in lines[:1]]
    for part in (part for part in sheet.parts if part.games):
        columns = (c for each in part.columns for c in each if c.role == "skip" and c.is_named)
        unused = (column.heading for column in columns if any(column.numbers.values()))
        notes += [cell.error("sheet-column-left-out", **part.tab).problem for cell in unused]
    return notes


def why_no_game(sheet: Sheet) -> InputError:
    if not (scored := [cell for cell in sheet.left_out if re.search(r"\d", cell.text)]):
        return InputError("sheet-no-names")
    return min(scored, key=lambda cell: cell.line).error("sheet-not-understood")
