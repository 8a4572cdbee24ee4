"""From a workbook or a text to its parts: each is a tab, a note, or one evening of a chat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...limits import MAX_LINE_LENGTH
from ...problems import InputError
from ...wording.catalogue import languages
from .blocks import cut, side_by_side
from .cell import Cell, Row, Tab, Table, TableRow, check_cell_count, first_cell
from .cells.delimited import read_delimited
from .choices import Asking
from .columns import Column
from .labels import ROLES, label, spellings, words_of
from .layouts import as_table
from .lines import Line
from .notes import chats, forms
from .readings import Draft
from .settings import Settings, split_settings


@dataclass
class Opened:
    """The input as cells, or as a note's tables. It is read once, however many doubts it raises."""

    tabs: list[Tab] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    left_out: list[Cell] = field(default_factory=list)  # a chat's lines that are far from any game
    day_first: bool | None = None  # what a chat's stamps show


@dataclass
class Part:
    """The reader fills in what follows `tab`. With an `error`, there are no games."""

    tables: list[Table]
    settings: Settings
    tab: dict[str, object] = field(default_factory=dict)
    """The fact that names it in a message, if it is one of several."""
    columns: list[list[Column]] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    games: list[Draft] = field(default_factory=list)
    error: InputError | None = None


def open_text(text: str) -> Opened:
    if "\0" in text:
        raise InputError("not-text")
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if chats.is_chat(text):
        return Opened([], *chats.read_chat(text))
    if (rows := read_delimited(text)) is not None:
        return Opened([Tab(rows, "", False, [])])
    check_cell_count(len(messages := list(forms.read_messages(text))))
    if long := next((each for each in messages if len(each.text) > MAX_LINE_LENGTH), None):
        raise InputError("sheet-long-line", line=long.line, limit=MAX_LINE_LENGTH)
    return Opened(tables=[forms.as_table(forms.grouped(messages, is_chat=False), Table("note"))])


def read_parts(opened: Opened, asking: Asking) -> Iterator[Part]:
    yield from (Part([table], Settings()) for table in opened.tables)
    tabs = [tab for tab in opened.tabs if tab.rows]
    for number, tab in enumerate(tabs):
        name, place = Cell(tab.name, 1), dict[str, object](tab=tab.name) if tabs[1:] else {}
        if tab.is_hidden and asking.ask("hidden-tab", f"h{number}", name, "skip", "keep") == "skip":
            continue
        settings, rows = split_settings(tab.rows)
        if _is_export(rows, settings):
            yield Part([Table("export", rows[0], list(map(TableRow, rows[1:])))], settings, place)
        else:
            blocks = [b for part in side_by_side(rows, f"s{number}", asking) for b in cut(part)]
            blocks[0].titles[:0] = [TableRow({0: name})] if place else []
            tables = [as_table(b, tab, f"b{number}.{at}", asking) for at, b in enumerate(blocks)]
            yield Part(tables, settings, place)


def _is_export(rows: Sequence[Row], settings: Settings) -> bool:
    """Whether the sheet has the header and the settings that `writer` gives it."""
    game = settings.values.get("game")
    if len(rows) < 2 or not (game == "yoyo" or (game and "counted" in settings.values)):
        return False
    # A name that is a label of the export's own language has an apostrophe.
    names = list(rows[0].values())[1 : None if game == "yoyo" else -1]
    plain = {words_of(name.text) for name in names if not name.text.startswith("'")}
    own = [each for each in languages() if first_cell(rows[0]).text == label("round", each)]
    return len(names) > 1 and any(not any(plain & spellings(r, x) for r in ROLES) for x in own)
