"""Guesses what each column of a score sheet holds, from its heading and then from its numbers.

Every column starts as a player's, and `survey.leave_out` removes those that are not. The finisher
is the player who ended a round; a *marked* column has a score starred as the finisher's.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from ....games import RULEBOOKS
from ....limits import MAX_SEATS, MIN_PLAYERS
from ....problems import InputError, Problem
from ....wording.catalogue import languages
from ..cell import Cell, Row, Tab, first_cell
from ..dates import date_in
from ..labels import game_named, label, means, mentions, role_of, round_number, row_role, words_of
from ..layout import Choices, Columns, Layout, column_key
from ..scores import (
    is_absence,
    is_date,
    is_marked,
    is_name,
    is_number,
    looks_numeric,
    score_or_none,
)
from ..settings import Settings
from .arithmetic import Values
from .derived_columns import find_columns_beside_players, find_computed_columns
from .survey import SURE_ROWS, SURE_RUN, Survey, are_scores, is_tick
from .tally import highest

_MOST_COLUMNS = 4 * MAX_SEATS
_MOST_ROUNDS = 30  # in a game, as a log of results counts them


def find_columns(
    layout: Layout, tab: Tab, choices: Choices, known: Columns | None
) -> tuple[Columns, dict[int, Problem]]:
    """The columns, and a note or a question for some of them."""
    table = layout.table
    width = len({column for row in (table.header, *table.body) for column in row})
    if width > _MOST_COLUMNS + 3:
        facts = {"found": width, "low": MIN_PLAYERS, "high": MAX_SEATS}
        raise InputError("seat-count", line=first_cell(table.header).line, **facts)
    survey = Survey(table, layout.rules.target)
    if known:
        survey.columns = known
    else:
        _guess(survey)
    for column in list(survey.columns.players) if table.players_run == "across" else ():
        if any(column in hidden for hidden in tab.hidden_columns) and survey.written(column):
            survey.leave_out(column, survey.top(column).question("hidden-column"))
    columns = survey.columns
    for column, heading in columns.headings.items():
        if (is_player := choices.included.get(column_key(table, column))) is not None:
            name = columns.players.get(column, heading)
            survey.leave_out(column)
            columns.players |= {column: name} if is_player else {}
            columns.rounds = None if columns.rounds == column else columns.rounds
    if not columns.players:
        raise InputError("sheet-no-names")
    columns.players = dict(sorted(columns.players.items()))
    return columns, survey.notes


def _guess(survey: Survey) -> None:
    columns = survey.columns
    counts = _find_counts_beside_results(survey)
    for column in [c for c in survey.header if c not in survey.marked and c not in counts]:
        _judge_by_heading(survey, column)  # a marked column is a player, even "Total"
    if not columns.players:
        raise InputError("sheet-no-names")
    for column in sorted(survey.marked - columns.headings.keys()):
        raise next(c for c in survey.by_column[column] if is_marked(c.text)).error(
            "sheet-no-player"
        )
    _find_labels(survey, counts)
    find_columns_beside_players(survey)
    find_computed_columns(survey)
    columns.players = _bare_names(dict(sorted(columns.players.items())))
    _find_finisher(survey)
    _find_empty_column(survey)


def chat_columns(header: Row) -> Columns:
    """A chat's table has the date, the game and the round; the players; then the finisher."""
    date, games, rounds, *players, finisher = header
    names = {column: header[column] for column in players}
    others = {date, games, rounds, finisher}
    return Columns(header, names, rounds=rounds, games=games, finisher=finisher, others=others)


def export_columns(rows: Sequence[Row], settings: Settings) -> Columns | None:
    """Our own export is read by position. None if someone has added a column or a game to it.

    Only the labels of its own language count, so a language that is added later cannot turn one
    of its players, called Runde or Totaal, into a label.
    """
    for language in languages() if rows and "game" in settings.values else ():
        corner, *players = header = rows[0]
        opening = (header[corner].text, settings.cells["game"].text)
        if opening != (label("round", language), label("set.game", language)):
            continue
        has_finisher = RULEBOOKS[settings.values["game"]].has_finisher and players
        finisher = players.pop() if has_finisher else None
        is_headed = finisher is None or header[finisher].text == label("finisher", language)
        if is_headed and _is_as_exported(rows, players, language):
            names, others = {c: header[c] for c in players}, {*header} - {*players}
            return Columns(header, names, rounds=corner, finisher=finisher, others=others)
    return None


