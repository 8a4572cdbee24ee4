"""From a sheet's text to a game, with a warning for all that had to be assumed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from ... import validation
from ...game import Game, Player, check_size
from ...games import DEFAULT_GAME, RULEBOOKS
from ...games.rulebook import Round
from ...limits import MAX_ROUNDS
from ...problems import InputError, Problem
from .columns import find_columns
from .counting import count_rounds, is_unlabelled_total
from .doubts import empty_cells, other_games, running_totals, unnumbered_rounds
from .escaping import unescape_name
from .labels import game_named
from .lines import Line, read_lines, skipped
from .orientation import has_scores, stand_upright
from .rounds import WrittenRound, read_round
from .scores import is_absence, read_number
from .settings import Settings, read_yes_or_no, split_settings
from .table import Cell, Row, first_cell, placed, read_table


def read_sheet(text: str, game: str | None, counted: bool) -> tuple[Game, tuple[Problem, ...]]:
    settings, rows = split_settings(read_table(text))
    sheet = stand_upright(rows)
    columns = find_columns(sheet.header, sheet.body)
    with placed(first_cell(sheet.header)):
        check_size(len(columns.players), 0)
    lines, doubts = read_lines(sheet.body, columns)
    doubts += columns.doubts
    # A title that could have been the names, or a round, is not passed over in silence.
    rivals = [
        row for row in sheet.titles if has_scores(row) or row.keys() >= columns.players.keys()
    ]
    doubts += [skipped(first_cell(row)) for row in rivals]

    stated = _stated_game(settings, game)
    if stated is None and (titled := _game_in_title(sheet.titles)):
        stated, doubt = titled
        doubts.append(doubt)
    table = _empty_game(list(columns.players.values()), lines, settings, stated or DEFAULT_GAME)
    written, lines, assumed = _rounds_played(table, lines, names_game="game" in settings.values)
    counted = counted or settings.values.get("counted", False)
    rounds, readings = count_rounds(table, written, lines, counted)

    doubts = sorted([*doubts, *assumed, *readings], key=lambda d: cast("int", d.facts["line"]))
    if stated is None:
        doubts += other_games(written)
    return _with_rounds(table, rounds, written), tuple(doubts)


def _rounds_played(
    table: Game, lines: list[Line], names_game: bool
) -> tuple[list[WrittenRound], list[Line], list[Problem]]:
    """The rounds, the lines less those that prove not to be rounds, and what was assumed."""
    has_total = any(line.role == "total" for line in lines)
    if names_game and has_total:  # as an export does, which means each of its blanks and zeros
        return _written_rounds(table, lines), lines, []
    lines, doubts = _without_last_zeros(lines)
    written = _written_rounds(table, lines)
    if not has_total and is_unlabelled_total(table, written):
        last = written.pop().line
        lines = [replace(line, role="total") if line is last else line for line in lines]
        doubts.append(Problem("sheet-unlabelled-total", {"line": last.first.line}))
    elif not has_total:
        doubts += running_totals(written)
    doubts += [*unnumbered_rounds(written), *empty_cells(written, len(table.players))]
    return written, lines, doubts


def _stated_game(settings: Settings, asked: str | None) -> str | None:
    written: str | None = settings.values.get("game")
    if asked is not None and validation.choice(asked, "game", RULEBOOKS) != (written or asked):
        line = settings.cells["game"].line
        raise InputError("sheet-other-game", line=line, written=written, asked=asked)
    return written or asked


def _game_in_title(titles: Sequence[Row]) -> tuple[str, Problem] | None:
    for cell in map(first_cell, titles[:10]):
        if (game := game_named(cell.text, within=True)) and game != DEFAULT_GAME:
            return game, Problem("sheet-game-in-title", {"line": cell.line, "game": game})
    return None


def _empty_game(
    headings: Sequence[Cell], lines: Sequence[Line], settings: Settings, game: str
) -> Game:
    """The players and the rules, with no round yet."""
    players = []
    for seat, heading in enumerate(headings):
        with placed(heading, seat=seat):
            players.append(Player(unescape_name(heading.text)))
    seen: dict[str, Cell] = {}
    for line in (line for line in lines if line.role in ("start", "left")):
        if (first := seen.setdefault(line.role, line.first)) is not line.first:
            value = line.first.text
            raise InputError(
                "sheet-said-twice", line=line.first.line, value=value, first=first.line
            )
        players = [_seated(players[s], s, line.role, cell) for s, cell in enumerate(line.cells)]
    rules, stopped = settings.rules(RULEBOOKS[game]), settings.values.get("stopped", False)
    try:
        return Game(players, game=game, rules=rules, stopped=stopped)
    except InputError as error:
        raise error.at(line=headings[cast("int", error.facts.get("seat", 0))].line) from None


def _seated(player: Player, seat: int, role: str, cell: Cell | None) -> Player:
    if cell is None or is_absence(cell.text):
        return player
    with placed(cell, seat=seat, player=player.name):
        if role == "start":
            return replace(player, start=read_number(cell.text))
        return replace(player, left=read_yes_or_no(cell.text))


def _without_last_zeros(lines: Sequence[Line]) -> tuple[list[Line], list[Problem]]:
    """Some templates fill their unused rounds with zeros."""
    zeros: list[int] = []
    for index in reversed([index for index, line in enumerate(lines) if line.role == "round"]):
        line = lines[index]
        if line.finisher or any(cell and cell.text.strip("0.,") for cell in line.cells):
            break
        zeros.append(index)
    else:
        return list(lines), []
    dropped = set(zeros)
    doubts = [Problem("sheet-zeros-skipped", {"line": lines[i].first.line}) for i in zeros[-1:]]
    return [line for index, line in enumerate(lines) if index not in dropped], doubts


def _written_rounds(table: Game, lines: Sequence[Line]) -> list[WrittenRound]:
    played = [line for line in lines if line.role == "round"]
    if len(played) > MAX_ROUNDS:
        raise InputError("too-many-rounds", line=played[MAX_ROUNDS].first.line, limit=MAX_ROUNDS)
    names, book = table.names, table.rulebook
    return [read_round(line, index, names, book, table.rules) for index, line in enumerate(played)]


def _with_rounds(table: Game, rounds: Sequence[Round], written: Sequence[WrittenRound]) -> Game:
    try:
        return replace(table, rounds=rounds)
    except InputError as error:
        played, seat = written[cast("int", error.facts["round"])], error.facts.get("seat")
        cell = played.cell(seat) if isinstance(seat, int) else played.line.first
        raise error.at(line=cell.line) from None
