"""Whether each row is a whole game's final totals, as in a club's log or a score app's export.

Such a row is a *result*. `template` holds what the table's games share, such as their rules.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..cell import Cell
from ..labels import game_named, means, mentions, row_role
from ..layout import Numbers, SheetGame, row_key
from ..lines import Line
from .arithmetic import Values, agree
from .rows import titles_among
from .tally import Tally, all_rise, highest

_HIGH_FOR_A_ROUND = 35  # as an average over a whole table


def result_games(
    lines: Sequence[Line], template: SheetGame, chosen: Numbers | None, included: Mapping[str, bool]
) -> list[Tally]:
    """One game for each row of results. None at all if the rows are rounds."""
    rows = [line for line in lines if line.role in ("round", "unknown") and any(line.cells)]
    if not rows or chosen in ("rounds", "running") or (template.is_export and not chosen):
        return []
    summaries = _summary_rows(rows)
    not_forced_in = [x for x in rows if not included.get(row_key(template.layout.table, x.index))]
    other_games = _other_games(not_forced_in, template.layout.game)
    rows = [line for line in rows if line.index not in summaries and line.index not in other_games]
    are_results, is_sure = (True, True) if chosen else _are_results(rows, lines, template)
    if not rows or not are_results:
        return []
    games = _one_game_a_row(lines, {line.index for line in rows}, template)
    titles = {cell.text: cell for cell in other_games.values()}
    games[0].warnings += [cell.question("other-game") for cell in titles.values()]
    if not is_sure:
        games[0].warnings.append(rows[0].first.question("results"))
    return games


def _one_game_a_row(lines: Sequence[Line], results: set[int], template: SheetGame) -> list[Tally]:
    games: list[Tally] = []
    between: list[Line] = []
    for line in lines:
        between.append(line)
        if line.index in results:
            line.role = "round"
            titles = titles_among(between) + [
                cell for cell in (line.game_title, line.label) if cell
            ]
            games.append(Tally(0, template.layout.rules, titles, between, [line], is_result=True))
            between = []
        elif line.role != "remark":  # sums and averages over the games, or an empty row
            line.role = "skipped"
    games[-1].lines += between
    return games


def _summary_rows(rows: Sequence[Line]) -> set[int]:
    """Under the games: each player's sum, or a row with a label such as "Wins" or "Best"."""
    found = set()
    sums: Values = [None] * len(rows[0].cells)
    for count, line in enumerate(rows):
        label = (line.label or line.first).text if line.round_number is None else ""
        has_label = mentions(label, "wins") or mentions(label, "computed")
        if count > 1 and (has_label or agree(line.numbers, sums)):
            found.add(line.index)
        else:
            sums = [(total or 0) + (n or 0) for total, n in zip(sums, line.numbers, strict=True)]
    return found


def _other_games(rows: Sequence[Line], game: str) -> dict[int, Cell]:
    """A score app's log holds every game that was played: "Catan" on one row, "Skyjo" on others."""
    titles = {line.index: cell for line in rows if (cell := line.game_title or line.label)}
    named = {index: game_named(cell.text, within=True) for index, cell in titles.items()}
    if game not in named.values():
        return {}
    return {i: c for i, c in titles.items() if named[i] != game and not mentions(c.text, "game")}


def _are_results(rows: list[Line], lines: Sequence[Line], template: SheetGame) -> tuple[bool, bool]:
    """Whether these are results, and whether that is sure. A final total reaches the target."""
    if len(rows) < 2:
        return False, True
    target = template.layout.rules.target
    share_at_target = sum(highest(line.numbers) >= target for line in rows) / len(rows)
    says_games = _each_is_labelled_as_a_game(rows, lines, template)
    if share_at_target == 1:
        return True, says_games or not _are_labelled_as_rounds(rows, template)
    if all_rise(rows) and (len(rows) > 2 or not says_games):  # running totals
        return False, True
    if not share_at_target and _are_labelled_as_rounds(rows, template):
        return False, True
    numbers = [number for line in rows for number in line.numbers if number is not None]
    is_high = sum(numbers) >= _HIGH_FOR_A_ROUND * len(numbers) > 0
    if says_games and is_high and not any(line.shows_finisher for line in rows):
        return True, share_at_target >= 1 / 2
    return share_at_target >= 2 / 3, False


def _each_is_labelled_as_a_game(
    rows: list[Line], lines: Sequence[Line], template: SheetGame
) -> bool:
    """By a heading or a title such as "Game", by a date of its own, or as a total."""
    titles = sum(line.role == "remark" and mentions(line.first.text, "game") for line in lines)
    labels = [line.label.text if line.label else "" for line in rows]
    games, dates = (
        {x.game_title.text for x in rows if x.game_title},
        {x.date for x in rows if x.date},
    )
    return (
        (mentions(_heading_of_labels(template), "game") and template.layout.columns.games is None)
        or max(titles + 1, len(games), len(dates) * 3 / 2) >= len(rows)
        or all(mentions(text, "game") or row_role(text) == "total" for text in labels)
    )


def _are_labelled_as_rounds(rows: Sequence[Line], template: SheetGame) -> bool:
    label = rows[0].label
    return label is not None and any(map(_says_round, (label.text, _heading_of_labels(template))))


def _heading_of_labels(template: SheetGame) -> str:
    columns = template.layout.columns
    return next((cell.text for c, cell in columns.headings.items() if c == columns.rounds), "")


def _says_round(text: str) -> bool:
    is_neutral = len(text) <= 3 or mentions(text, "game") or means(text, "numbering")
    return mentions(text, "round") and not is_neutral


def find_lone_result(tally: Tally, found: SheetGame, chosen: Numbers | None) -> None:
    """A game of one row is a result if that row is called final, or reaches the target."""
    totals = [line for line in tally.lines if line.role == "total" and any(line.scores)]
    if tally.is_result or chosen in ("rounds", "running") or len(tally.rounds) > 1:
        return
    if not tally.rounds and len(totals) == 1 and (found.is_export or any(totals[0].numbers)):
        totals[0].role, tally.rounds, tally.is_result = "round", totals, True
    elif tally.rounds and not totals:
        # In a chat, "out on 104" does not mark a round's finisher.
        is_marked = tally.rounds[0].shows_finisher and found.layout.table.players_run != "listed"
        tally.is_result = not is_marked and _is_final(tally.rounds, found)


def _is_final(rows: Sequence[Line], found: SheetGame) -> bool:
    titles = [cell.text for cell in (*found.titles, rows[0].label) if cell]
    is_said = any(mentions(text, "final") or row_role(text) == "total" for text in titles)
    reaches = highest(rows[0].numbers) >= found.layout.rules.target
    return (is_said or reaches) and not _are_labelled_as_rounds(rows, found)
