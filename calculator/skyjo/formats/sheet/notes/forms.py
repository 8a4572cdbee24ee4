"""Groups a note's lines into rounds, by the four forms that a note may take."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile, zip_longest
from typing import NamedTuple

from ....limits import MAX_SEATS
from ..cell import BLANKS, LABEL_COLUMN, Cell, Kind, Named, Table, TableRow, check_name_count
from ..dates import TIME, is_date
from ..labels import game_named, means, round_number, row_role, same_name
from ..scores import is_name, score_or_none
from . import phrases
from .phrases import Entry, Phrase, cleaned, read_phrase

_RANKED = "="  # the label of a row of totals


class Message(NamedTuple):
    """One line. Once lines are grouped, it is a round or a total if it has `scores`."""

    text: str  # with scores, only their label
    line: int
    follows_gap: bool  # in a chat: it opens a new message
    sender: str
    stamp: str
    kind: Kind = "text"
    scores: list[Named] | None = None


def read_messages(text: str, stamps: re.Pattern[str] | None = None) -> Iterator[Message]:
    sender, when, is_new = "", "", False
    for number, line in enumerate(text.split("\n"), 1):
        if stamps and (stamp := stamps.match(line)):
            when, sender = (stamp[1] or stamp[4]).rstrip(" -–"), stamp[2] or stamp[3] or ""
            line, is_new = line[stamp.end() :], True
        is_new |= not line.strip(BLANKS)
        if line.strip(BLANKS + "-=_~`+|─"):  # else it is empty, or a ruled line
            yield Message(line.strip(BLANKS), number, is_new, sender, when)
            is_new = False


def grouped(messages: Sequence[Message], is_chat: bool) -> list[Message]:
    note, at = _Note(is_chat), 0
    while at < len(messages):
        phrase, count = _with_list(messages, at, shortest=2 if is_chat else 1)
        text = " ".join(message.text for message in messages[at : at + count])
        note.add(messages[at]._replace(text=text), phrase)
        at += count
    note.close_block()
    return note.rows


def as_table(rows: Iterable[Message], table: Table) -> Table:
    for row in rows:
        texts = {LABEL_COLUMN - 1: row.stamp * bool(row.scores), LABEL_COLUMN: row.text}
        cells = {column: Cell(text, row.line) for column, text in texts.items() if text}
        cells |= table.place(row.scores or ())
        table.body.append(TableRow(cells, row.follows_gap, row.kind))
    return table


def _with_list(messages: Sequence[Message], at: int, shortest: int) -> tuple[Phrase, int]:
    """A list under a name is read as that player's line. It gives the count of lines taken too."""
    phrase, has_figures = read_phrase(messages[at].text), re.search(r"[\d,/|]", messages[at].text)
    following = () if has_figures else (messages[index] for index in range(at + 1, len(messages)))
    below = [read_phrase(message.text) for message in takewhile(_is_list_item, following)]
    name = cleaned(messages[at].text).rstrip(": ") if below else ""
    if len(below) < shortest or not is_name(name) or not phrases.is_plain_name(name):
        return phrase, 1
    runs = [f"= {p.numbers}" if row_role(p.label) == "total" else p.numbers for p in below]
    if all(run.startswith(("- ", "=")) for run in runs):  # the dashes are bullets
        runs = [run.removeprefix("- ") for run in runs]
    if (" " in name and not score_or_none(runs[0])) or re.search(r"\d[-:/]\d", runs[0]):
        return phrase, 1  # several names, above rows of numbers
    return Phrase(entries=(Entry(name, ", ".join(runs)),)), 1 + len(below)


def _is_list_item(message: Message) -> bool:
    numbers = "" if message.follows_gap else read_phrase(message.text).numbers
    return bool(numbers) and not re.fullmatch(TIME, numbers)


def _is_player_line(phrase: Phrase) -> bool:
    """A title such as "Skyjo 2" has the same form, and so has much of what people say."""
    if len(phrase.entries) != 1 or (phrase.rest and not means(phrase.rest, "wins")):
        return False
    name, run, _ = phrase.entries[0]
    return is_name(name) and not (is_date(run) or ":" in run or game_named(name, within=True))


def has_capitals(scores: list[Named]) -> bool:
    """A phone puts a capital on a line's first word, so that one proves nothing."""
    return not any(name.text.split()[-1].islower() for name, _ in scores[1:])


def has_proper_names(scores: list[Named]) -> bool:
    return has_capitals(scores) or all(n.text.islower() and " " not in n.text for n, _ in scores)


def _is_clear(entries: Sequence[Entry]) -> bool:
    """No name is there twice. One "Emma - 3" or "Emma (3)" among plain scores may be −3."""
    names = {same_name(entry.name) for entry in entries}
    return len(names) == len(entries) > 1 and len({entry.style for entry in entries}) == 1


