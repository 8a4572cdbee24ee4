"""Whether a game's numbers are round scores or running totals, and already doubled or not.

The score of the player who ends a round (the finisher) may be doubled; `counted` is True if the
sheet's numbers already include that.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from ....game import Game, Player
from ....games import RULEBOOKS
from ....games.rulebook import Round
from ....games.skyjo import POINTS
from ....problems import QUESTION, InputError, Problem
from ..build import WrittenGame, as_differences, read_game
from ..cell import Cell
from ..labels import mentions
from ..layout import Layout, Numbers, SheetGame
from ..lines import Line, lines_of
from .plausibility import evidence
from .tally import highest

# Evidence is the log of the odds that the numbers are running totals (see plausibility.py).
# Between these two thresholds, the user is asked.
_SURE_OF_RUNNING_TOTALS = 6.5
_SURE_OF_ROUND_SCORES = -6.0
_LEANS_TO_RUNNING_TOTALS = 3.0  # enough for a finished game, with a question
# What each clue adds to the evidence.
_LAST_ROW_AT_TARGET = 3.0  # a lone round of 100 is rare, and a game's last totals are not
_SAID_IN_A_TITLE = 5.0
_FINISHERS_MARKED = -1.5  # few who keep running totals also mark the finisher
_FALLS_IN_A_CHAT = -2.5  # chats mostly give rounds, and totals seldom fall
_RISING_ROWS = 4  # with this many rows that all rise, running totals are never ruled out


@dataclass(frozen=True)
class _Attempt:
    """`game` is None if the layout is refused."""

    layout: Layout
    game: Game | None = None
    warnings: Sequence[Problem] = ()


def choose_numbers(
    found: SheetGame, chosen: Numbers | None, titles: Sequence[Cell], is_game_stated: bool
) -> None:
    lines = lines_of(found.layout)
    played = [line for line in lines if line.role == "round"]
    is_note = found.layout.table.players_run != "across"
    adds_up = is_note and any(cell and cell.text[0] == "+" for x in played for cell in x.cells)
    if chosen == "running":
        best = _attempt(_as_running(found.layout, played))
    elif chosen or found.is_export or adds_up or not _could_be_running(played):
        best = _attempt(found.layout)
    else:
        best = _choose(found, lines, [*titles, *found.titles])
    found.layout = best.layout
    if best.layout.numbers == "running":  # each row then looks like a sum of those above
        found.warnings = [w for w in found.warnings if w.facts.get("case") != "wrong-total"]
    found.warnings += best.warnings
    if best.game and not is_game_stated and (others := list(_other_games(best.game))):
        found.warnings = [w for w in found.warnings if w.code != QUESTION] + others
        found.alternative = None


def _choose(found: SheetGame, lines: Sequence[Line], titles: Sequence[Cell]) -> _Attempt:
    played = [line for line in lines if line.role == "round"]
    rounds, running = _attempt(found.layout), _attempt(_as_running(found.layout, played))
    place = {"line": played[0].first.line}
    if _has_totals(lines) or not RULEBOOKS[found.layout.game].has_finisher:  # only one can fit
        fits = running.game and not rounds.game
        weight = _SURE_OF_RUNNING_TOTALS if fits else _SURE_OF_ROUND_SCORES
    else:
        weight = _evidence_for_running(running.layout, played)
        weight += _says_running(found.layout, played[0], titles) * _SAID_IN_A_TITLE
    if weight >= _SURE_OF_RUNNING_TOTALS:
        found.warnings.append(Problem("sheet-running-totals", place))
        return running
    if weight <= _SURE_OF_ROUND_SCORES or not running.game:
        return rounds
    if weight >= _LEANS_TO_RUNNING_TOTALS and _reaches_target(played[-1], found.layout):
        found.warnings.append(Problem(QUESTION, {**place, "case": "running"}))
        found.alternative = rounds.layout if rounds.game else None
        return running
    found.warnings.append(Problem(QUESTION, place))
    found.alternative = running.layout
    return rounds


def _could_be_running(played: Sequence[Line]) -> bool:
    cells = (score for line in played for score in line.scores)
    shows_rounds = any(any(line.running_totals) for line in played) or any(
        s and s.worked_out for s in cells
    )
    return len({tuple(line.points) for line in played}) > 1 and not shows_rounds


def _as_running(layout: Layout, played: Sequence[Line]) -> Layout:
    """A template's formulas repeat the last totals down its unplayed rounds."""
    rows = dict(layout.rows)
    for above, below in reversed(list(pairwise(played))):
        if below.points != above.points or None in below.points:
            break
        rows[below.index] = "unplayed"
    return replace(layout, rows=rows, numbers="running", counted=True)