def _is_as_exported(rows: Sequence[Row], players: Sequence[int], language: str) -> bool:
    totals = [row for row in rows if first_cell(row).text == label("total", language)]
    if len(totals) != 1 or any(role_of(rows[0][column].text, language) for column in players):
        return False
    rounds = (row for row in rows[1:] if first_cell(row).text[0].isdigit())
    return all(is_number(r[c].text) and c in totals[0] for r in rounds for c in players if c in r)


def _find_counts_beside_results(survey: Survey) -> set[int]:
    """Beside final totals, a column of small numbers such as "Rounds played" is no player."""
    named = [column for column, cell in survey.header.items() if is_name(cell.text)]
    rows = zip(*map(survey.numbers, named), strict=True)
    lowest_max = min((highest([n for n in row if n and n < 1000]) for row in rows), default=0)
    counts = set()
    for column in survey.header if lowest_max * 2 > survey.target else ():
        heading, numbers = survey.heading(column), survey.written(column)
        if not numbers or max(numbers) > _MOST_ROUNDS or _counts_up(numbers):
            continue
        if any(mentions(heading, meaning) for meaning in ("round", "players", "game", "wins")):
            counts.add(column)
            may_be_player = column in named and any(numbers) and lowest_max < survey.target
            question = survey.top(column).question("column-left-out")
            survey.leave_out(column, question if may_be_player else None)
        elif column in named and lowest_max >= survey.target and _are_all_small(numbers):
            counts.add(column)
            survey.leave_out(column, survey.top(column).question("column-left-out"))
    return counts


def _are_all_small(numbers: Sequence[float]) -> bool:
    return len(numbers) > 1 and max(numbers) < _MOST_ROUNDS / 2


def _counts_up(numbers: Sequence[float]) -> bool:
    return numbers[0] == 1 and all(b - a in (0, 1) or b == 1 for a, b in pairwise(numbers))


def _judge_by_heading(survey: Survey, column: int) -> None:
    heading, texts = survey.header[column], survey.texts(column)
    role, written = role_of(heading.text), survey.written(column)
    if texts and not any(map(looks_numeric, texts)) and (role or not _are_mistyped_scores(texts)):
        survey.leave_out(column)
    elif role in ("round", "players") and are_scores(written) and max(written) < 1000:
        survey.notes[column] = heading.question("label-as-player")
    elif role in ("round", "players", "finisher") or _holds_short_dates(survey, column):
        survey.leave_out(column)
    elif role or _is_metadata(survey, column) or _is_ranking(survey, column):
        survey.leave_out(column, heading.note("sheet-column-skipped") if texts else None)
    elif not texts and not _may_be_player(heading.text):
        survey.leave_out(column)


def _are_mistyped_scores(texts: Sequence[str]) -> bool:
    """Whether a column with no number holds mistyped scores or formulas, and must be refused."""
    return all(text[0] == "=" or (len(text) < 3 and text[-1].isdigit()) for text in texts)


def _holds_short_dates(survey: Survey, column: int) -> bool:
    """24/12 is a date, unless the other columns write a score and a total that way too."""
    texts = survey.texts(column)
    if not texts or not all(text == date_in(text) for text in texts):
        return False
    return sum(any("/" in text for text in survey.texts(c)) for c in survey.header) <= 1