@dataclass
class _Note:
    is_chat: bool
    rows: list[Message] = field(default_factory=list)
    block: list[tuple[Message, Phrase]] = field(default_factory=list)
    """Lines of one player each, which are read together."""
    header: list[Cell] = field(default_factory=list)  # the names above the rows of bare numbers
    players: set[object] = field(default_factory=set)
    last_round: list[Named] = field(default_factory=list)

    def add(self, message: Message, phrase: Phrase) -> None:
        is_player_line = _is_player_line(phrase)
        if self.block and (not is_player_line or self._ends_block(message, phrase)):
            self.close_block()
        entries, line = phrase.entries, message.line
        are_scores = all(score_or_none(entry.run) or entry.run == "-" for entry in entries)
        if is_player_line:
            self.block.append((message, phrase))
        elif _is_clear(entries) and are_scores and not re.search(r"\d", phrase.rest):
            scores = [(Cell(entry.name, line), Cell(entry.run, line)) for entry in entries]
            self._add_round(message, scores, phrase.label)
            remark = message._replace(text=phrase.rest, follows_gap=False, kind="remark")
            self.rows += [remark] if phrase.rest else []
        elif not (phrase.numbers and self._add_under_names(message, phrase)):
            self._add_text([message], len(entries))

    def _add_text(self, messages: Iterable[Message], names: int) -> None:
        is_unread = names > 1 and not self.is_chat
        self.rows += [each._replace(kind="unread" if is_unread else "text") for each in messages]

    def _add_round(self, message: Message, scores: list[Named], label: str) -> None:
        """It takes its label from the line above, if that only says "Round 2" or "Total"."""
        above = self.rows[-1] if self.rows and not self.rows[-1].scores else None
        heading = cleaned(above.text[:100]).strip(":") if above and not label else ""
        is_total = means(heading, "total", "final") and scores[0][1].line < scores[-1][1].line
        if above and (is_total or (round_number(heading) and not heading.isdecimal())):
            label, message = heading, self.rows.pop()
        kind: Kind = "ranking" if label == _RANKED else "cells"
        self.rows.append(message._replace(text=label, kind=kind, scores=scores))
        if not self.is_chat or has_proper_names(scores):
            self.players |= {same_name(name.text) for name, _ in scores}
            self.last_round = scores
            check_name_count(len(self.players))

    def _add_under_names(self, message: Message, phrase: Phrase) -> bool:
        """Names, then rows of numbers: "Emma / Lucas", then "18 / 6"."""
        label, numbers = phrase.label, phrases.split_scores(phrase.numbers.lstrip("= "))
        if self.rows and not self.rows[-1].scores and len(numbers) > 1:
            message = self._take_header(self.rows[-1], len(numbers), message)
        if self.header and not label and len(numbers) == len(self.header) + 1:
            label, *numbers = numbers  # the round's number, which is checked later
        if not self.header or len(numbers) != len(self.header):
            return False
        cells = (Cell(number, message.line) for number in numbers)
        self._add_round(message, list(zip(self.header, cells, strict=True)), label)
        return True

    def _take_header(self, above: Message, width: int, first_row: Message) -> Message:
        words = phrases.split_names(above.text, width)
        names = words[1:] if words and not is_name(words[0]) else words
        known = {same_name(name) for name in names}
        are_names = all(is_name(n) and not game_named(n) for n in names[:2]) and len(names) > 1
        # Two words of talk between two rounds are not new players.
        is_new = not self.header or known & self.players or all(n[0].isupper() for n in names)
        fits = len(known) == len(names) in (width, width - 1)
        if not (are_names and is_new and fits) or re.search(r"[()!?\d]| [a-z]+ ", "/".join(names)):
            return first_row
        self.header = [Cell(name, above.line) for name in names]
        self.rows.pop()
        return first_row._replace(follows_gap=True)

    def _ends_block(self, message: Message, phrase: Phrase) -> bool:
        names = [same_name(each.entries[0].name) for _, each in [*self.block, (message, phrase)]]
        is_relabelled = phrase.label not in ("", self.block[0][1].label) and not phrase.is_placed
        if names[-1] in names[:-1] or is_relabelled or len(self.block) > MAX_SEATS:
            return True
        if self.is_chat:  # a message of its own counts only for a player of this game
            return message.follows_gap and not self.players.issuperset(names)
        return message.follows_gap and len(self.block) > 1 and not self.block[1][0].follows_gap

    def close_block(self) -> None:
        block, self.block = self.block, []
        entries = [phrase.entries[0] for _, phrase in block]
        names = [Cell(phrase.entries[0].name, message.line) for message, phrase in block]
        rows, totals = _rows(entries)
        if len(block) == len(rows) == 1 and not block[0][1].label and self._is_missing(names[0]):
            self.last_round += _named(names, rows[0])
        elif not rows or not _is_clear(entries):
            self._add_text((message for message, _ in block), len(block))
        else:
            (first, phrase), is_ranking = block[0], all(each.is_placed for _, each in block)
            label = (_RANKED if len(rows) == 1 else "") if is_ranking else phrase.label
            first = first._replace(follows_gap=first.follows_gap or len(rows) > 1)
            for row in rows:
                self._add_round(first, _named(names, row), label)
                first = first._replace(follows_gap=False)
            if any(totals):
                self._add_round(first, _named(names, totals), "Σ")

    def _is_missing(self, name: Cell) -> bool:
        """A score on a line of its own belongs to the round that lacks it."""
        played = {same_name(each.text) for each, _ in self.last_round}
        return same_name(name.text) in self.players - played


def _rows(entries: Sequence[Entry]) -> tuple[list[Sequence[str]], Sequence[str]]:
    """A line a player, as a row a round and the totals. There are no rows if a line is unclear."""
    runs = [entry.run for entry in entries]
    # In "8+8" and "12/25" there are two rounds, as the line has no other name.
    if all(score_or_none(run) and not re.search(r"\d ?(?:[+/|]|->)", run) for run in runs):
        return [runs] if runs else [], ()
    heads, totals = zip(*map(phrases.split_sum, runs), strict=True)
    is_sum = any(re.search(r"[\d)*] ?\+ ?[\d(]", head) and "," not in head for head in heads)
    series = [phrases.split_scores(head, is_sum) for head in heads]
    return list(zip_longest(*series, fillvalue="")) if all(series) else [], totals


def _named(names: Sequence[Cell], scores: Sequence[str]) -> list[Named]:
    return [(name, Cell(s, name.line)) for name, s in zip(names, scores, strict=True) if s]