def _has_totals(lines: Sequence[Line]) -> bool:
    """Whether a written total sums two rounds or more."""
    rounds = [at for at, line in enumerate(lines) if line.role == "round"]
    totals = [at for at, line in enumerate(lines) if line.role == "total" and any(line.scores)]
    return any(at != rounds[0] + 1 or at > rounds[-1] for at in totals)


def _says_running(layout: Layout, first: Line, titles: Sequence[Cell]) -> bool:
    label = first.label.text if first.label else ""
    texts = [label, *(cell.text for cell in (*titles, *layout.columns.headings.values()))]
    return any(mentions(text, "running") for text in texts) or mentions(label, "total")


def _reaches_target(line: Line, layout: Layout) -> bool:
    target = RULEBOOKS[layout.game].target(layout.rules)
    return target is not None and highest(line.points) >= target


def _evidence_for_running(running: Layout, played: Sequence[Line]) -> float:
    kept = [line for line in played if running.rows[line.index] == "round"]
    as_rounds = [line.points for line in kept]
    as_running = [x.points for x in as_differences(kept, [Player("-")] * len(kept[0].cells))]
    is_marked = any(line.shows_finisher for line in played)
    later = [score for scores in as_running[1:] for score in scores if score is not None]
    # With a finisher marked, the rises must average over 3 points to pass for rounds.
    totals_grow = sum(later) > 3 * len(later) if is_marked else max(later, default=0) > 0
    if not totals_grow:
        return _SURE_OF_ROUND_SCORES
    book = RULEBOOKS[running.game]
    # Only Skyjo Action's star cards can score below Skyjo's lowest.
    target, has_stars = book.target(running.rules), book.form["number"]["low"] < POINTS["low"]
    weight = evidence(as_running, target, has_stars) - evidence(as_rounds, target, has_stars)
    is_over = _reaches_target(played[-1], running)
    weight += _LAST_ROW_AT_TARGET if is_over else is_marked * _FINISHERS_MARKED
    weight += _FALLS_IN_A_CHAT * (running.table.players_run == "listed" and min(later) < 0)
    weight += (len(kept) < len(played)) * _SAID_IN_A_TITLE
    return max(weight, 0) if min(later) > 0 and len(kept) >= _RISING_ROWS else weight


def _attempt(layout: Layout) -> _Attempt:
    """The written totals show whether marked scores are already doubled. Else the layout says."""
    with suppress(InputError):
        written = read_game(layout)
        preferred = layout.counted or any(played.said_doubled for played in written.rounds)
        fitting = [counted for counted in (preferred, not preferred) if written.fits(counted)]
        counted = fitting[0] if fitting else preferred
        is_assumed = len(fitting) > 1 and not layout.counted
        warnings = list(_doubts_on_doubling(written, counted, is_assumed))
        if layout.counted and not counted:
            warnings.append(Problem("sheet-not-counted", {"line": written.totals[-1].cell.line}))
        layout = replace(layout, counted=counted)
        return _Attempt(layout, written.game(counted), warnings)
    return _Attempt(layout)


def _doubts_on_doubling(written: WrittenGame, counted: bool, is_assumed: bool) -> Iterator[Problem]:
    book, rules = written.empty.rulebook, written.empty.rules
    for index, played in enumerate(written.rounds):
        taken = played.taken(counted)
        if (seat := taken.finisher) is None:
            continue
        cell, points = played.cell(seat), played.line.points[seat]
        facts = {"line": cell.line, "round": index, "seat": seat, "written": points}
        if taken.counted and not played.can_be_counted:
            is_checked = bool(written.totals) or played.as_points == played.as_counted
            yield (
                Problem("sheet-against-the-rule", facts)
                if is_checked
                else cell.question("doubled", **facts)
            )
        elif is_assumed and played.said_doubled and taken != played.as_points:
            if not mentions(cell.text, "doubled"):  # "×2" may be a step still to take
                yield cell.question("doubled", **facts)
        elif is_assumed and played.can_be_counted and taken != played.as_counted:
            score = book.score_round(taken, rules).scores[seat]
            yield Problem("sheet-maybe-doubled", {**facts, "score": score})


def _other_games(game: Game) -> Iterator[Problem]:
    """Suggests a game with no finisher, such as YoYo, if every round is valid in it."""
    if not game.rounds or any(played.finisher is not None for played in game.rounds):
        return
    for book in (book for book in RULEBOOKS.values() if not book.has_finisher):
        with suppress(InputError):
            for played in game.rounds:
                entries = [book.entry_for_score(n) for n in played.entries if isinstance(n, int)]
                book.check_round(Round(entries))
            yield Problem("sheet-maybe-other-game", {"game": book.id})
