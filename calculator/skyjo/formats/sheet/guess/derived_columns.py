"""Finds the columns that are computed from the scores, such as a running total or a row's lowest.

They are left out of the players. A column is *hinted* if its heading or its position already
suggests this, so that fewer matching rows are needed. A *marked* column has a score starred as that
of the finisher, the player who ended the round.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ....limits import MAX_SEATS, MIN_PLAYERS
from ..labels import means, mentions, role_of, words_of
from ..scores import number_in
from .arithmetic import accumulates, follows_from_columns
from .survey import SURE_ROWS, SURE_RUN, Survey, is_tick


def find_columns_beside_players(survey: Survey) -> None:
    """A running total, a finisher's tick or a rank, in a column of its own for each player."""
    columns = survey.columns
    repeated = _repeated_headings(survey)
    ticks: dict[int, int] = {}
    owner: int | None = None  # the nearest player to the left
    for column in sorted({*survey.by_column, *survey.header}):
        if column in (columns.rounds, columns.games):
            continue
        is_named = column in columns.players and column not in repeated
        is_named = is_named and not _holds_ranks(survey, column)
        if not _pair_with_a_player(survey, column, None if is_named else owner):
            if is_named:
                owner = column
            else:
                ticks |= {owner: column} if owner is not None and _has_ticks(survey, column) else {}
                _leave_out_unnamed(survey, column)
        if owner not in columns.players:
            owner = max((player for player in columns.players if player <= column), default=None)
    if len(ticks) > 1:
        columns.ticks = ticks
        for column in ticks.values():
            survey.leave_out(column)


def _repeated_headings(survey: Survey) -> set[int]:
    """The columns headed by one word that comes back after each name."""
    players = survey.columns.players
    repeats = Counter(words_of(cell.text) for cell in survey.header.values())
    unique = sum(repeats[words_of(cell.text)] == 1 for cell in players.values())
    del repeats[words_of(survey.heading(min(players)))]
    return {c for c in players if repeats[words_of(survey.heading(c))] >= unique >= MIN_PLAYERS}


def _players_named_by(survey: Survey, column: int) -> list[int]:
    """Those to its left whom the heading names: "Total Emma" goes with "Emma" or "Emma score"."""
    heading, named = set(words_of(survey.heading(column))), []
    for player in survey.columns.players:
        own = {word for word in words_of(survey.header[player].text) if not means(word, "score")}
        if player < column and own and own <= heading:
            named.append(player)
    return named


def _holds_ranks(survey: Survey, column: int) -> bool:
    """As "Emma rank": a player's name with another word, over numbers no higher than a rank."""
    named, written = _players_named_by(survey, column), survey.written(column)
    if not named or words_of(survey.heading(column)) == words_of(survey.heading(named[0])):
        return False
    return len(written) > 1 and all(1 <= number <= len(survey.header) / 2 for number in written)


def _has_ticks(survey: Survey, column: int) -> bool:
    heading = survey.heading(column)
    may_tick = not heading or mentions(heading, "finished") or mentions(heading, "doubled")
    return may_tick and all(map(is_tick, survey.texts(column)))


def _leave_out_unnamed(survey: Survey, column: int) -> None:
    if column in survey.columns.headings and column not in survey.columns.others:
        is_label = mentions(survey.heading(column), "aside") or not survey.written(column)
        survey.leave_out(
            column, None if is_label else survey.top(column).question("column-left-out")
        )


def _pair_with_a_player(survey: Survey, column: int, owner: int | None) -> bool:
    named = _players_named_by(survey, column)
    earlier = [player for player in reversed(survey.columns.players) if player < column]
    return any(_pair_total(survey, p, column, bool(named) or p == owner) for p in named or earlier)


def _pair_total(survey: Survey, player: int, column: int, is_hinted: bool) -> bool:
    """Takes `column` as the player's running total, or the other way round, if it is so."""
    columns, needed = survey.columns, 1 if is_hinted else SURE_ROWS
    if player in columns.totals or (column in survey.marked and not is_hinted):
        return False
    own, other = survey.numbers(player), survey.numbers(column)
    is_total = accumulates(other, own, may_double=is_hinted) >= needed
    if not is_total and is_hinted and accumulates(own, other) > 1:
        name = columns.players[player]
        survey.leave_out(player)
        survey.leave_out(column)
        columns.players[column], columns.totals[column] = name, player
        survey.header = {**survey.header, column: name}
        return True
    is_said = mentions(survey.heading(column), "total")
    if is_total or (is_said and player in _players_named_by(survey, column)):
        survey.leave_out(column)
        columns.totals[player] = column
        return True
    return False


