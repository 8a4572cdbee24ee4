"""What each column of a table is. One that holds numbers needs a name, a label or arithmetic."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from ...games.doubling import FACTOR
from ...problems import InputError
from ...rules import Rules
from .cell import LABEL_COLUMN, Cell, Table, check_name_count, first_cell
from .choices import Asking
from .dates import is_date, may_be_date
from .labels import any_of, is_figure, means, mentions, role_of, round_number, row_role, same_name
from .notes.phrases import is_plain_name
from .scores import is_absence, is_marked, is_name, looks_numeric, number_in

_FORMULAS: list[Callable[[list[float]], float]] = [sum, min, max]
_FORMULAS += [lambda row: sum(row) / len(row), lambda row: max(row) - min(row)]
_SURE = 3  # rows for which arithmetic is no coincidence
_TOO_SMALL = 5  # a player's scores are never all this many times smaller than the others'


@dataclass(eq=False)
class Column:
    at: int
    key: str
    heading: Cell
    cells: dict[int, str] = field(default_factory=dict)
    """What each row holds, but for totals and other labelled rows."""
    numbers: dict[int, float] = field(default_factory=dict)
    part: str = ""
    """The label in a heading such as "Total Emma", which is then cut down to the name."""
    role: str = ""
    """One of "player", "label", "game", "date", "finisher" and "skip". Or, about its `owner`,
    "running" for their totals so far, or "tick" for the rounds that they finished."""
    owner: "Column | None" = None

    @property
    def title(self) -> str:
        return self.heading.text

    @property
    def is_named(self) -> bool:
        return is_name(self.title) and self.part in ("", "score")

    @property
    def has_marks(self) -> bool:
        return any(map(is_marked, self.cells.values()))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(text)) for text in self.cells.values()) * 2 >= len(self.cells) > 0


def read_columns(table: Table, key: str, names: set[object], asking: Asking) -> list[Column]:
    """`names` has those of the whole input."""
    check_name_count(len(table.header))
    columns = _columns(table, key)
    for column in columns:
        by_position = table.source == "export" and _export_role(column, columns)
        column.role = asking.answer(column.key) or by_position or _plain_role(column, columns[0])
    named = [c for c in columns if c.role == "player" or (c.is_named and not c.role)]
    players = list({column.title: column for column in reversed(named)}.values())
    for column in (column for column in columns if not column.role):
        others = [player for player in players if player is not column]
        column.role = _explained(column, others, columns)
        if not column.role and not column.title:
            value = next(iter(column.cells.values()))
            raise InputError("sheet-no-player", line=column.heading.line, value=value)
        is_odd = _has_odd_name(column, others, table, names) or _has_odd_numbers(column, others)
        if not column.role and (is_odd or any(column.at in each for each in table.hidden_columns)):
            column.role = asking.ask("column", column.key, column.heading, "player", "skip")
        column.role = column.role or "player"
        players = players if column.role == "player" else others
    for column in (c for c in columns if c.role == "skip" and not asking.answer(c.key)):
        column.role = _about_finishers(column, players, asking)
    return columns


def _columns(table: Table, key: str) -> list[Column]:
    rows = [row.cells for row in table.body if not row.is_text]
    unnamed = {at: Cell("", cell.line) for row in reversed(rows) for at, cell in row.items()}
    columns = {at: Column(at, f"{key}c{at}", cell) for at, cell in (unnamed | table.header).items()}
    played = [r for r in rows if not row_role(first_cell(r).text) and not role_of(r[max(r)].text)]
    totals = [row for row in rows if row_role(first_cell(row).text) == "total"]
    for index, row in enumerate(played or totals):
        for at, cell in ((at, cell) for at, cell in row.items() if not is_absence(cell.text)):
            columns[at].cells[index] = cell.text
            if (number := number_in(cell.text)) is not None:
                columns[at].numbers[index] = number
    for column in (c for c in columns.values() if table.source == "sheet" and is_name(c.title)):
        for part in ("score", "total", "finished", "aside"):
            forms = rf"{any_of(part)}\W+(.+?)\]?|([^'].*?)\W+{any_of(part)}\)?"
            if (found := re.fullmatch(forms, column.title[:100])) and is_name(found[1] or found[2]):
                column.heading, column.part = Cell(found[1] or found[2], column.heading.line), part
    return [columns[at] for at in sorted(columns)]


def _export_role(column: Column, columns: list[Column]) -> str:
    """Our own exports are read by position, so that no name is ever taken for a label."""
    is_finisher = column is columns[-1] and role_of(column.title) == "finisher"
    return "label" if column is columns[0] else "finisher" if is_finisher else "player"


def _plain_role(column: Column, first: Column) -> str:
    """Nothing for a column of numbers that no label explains."""
    title = column.title
    if column.at == LABEL_COLUMN and not title:
        return "label"
    if column.mostly(is_date if is_name(title) else may_be_date) or (column.at < 0 and not title):
        return "date"
    if is_figure(title):
        return "skip"
    if column.mostly(lambda text: round_number(text) and not number_in(text)):
        return "label"
    if means(title, "game", "round", "finisher") and title[0] != "'":
        return "game" if means(title, "game") else "label" if means(title, "round") else "finisher"
    if not any(map(looks_numeric, column.cells.values())) and (title or not column.has_marks):
        return "label" if column is first and not is_name(title) else "skip"
    return "" if column.mostly(looks_numeric) or column.numbers or not title else "skip"


def _explained(column: Column, others: list[Column], columns: list[Column]) -> str:
    """By arithmetic. Under a name, that takes a few rows."""
    numbers = list(column.numbers.values())
    is_sure = len(numbers) >= _SURE and len(others) > 1
    if column.has_marks or (column.title and len(numbers) < len(column.cells)):
        return ""
    labels = [each.at for each in columns if each.role == "label"]
    counts_up = all(n in (1, before + 1) for before, n in zip([0, *numbers], numbers, strict=False))
    is_first = len(others) > 1 and all(column.at < other.at for other in others)
    if is_first and counts_up and (not column.is_named or max(numbers) >= _SURE):
        return "skip" if labels else "label"
    is_spare = not column.is_named or mentions(column.title, "players") or len(numbers) > 1
    is_index = not column.title and any(column.at < at for at in labels)
    if is_index or (numbers and not any(numbers) and is_spare and len(others) > 1):
        return "skip"
    # Under "Total Emma", the numbers are checked later, each by its line.
    owners = [o for o in others if column.part == "total" and o.title == column.title]
    owners += [o for o in others if (is_sure or not column.is_named) and _adds_up(o, column)]
    if owners := [owner for owner in owners if all(each.owner is not owner for each in columns)]:
        column.owner = owners[0]
        return "running"
    is_count = column.part == "aside" or role_of(column.title) == "players"
    is_rank = is_count and max(numbers, default=0) <= len(others)
    is_labelled = not column.is_named or means(column.title, "extreme")
    return "skip" if is_rank or (is_labelled and _is_computed(column, others)) else ""


def _adds_up(player: Column, column: Column) -> bool:
    """Whether each number is the one above plus the player's score, which may be doubled."""
    before, restarts = 0.0, 0
    for row, total in column.numbers.items():
        rises = {player.numbers.get(row, 0) * times for times in (1, FACTOR)}
        if not {total - before, total} & rises:  # a new game starts again at 0
            return False
        before, restarts = total, restarts + (total - before not in rises)
    is_filled = len(column.numbers) >= min(len(player.numbers), 2) > 0
    return is_filled and column.at > player.at and restarts * 2 < len(column.numbers)


