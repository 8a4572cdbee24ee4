"""Cells from a note, a chat, or columns lined up with spaces."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ....game import check_size
from ....limits import MAX_SEATS, MIN_PLAYERS
from ..cell import Cell, Row, first_cell
from ..labels import (
    LONGEST_LABEL,
    label,
    means,
    mentions,
    role_of,
    round_number,
    row_role,
    words_of,
)
from ..scores import DATE, is_absence, is_date, is_name, score_or_none
from .phrases import LONGEST_LINE, Group, Phrase, read_phrases

# Past any score, so that lines of unequal lengths have these in the same column.
_TOTALS, _FINISHER, _REMARKS = range(LONGEST_LINE, LONGEST_LINE + 3)
_MOST_NAMES = 4 * MAX_SEATS  # over all the games of a chat
_SAMPLE_ROWS = 200
_LABELLED_SCORE = re.compile(r"(?P<words>.*?\w.*?)(?P<sign> ?[:=)] ?|\. | )[-+−]?\d+ ?(?:\*|pts)?")


def is_free_text(rows: Sequence[Row]) -> bool:
    """Whether separators left most lines' numbers stuck to words or to each other."""
    numeric = [row for row in rows[:_SAMPLE_ROWS] if any(map(_has_digit, row.values()))]
    if len(rows[0] if rows else ()) > _SAMPLE_ROWS:
        return False
    split = [row for row in numeric if len(row) > 1 and any(map(_is_score, row.values()))]
    has_header = sum(len(row) > 1 for row in rows[:_SAMPLE_ROWS]) > len(split)
    are_numbers = all(all(map(_is_score, row.values())) for row in split) and len(split) < len(rows)
    if split and not has_header and (are_numbers or all(map(_alternates, split))):
        return True
    firsts = [first_cell(row).text[:LONGEST_LABEL] for row in split]
    stuck = [found for text in firsts if (found := _stuck_score(text))]
    if len({found["words"] for found in stuck}) < len(stuck) or len(stuck) < 2:
        # The same word on each line, as in "Runde 1", only numbers the rows.
        repeated = Counter(found["words"] for found in stuck)
        stuck = [f for f in stuck if f["sign"] != " " or repeated[f["words"]] * 2 < len(stuck)]
    has_table = len(split) - len(stuck) > 0 and any(len(row) > 2 for row in split)
    loose = [row for row in numeric if len(row) > 1 or not has_table or _has_numbers(row)]
    return (len(split) - len(stuck)) * 2 < len(loose)


def read_free_text(text: str) -> list[Row]:
    phrases = list(_lists_joined(read_phrases(text)))
    names = _Names(phrases)
    rows: list[Row] = []
    header: tuple[str, list[str]] = ("", [])
    is_headed = False
    has_series = sum(len(phrase.groups) == 1 and _width(phrase) > 1 for phrase in phrases) > 1
    for phrase, following in zip(phrases, _next_with_scores(phrases), strict=True):
        if pairs := names.row(phrase):
            rows += [pairs] if is_headed else [names.header(phrase), pairs]
            is_headed = True
        elif not phrase.groups and (heading := _heading(phrase, following)):
            header = phrase.whole.text, [cell.text for cell in heading.values()]
            rows.append(heading)
        elif not _is_series(phrase, is_alone=has_series or bool(names.columns)):
            rows.append({0: phrase.cell(phrase.whole.text.strip())})
        else:
            rows += [_series(phrase, group, header) for group in phrase.groups]
    return rows


def _has_digit(cell: Cell) -> bool:
    return re.search(r"\d", cell.text) is not None


def _alternates(row: Row) -> bool:
    """As "Emma, 18, Lucas, 6"."""
    texts = [cell.text for cell in row.values()]
    is_paired = all(map(is_name, texts[::2])) and all(map(score_or_none, texts[1::2]))
    return is_paired and len(texts) % 2 == 0 and len(texts) > 2


def _has_numbers(row: Row) -> bool:
    return re.search(r"\d\D+\d", re.sub(DATE, "", first_cell(row).text)) is not None


