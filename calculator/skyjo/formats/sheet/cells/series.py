"""Cells from lines of several scores: "Emma: 18, 3, 16", or "18 / 6 / 23" under the names.

Such a line is a *series*. A `Phrase` is one parsed line: its `groups` are runs of scores with the
words before each, and its `tail` is the text after the last score.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ....limits import MIN_PLAYERS
from ..cell import Row, texts_of
from ..labels import means, mentions, role_of, row_role, words_of
from ..scores import is_name
from .phrases import LONGEST_LINE, Group, Phrase


def join_lists(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """A name with one score a line under it becomes one phrase."""
    # The scores may also be on one line, if each such line has its own name above.
    above = [a for a, b in pairwise(phrases) if b.score_count > 1 and not b.groups[0].words]
    is_inline = len(above) > 1 and all(not a.groups and len(a.tail.split()) == 1 for a in above)
    last: Phrase | None = None
    is_list = False
    for phrase in phrases:
        is_item = len(phrase.groups) == 1 and (phrase.score_count == 1 or is_inline)
        is_item = is_item and not (phrase.tail.istitle() and is_name(phrase.tail))  # 18 Emma
        if last and _continues_below(last, phrase):
            last.groups[0].scores += phrase.groups[0].scores
            last.groups[0].total = phrase.groups[0].total
            last.message = replace(last.message, text=f"{last.text} {phrase.text}"[-LONGEST_LINE:])
        elif last and is_item and (grown := _with_item(last, phrase, is_list)):
            last, is_list = grown, True
        else:
            yield from [last] if last else []
            last, is_list = phrase, False
    yield from [last] if last else []


def _continues_below(above: Phrase, below: Phrase) -> bool:
    """A player's long line goes on below, after a last comma or plus sign."""
    is_pair = len(above.groups) == len(below.groups) == 1 and above.text.endswith((",", "+"))
    return is_pair and bool(above.groups[0].words) and not below.groups[0].words


def _with_item(above: Phrase, item: Phrase, is_list: bool) -> Phrase | None:
    [group] = item.groups
    if "=" in item.text or row_role(item.label or group.words) == "total":
        is_series = len(above.groups) == 1 and above.score_count > 1 and not item.message.sender
        if is_list or (is_series and not above.groups[0].total):
            above.groups[0].total = group.scores[0]
            return above
    elif not group.words and not item.message.sender and (is_list or not above.groups):
        above = above if is_list else replace(above, groups=[Group(above.tail)], tail="")
        above.groups[0].scores += group.scores
        above.groups[0].total = group.total
        return above
    return None


def read_series(phrases: Sequence[Phrase]) -> list[Row]:
    rows: list[Row] = []
    header: Row = {}
    header_text = ""
    has_series = sum(len(phrase.groups) == 1 and phrase.score_count > 1 for phrase in phrases) > 1
    # A column past that of every score.
    end = max((phrase.score_count for phrase in phrases), default=0) + 3
    for phrase, following in zip(phrases, _next_with_scores(phrases), strict=True):
        if not phrase.groups and following and (found := _header(phrase, following)):
            header, header_text = found, phrase.message.text
            title = phrase.text.removesuffix(_names_part(phrase)) or _own_date(phrase)
            title = _own_date(phrase) if title == phrase.text else title
            rows += [{0: phrase.cell(title)}, header] if title else [header]
        elif _is_series(phrase, has_series):
            title = f"{phrase.game} {_own_date(phrase)}".strip()
            rows += [{0: phrase.cell(title)}] if title and phrase.groups[0].words else []
            rows += [_row(phrase, group, header, header_text, end) for group in phrase.groups]
        else:
            rows.append({0: phrase.cell(phrase.text)})
    return rows


def _next_with_scores(phrases: Sequence[Phrase]) -> list[Phrase | None]:
    following: list[Phrase | None] = [None]
    for phrase in reversed(phrases[1:]):
        following.append(phrase if phrase.score_count > 1 else following[-1])
    return following[::-1][: len(phrases)]


def _is_series(phrase: Phrase, has_series: bool) -> bool:
    """Whether the line gives scores, and is no sentence or title that happens to hold a number."""
    if len(phrase.groups) != 1:
        return bool(phrase.groups) and all(len(group.scores) > 1 for group in phrase.groups)
    [group] = phrase.groups
    if len(group.scores) > 1:
        return len(words_of(group.words)) < 5
    if re.fullmatch(r"\d{4}", group.scores[0].text) or phrase.tail[:1].isalpha():
        return False
    is_bare = not group.words or phrase.text.startswith((f"{group.words}:", f"{group.words} :"))
    return (is_bare or not has_series) and not (phrase.label and group.words)


