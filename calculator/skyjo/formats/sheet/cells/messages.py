"""The lines of a note or a chat, each without its time, its sender and its bullet."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ..cell import BLANKS
from ..dates import DAY_MONTH, FULL_DATE, MONTH_DAY, TIME, date_in
from ..scores import SIGNS

_WHEN = rf"(?:(?:{FULL_DATE}),? (?:\w{{1,2}} )?)?(?:{TIME})"
_DAY_AND_TIME = rf"(?:{FULL_DATE}|{DAY_MONTH}|{MONTH_DAY}),? +(?:\w{{1,2}} )?(?:{TIME})"
_BRACKETED = r"\[(?=[^\]]{0,40}\d[:h]\d)[^\]]{4,40}\]"
_SENDER = r"~? ?(?P<sender>[^:\d]{1,40}?|\+[\d ()-]{8,20}) ?"
# In "20:15 Anna: 12, Ben: 5", Anna is a player and not the sender.
_SENDER_COLON = r": (?!-?\d+[^\w.):]+\w+ ?: ?-?\d)"
# A stamp is the time and the sender that a chat app puts before a message.
_STAMPS = [
    re.compile(form)
    for form in (
        # [21:02] <Dad> …
        rf"(?P<when>{_BRACKETED}) <{_SENDER}> ",
        # [21:02] Dad: …   or   24/12/2026, 21:02 - Dad: …
        rf"(?P<when>{_BRACKETED}|{_WHEN} -|{_WHEN}(?= [^\W\d])) ?(?:{_SENDER}{_SENDER_COLON})?",
        # Dad (21:02): …
        rf"{_SENDER},? (?P<when>{_BRACKETED}|\({_WHEN}\)):? ?",
        # Dad: #1 …, with no time
        rf"{_SENDER}(?P<when>): (?=#\d)",
        # Sent: Sat, 17 Oct 2026 21:02:11 +0200, on a line of its own
        rf"(?P<sender>)(?:\w+: )?(?:\w{{2,9}}, )?(?P<when>{_DAY_AND_TIME})(?: [+-]\d{{4}})?$",
        # Dad - Today at 21:02, on a line of its own
        rf"{_SENDER}(?: - |,? {{1,3}})(?P<when>(?:\w+ \w{{1,2}} )?{_WHEN})$",
    )
]
_BULLET = re.compile(r"^\s*(?:[-*>·‣➤■-◿☐-☒✅]|#+) +(?:\[.\] )?(?=[^\W\d]|\d+[.):])")
_IGNORED_TEXT = re.compile(
    r"""(?<![^\s(])(?:
        https?://\S+
        | [\w-]{1,99}\.(?:jpe?g|png|webp|gif|mp4|opus|m4a|pdf|vcf)\b  # an attachment
        | \+\d{8,15}\b  # a phone number
        | :[a-z_]{3,40}:  # an emoji, by its name
    )""",
    re.VERBOSE,
)
_LONGEST_STAMP = 120


@dataclass(frozen=True)
class Message:
    """`sender` and `date` are those of the last stamp, on this line or above it."""

    text: str
    line: int
    sender: str
    date: str
    follows_gap: bool


def has_chat_stamps(text: str) -> bool:
    lines = (line.translate(SIGNS) for line in islice(text[:20_000].split("\n"), 50))
    stamps = (stamp for line in lines if (stamp := _stamp(line)))
    return (
        sum(bool(stamp["sender"]) and not re.search("[,;\t|]", stamp["sender"]) for stamp in stamps)
        > 1
    )


def read_messages(text: str) -> Iterator[Message]:
    sender, date, last = "", "", 0
    dots_mark_finishers = re.search(r"\d•|• ?$", text, re.MULTILINE)
    for number, typed in enumerate(text.split("\n"), 1):
        typed = typed if dots_mark_finishers else _with_dots_as_commas(typed)
        line = typed.translate(SIGNS).rstrip() if typed else ""
        if stamp := line and _stamp(line):
            sender, date = (stamp["sender"] or "").strip(), date_in(stamp["when"]) or date
            line = line[stamp.end() :]
        line = _IGNORED_TEXT.sub("", line)
        if line.strip(BLANKS + "-=_~`+|─"):  # else it is empty, or a ruled line
            follows_gap = 0 < last < number - 1 and not sender
            yield Message(_BULLET.sub("", line) or "…", number, sender, date, follows_gap)
            last = number


def _with_dots_as_commas(line: str) -> str:
    """In "Ann 12 • Bob 25" the dot separates scores. Elsewhere it may mark who ended the round."""
    parts = line.rpartition(": ")[2].split(" • ")
    is_between_all = all(len(re.findall(r"\d+", part)) < 2 for part in parts)
    return line.replace(" • ", ", ") if is_between_all else line


def _stamp(line: str) -> re.Match[str] | None:
    return next(filter(None, (form.match(line, 0, _LONGEST_STAMP) for form in _STAMPS)), None)