def _is_score(cell: Cell) -> bool:
    return score_or_none(cell.text) is not None


def _stuck_score(text: str) -> re.Match[str] | None:
    is_label = is_date(text) or round_number(text) is not None or score_or_none(text)
    return None if is_label and not re.search(r"[:.)] ", text) else _LABELLED_SCORE.fullmatch(text)


def _width(phrase: Phrase) -> int:
    return sum(len(group.scores) for group in phrase.groups)


def _next_with_scores(phrases: Sequence[Phrase]) -> list[Phrase | None]:
    following: list[Phrase | None] = [None]
    for phrase in reversed(phrases[1:]):
        following.append(phrase if _width(phrase) > 1 else following[-1])
    return following[::-1][: len(phrases)]


def _lists_joined(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """A name with one score a line under it becomes one phrase."""
    last: Phrase | None = None
    is_list = False
    # The scores may also be on one line, if each such line has its own name above.
    above = [a for a, b in pairwise(phrases) if _width(b) > 1 and not b.groups[0].words]
    is_inline = len(above) > 1 and all(not a.groups and len(a.tail.split()) == 1 for a in above)
    for phrase in phrases:
        is_item = _width(phrase) == 1 or (is_inline and len(phrase.groups) == 1)
        if last and is_item and (is_list or not last.groups):
            [group] = phrase.groups
            is_total = "=" in phrase.whole.text or row_role(phrase.label or group.words) == "total"
            if (is_total and is_list) or not (group.words or is_total):
                if not is_list:
                    last, is_list = replace(last, groups=[Group(last.tail)], tail=""), True
                if is_total:
                    last.groups[0].total = group.scores[0]
                else:
                    last.groups[0].scores += group.scores
                    last.groups[0].total = group.total
                continue
        if last:
            yield last
        last, is_list = phrase, False
    if last:
        yield last


def _is_series(phrase: Phrase, is_alone: bool) -> bool:
    """Whether the line gives scores, and is no sentence or title that happens to hold a number."""
    if len(phrase.groups) != 1:
        return bool(phrase.groups) and all(len(group.scores) > 1 for group in phrase.groups)
    [group] = phrase.groups
    if len(group.scores) > 1:
        return len(words_of(group.words)) < 5
    is_year = re.fullmatch(r"\d{4}", group.scores[0].text)
    is_bare = not group.words or ":" in phrase.whole.text
    return not is_year and not phrase.tail[:1].isalpha() and (is_bare or not is_alone)


def _headings(phrase: Phrase, following: Phrase) -> list[str]:
    text = phrase.whole.text.strip()
    if len(text) > LONGEST_LINE:
        return []
    title, colon, rest = text.partition(":")
    if (
        colon and ":" not in rest and not phrase.label[-1:].isdigit() and is_name(rest.strip())
    ) or (colon and mentions(title, "game")):
        text = rest
    splits = [_split(text, separator) for separator in (r"[,;|/\t]| - |  ", " ")]
    # A long name may leave a single space, even where the columns are lined up.
    scores = following.groups[0].scores
    fits = len(splits[1]) == len(scores) != len(splits[0]) and scores[0].text != "1"
    return splits[(fits and not re.search("[,;|/\t]", text)) or len(splits[0]) < MIN_PLAYERS]


def _split(text: str, separator: str) -> list[str]:
    parts = [part.strip(" :.") for part in re.split(separator, text)]
    parts = [part for part in parts if part not in ("", "&") and not _is_and(part)]
    words = parts[-1].split() if len(parts) > 1 else []
    is_list = len(words) == 3 and (_is_and(words[1]) or words[1] == "&")  # "Lucas and Chloé"
    return [*parts[:-1], words[0], words[2]] if is_list else parts


def _is_and(word: str) -> bool:
    return word.islower() and means(word, "and")


def _heading(phrase: Phrase, following: Phrase | None) -> Row | None:
    """A line of words is a heading if it has a word for each score that follows."""
    if following is None or len(following.groups) > 1 or (phrase.label and not phrase.tail):
        return None
    headings, [group] = _headings(phrase, following), following.groups
    if len(headings) < MIN_PLAYERS or abs(len(headings) - len(group.scores)) > 2:
        return None
    has_corner = role_of(headings[0]) is not None
    if group.words and is_name(group.words) and not has_corner:
        return None
    if len(headings) != len(group.scores) and not all(h[0] == h[0].upper() for h in headings):
        return None if not has_corner else dict(enumerate(map(phrase.cell, headings)))
    return dict(enumerate(map(phrase.cell, headings), 0 if has_corner else 1))


def _series(phrase: Phrase, group: Group, header: tuple[str, list[str]]) -> Row:
    """`header` is the last line of headings, and those headings."""
    opening = [phrase.cell(text) for text in (phrase.label, group.words) if text]
    row = dict(enumerate(opening, 1 - len(opening)))
    above, headings = header
    start = 0 if headings and role_of(headings[0]) else 1
    if not opening and start == 0 and len(group.scores) == len(headings):
        row |= enumerate(group.scores)
    elif opening and start == 1 and len(group.scores) == len(headings) - 1 and not _gaps(phrase):
        row = dict(enumerate([opening[-1], *group.scores], 1))  # the first heading is the corner's
    elif len(group.scores) < len(headings) - 1 + start and _gaps(phrase):
        columns = _columns_above(phrase, group, above, headings)
        row |= zip((column + start for column in columns), group.scores, strict=True)
    else:
        row |= enumerate(group.scores, 1)
    if group.total:
        row[_TOTALS] = replace(group.total, text=f"= {group.total.text}")
    if any(map(str.isalnum, phrase.tail)):
        row[_REMARKS] = phrase.cell(phrase.tail)
    return row


def _gaps(phrase: Phrase) -> bool:
    """Whether the line is spaced out, and could leave a column blank."""
    return "   " in phrase.whole.text and row_role(phrase.label or phrase.groups[0].words) is None


def _columns_above(phrase: Phrase, group: Group, header: str, headings: Sequence[str]) -> list[int]:
    """For each score, the heading that stands nearest above it."""

    def middles(line: str, parts: Sequence[str], at: int = 0) -> Iterator[float]:
        for part in parts:
            at = line.find(part, at) + len(part)
            yield at - len(part) / 2

    above = list(middles(header, headings))
    scores = middles(phrase.whole.text, [cell.text for cell in group.scores], len(phrase.label))
    found = [min(range(len(above)), key=lambda i: abs(above[i] - middle)) for middle in scores]
    return found if len(set(found)) == len(found) else list(range(len(found)))


class _Names:
    """The players of lines such as "Emma 18, Lucas 6", and a column for each."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        lines = [pairs for phrase in phrases if (pairs := _pairs(phrase))]
        self.full = _full_names([[words_of(name) for name, _ in pairs] for pairs in lines])
        seen = Counter(self._words(name) for pairs in lines for name, _ in pairs)
        has_series = any(len(phrase.groups) == 1 and _width(phrase) > 1 for phrase in phrases)
        is_lone_round = len(lines) == 1 and sum(bool(phrase.groups) for phrase in phrases) == 1
        # A name comes back on other lines; the words of a chat's other messages do not.
        self.known = {name for name, count in seen.items() if count > 1 or is_lone_round}
        self.known -= {n for n in self.known if len(n) > 1 and {n[1:], n[:-1]} & self.known}
        self.columns: dict[tuple[str, ...], int] = {}
        self.spellings: dict[int, str] = {}
        if has_series and len(lines) * 2 < sum(_width(phrase) > 1 for phrase in phrases):
            self.known = set()
        for pairs in filter(self._is_round, lines):
            for name, _ in pairs:
                key = self._key(name)
                column = self.columns.setdefault(key, len(self.columns) + 1)
                if column > _MOST_NAMES:
                    check_size(column, 0)
                if words_of(name) == key:
                    self.spellings.setdefault(column, name)

    def header(self, phrase: Phrase) -> Row:
        names = {
            column: self.spellings.get(column, " ".join(k)) for k, column in self.columns.items()
        }
        names[_FINISHER] = label("finisher", "en")
        return {column: phrase.cell(name) for column, name in names.items()}

    def row(self, phrase: Phrase) -> Row | None:
        pairs = _pairs(phrase)
        if not self._is_round(pairs):
            return None
        row = {self.columns[self._key(name)]: score for name, score in pairs}
        if len(row) < len(pairs):
            return None
        first = pairs[0][0]
        if heading := phrase.label or (first.split()[0] if row_role(first) else ""):
            # Other words before a colon are the name of whoever sent the message.
            is_label = row_role(heading) or _has_digit(phrase.cell(heading))
            row |= {0: phrase.cell(heading)} if is_label else {}
        # Words between a score and the next comma say something about that score.
        asides = (re.split("[,;]", group.words)[:-1] for group in phrase.groups[1:])
        if aside := next((said for each in asides for said in each if said.strip()), None):
            row[_REMARKS] = phrase.cell(aside.strip())
        last = score_or_none(pairs[-1][1].text)
        tail = phrase.tail if phrase.groups[0].words else ""
        for remark in filter(None, (tail, last.remark if last else "")):
            named = [c for key, c in self.columns.items() if set(key) <= set(words_of(remark))]
            if len(named) == 1 and mentions(remark, "finished"):
                row[_FINISHER] = phrase.cell(self.spellings.get(named[0], remark))
            elif remark is tail and any(map(str.isalnum, remark)):
                row[_REMARKS] = phrase.cell(remark)
        return dict(sorted(row.items()))

    def _is_round(self, pairs: Sequence[tuple[str, Cell]]) -> bool:
        return sum(self._key(name) in self.known for name, _ in pairs) >= MIN_PLAYERS

    def _words(self, name: str) -> tuple[str, ...]:
        return self.full.get(words_of(name), words_of(name))

    def _key(self, name: str) -> tuple[str, ...]:
        """The known name that these words hold: "well then Emma" is Emma."""
        words = self._words(name)
        spans = (words[a:b] for a in range(len(words)) for b in range(len(words), a, -1))
        return next((span for span in spans if span in self.known), words)


def _full_names(lines: Sequence[list[tuple[str, ...]]]) -> dict[tuple[str, ...], tuple[str, ...]]:
    """For "E" or "Em", the one name of the first rounds that starts so, and never stands beside."""
    names = {name for line in lines[:MAX_SEATS] for name in line[:MAX_SEATS] if len(name) == 1}
    full: dict[tuple[str, ...], tuple[str, ...]] = {}
    for short in {name for line in lines for name in line if len(name) == 1}:
        longer = [name for name in names if name != short and name[0].startswith(short[0])]
        if len(longer) == 1 and not any({short, *longer} <= {*line} for line in lines[:200]):
            full[short] = longer[0]
    return full


def _pairs(phrase: Phrase) -> list[tuple[str, Cell]]:
    """Each name and its score, if the line holds two or more."""
    groups = phrase.groups
    if len(groups) < MIN_PLAYERS or any(len(group.scores) > 1 for group in groups):
        return []
    names, scores = [group.words for group in groups], [_with_total(group) for group in groups]
    if not names[0]:  # the scores come before the names, or the first number is the round's
        names, scores = (
            ([*names[1:], phrase.tail], scores) if phrase.tail else (names[1:], scores[1:])
        )
    pairs = [(_bare(name), score) for name, score in zip(names, scores, strict=True)]
    return pairs if len(pairs) > 1 and all(name for name, _ in pairs) else []


def _with_total(group: Group) -> Cell:
    [score] = group.scores
    return replace(score, text=f"{score.text} ({group.total.text})") if group.total else score


def _bare(name: str) -> str:
    """The name alone: without "and", "for", or a player before it who sat out."""
    words = re.split(r"[,;]", name[-LONGEST_LABEL:])[-1].strip(" -:").split()
    while len(words) > 1 and (means(words[0], "and") or is_absence(words[0])):
        del words[0]
    while len(words) > 1 and means(words[-1], "and"):
        del words[-1]
    return " ".join(words)
