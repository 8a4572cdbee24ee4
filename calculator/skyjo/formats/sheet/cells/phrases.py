"""The lines of a note or a chat, each cut into labels, words and scores."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from ....games.doubling import FACTOR
from ..cell import Cell, check_cell_count
from ..dates import TIME, date_in
from ..labels import any_of, means, mentions, role_of, round_number, row_role, words_of
from ..scores import is_absence
from .line_dates import DateFinder, may_be_a_score
from .messages import Message, read_messages
from .spelling import in_plain_signs

LONGEST_LINE = 8_000  # a player's thousand rounds fit
_CHARACTERS_PER_CELL = 12  # so that long text counts towards the limit on cells
_PUNCTUATION = " \t,;:|/&+.!_-·"
# A number with what may be attached to it: a star, "x2", a unit, a note in brackets.
_SCORE = re.compile(
    rf"""(?<![^\W_])(?<!\d\.)(
        (?:(?<![\d)*])\*)? -? \d+ (?:\.\d+)? (?![\d]|\ ?:)
        (?: \*?\ ?[x×*]\ ?{FACTOR}(?!\d) )?
        (?:[^\W\d]+\b)? \*? (?:\ ?\([^()]{{1,40}}\))? (?:\ ?\*(?!-?\d))?
    )""",
    re.VERBOSE,
)
_OPENING_LABEL = re.compile(
    r"\s*(?P<label>(?P<word>[^\W\d]+\.? ?(?:n° ?)?)?#?(?P<number>\d{1,4})"
    r"(?P<ending>[^\W\d]{1,4}\b(?: [^\W\d]+)?|\. [^\W\d]+(?= ?:[^:]*$))?)"
    r"(?P<sign> ?[:)]|\.(?= )| -(?= )|(?=[ \t,]|$))"
)


def _numbered(meaning: str) -> str:
    """ "Round 2" or "2nd round". A short word such as "no" is too common to count."""
    word = rf"(?=\w{{3}}){any_of(meaning)}"
    before = rf"\b\d\d?(?:\.|{any_of('ordinal')})? {word}(?! ?#?-?\d)"
    return rf"(?:{word}\.? ?(?:#|n° ?)?\d{{1,3}}\b|{before})"


_GAME = re.compile(_numbered("game"))
_ROUND = re.compile(rf"{_numbered('round')}|\b[RM]\d\d?\b(?=:? -?\d|:? \w)")
RANK = re.compile(
    rf"(?:^ *|(?<=[,;:|\d]) )(?:[1-9]|1[0-6])(?:[.)]|{any_of('ordinal')})"
    rf"(?: {any_of('aside')})?[ :=-]+(?=[^\W\d])|[🥇🥈🥉]"
)
_RANKED_LINE = re.compile(
    rf"\W{{0,3}}(?:{any_of('aside')} )?(?P<rank>\d\d?)(?:[.)]|{any_of('ordinal')})?"
    rf"(?: {any_of('aside')})?[ :=-]+(?P<rest>(?P<name>[^\W\d]+)\D{{1,60}}\d{{1,3}}\D{{0,30}})"
)
_RETRACTED_NUMBER = re.compile(rf"[,(]? ?{any_of('not')} -?\d+\)?")  # the ", not 19" of "9, not 19"


@dataclass
class Group:
    """Some words, and the scores that follow them."""

    words: str
    scores: list[Cell] = field(default_factory=list)
    total: Cell | None = None
    follows_comma: bool = False


@dataclass(eq=False)
class Phrase:
    """One line, parsed.

    In "Round 2: Dad: Emma 18, Leo 6 phew", `label` is "Round 2", `head` is "Dad", there is a group
    for Emma and one for Leo, and `tail` is "phew". `game` is a title such as "Game 2".
    """

    message: Message
    date: str = ""
    game: str = ""
    label: str = ""
    head: str = ""
    groups: list[Group] = field(default_factory=list)
    tail: str = ""
    opens_with_rank: bool = False
    is_date_unsure: bool = False
    takes_back: bool = False
    """The line retracts a number, as in "9, not 19"."""

    @property
    def text(self) -> str:
        return self.message.text.strip()

    @property
    def score_count(self) -> int:
        return sum(len(group.scores) for group in self.groups)

    @property
    def has_final_total(self) -> bool:
        """Whether it has a number of three digits, which is rare for one round."""
        return re.search(r"\b\d{3}(?!\d)", self.text) is not None

    def cell(self, text: str) -> Cell:
        return Cell(text, self.message.line)


def read_phrases(text: str) -> list[Phrase]:
    messages: list[Message] = []
    size = 0
    for message in read_messages(text):
        check_cell_count(size := size + 1 + len(message.text) // _CHARACTERS_PER_CELL)
        messages += _split_at_rounds(message)
    phrases = [Phrase(message, message.date) for message in messages]
    _mark_rankings(phrases)
    finder = DateFinder([message for message in messages if not _is_prose(message.text)])
    texts = in_plain_signs([_without_date(phrase, finder) for phrase in phrases])
    counting, size = _counting_words(texts), 0
    for phrase, plain in zip(phrases, texts, strict=True):
        _read_scores(phrase, _without_labels(phrase, plain, counting))
        check_cell_count(size := size + phrase.score_count)
    return phrases


def _mark_rankings(phrases: Sequence[Phrase]) -> None:
    """Lines numbered 1, 2, 3, each with another name and one score: "#1 Omar", "2. Jan mit 90"."""
    lines = [(phrase, _RANKED_LINE.fullmatch(phrase.text)) for phrase in phrases]
    for _, run in groupby(lines, lambda line: line[1] is None):
        ranked = [(phrase, found) for phrase, found in run if found]
        counts_up = all(int(found["rank"]) == n for n, (_, found) in enumerate(ranked, 1))
        if counts_up and len({found["name"] for _, found in ranked}) > 1:
            for phrase, _ in ranked:
                phrase.opens_with_rank = True


def _is_prose(line: str) -> bool:
    """Too long, or too wordy, to be scores. This also bounds the work on a line."""
    return len(line) > LONGEST_LINE or re.search(r"(?:^|\d)\D{300}", line) is not None


def _split_at_rounds(message: Message) -> Iterator[Message]:
    """ "Round 1: Anna 5, Ben 3. Round 2: Anna 9, Ben 0" is two lines."""
    text, start = message.text, 0
    labels = [] if _is_prose(text) else [*_ROUND.finditer(text)]
    for found, following in pairwise(labels):
        if len(re.findall(r"\d+", text[found.end() : following.start()])) > 1:
            yield replace(message, text=text[start : following.start()])
            start = following.start()
    yield replace(message, text=text[start:])


def _without_date(phrase: Phrase, finder: DateFinder) -> str:
    if phrase.opens_with_rank:
        return _RANKED_LINE.sub(r"\g<rest>", phrase.text)
    text = "" if _is_prose(phrase.text) else phrase.message.text
    found = finder.find(text)
    if not found:
        return text
    phrase.date, phrase.is_date_unsure = date_in(found[0]), may_be_a_score(found)
    return re.sub(r"^\W*[:-] ", "", f"{text[: found.start()]} {text[found.end() :]}")


def _counting_words(lines: Sequence[str]) -> set[str]:
    """The words that open lines with 1, then 2: they mean "round" or "game" in some language."""
    numbers: defaultdict[str, list[int]] = defaultdict(list)
    for found in filter(None, map(_OPENING_LABEL.match, lines)):
        if found["word"]:
            numbers[found["word"]].append(int(found["number"]))
    return {word for word, seen in numbers.items() if seen[:2] == [1, 2] and max(seen) <= len(seen)}


def _without_labels(phrase: Phrase, text: str, counting: set[str]) -> str:
    text = re.sub(rf"(?<![\d:])(?=\d+\D\d\d)(?:{TIME})(?![\d:])", " ", text)
    if game := _GAME.search(text):
        phrase.game, text = game[0], _GAME.sub(" ", text).lstrip(" ,:-")
    phrase.takes_back = _RETRACTED_NUMBER.search(text) is not None
    text = _RETRACTED_NUMBER.sub(" ", text)
    ranks = len(RANK.findall(text))
    if ranks > 0 and ranks == len(_SCORE.findall(RANK.sub(", ", text))):
        phrase.opens_with_rank, text = True, RANK.sub(", ", text)
    phrase.label, text = _split_label(text, counting)
    if mentions(phrase.label, "ignored"):  # "Table 2" or "Week 3"
        phrase.game, phrase.label = phrase.label, ""
    if rounds := _ROUND.search(text):
        is_count = re.match(r"\d+ ", rounds[0])  # 6 rounds
        if len(_ROUND.findall(text)) == 1 and not is_count:
            phrase.label = phrase.label or rounds[0]
        text = re.sub(r"\( *\)", "", _ROUND.sub(" ", text))
    # "Emma: 44 (18, 3, 16, 7)" and "Emma (44): 18, 3, 16, 7" give their total first.
    text = re.sub(r"^(\D+?) (-?\d+) \((-?\d+(?: ?[,+/] ?-?\d+)+)\)$", r"\1 \3 = \2", text)
    return re.sub(r"^([^\d(:]+)\((-?\d+)(?: \w+)?\) ?:?( *-?\d.*)", r"\1: \3 = \2", text)


def _split_label(text: str, counting: set[str]) -> tuple[str, str]:
    """A line's opening "Round 2", "2.", "After 3 rounds:" or "Total:", and the rest."""
    if (found := _OPENING_LABEL.match(text)) and _is_label(found, counting):
        return found["label"].strip(), text[found.end() :]
    rounds = _ROUND.search(text)
    if rounds and not re.search(r"\d", text[: rounds.start()]) and len(_ROUND.findall(text)) == 1:
        before = text[: rounds.start()]
        if mentions(before, "running") or mentions(before, "total"):
            return text[: rounds.end()].strip(), text[rounds.end() :]
    head, colon, rest = text.partition(":")
    return (head.strip(), rest) if colon and row_role(head) else ("", text)


