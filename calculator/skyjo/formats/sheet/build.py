"""Makes the games of a reading. Nothing is decided here: what cannot be is refused, by its line."""

from contextlib import suppress
from dataclasses import replace

from ...game import Game, Player, check_size, check_table
from ...games.rulebook import Round
from ...problems import InputError
from .cell import Cell, placed
from .escaping import unescape_name
from .readings import Draft, Played, Reading
from .scores import read_number, read_score
from .sections import Section
from .settings import read_yes_or_no


def seats_of(draft: Draft) -> list[Cell]:
    """Those who played, in the order of their columns. An export keeps those who did not, too."""
    seated = dict.fromkeys([*draft.first.players.values(), *draft.totals])
    playing = {name for played in draft.rounds for name in played.line.cells}
    return [name for name in seated if name in playing or draft.section.is_export]


def build_games(reading: Reading) -> Reading:
    for draft in (draft for draft in reading.drafts if draft.rounds):
        draft.game = build_game(draft, reading)
    for line, role in reading.roles.items():
        for name, cell in (line.running | (line.cells if role == "total" else {})).items():
            with placed(cell, player=name.text):
                read_score(cell.text)
    for name, cell, expected in reading.wrong_totals[:1]:
        others = tuple({each.text: None for each, _, _ in reading.wrong_totals if each is not name})
        facts = {"written": read_score(cell.text).number, "sum": expected, "others": others}
        raise cell.error("sheet-totals" if others else "sheet-total", player=name.text, **facts)
    return reading


def build_game(draft: Draft, reading: Reading) -> Game:
    section, is_result = reading.section, reading.numbers == "results"
    seats = seats_of(draft)
    with placed(draft.first.whole):
        check_size(len(seats), len(draft.rounds))
    for index, played in enumerate(draft.rounds):
        for name in played.line.cells.keys() - played.written.keys():
            cell = played.line.cells[name]
            with placed(cell, player=name.text, **({} if is_result else {"round": index})):
                read_score(cell.text)
                raise cell.error("sheet-not-a-number")
    try:
        return Game(
            [_player(name, seat, section) for seat, name in enumerate(seats)],
            [_round(p, i, seats, reading) for i, p in enumerate(draft.rounds) if not is_result],
            game=section.book.id,
            rules=section.rules,
            stopped=section.settings.values.get("stopped", False),
            result=[draft.totals.get(name, 0) for name in seats] if is_result else None,
        )
    except InputError as error:
        at, seat = error.facts.get("round"), error.facts.get("seat")
        cell = seats[seat if isinstance(seat, int) else 0]
        if isinstance(at, int):
            cell = draft.rounds[at].line.cells.get(cell, draft.rounds[at].line.whole)
        raise error.at(line=cell.line) from None


def _player(name: Cell, seat: int, section: Section) -> Player:
    with placed(name, seat=seat):
        player = Player(unescape_name(name.text))
    start, left = (_said(role, name, section) for role in ("start", "left"))
    with placed(start, player=player.name):
        player = replace(player, start=read_number(start.text or "0"))
    with placed(left, player=player.name):
        return replace(player, left=read_yes_or_no(left.text or "0"))


def _said(role: str, name: Cell, section: Section) -> Cell:
    """What the row with this role says of a player. It may be empty."""
    lines = [line for line in section.lines if line.role == role]
    if len(lines) > 1:
        raise lines[1].whole.error("sheet-said-twice", first=lines[0].whole.line)
    return lines[0].cells[name] if lines and name in lines[0].cells else Cell("", name.line)


def _round(played: Played, index: int, seats: list[Cell], reading: Reading) -> Round:
    book, line = reading.section.book, played.line
    marked = tuple(name.text for name, score in played.written.items() if score.marked)
    with placed(line.whole, round=index):
        check_table(book, len(played.written))
        if len(marked) > 1:
            raise InputError("sheet-two-finishers", names=marked)
        if line.finisher and not marked:
            raise line.finisher.error("sheet-unknown-finisher")
        entered = reading.as_round([played.written.get(name) for name in seats])
    # A score past what the cards can make is already doubled. Past that too, it is refused.
    scores = [played.points.get(name) for name in seats]
    for each in (entered, Round(scores, entered.finisher, counted=True))[: 1 + book.has_finisher]:
        with suppress(InputError):
            for entry in (entry for entry in each.entries if entry is not None):
                book.check_entry(entry, each.counted)
            return each
    return replace(entered, counted=False)
