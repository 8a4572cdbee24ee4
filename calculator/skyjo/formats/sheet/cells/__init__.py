"""Step 1 of reading a score sheet: from a file to rows of cells.

A text is either a table with separators, such as CSV, or free text: a typed note or a chat.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from ....problems import InputError
from ..cell import Row, Tab, texts_of
from ..dates import ANY_DATE, FULL_DATE, MONTH_DAY, TIME
from ..labels import LONGEST_LABEL, round_number
from ..scores import is_date, is_name, score_or_none
from .chat import read_chat
from .delimited import read_delimited
from .messages import has_chat_stamps
from .phrases import RANK, read_phrases
from .roster import Roster
from .series import join_lists, read_series

_SAMPLE = 200  # rows, and cells of each, that are enough to tell a note from a table
_WORDS_AND_SCORE = re.compile(
    r"(?P<words>.*?\w.*?)(?P<sign> ?[:=)] ?|\. | )[-+−]?\d{1,3} ?(?:\*|pts|\(-?\d+\))?"
)


def read_tabs(content: bytes | str) -> list[Tab]:
    """Bytes are a zip archive; text is already decoded."""
    if isinstance(content, bytes):
        from .workbook import read_workbook  # slow to import, and only workbooks need it

        unpacked = read_workbook(content)
        return read_tabs(unpacked) if isinstance(unpacked, str) else unpacked
    if "\0" in content:
        raise InputError("not-text")
    text = content.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if re.match(r'"[^"\n]*"[\t;,]', text):  # our own export, whose names may hold anything
        return [Tab(read_delimited(text))]
    text = re.sub(r"(\*\*|__)(?=[^\s*_])([^\n|;,\t]{1,100}?)\1", r"\2", text)  # Markdown's bold
    text = text.replace("\\*", "*").replace("│", "|")
    if not has_chat_stamps(text) and not _is_free_text(rows := read_delimited(text)):
        return [Tab(rows)]
    phrases = list(join_lists(read_phrases(text)))
    roster = Roster(phrases)
    return [read_chat(phrases, roster) if roster.names_each_score else Tab(read_series(phrases))]


def _is_free_text(rows: Sequence[Row]) -> bool:
    """Whether separators left most lines' numbers stuck to words or to each other."""
    sample = [texts_of(row)[:_SAMPLE] for row in rows[:_SAMPLE]]
    if rows and len(rows[0]) > _SAMPLE and not re.search(r"\d", "".join(sample[0])):
        return False  # a header of far too many names
    # The comma of "April 13, 2026" is no separator.
    sample = [texts for texts in sample if not re.fullmatch(MONTH_DAY, ", ".join(texts))]
    numeric = [texts for texts in sample if re.search(r"\d", "".join(texts))]
    scored = [texts for texts in numeric if len(texts) > 1 and any(map(score_or_none, texts))]
    if scored and _has_no_header(sample, scored):
        return True
    clean = len(scored) - _count_stuck_scores(scored)
    has_table = clean > 0 and max(map(len, scored)) > 2
    candidates = [t for t in numeric if len(t) > 1 or not has_table or _has_two_numbers(t[0])]
    return clean * 2 <= len(candidates) if clean < len(scored) else clean * 2 < len(candidates)


def _has_no_header(sample: Sequence[list[str]], scored: Sequence[list[str]]) -> bool:
    """Whether the text opens as "Emma 18, Lucas 6" or "Emma, 18", or has no row of names."""
    opening = [_WORDS_AND_SCORE.fullmatch(text[:LONGEST_LABEL]) for text in sample[0]]
    if len({found["words"] for found in opening if found}) == len(opening) > 1:
        return True
    if all(len(texts) == 2 and RANK.match(texts[0]) for texts in scored):  # 1st: Emma, 45 points
        return True
    if sum(len(texts) > 1 for texts in sample) > len(scored):
        return False
    are_numbers = all(all(map(score_or_none, texts)) for texts in scored)
    return (are_numbers and len(scored) < len(sample)) or all(map(_is_name_score_pairs, scored))


def _is_name_score_pairs(texts: list[str]) -> bool:
    texts = texts[len(texts) % 2 :]  # a date or a round may come first
    return len(texts) > 2 and all(map(is_name, texts[::2])) and all(map(score_or_none, texts[1::2]))


def _count_stuck_scores(scored: Sequence[list[str]]) -> int:
    """The rows that open as "Emma: 18". One word on every row, as in "Runde 1", is a label."""
    firsts = [texts[0][:LONGEST_LABEL] for texts in scored]
    plain = (text for text in firsts if not _is_label(text) or re.search(r"[:.)] ", text))
    stuck = list(filter(None, map(_WORDS_AND_SCORE.fullmatch, plain)))
    repeats = Counter(found["words"] for found in stuck)
    if len(repeats) == len(stuck) > 1:
        return len(stuck)
    return sum(f["sign"] != " " or repeats[f["words"]] * 2 < len(stuck) for f in stuck)


def _is_label(text: str) -> bool:
    is_day = is_date(text) or ANY_DATE.fullmatch(text.split(" ", 1)[-1]) is not None
    return is_day or round_number(text) is not None or score_or_none(text) is not None


def _has_two_numbers(text: str) -> bool:
    return re.search(r"\d\D+\d", re.sub(f"{FULL_DATE}|{TIME}", "", text)) is not None