def _is_label(opening: re.Match[str], counting: set[str]) -> bool:
    label, sign = opening["label"], opening["sign"].strip()
    if not opening["word"] and not opening["ending"]:
        return sign in (":", ")", ".") or "#" in label
    word = (opening["word"] or "").strip()
    if word and (
        means(word, "players") or re.search(rf"\b{re.escape(word)} \d:", opening.string[1:])
    ):
        return False  # "Player 1: 12" or "Tom 1: 12, Tom 2: 5"
    is_initial = re.fullmatch(r"[^\W\d] \d+|\d+\w\w [A-Z]\w+", label) is not None  # M 25, 1st Omar
    is_known = round_number(label) is not None and not is_initial
    return is_known or opening["word"] in counting or sign == ":"


def _read_scores(phrase: Phrase, text: str) -> None:
    *parts, tail = _SCORE.split(text)
    groups = phrase.groups
    for position, (before, score) in enumerate(zip(parts[::2], parts[1::2], strict=True)):
        _add_score(groups, before, Cell(score, phrase.message.line, position))
    if groups and ":" in groups[0].words:
        head, _, words = groups[0].words.rpartition(":")
        phrase.head, groups[0].words = head.strip(_PUNCTUATION), words.strip(_PUNCTUATION)
    if groups and tail.strip() == "-":
        groups[-1].scores.append(phrase.cell("-"))
    phrase.tail = _without_unit(tail.strip(_PUNCTUATION)) if groups else tail.strip(_PUNCTUATION)