def _is_metadata(survey: Survey, column: int) -> bool:
    """A duration such as "12 min", or a heading such as "Table" or "Game ID"."""
    texts, heading = survey.texts(column), survey.heading(column)
    has_unit = len(texts) > 1 and all(
        re.fullmatch(r"\d+ ?[^\W\d]{2,}\.?", text) and not score_or_none(text) for text in texts
    )
    is_qualified = "(" in heading or mentions(heading, "game") or mentions(heading, "unit")
    is_labelled = means(heading, "ignored") or (mentions(heading, "ignored") and is_qualified)
    return is_labelled or (has_unit and column != min(survey.header))


def _is_ranking(survey: Survey, column: int) -> bool:
    """The totals of a ranking that touches the scores: each stands beside its player's name."""
    seats = {cell.text: seat for seat, cell in survey.header.items()}
    beside = zip(
        (row.get(column - 1) for row in survey.rounds), survey.numbers(column), strict=True
    )
    ranked = [(seats[name.text], n) for name, n in beside if name and n and name.text in seats]
    sums = {seat: sum(survey.written(seat)) for seat in dict(ranked)}
    return len(ranked) > 1 and all(sums[seat] == total for seat, total in ranked)


def _may_be_player(heading: str) -> bool:
    is_title = is_date(heading) or game_named(heading, within=True) or mentions(heading, "game")
    return not is_title and "?" not in heading and not mentions(heading, "finished")


def _find_labels(survey: Survey, counts: set[int]) -> None:
    """The columns that number the rounds and the games."""
    columns = survey.columns
    unheaded = [c for c in sorted(survey.by_column) if c < min(columns.players)]
    unheaded = [column for column in unheaded if column not in survey.header]
    columns.others.update(unheaded)
    non_players = sorted(survey.by_column.keys() & columns.others - counts)
    headed = [c for c in non_players if role_of(survey.heading(c)) in ("round", "players")]
    for _ in range(2):  # a column for the game, then one for the round
        headed += _first_player_as_label(survey, headed, list(filter(survey.written, unheaded)))
    labels = [*headed, *sorted(unheaded, key=lambda column: not _is_numbered(survey, column))]
    if len(labels) > 1 or (labels and _looks_like_game_numbers(_round_numbers(survey, labels[0]))):
        columns.games = next((c for c in labels if _is_game_column(survey, c)), None)
    _choose_round_column(survey, labels)


def _choose_round_column(survey: Survey, labels: list[int]) -> None:
    columns = survey.columns
    words = [c for c in survey.header if c < min(columns.players) and not survey.written(c)]
    labels = [*labels, *(column for column in words if _is_numbered(survey, column))]
    columns.rounds = next((column for column in labels if column != columns.games), None)
    for column in {*labels} - {columns.rounds, columns.games}:
        if are_scores(survey.written(column)):
            raise survey.by_column[column][0].error("sheet-no-player")


def _first_player_as_label(survey: Survey, headed: list[int], unheaded: list[int]) -> list[int]:
    """Under a heading that is no known label, the first column may still count games or rounds."""
    first = min(survey.columns.players)
    if len(survey.columns.players) <= MIN_PLAYERS or first in survey.marked:
        return []
    has_games = any(_is_game_column(survey, column) for column in headed)
    if _looks_like_game_numbers(survey.numbers(first)) and not has_games:
        is_label = is_sure = True
    elif all(_is_game_column(survey, column) for column in (*headed, *unheaded)):
        is_label, is_sure = _holds_round_numbers([c.text for c in survey.by_column.get(first, ())])
    else:
        return []
    if is_label:
        survey.leave_out(first)
    if not is_sure and is_label and len(survey.written(first)) >= SURE_ROWS:
        survey.notes[first] = survey.header[first].note("sheet-column-as-rounds")
    elif not is_sure:
        case = "column-as-rounds" if is_label else "column-as-player"
        survey.notes[first] = survey.header[first].question(case)
    return [first] if is_label else []


def _round_numbers(survey: Survey, column: int) -> Values:
    cells = (row.get(column) for row in survey.rounds)
    return [round_number(cell.text, any_word=True) if cell else None for cell in cells]


def _is_numbered(survey: Survey, column: int) -> bool:
    return [n for n in _round_numbers(survey, column) if n is not None][:2] == [1, 2]


