"""The lines of a note or a chat, each cut into a label, names and scores."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from ....games.doubling import FACTOR
from ....limits import MAX_CELLS
from ..cell import BLANKS, Cell, check_cell_count
from ..labels import means, mentions, role_of, round_number, row_role
from ..scores import DASHES, DATE, MARKS, is_absence

LONGEST_LINE = 8_000  # a player's thousand rounds fit
_CHARACTERS_A_CELL = 6  # counts words against the limit on cells
_SIGNS = str.maketrans(
    {**dict.fromkeys(DASHES, "-"), **dict.fromkeys(MARKS, "*"), "\u00a0": " ", "\u202f": " "}
    | {"\u200e": "", "\ufe0f": "", "→": "->"}
)
_PUNCTUATION = " \t,;:|/&+.!_-"
_CHAT_STAMP = re.compile(
    rf"(?:\[(?=[^\]]*\d[:h]\d)[^\]]{{4,40}}\]|(?:(?:{DATE}),? ){{1,2}}-|\d\d:\d\d(?= [^\W\d]))"
    r" ?(?:(?P<sender>[^:\d]{1,40}|\+[\d ]{8,20}): )?"
)
_BULLET = re.compile(r"^\s*(?:[-*>·]|#+) +(?=[^\W\d]|\d+[.):])")
_DATE = re.compile(rf"(?<![\w.])(?:{DATE}|\d\d?/\d\d)(?![\w/])")
_SCORE = re.compile(
    rf"""(?<![^\W_])(?<!\d\.)(
        (?:(?<![\d)*])\*)? -? \d+ (?:\.\d+)? (?![\d]|\ ?:)
        (?: \*?\ ?[x×*]\ ?{FACTOR}(?!\d) )?
        (?:[^\W\d]+\b)? \*? (?:\ ?\([^()]{{1,40}}\))? (?:\ ?\*(?!-?\d))?
    )""",
    re.VERBOSE,
)
_OPENING = re.compile(
    r"\s*(?P<label>(?P<word>[^\W\d]+\.? ?(?:n° ?)?)?#?(?P<number>\d{1,4})"
    r"(?P<ending>[^\W\d]{1,4}\b(?: [^\W\d]+)?|\. [^\W\d]+(?= ?:))?)"
    r"(?P<sign> ?[:)]|\.(?= )| -(?= )|(?=[ \t,]|$))"
)


@dataclass
class Group:
    """Some words, and the scores that follow them."""

    words: str
    scores: list[Cell] = field(default_factory=list)
    total: Cell | None = None


@dataclass
class Phrase:
    """`whole` is the line as typed; `tail` is what follows its last score."""

    whole: Cell
    label: str
    groups: list[Group]
    tail: str

    def cell(self, text: str) -> Cell:
        return Cell(text, self.whole.line)


def read_phrases(text: str) -> list[Phrase]:
    lines: list[Cell] = []
    for number, typed in enumerate(text.split("\n"), 1):
        if typed.strip(BLANKS + "-=_~`+|─"):  # else it is empty, or a ruled line
            lines.append(Cell(_message(typed.translate(_SIGNS).rstrip()), number))
            check_cell_count(len(lines))
    check_cell_count(sum(len(line.text) for line in lines) // _CHARACTERS_A_CELL)
    texts = ["" if _is_prose(line.text) else line.text for line in lines]
    texts = _with_commas(_with_minus_signs(_without_bullets(texts)))
    counting = _counting_words(texts)
    phrases, room = [], MAX_CELLS
    for line, typed in zip(lines, texts, strict=True):
        phrases.append(phrase := _phrase(line, typed, counting))
        room -= sum(len(group.scores) for group in phrase.groups)
        check_cell_count(MAX_CELLS - room)
    return phrases


def _is_prose(line: str) -> bool:
    """Too long, or too wordy, to be scores. This also bounds the work on a line."""
    return len(line) > LONGEST_LINE or re.search(r"(?:^|\d)\D{300}", line) is not None


def _message(line: str) -> str:
    """Without a bullet, or a chat's time and sender. A lone number is its sender's score."""
    if stamp := _CHAT_STAMP.match(line):
        said = line[stamp.end() :]
        line = f"{stamp['sender']}: {said}" if stamp["sender"] and _SCORE.fullmatch(said) else said
    return _BULLET.sub("", line) or "…"


def _without_bullets(lines: list[str]) -> list[str]:
    """Before a number, a dash is a minus sign, unless most such lines have one."""
    bullet = re.compile(r"^ *[-*] +(?=-?\d)")
    numeric = [line for line in lines if re.match(r"[ *-]*\d", line)]
    is_list = sum(bool(bullet.match(line)) for line in numeric) * 3 > len(numeric) * 2
    return [bullet.sub("", line) for line in lines] if is_list else lines


def _with_minus_signs(lines: list[str]) -> list[str]:
    """In "Chloé - 3" the dash is a minus sign, unless most lines set their scores off so."""
    dash = re.compile(r"(?<=[^\W\d]|[,:]) - (?=\d+(?:[,;]|$))")
    numeric = [line for line in lines if re.search(r"\d", line)]
    if sum(" - " in line for line in numeric) * 2 > len(numeric):
        return lines
    return [dash.sub(" -", line) for line in lines]


def _in_plain_signs(text: str) -> str:
    """Rewrites the ways to spell a score that would otherwise read as words, or as two scores."""

    def minus(found: re.Match[str]) -> str:
        return "-" if means(found[1], "minus") else found[0]

    def note(found: re.Match[str]) -> str:
        is_note = means(found[1], "doubled") or means(found[1], "finished")
        return f" ({found[1]})" if is_note else found[0]

    def doubling(found: re.Match[str]) -> str:
        return f"{found[1]}×{FACTOR}" if int(found[1]) * FACTOR == int(found[2]) else found[0]

    text = re.sub(r"\b([^\W\d]{3,9}) (?=\d)", minus, text)
    text = re.sub(r"(?<=\d) ([^\W\d]{3,12})\b(?! ?[:\d-])", note, text)
    text = re.sub(rf"\b(\d{{1,3}}) ?(?:[x×*] ?{FACTOR} ?=|->) ?(\d{{1,3}})\b", doubling, text)
    return re.sub(r"(?<=\+) ?\((-?\d[\dx×* ]{0,9})\)", r"\1", text)


def _with_commas(lines: Sequence[str]) -> list[str]:
    """Where most lines join their scores by a dash, a slash or a colon, it is only a separator."""
    numeric = [line for line in lines if re.search(r"\d\D+\d", line)]
    for sign in ("-", " - ", "/", ":", " : ", " -> ", "->", " > "):
        joint = re.compile(rf"(?<=[\d*)]){sign}(?=-?\d)")
        joined = [line for line in numeric if joint.search(line) and "+" not in line]
        is_label = ":" in sign and any(re.search(r":[^:]*\d[^\d:]+\d[^:]*$", x) for x in joined)
        if len(joined) * 2 > len(numeric) and not is_label:
            return [line if re.search(r"\d{4}", line) else joint.sub(", ", line) for line in lines]
    return list(lines)


def _counting_words(lines: Sequence[str]) -> set[str]:
    """The words that open lines with 1, then 2: they mean "round" or "game" in some language."""
    numbers: defaultdict[str, list[int]] = defaultdict(list)
    for found in filter(None, map(_OPENING.match, lines)):
        if found["word"]:
            numbers[found["word"]].append(int(found["number"]))
    return {word for word, seen in numbers.items() if seen[:2] == [1, 2] and max(seen) <= len(seen)}


def _phrase(line: Cell, text: str, counting: set[str]) -> Phrase:
    text = re.sub(
        r"^([^\d(:]+)\((-?\d+)(?: \w+)?\) ?:?(.*\d.*)", r"\1: \3 = \2", text
    )  # total first
    label, text = _split_label(_in_plain_signs(_DATE.sub(" ", text)), counting)
    is_sum = "+" in text and len(re.findall(r"[+-] ?\d", text)) > 1
    if is_sum or re.fullmatch(r"\D*\d+(?: ?- ?\d+)+ ?= ?-?\d+", text):  # "12 - 3" takes 3 away
        text = re.sub(r"(?<=[\d*)]) ?- ?(?=\d)", " + -", text)
    else:
        text = re.sub(r"\b(\d+) ?\+ ?\1\b(?! ?=)", rf"\1×{FACTOR}", text)
    *parts, tail = _SCORE.split(text)
    groups: list[Group] = []
    for before, score in zip(parts[::2], parts[1::2], strict=True):
        words, cell = before.strip(_PUNCTUATION), Cell(score, line.line)
        if groups and means(unit := words.partition(" ")[0].strip(_PUNCTUATION), "points"):
            words = words.removeprefix(unit).strip(_PUNCTUATION)
        if groups and (words in ("=", ">", "=>") or role_of(words) == "total"):
            groups[-1].total = cell
            continue
        if not groups or (words and not is_absence(words)):
            groups.append(Group(words.rstrip("=>" + _PUNCTUATION)))
        # A dash on its own, or a word such as "absent", holds the place of a score.
        if groups[-1].scores or not words:
            holders = [word for word in re.split(r"[ \t,;|/]+", before) if word not in ("", ":")]
            groups[-1].scores += [Cell(word, line.line) for word in holders if is_absence(word)]
        groups[-1].scores.append(cell)
    if groups and not label and ":" in groups[0].words:
        label, _, name = groups[0].words.rpartition(":")
        groups[0].words = name.strip(_PUNCTUATION)
    if groups and tail.strip() == "-":
        groups[-1].scores.append(Cell("-", line.line))
    tail = tail.strip(_PUNCTUATION)
    return Phrase(line, label.strip(), groups, "" if means(tail, "points") else tail)


def _split_label(text: str, counting: set[str]) -> tuple[str, str]:
    """A line's opening "Round 2", "2." or "Total:", and the rest."""
    if found := _OPENING.match(text):
        label, rest = found["label"], text[found.end() :]
        if found["word"] or found["ending"]:
            is_known = round_number(label) is not None or mentions(label, "game")
            is_label = is_known or found["word"] in counting or found["sign"].strip() == ":"
        else:
            is_label = found["sign"].strip() in (":", ")", ".") or "#" in label
        if is_label:
            return label, rest
    head, colon, rest = text.partition(":")
    return (head, rest) if colon and row_role(head) else ("", text)