def _add_score(groups: list[Group], before: str, score: Cell) -> None:
    words = _without_unit(before.strip(_PUNCTUATION)) if groups else before.strip(_PUNCTUATION)
    if groups and (words in ("=", ">", "=>") or _says_total(words)):
        groups[-1].total = score
        return
    if not groups or (words and not is_absence(words)):
        follows_comma = before.lstrip().startswith((",", ";"))
        words = words.strip("=>" + _PUNCTUATION)
        words += "." if re.search(r"\w [A-Z]\.\W*$", before[-9:]) else ""  # Tom B.
        groups.append(Group(words, follows_comma=follows_comma))
    # A dash on its own, or a word such as "absent", holds the place of a score.
    if groups[-1].scores or not words:
        placeholders = [word for word in re.split(r"[ \t,;|/]+", before) if word not in ("", ":")]
        groups[-1].scores += [Cell(word, score.line) for word in placeholders if is_absence(word)]
    is_added = before.rstrip().endswith("+") and score.text[0].isdigit()
    groups[-1].scores.append(replace(score, text=f"+{score.text}") if is_added else score)


def _says_total(words: str) -> bool:
    """As "total", or "so now"."""
    parts = words_of(words)
    return role_of(words) == "total" or (bool(parts) and all(means(word, "now") for word in parts))


def _without_unit(words: str) -> str:
    unit = words.partition(" ")[0].strip(_PUNCTUATION)
    return words.removeprefix(unit).strip(_PUNCTUATION) if means(unit, "points") else words
