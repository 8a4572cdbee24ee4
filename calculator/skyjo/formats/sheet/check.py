"""Step 4 of reading a score sheet: asks the user about numbers and names that were not used.

No question is needed for a number that has a label, as in "Round 3" or "at 8 pm", or that follows
from the scores, as in "Emma wins with 44" where that is her total.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import combinations, groupby

from ...game import Game
from ...problems import QUESTION, Problem
from ...scoring import score_game
from .cell import Cell, Tab, first_cell, joined
from .dates import ANY_DATE, TIME
from .labels import any_of, means, mentions, row_role, words_of
from .layout import Layout, SheetGame
from .scores import MARKS, SIGNS, is_name, score_or_none

_Name = tuple[str, ...]
_LONGEST_REMARK = 1_000
_LABELLED_NUMBER = re.compile(
    rf"""{TIME} | \d+[.,]\d\b | \b\d{{4,}}\b | [x×]\ ?2\b | \b[RM]\d\b | \#\d+
    | \b\d\d?{any_of("ordinal")}
    | (?:{any_of("round")}|{any_of("game")}|{any_of("ignored")})\.?\ ?\d+
    | \d+\.?\ ?(?:{any_of("round")}|{any_of("game")}|{any_of("players")}|{any_of("unit")}|[€%°])
    | ^\W*\d[.)]\ """,
    re.VERBOSE,
)
_TIME_OF_DAY = re.compile(rf"{any_of('at')} (?:1?\d|2[0-3]|30)\b")


def check_tab(tab: Tab, games: Sequence[SheetGame], all_games: Figures, used: set[Cell]) -> None:
    """Adds the questions to the games. `used` holds the cells that other steps account for."""
    for found in games:
        used.update(cells_used(found.layout))
    starts = [_first_line(found.layout) for found in games]
    titles = {c for found in games for row in found.layout.table.titles for c in row.values()}
    figures = {found: Figures([found]) for found in games}
    for row in tab.rows:
        if cells := [part for cell in row.values() for part in _unused_part(cell, used)]:
            found = games[max(bisect_right(starts, cells[0].line) - 1, 0)]
            remark, is_title = joined(cells), cells[0] in titles
            if len(row) > 1 and len(cells) == 1 and remark.text in map(str, all_games.counts):
                continue  # a rank before a name
            if _is_unexplained(cells, figures[found], all_games, is_title):
                found.warnings.append(remark.question("unused"))
            elif starts[0] <= remark.line and not is_title and _is_worth_a_note(remark.text):
                found.warnings.append(remark.note("sheet-text-skipped"))
    for question in tab.questions:
        line = int(str(question.facts["line"]))
        games[max(bisect_right(starts, line) - 1, 0)].warnings.append(question)


def cells_used(layout: Layout) -> Iterator[Cell]:
    table, columns = layout.table, layout.columns
    for index, role in layout.rows.items():
        for column, cell in table.body[index].items() if role != "remark" else ():
            if role == "skipped" or column in columns.players or column in columns.others:
                yield cell
    if 0 in layout.rows or not layout.rows:
        yield from (*table.header.values(), *table.repeated_cells)


def _unused_part(cell: Cell, used: set[Cell]) -> list[Cell]:
    """A used score may still carry a remark, as in "12 (lucky)"."""
    if cell not in used:
        return [cell]
    score = score_or_none(cell.text)
    return [Cell(score.remark, cell.line)] if score and score.remark else []


def _first_line(layout: Layout) -> int:
    index = min(layout.rows, default=0)
    return first_cell(layout.table.body[index] if index else layout.table.header).line


def _is_worth_a_note(text: str) -> bool:
    """Unlike a legend, a comment or a ruled line."""
    return any(map(str.isalpha, text)) and text[0] not in MARKS + "#`" and not row_role(text)


class Figures:
    """The numbers that follow from some games' scores, and that a remark may therefore quote."""

    def __init__(self, games: Iterable[SheetGame]) -> None:
        self.totals: dict[_Name, set[int | None]] = {}
        """After each round, and over all the games."""
        self.scores: dict[_Name, set[int | None]] = {}
        self.targets: set[int] = set()
        self.margins: set[int] = set()
        self.counts: set[int] = set()
        """Ranks, and numbers of rounds or of wins."""
        self.lowest: dict[int, _Name | None] = {}
        """By line, who alone had the lowest score of that round."""
        self.total_line = 0
        """The line of the last written total, which confirms the rounds above it; or 0."""
        sums: Counter[_Name] = Counter()
        for count, found in enumerate(games, 1):
            sums.update(self._add(found.game, found.layout) if found.game else {})
            self.counts.add(count)
        for name, total in sums.items():
            self.totals[name].add(total)

    def _add(self, game: Game, layout: Layout) -> dict[_Name, int]:
        report, names = score_game(game), [words_of(name) for name in game.names]
        finals = [total or 0 for total in report.totals]
        self.counts.update(range(len(names) + 1), [len(game.rounds)])
        self.targets.add(game.rules.target)
        self.margins.update(abs(a - b) for a, b in combinations([*finals, game.rules.target], 2))
        for seat, name in enumerate(names):
            own = self.totals.setdefault(name, set())
            own.update([finals[seat]], (scored.totals[seat] for scored in report.rounds))
            scores = (each[seat] for r in report.rounds for each in (r.raw, r.scores))
            self.scores.setdefault(name, set()).update(scores)
        played = iter(report.rounds)
        for index, role in layout.rows.items():
            line = first_cell(layout.table.body[index]).line
            if role == "round" and (scored := next(played, None)):
                self.lowest[line] = _lowest(names, scored.scores)
            elif role == "total" and self.lowest:
                self.total_line = line
        return dict(zip(names, finals, strict=True))

    def named_in(self, words: Sequence[str]) -> list[_Name]:
        spans = (tuple(words[at : at + n]) for at in range(len(words)) for n in (1, 2, 3))
        return [span for span in spans if span in self.totals]

    def explain(self, numbers: set[int], names: Sequence[_Name], text: str, in_cells: bool) -> bool:
        """Whether each number is a known figure, of the kind that the words speak of."""
        is_about_totals = any(mentions(text, meaning) for meaning in ("wins", "final", "total"))
        if len(names) > len(numbers) > 0 and not (is_about_totals or in_cells or self.total_line):
            return False  # "Sam 20, Alex the same"
        any_player = is_about_totals or in_cells or len(numbers) > len(names) + 1
        sets: list[Set[int | None]] = [self.targets, self.margins if is_about_totals else set()]
        sets += [self.totals.get(name, set()) for name in (self.totals if any_player else names)]
        if in_cells or self.total_line:
            sets += [self.counts, *(self.scores.get(name, set()) for name in names)]
        return all(any(number in each for each in sets) for number in numbers)