def find_computed_columns(survey: Survey) -> None:
    """Sums, lowest scores, gaps and the like, which stand after the players or before them."""
    columns = survey.columns
    unheaded = survey.by_column.keys() - columns.headings.keys() - columns.others
    labelled = {c for c, note in survey.notes.items() if note.code == "sheet-column-skipped"}
    # The first two come last: they must be tested against players, and not against formulas.
    opening = sorted(columns.players)[:MIN_PLAYERS]
    candidates = {*columns.players, *unheaded, *labelled} - survey.marked
    for column in sorted(candidates, key=lambda column: (column in opening, column)):
        others = [player for player in columns.players if player != column]
        if column in unheaded and all(number_in(c.text) == 0 for c in survey.by_column[column]):
            survey.leave_out(column)  # a template's sum of an empty column
        elif len(others) >= MIN_PLAYERS and survey.written(column):
            (_restore_if_player if column in labelled else _drop_if_computed)(
                survey, column, others
            )


def _is_hinted(heading: str) -> bool:
    return not heading or mentions(heading, "computed") or mentions(heading, "total")


def _formula_matches(survey: Survey, column: int, others: list[int]) -> int:
    before = [player for player in others if player < column]
    groups = [before if len(before) > 1 else others]
    if _is_hinted(survey.heading(column)):
        groups.append([p for p in others if not mentions(survey.heading(p), "computed")])
    tables = ([*map(survey.numbers, group)] for group in groups if len(group) > 1)
    return max(follows_from_columns(survey.numbers(column), t, survey.target) for t in tables)


def _restore_if_player(survey: Survey, column: int, others: list[int]) -> None:
    """Arithmetic outweighs a label: a "Total" that is below others' scores is a player."""
    if role_of(survey.heading(column)) != "total" or _formula_matches(survey, column, others):
        return
    rows = zip(survey.numbers(column), *map(survey.numbers, others), strict=True)
    lower = sum(own is not None and any(own < (n or 0) for n in rest) for own, *rest in rows)
    if column in survey.header and lower >= max(2, len(survey.rounds) // 3):
        survey.columns.players[column] = survey.header[column]
        survey.notes[column] = survey.header[column].question("label-as-player")


def _drop_if_computed(survey: Survey, column: int, others: list[int]) -> None:
    heading, written = survey.heading(column), survey.written(column)
    hits, is_hinted = _formula_matches(survey, column, others), _is_hinted(heading)
    if hits >= (1 if is_hinted else SURE_ROWS) and (is_hinted or len(set(written)) > 1):
        survey.leave_out(column, survey.top(column).note("sheet-column-computed"))
    elif column not in survey.columns.players:
        return
    elif _has_non_score_pattern(survey, column, others):
        survey.leave_out(column, survey.top(column).note("sheet-column-left-out"))
    elif _lacks_a_total(survey, column, others):
        survey.leave_out(column, survey.top(column).question("column-left-out"))
    elif (hits > 1 and any(written)) or _reads_as_a_formula(heading):
        survey.notes[column] = survey.header[column].question("maybe-computed")


def _reads_as_a_formula(heading: str) -> bool:
    """ "Best round" does; "Max" and "Max score" may be a player's."""
    return _is_hinted(heading) and len(words_of(heading)) > 1 and not mentions(heading, "score")


def _has_non_score_pattern(survey: Survey, column: int, others: Sequence[int]) -> bool:
    """Years, yes or no as 1 and 0, a count from 1, or a constant such as the target."""
    written = survey.written(column)
    if len(written) > 1 and min(written) > 1000:
        return True
    if len(written) < SURE_ROWS:
        return False
    if set(written) in ({0, 1}, {1}):
        return all(max(survey.written(other), default=9) > 1 for other in others)
    is_counting = written == list(range(1, len(written) + 1))
    is_regular = is_counting or (len(set(written)) == 1 and any(written))
    others_vary = all(len(set(survey.written(other))) != 1 for other in others)
    # Three equal scores do happen; a target or a number of players is round, or small.
    is_likely = len(written) > SURE_ROWS or written[0] < MAX_SEATS / 2 or not written[0] % 50
    is_long_enough = not survey.marked or len(written) >= SURE_RUN
    return is_regular and others_vary and is_likely and is_long_enough


def _lacks_a_total(survey: Survey, column: int, others: Sequence[int]) -> bool:
    last = survey.total_rows[-1] if survey.total_rows else {}
    is_added = column in last or survey.columns.totals.get(column) in last
    return not is_added and all(other in last for other in others if survey.written(other))