def _names_part(phrase: Phrase) -> str:
    """The line without an opening such as "Players:". In "Ann : Bob" both sides are names."""
    text = phrase.text.replace(_own_date(phrase), "")
    if listed := re.fullmatch(r"[^(),;/]*\(([^()]+)\) ?:?", text):  # Scores (Ann/Bob):
        return listed[1] if re.search("[,;/]", listed[1]) else text
    title, colon, rest = text.partition(":")
    is_pair = len(rest.split()) == 1 and is_name(title.strip())
    has_names = ":" not in rest and not phrase.label[-1:].isdigit() and is_name(rest.strip())
    return rest if colon and not is_pair and (has_names or mentions(title, "game")) else text


def _headings(phrase: Phrase, following: Phrase) -> list[str]:
    text, scores = _names_part(phrase), following.groups[0].scores
    by_signs, by_spaces = _split(text, r"[,;|/\t:]| - |  "), _split(text, " ")
    # A long name may leave a single space, even where the columns are lined up.
    fits = len(by_spaces) == len(scores) and len(by_signs) != len(scores) and scores[0].text != "1"
    is_spaced = (fits and not re.search("[,;|/\t]", text)) or len(by_signs) < MIN_PLAYERS
    headings = by_spaces if is_spaced else by_signs
    opening = headings[0].split() if headings else []
    has_lead_in = len(opening) > 2 and means(opening[-2], "filler")  # "Order is Tom, Ana"
    return [opening[-1], *headings[1:]] if has_lead_in else headings


def _split(text: str, separator: str) -> list[str]:
    parts = [part.strip(" :.") for part in re.split(separator, text)]
    parts = [part for part in parts if part and not _is_and(part)]
    words = parts[-1].split() if len(parts) > 1 else []
    is_list = len(words) == 3 and _is_and(words[1])  # "Lucas and Chloé"
    return [*parts[:-1], words[0], words[2]] if is_list else parts


def _is_and(word: str) -> bool:
    return word in ("&", "-") or (word.islower() and means(word, "and"))


def _header(phrase: Phrase, following: Phrase) -> Row | None:
    """A line of words is a header if it has a word for each score that follows."""
    is_label = (phrase.label or phrase.game) and not phrase.tail
    if len(following.groups) > 1 or is_label or len(phrase.text) > LONGEST_LINE:
        return None
    headings, [group] = _headings(phrase, following), following.groups
    if len(headings) < MIN_PLAYERS or abs(len(headings) - len(group.scores)) > 2:
        return None
    has_label_heading = role_of(headings[0]) is not None and len(headings) > MIN_PLAYERS
    is_sentence = len(headings) != len(group.scores) and any(h[0].islower() for h in headings)
    if not has_label_heading and (is_sentence or (group.words and is_name(group.words))):
        return None
    return dict(enumerate(map(phrase.cell, headings), 0 if has_label_heading else 1))


def _row(phrase: Phrase, group: Group, header: Row, header_text: str, end: int) -> Row:
    """A label stands in column 0 and the scores follow; a total and a remark go at the `end`."""
    label = phrase.label or ("" if group.words else phrase.game or _own_date(phrase))
    opening = [phrase.cell(text) for text in (label, group.words) if text]
    row = dict(enumerate(opening, 1 - len(opening)))
    start = min(header, default=1)
    extra_headings = len(header) - len(group.scores)
    is_spaced_out = "   " in phrase.message.text and row_role(label or group.words) is None
    if not opening and start == 0 and extra_headings == 0:
        row |= enumerate(group.scores)
    elif opening and start == 1 and extra_headings == 1 and not is_spaced_out:
        # The first heading stands above the labels.
        row = dict(enumerate([opening[-1], *group.scores], 1))
    elif extra_headings + start > 1 and is_spaced_out:
        columns = _columns_above(phrase, group, header_text, texts_of(header))
        row |= zip((column + start for column in columns), group.scores, strict=True)
    else:
        row |= enumerate(group.scores, 1)
    return row | _total_and_remark(phrase, group, end)


def _own_date(phrase: Phrase) -> str:
    return "" if phrase.date == phrase.message.date else phrase.date


def _total_and_remark(phrase: Phrase, group: Group, column: int) -> Row:
    row = {column: replace(group.total, text=f"= {group.total.text}")} if group.total else {}
    remark = phrase.text if phrase.takes_back else phrase.tail
    return row | ({column + 1: phrase.cell(remark)} if any(map(str.isalnum, remark)) else {})


def _columns_above(phrase: Phrase, group: Group, header: str, headings: Sequence[str]) -> list[int]:
    """For each score, the heading that stands nearest above it."""

    def middles(line: str, parts: Sequence[str], at: int = 0) -> Iterator[float]:
        for part in parts:
            at = line.find(part, at) + len(part)
            yield at - len(part) / 2

    above = list(middles(header, headings))
    scores = middles(phrase.message.text, [cell.text for cell in group.scores], len(phrase.label))
    found = [min(range(len(above)), key=lambda i: abs(above[i] - middle)) for middle in scores]
    return found if len(set(found)) == len(found) else list(range(len(found)))
