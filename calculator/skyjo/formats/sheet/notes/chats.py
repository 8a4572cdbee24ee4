"""A chat is a note with stamps. Its games are found among the chatter, an evening at a time."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import Any

from ....problems import InputError
from ..cell import Cell, Named, Table, check_cell_count
from ..dates import IN_FIGURES, TIME, date_in, proven_order, read_dates
from ..labels import game_number, round_number, same_name, words_of
from .forms import Message, as_table, grouped, has_capitals, has_proper_names, read_messages

# WhatsApp also writes 21.10, and in German "8:00 abends".
_WHEN = rf"(?:{IN_FIGURES}),?\s(?:\w\w?\s)?(?:{TIME}|\d\d?\.\d\d(?:\.\d\d)?)(?:\s[^\W\d]+)?"
_BRACKETED = r"\[(?=[^\]]{0,40}\d(?:[:h.]|\sh\s)\d\d)[^\]]{4,40}\]"
STAMP = re.compile(
    # [24/12/2026, 21:02] Dad: …   or   24/12/2026, 21:02 - Dad: …   or   Dad, [24.12.2026 21:02]
    rf"\u200e?(?:({_BRACKETED}|(?:{_WHEN}|{TIME})\s[-–](?=\s))\s*(?:([^:]{{1,60}}?)\s?[:>](?:\s|$))?"
    rf"|([^:\[(]{{1,60}}?),?\s({_BRACKETED}|\({TIME}\)):?\s?)"
)
_NEARBY = 5  # the lines before and after a game that may bear on it


def is_chat(text: str) -> bool:
    """A table may have a time at the start of a row, but a separator then follows."""
    stamps = filter(None, map(STAMP.match, text[:20_000].split("\n")[:50]))
    return any(re.fullmatch("[^;\t|]+", stamp[2] or stamp[3] or "") for stamp in stamps)


def read_chat(text: str) -> tuple[list[Table], list[Cell], bool | None]:
    """A table for each evening with scores, the other lines, and whether the day comes first."""
    messages = list(read_messages(text, STAMP))
    stamps = list({message.stamp: None for message in messages if date_in(message.stamp)})
    day_first = proven_order(stamps)
    # If that is unknown, the order that joins a game across midnight gives fewer evenings.
    readings = (read_dates(stamps, order) for order in {day_first is not False, bool(day_first)})
    evening = dict(zip(stamps, min(readings, key=lambda days: len(set(days))), strict=True))
    groups = groupby(messages, lambda message: evening.get(message.stamp))
    evenings = [grouped(list(group), is_chat=True) for _, group in groups]
    # Where players have capitals, "gate 23 seat 14" is no round, however often it is said.
    players = {name for rows in evenings for name in _players(rows, has_capitals)}
    players = players or {name for rows in evenings for name in _players(rows, has_proper_names)}
    people = players | {(w,) for name in {m.sender for m in messages} for w in words_of(name)}
    tables, left_out, room = list[Table](), [], 0  # room: lines still near the last game
    for rows in ([_without_chatter(row, people, players) for row in each] for each in evenings):
        rows = [r for i, r in enumerate(rows) if r.kind != "remark" or rows[i - 1].scores]
        scored = [index for index, row in enumerate(rows) if row.scores]
        start = max(scored[0] - _NEARBY, 0) if scored else len(rows)
        end = scored[-1] + _NEARBY + 1 if scored else len(rows)
        if late := rows[: min(room, start)]:  # a correction may come the next morning
            as_table(late, tables[-1])
        left_out += [Cell(row.text, row.line) for row in rows[len(late) : start] + rows[end:]]
        tables += [as_table(_as_one_note(rows[start:end]), Table("chat"))] if scored else []
        room = max(end - len(rows), 0) if scored else room - len(late)
    check_cell_count(sum(len(row.cells) for t in tables for row in t.body if not row.is_text))
    return tables, left_out, day_first


def _players(rows: list[Message], are_names: Callable[[list[Named]], bool]) -> set[object]:
    """The names that two rounds of one evening share."""
    rounds = (row.scores for row in rows if row.scores and are_names(row.scores))
    repeats = Counter(frozenset(same_name(name.text) for name, _ in each) for each in rounds)
    return {name for names, count in repeats.items() if count > 1 for name in names}


def _without_chatter(row: Message, people: set[object], players: set[object]) -> Message:
    """Much talk has the form of a round, as "Gate 23, seat 14" has. Its words are no one's name."""
    if not row.scores:
        return row
    names = [name.text for name, _ in row.scores]
    known = sum(not people.isdisjoint((same_name(name), words_of(name)[-1:])) for name in names)
    is_prose = players and not known and names[0].split()[-1].islower()
    if is_prose or (known < 2 and (names[-1].islower() or not has_proper_names(row.scores))):
        text = " ".join(f"{name.text} {score.text}" for name, score in row.scores)
        return row._replace(text=text, kind="text", scores=None)
    is_sure = known or not players or round_number(row.text) or game_number(row.text)
    return row if is_sure else row._replace(kind="unsure")


def _as_one_note(rows: list[Message]) -> Iterator[Message]:
    """Where no round has a number or a total, a reply may be no round: "Which pizzas?"."""
    first, *others = (row for row in rows if row.scores)
    unchecked = set() if any(row.text for row in (first, *others)) else {r.line for r in others}
    for before, row in pairwise([first, *rows]):
        is_reply = row.line in unchecked and "?" in before.text and before.sender != row.sender
        yield row._replace(follows_gap=False, kind="unsure" if is_reply else row.kind)


def telegram_text(exported: str) -> str:
    """Telegram's JSON, in the form that WhatsApp exports."""
    try:
        return "\n".join(map(_telegram_line, json.loads(exported)["messages"]))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError("not-json", case="chat") from None


def _telegram_line(message: dict[str, Any]) -> str:
    """A message with a bold word or a link comes as a list of parts."""
    text = message.get("text", "")
    if not isinstance(text, str):
        text = "".join(part if isinstance(part, str) else part["text"] for part in text)
    return f"[{message['date'].replace('T', ' ')}] {message.get('from') or '?'}: {text}"
