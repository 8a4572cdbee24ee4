"""Plays a section's rows in one of the ways that they can be meant, and checks its arithmetic."""

from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from ...game import Game
from ...games.doubling import FACTOR
from ...games.rulebook import Round
from ...problems import Problem
from .cell import Cell
from .choices import Asking
from .dates import may_be_date
from .labels import means
from .lines import Line
from .scores import Score, score_or_none
from .sections import Section

Points = dict[Cell, int]  # by player
_NEAR = 10  # a total that is off by this much or less may be a slip in adding up


class Played(NamedTuple):
    """A round: its scores as `written`, and the `points` that they count for."""

    line: Line
    written: dict[Cell, Score]
    points: Points


@dataclass(eq=False)
class Draft:
    """A game in the making. A result has one round, which holds its totals."""

    section: Section
    totals: Points
    rounds: list[Played] = field(default_factory=list)
    subtotal: Points = field(default_factory=dict)
    """The totals as they stood at the last row of totals."""
    is_played_on: bool = False
    """A round follows its end, with nothing to say that it starts another game."""
    game: Game = field(init=False)
    notes: list[Problem] = field(default_factory=list)

    @property
    def first(self) -> Line:
        return self.rounds[0].line if self.rounds else self.section.lines[-1]

    @property
    def is_over(self) -> bool:
        book, rules = self.section.book, self.section.rules
        is_reached = max(self.totals.values(), default=0) >= (book.target(rules) or inf)
        return bool(self.rounds) and (is_reached or len(self.rounds) >= (rules.rounds or inf))