def _is_computed(column: Column, others: list[Column]) -> bool:
    """Whether it is each row's sum, lowest, highest, average or gap."""
    players = [other.numbers for other in others if not means(other.title, "extreme")]
    rows = [([p[row] for p in players if row in p], n) for row, n in column.numbers.items()]
    if not rows or any(len(scores) < 2 for scores, _ in rows):
        return False
    return any(all(abs(formula(row) - n) <= 0.5 for row, n in rows) for formula in _FORMULAS)


def _has_odd_numbers(column: Column, others: list[Column]) -> bool:
    """Whether they may be a count, a stake or a formula."""
    numbers = list(column.numbers.values())
    if len(others) < 2 or not numbers or column.has_marks:
        return False
    rest = [n for other in others for row, n in other.numbers.items() if row in column.numbers]
    is_small = min(numbers) >= 0 and max(numbers) * _TOO_SMALL * len(rest) <= sum(rest)
    if len(numbers) == 1:
        # "Jan 28, Eva 104, Bo 60" may open with a date.
        is_day = means(column.title, "month") and 0 < numbers[0] <= 31
        return (is_small or is_day) and max(rest, default=0) >= Rules().target
    is_constant = len(set(numbers)) == 1 and len(numbers) >= _SURE
    return is_small or is_constant or numbers == [1, 2] or _is_computed(column, others)


def _has_odd_name(column: Column, others: list[Column], table: Table, names: set[object]) -> bool:
    """Whether the heading may be a label or some prose, and not a name alone."""
    name, words = column.title, column.title.split()
    if name.startswith("'") or (column.is_named and means(re.sub(r"\d", "", name), "players")):
        return False
    labels = ("round", "total", "score", "aside", "computed", "ignored")
    if not column.is_named or mentions(name, *labels) or not column.mostly(looks_numeric):
        return True
    if table.source == "sheet":
        return bool(re.search(r"[(+].*\d", name[:100]))  # "Dad (+20)" may have starting points
    beside = {same_name(o.title) for o in others if column.cells.keys() & o.cells.keys()}
    endings = {same_name(" ".join(words[start:])) for start in range(1, len(words))} - beside
    is_prose = len(words) > 1 and any(map(str.islower, words)) and len(column.cells) == 1
    is_sender = table.source == "chat" and means(name, "me")
    is_plain = is_plain_name(name) or name.islower()
    return is_prose or is_sender or not is_plain or any(ending in names for ending in endings)


def _about_finishers(column: Column, players: list[Column], asking: Asking) -> str:
    """A column of words may say who finished each round: by name, or by a tick."""
    if column.part == "finished" or means(column.title, "finished"):
        owners = (p for p in players if p.title == column.title or p.at == column.at - 1)
        column.owner = next(owners, None)
    names = {same_name(player.title) for player in players}
    if not column.mostly(lambda text: same_name(text) in names):
        return "tick" if column.owner else "skip"
    if column.part == "finished" or mentions(column.title, "finished", "finisher"):
        return "finisher"
    if column.part or mentions(column.title, "aside", "wins", "players"):
        return "skip"
    return asking.ask("finisher", column.key, column.heading, "skip", "finisher")