def _is_game_column(survey: Survey, column: int) -> bool:
    numbers = _round_numbers(survey, column)
    if mentions(survey.heading(column), "game"):
        return len(set(survey.texts(column))) * 2 <= len(numbers) + 1 and len(numbers) > 1
    return _looks_like_game_numbers(numbers) and role_of(survey.heading(column)) != "round"


def _looks_like_game_numbers(numbers: Values) -> bool:
    """1, 1, 1, 2, 2: each number lasts for several rounds, or is written only on the first."""
    runs = [number for number, _ in groupby(n for n in numbers if n is not None)]
    return runs == list(range(1, len(runs) + 1)) and 1 < len(runs) < len(numbers) / 2


def _holds_round_numbers(texts: Sequence[str]) -> tuple[bool, bool]:
    """Whether a column holds the rounds' numbers, and whether that answer is sure."""
    texts = [text for text in texts if not is_absence(text)]
    labels = [text for text in texts if looks_numeric(text) or round_number(text, any_word=True)]
    numbers = [n for text in labels if (n := round_number(text, any_word=True)) is not None]
    if len(numbers) < len(labels):
        return False, True
    if not numbers:
        return any(map(row_role, texts)), True
    if all(any(map(str.isalpha, text)) for text in labels):  # as "R1", or "Runde 1"
        return True, True
    if not _go_up_by_one(numbers):
        return False, True
    if len(labels) < len(texts) or (min(numbers) <= 1 and len(numbers) >= SURE_RUN):
        return True, True
    if min(numbers) == 1:
        return len(numbers) > 1, False
    # 7, 8, 9 may be a player's scores, or the rounds of a second page.
    return False, len(numbers) < 3 or numbers != sorted(set(numbers))


def _go_up_by_one(numbers: Sequence[int]) -> bool:
    restart = numbers[0] == 1 < max(numbers) and all(b in (1, a + 1) for a, b in pairwise(numbers))
    steps = [after - before for before, after in pairwise(sorted(numbers))]
    return restart or steps.count(1) * 3 >= len(steps) * 2


def _find_finisher(survey: Survey) -> None:
    """A column of players' names may also be the dealer's, so its heading must say so."""
    columns = survey.columns
    names = {words_of(cell.text) for cell in columns.players.values()}
    for column in sorted(columns.headings.keys() - {*columns.players, *columns.ticks.values()}):
        heading, texts = survey.heading(column), survey.texts(column)
        has_names = sum(words_of(text) in names for text in texts) * 2 > len(texts)
        is_said = mentions(heading, "finished") or mentions(heading, "doubled")
        if role_of(heading) == "finisher" or (is_said and has_names):
            if columns.finisher is None and (has_names or not any(map(is_tick, texts))):
                columns.finisher = column
        elif (
            has_names
            and column != columns.rounds
            and not any(mentions(heading, x) for x in ("aside", "wins", "computed"))
        ):
            survey.notes[column] = survey.top(column).question("finisher-column")


def _find_empty_column(survey: Survey) -> None:
    """Two groups of players, with a space between them, may be two games."""
    players = list(survey.columns.players)
    for left, right in pairwise(players[1:-1]):
        is_empty = right > left + 1 and left + 1 not in {*survey.by_column, *survey.header}
        if is_empty and left - 1 in players and right + 1 in players:
            survey.notes[right] = survey.header[right].question("two-tables")


def _bare_names(players: dict[int, Cell]) -> dict[int, Cell]:
    """Emma and Lucas, from "Score [Emma]" and "Score [Lucas]"."""
    bare = {}
    for column, cell in players.items():
        words = re.sub(r"['’]s\b|\b[dD]['’]|[()\[\]:]| - ", " ", cell.text).split()
        kept = [word for word in words if not means(word, "score") and not means(word, "and")]
        if not kept or kept[0].isdecimal() or not any(means(word, "score") for word in words):
            return players
        bare[column] = replace(cell, text=" ".join(kept))
    return bare