@dataclass
class Reading:
    section: Section
    numbers: str
    """One of "rounds", "running" for the totals so far, and "results" for final totals."""
    counted: bool  # the finishers' scores are already doubled
    asking: Asking
    sums: Points  # those of all the tab's games so far, for a grand total
    drafts: list[Draft] = field(default_factory=list)
    roles: dict[Line, str] = field(default_factory=dict)
    wrong_totals: list[tuple[Cell, Cell, int]] = field(default_factory=list)
    """A player, their written total, and the right one."""
    breaks_the_rule: bool = False
    """A score is read as already doubled, though the rule cannot give it."""

    def as_round(self, scores: list[Score | None]) -> Round:
        """A doubled score is kept as its points, where the rule gives it, to be explained."""
        book, points = self.section.book, [score and score.number for score in scores]
        entries = [None if each is None else book.entry_for_score(each) for each in points]
        seat = next((seat for seat, score in enumerate(scores) if score and score.marked), None)
        if seat is None or not (own := scores[seat]) or not book.has_finisher:
            return Round(entries, seat, self.counted and book.has_finisher)
        if not self.counted and not own.worked_out:
            return Round(entries, seat)
        for raw in (own.number, own.number // FACTOR):
            played = Round([*entries[:seat], raw, *entries[seat + 1 :]], seat)
            if list(book.score_round(played, self.section.rules).scores) == points:
                return played
        # No doubling gives the 11 of "11 (×2)", so that is still to be done.
        self.breaks_the_rule |= not (own.worked_out or own.said_doubled)
        return Round(entries, seat, counted=not own.said_doubled)


def added(first: Points, second: Points, times: int = 1) -> Points:
    return first | {player: first.get(player, 0) + n * times for player, n in second.items()}


def play(reading: Reading) -> Reading:
    section, between, checks = reading.section, list[Line](), []
    start = next((line.points for line in section.lines if line.role == "start"), {})
    reading.drafts.append(draft := Draft(section, start))
    # A blank row or a new day says nothing where each round has one.
    first, last = (section.lines.index(section.rows[at]) + 1 for at in (0, -1))
    has_gaps = sum(line.follows_gap for line in section.lines[first:last]) < len(section.rows) - 1
    has_days = len({line.day for line in section.rows}) < max(len(section.rows), 3)
    rows, labels = set(section.rows), {line.role for line in section.rows}
    for line in section.lines:
        role = reading.roles[line] = _role(reading, line, line in rows, len(labels) > 1)
        between.append(line)
        if role == "round":
            if draft.rounds and _starts_game(reading, between, has_gaps, has_days):
                reading.drafts.append(draft := Draft(section, start))
            _add_round(reading, line)
            between = []
        elif role == "total":
            since = added(draft.totals, draft.subtotal, -1)
            is_grand = line is section.scored[-1] or reading.numbers == "results"
            checks.append((line, draft, [draft.totals, since, reading.sums if is_grand else {}]))
            draft.subtotal = draft.totals
    for line, draft, candidates in checks:  # a total above the rounds is that of the whole game
        _check(reading, line.running | line.cells, [*filter(None, candidates), draft.totals])
    return reading


def _check(reading: Reading, cells: dict[Cell, Cell], candidates: list[Points]) -> None:
    """A total must be one of the `candidates`. Otherwise it is held against the first."""
    written = {name: score.number for name, c in cells.items() if (score := score_or_none(c.text))}
    wrong = [[n for n in written if written[n] != each.get(n, 0)] for each in candidates]
    if all(wrong):
        reading.wrong_totals += [(n, cells[n], candidates[0].get(n, 0)) for n in wrong[0]]


def _role(reading: Reading, line: Line, is_row: bool, are_labels_mixed: bool) -> str:
    draft, ask = reading.drafts[-1], reading.asking.ask
    if not is_row or reading.section.is_export or reading.asking.answer(line.key):
        return "round" if is_row else line.role
    # A template's spare rounds hold zeros, or repeat the last totals.
    spare = draft.totals if reading.numbers == "running" else dict.fromkeys(line.cells, 0)
    if draft.rounds and line.points == spare and not line.is_marked and line.role == "round":
        return "skip"
    if line.role in ("bare", "unknown") and (role := _by_arithmetic(reading, line)):
        return role
    # Where only some rows have a label that is not understood, it may say that they don't count.
    is_odd = line.kind == "unsure" or (line.role == "unknown" and are_labels_mixed)
    return ask("row", line.key, line.whole, "round", "skip") if is_odd else "round"


def _by_arithmetic(reading: Reading, line: Line) -> str | None:
    """A row with no known label may be the totals so far, or be worked out from them."""
    draft, numbers, ask = reading.drafts[-1], line.points, reading.asking.ask
    if reading.numbers == "results":
        return "total" if len(reading.drafts) > 1 and numbers == reading.sums else None
    # A star marks the winner's total, unless the rounds have stars too.
    has_stars = line.is_marked and any(played.line.is_marked for played in draft.rounds)
    if not draft.rounds or numbers.keys() != draft.totals.keys() or has_stars:
        return None
    if numbers == draft.rounds[-1].points and not draft.rounds[-1].line.number:
        return ask("repeat", line.key, line.whole, "round", "skip")
    if numbers in (draft.totals, added(draft.totals, draft.subtotal, -1)):
        return "total"
    order = sorted(draft.totals.values())
    ranks = {name: order.index(total) + 1 for name, total in draft.totals.items()}
    to_go = added(dict.fromkeys(numbers, reading.section.rules.target), draft.totals, -1)
    if not any(numbers.values()) or (len(draft.rounds) > 1 and numbers in (ranks, to_go)):
        return "skip"
    errors = [abs(error) for error in added(numbers, draft.totals, -1).values()]
    is_near = errors.count(0) * 2 >= len(errors) and (max(errors) <= _NEAR or errors.count(0) > 1)
    is_slip = is_near and len(draft.rounds) > 1 and reading.numbers == "rounds"
    return ask("total", line.key, line.whole, "skip", "round") if is_slip else None


def _starts_game(reading: Reading, between: list[Line], has_gaps: bool, has_days: bool) -> bool:
    """Whether the last of these rows, which follow a round, starts another game."""
    draft, line, ask = reading.drafts[-1], between[-1], reading.asking.ask
    key, last = f"{line.key}:start", draft.rounds[-1].line
    if reading.numbers == "results" or reading.section.is_export:
        return reading.numbers == "results"
    titles = [each.whole.text.strip(" :!") for each in between if each.kind == "text"]
    is_titled = any(means(t, "new-game") or (may_be_date(t) and ":" not in t) for t in titles)
    is_apart = (has_gaps and any(each.follows_gap for each in between)) or is_titled
    is_apart |= (has_days and line.day != last.day) or line.table is not last.table
    goes_on = last.number is not None and line.number == last.number + 1
    answer = reading.asking.answer(key)
    if draft.is_over and not draft.is_played_on:
        if not answer and not goes_on and (is_apart or any(e.role == "total" for e in between)):
            return True
        draft.is_played_on = True
        options = ("same", "new") if goes_on else ("new", "same")
        answer = ask("after-end", key, line.whole, *options)
    elif is_apart and not goes_on:
        answer = ask("new-game", key, line.whole, "same", "new")
    return answer == "new"


def _add_round(reading: Reading, line: Line) -> None:
    draft, section, written = reading.drafts[-1], reading.section, dict(line.scores)
    for name, score in line.scores.items():
        before, total = draft.totals.get(name, 0), line.running.get(name)
        doubled = Score(before + score.number * FACTOR)
        if reading.numbers == "running":
            written[name] = Score(score.number - before, score.marked, worked_out=True)
        elif total and score.number > 0 and score_or_none(total.text) == doubled:
            # A running total that rises by twice the score shows who finished.
            written[name] = Score(score.number * FACTOR, marked=True, worked_out=True)
    points = {name: score.number for name, score in written.items()}
    is_doubling = section.book.has_finisher and reading.numbers != "results" and len(written) > 1
    if is_doubling and any(score.marked for score in written.values()):
        scored = section.book.score_round(reading.as_round([*written.values()]), section.rules)
        points = {name: score or 0 for name, score in zip(written, scored.scores, strict=True)}
    draft.rounds.append(Played(line, written, points))
    draft.totals, reading.sums = added(draft.totals, points), added(reading.sums, points)
    _check(reading, line.running, [draft.totals])