def _lowest(names: Sequence[_Name], scores: Sequence[int | None]) -> _Name | None:
    best = min(score for score in scores if score is not None)
    return names[scores.index(best)] if scores.count(best) == 1 else None


def _is_unexplained(
    cells: Sequence[Cell], own: Figures, all_games: Figures, is_title: bool
) -> bool:
    remark = joined(cells)
    in_cells = len(cells) > 1 and all(len(c.text.split()) < 3 for c in cells)  # a row, not prose
    text = remark.text[:_LONGEST_REMARK].translate(SIGNS)
    names = all_games.named_in([word for part in text.split() for word in words_of(part)])
    numbers = _unlabelled_numbers(text, bool(names), all_games)
    is_explained = any(each.explain(numbers, names, text, in_cells) for each in (own, all_games))
    if is_title:  # "Night 3" is used, as the title
        return len(numbers) > (0 if names else 1) and not is_explained
    if min(own.lowest, default=0) < remark.line < own.total_line and len(numbers) <= len(names):
        return False
    if not own.total_line and _may_change_a_score(remark, bool(numbers), own):
        return True
    is_harmless = not names and (text.endswith("?") or _has_a_label(text, numbers))
    return not (is_harmless or is_explained) or len(remark.text) > _LONGEST_REMARK


def _unlabelled_numbers(text: str, has_names: bool, figures: Figures) -> set[int]:
    """ "At 8" is an hour, unless a player is at 8."""
    bare = _LABELLED_NUMBER.sub(" ", ANY_DATE.sub(_unless_a_score(figures), text))
    bare = bare if has_names else _TIME_OF_DAY.sub(" ", bare)
    return {int(number) for number in re.findall(r"(?<![\w.])-?\d{1,3}\b|\d{1,3}", bare)}


def _unless_a_score(figures: Figures) -> Callable[[re.Match[str]], str]:
    """Blanks a date, but not the "Jan 12" of a player called Jan."""
    return lambda found: found[0] if figures.named_in(words_of(found[0])) else " "


def _has_a_label(text: str, numbers: set[int]) -> bool:
    """One figure under a label of its own: "Rounds played 4"."""
    meanings = ("aside", "computed", "round", "wins")
    return len(numbers) == 1 and any(mentions(text, meaning) for meaning in meanings)


def _may_change_a_score(remark: Cell, has_numbers: bool, game: Figures) -> bool:
    """A correction, a doubling, a finisher who was not lowest, or a score in words."""
    text, names = remark.text, game.named_in(words_of(remark.text))
    if mentions(text, "doubled") or re.search(r"[x×] ?2\b", text):
        return not mentions(text, "not")
    if mentions(text, "undo"):
        return True
    if mentions(text, "correction") or text.startswith("*"):
        return has_numbers or len(names) > 1
    if names and mentions(text, "finished") and not mentions(text, "away"):
        above = max((line for line in game.lowest if line <= remark.line), default=0)
        return bool(above) and names[0] != game.lowest[above]
    return bool(names) and mentions(text, "number")


def check_game(found: SheetGame, has_chosen_target: bool) -> Iterator[Problem]:
    """Questions about the game as built. A sheet that we exported raises none."""
    game, layout = found.game, found.layout
    if not game or found.is_export:
        return
    headings = list(layout.columns.players.values())
    for heading in headings:
        if re.search(r"[:=] ?-?\d|\D \d+ \d|(?:\S+ ){4}", heading.text):
            yield heading.question("name-with-number")
    for row in layout.table.titles:
        covers = row.keys() >= layout.columns.players.keys() and 0 in layout.rows
        if covers and all(is_name(cell.text) for cell in row.values()):
            yield joined(row.values()).question("other-names")
    if game.rounds:
        yield from _check_players(game, headings, layout)
        yield from _check_end(game, layout, has_chosen_target)


def _check_players(game: Game, headings: Sequence[Cell], layout: Layout) -> Iterator[Problem]:
    """Two names that never share a round may be one player, and a lone score may be no player."""
    played = [
        {index for index, each in enumerate(game.rounds) if each.entries[seat] is not None}
        for seat in range(len(headings))
    ]
    is_listed = layout.table.players_run == "listed"  # under a header, names are written once
    for (a, first), (b, second) in combinations(enumerate(played), 2) if is_listed else ():
        if first and second and first.isdisjoint(second):
            yield headings[b].question("same-player", other=game.names[a])
            return
    for heading, rounds in zip(headings, played, strict=True):
        is_odd = len(game.rounds) > 1 or means(heading.text, "month")  # "August 7" may be a date
        if len(rounds) == 1 and is_odd and layout.table.players_run != "across":
            yield heading.question("one-score")


def _check_end(game: Game, layout: Layout, has_chosen_target: bool) -> Iterator[Problem]:
    report = score_game(game)
    counted = sum(scored.counts for scored in report.rounds)
    rows = [layout.table.body[index] for index, role in layout.rows.items() if role == "round"]
    if counted < len(rows) and not has_chosen_target:
        yield first_cell(rows[counted]).question("after-end", count=len(rows) - counted)
    for seat, rank in enumerate(report.ranks):
        absences = (each.entries[seat] is None for each in reversed(game.rounds[:counted]))
        is_absent, run = next(groupby(absences))
        if is_absent and rank == 1 and not layout.left:
            yield Problem(QUESTION, {"case": "left", "seat": seat, "count": len(list(run))})
