"""Who the players of a chat are, and whose each score is: "well then Emma 18, 6 for Lucas".

A `Phrase` is one parsed line, and its `groups` are its scores with the words before each. A
*regular* is a name that has a score more than once; a *guest* has only one.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ....game import check_size
from ....limits import MAX_SEATS, MIN_PLAYERS
from ..cell import Cell
from ..labels import LONGEST_LABEL, any_of, game_named, means, mentions, role_of, words_of
from ..scores import score_or_none
from .phrases import Group, Phrase

MOST_NAMES = 4 * MAX_SEATS  # over all the games of a chat
_LONGEST_NAME = 4  # in words
_WORD = re.compile(r"[^\W\d](?:[\w'’-]*\w)?(?: \d(?=:|$))?")  # "Player 2:" is one
_CLAUSE_END = re.compile(r"[,;|/!?]|\.{2,}|(?<!\b\w)\. | - ")
_BETWEEN_NAMES = r"\W+(?:(?:de|du|la|le|van|von|der|den|ten|ter) ){0,2}"
_NON_NAME_MEANINGS = (
    "and",
    "filler",
    "finished",
    "doubled",
    "score",
    "points",
    "total",
    "correction",
    "wins",
)
_PUNCTUATION = re.compile(r'[!"#$%&()*+,/:;<=>?@]')
_UNIT = re.compile(rf"{any_of('unit')}|[€%]")


@dataclass(frozen=True)
class Entry:
    """A score, its player's name if it has one, and the other words of its clause."""

    score: Cell
    name: str
    other_words: str = ""
    after_name: str = ""


def key_of(name: str) -> str:
    return " ".join(words_of(name)) or name


def _entries(phrase: Phrase, name_in: Callable[[str, bool], str]) -> list[Entry]:
    """A score's name stands before it; failing that, after it."""
    if any(len(group.scores) > 1 for group in phrase.groups):
        return []
    clauses = [_CLAUSE_END.split(g.words[-LONGEST_LABEL:]) for g in phrase.groups]
    clauses.append(_CLAUSE_END.split(phrase.tail[:LONGEST_LABEL]))
    for at, group in enumerate(phrase.groups):
        clauses[at][:0] = [""] * group.follows_comma  # what follows a comma is the next score's
    entries = []
    for at, group in enumerate(phrase.groups):
        clause = clauses[at][-1] if clauses[at] else ""
        opens_line = at == 0 and not phrase.opens_with_rank
        if not (name := name_in(clause, opens_line)) and (
            name := name_in(clauses[at + 1][0], False)
        ):
            clause += " " + clauses[at + 1].pop(0)
        before, _, after = clause.rpartition(name) if name else (clause, "", "")
        entries.append(Entry(_with_total(group), name, f"{before} {after}".strip(), after))
    is_numbered = len(entries) > 2 and not entries[-1].name and not phrase.groups[0].words
    # The 1 of "1 Emma 18 Lucas 6" is the round's.
    if is_numbered and phrase.groups[1].words and not phrase.label:
        return _entries(replace(phrase, groups=phrase.groups[1:]), name_in)
    return entries


def _with_total(group: Group) -> Cell:
    [score] = group.scores
    return replace(score, text=f"{score.text} ({group.total.text})") if group.total else score


def _words_in(clause: str, opens_line: bool) -> list[str]:
    """Those that could be part of a name. "En" or "Dan" with a capital could, inside a line."""
    words = [re.sub(r"['’]s$", "", word) for word in _WORD.findall(clause)]
    kept = []
    for at, word in enumerate(words):
        is_common = any(means(word, meaning) for meaning in _NON_NAME_MEANINGS) or role_of(word)
        is_capital = word[0].isupper() and not (opens_line and at == 0 and len(words) > 1)
        is_alone = len(words) == 1 and (len(word) == 1 or is_capital)
        is_name = not is_common or ((is_alone or is_capital) and not _is_label(word))
        kept.append(word if is_name and not game_named(word) else "")
    return kept


def _is_label(word: str) -> bool:
    return bool(role_of(word)) or means(word, "score") or means(word, "correction")


def _likely_name(seen: Counter[str], clause: str, opens_line: bool) -> str:
    """The word that most looks like a name, with the rest of that name: "Tante Marie"."""
    words = _words_in(clause, opens_line)
    counts = {at: seen[key_of(word)] for at, word in enumerate(words) if word}
    # Any word that opens a line has a capital, so it counts only if it is seen again.
    capitals = [
        at for at, n in counts.items() if words[at][0].isupper() and (at or n > 1 or not opens_line)
    ]
    if not counts:
        return ""
    best = max(capitals or counts, key=lambda at: (counts[at], at))
    name_parts = capitals or [at for at in counts if counts[at] == counts[best] > 1]
    if counts[best] == 1 and words[0][:1].isupper():
        best, name_parts = (best, [0, *name_parts]) if capitals else (0, [])
    span = sorted({best, *(at for at in name_parts if abs(at - best) <= 2)})
    found = re.search(_BETWEEN_NAMES.join(re.escape(words[at]) for at in span), clause)
    return found[0] if found else words[best]


class Roster:
    """Finds the players' names: the words that recur beside scores, unlike other chatter."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        scored = [phrase for phrase in phrases if phrase.groups and not _is_small_talk(phrase)]
        clauses = (part for p in scored for part in (*(g.words for g in p.groups), p.tail))
        seen = Counter(key_of(w) for c in clauses for w in _WORD.findall(c[-LONGEST_LABEL:]))
        self.spellings: dict[str, str] = {}
        self._send_their_own = self._has_player_called_you = False
        self._learn_names([(p, _entries(p, partial(_likely_name, seen))) for p in scored])
        self._learn_senders(scored)
        self._keep_name_symbols(scored)
        self.entries = {phrase: self._read(phrase) for phrase in phrases}
        """Each score of each line, with a known player's name or with none."""
        named = {phrase: sum(bool(e.name) for e in self.entries[phrase]) for phrase in scored}
        several = [phrase for phrase, count in named.items() if count > 1]
        self.is_one_a_line = list(named.values()).count(1) > 2 * len(several)
        """Most lines give one score, and not a whole round."""
        others = _scores_in_series(scored, several)
        self.names_each_score = len(self.spellings) >= MIN_PLAYERS and sum(named.values()) > others
        """Most scores have a name beside them, unlike in "Emma: 18, 3, 16"."""

    def _keep_name_symbols(self, scored: Sequence[Phrase]) -> None:
        """An emoji or a full stop that stands beside a name every time is part of it."""
        typed: dict[str, list[str]] = {}
        for group in (group for phrase in scored for group in phrase.groups):
            typed.setdefault(key_of(group.words), []).append(group.words)
        for key in self.spellings.keys() & typed.keys():
            first, *others = typed[key]
            if set(others) == {first} and not _PUNCTUATION.search(first):
                self.spellings[key] = first

    def _learn_names(self, lines: Sequence[tuple[Phrase, list[Entry]]]) -> None:
        counts = Counter(key_of(e.name) for _, entries in lines for e in entries if e.name)
        regulars = {key for key, count in counts.items() if count > 1}
        self._has_player_called_you = any(means(key, "you") for key in regulars)
        has_several = sum(len(entries) > 1 for _, entries in lines) * 2 >= len(lines)
        for phrase, entries in lines:
            named = [entry for entry in entries if entry.name]
            if len(named) > 1:
                players = _players_in_a_round(phrase, named, regulars)
            else:
                players = [e for e in named if _is_lone_player(phrase, e, regulars, has_several)]
            for entry in players:
                self._add((self._is_me(entry.name) and _sender(phrase)) or entry.name)

    def _learn_senders(self, scored: Sequence[Phrase]) -> None:
        """Where each player sends their own score: "Emma: ouch, 25"."""
        counts = Counter(_sender(p) for p in scored if _sender(p) and self._opens_with_own_score(p))
        rounds = sum(len(phrase.groups) > 2 for phrase in scored)
        self._send_their_own = len(counts) > 1 and counts.total() > max(2 * rounds, len(scored) / 3)
        for sender, count in counts.items() if self._send_their_own else ():
            if (count > 1 or max(counts.values()) == 1) and not self.known_name(sender):
                self._add(sender)

    def _opens_with_own_score(self, phrase: Phrase) -> bool:
        names = [entry.name for entry in _entries(phrase, lambda text, _: self.known_name(text))]
        return bool(names) and not names[0] and all(names[1:])

    def _is_me(self, word: str) -> bool:
        """Beside "You", "Me" is a name like any other."""
        return means(word, "me") and not self._has_player_called_you

    def _add(self, name: str) -> None:
        self.spellings.setdefault(key_of(name), name)
        if len(self.spellings) > MOST_NAMES:
            check_size(len(self.spellings), 0)

    def names_in(self, clause: str) -> Iterator[str]:
        """The known names that these words hold, as typed, the longest first."""
        words = list(re.finditer(r"[^\W\d]+(?:-[^\W\d]+)*|\d$", clause[:LONGEST_LABEL]))
        for length in range(min(len(words), _LONGEST_NAME), 0, -1):
            for at in reversed(range(len(words) - length + 1)):
                typed = clause[words[at].start() : words[at + length - 1].end()]
                is_letter = len(typed) == 1 and typed.islower() and len(words) > 1
                if key_of(typed) in self.spellings and not is_letter:
                    yield typed

    def is_filler(self, text: str) -> bool:
        """Whether the text has only names, and words such as "and" or "got"."""
        names = " ".join(self.spellings).split()
        words = (word for word in words_of(text) if word not in names)
        return all(any(means(word, x) for x in ("and", "filler", "points", "me")) for word in words)

    def known_name(self, clause: str) -> str:
        return next(self.names_in(clause), "")

    def _read(self, phrase: Phrase) -> list[Entry]:
        if _is_about_cards(phrase):
            return []
        sender = self.known_name(_sender(phrase))

        def name_in(clause: str, _: bool) -> str:
            me = (word for word in _WORD.findall(clause) if sender and self._is_me(word))
            return self.known_name(clause) or next(me, "")

        entries = _entries(phrase, name_in)
        if entries and not entries[0].name and all(e.name for e in entries[1:]):
            is_bare = len(entries) == 1 and not entries[0].other_words and not phrase.tail
            if (is_bare or self._send_their_own) and not _is_small_talk(phrase):
                entries[0] = replace(entries[0], name=sender)
        return [replace(e, name=sender) if sender and self._is_me(e.name) else e for e in entries]


def _scores_in_series(scored: Sequence[Phrase], rounds: Sequence[Phrase]) -> int:
    """Bare lines such as "3, 21, 12" go with a chat instead, if a round with names comes first."""
    series = [phrase for phrase in scored if len(phrase.groups) < phrase.score_count]
    follow_names = bool(rounds) and all(p.message.line > rounds[0].message.line for p in series)
    return sum(
        phrase.score_count for phrase in series if phrase.groups[0].words or not follow_names
    )


def _sender(phrase: Phrase) -> str:
    head = "" if role_of(phrase.head) or mentions(phrase.head, "round") else phrase.head
    return phrase.message.sender or head


def _is_small_talk(phrase: Phrase) -> bool:
    """One number, in a question or before a unit: "dinner at 7?", "5 minutes"."""
    if phrase.score_count != 1:
        return False
    score = phrase.groups[0].scores[0].text
    has_unit = _UNIT.match(score.lstrip("-0123456789") or phrase.tail) is not None
    words = phrase.groups[0].words
    may_be_name = len(words) <= 2 or (words.istitle() and " " not in words)  # An, or Till
    is_hour = re.search(rf"{any_of('at')}$", words) and not may_be_name
    return has_unit or bool(is_hour) or phrase.text.endswith("?") or bool(re.match(r"\d{4}", score))


def _is_about_cards(phrase: Phrase) -> bool:
    """ "I hate 12s": a sentence whose one number is no score."""
    is_sentence = phrase.score_count == 1 and " " in phrase.groups[0].words
    return is_sentence and score_or_none(phrase.groups[0].scores[0].text) is None


def _players_in_a_round(phrase: Phrase, named: list[Entry], regulars: set[str]) -> list[Entry]:
    """Beside regular players, or in a result, a name that is seen only once is a guest's.

    A regular "Alex" may be written out once, as "Alexander".
    """
    count = sum(key_of(entry.name) in regulars for entry in named)
    has_regular = any(key_of(entry.name).startswith(tuple(regulars)) for entry in named)
    is_result = phrase.game or phrase.label or phrase.has_final_total
    takes_guests = has_regular or len(regulars) < MIN_PLAYERS or is_result
    has_capitals = any(e.name[0].isupper() and not phrase.text.startswith(e.name) for e in named)
    guests = [entry for entry in named if _is_guest(entry, has_capitals)]
    return [
        e
        for e in named
        if (count > 1 and key_of(e.name) in regulars) or (takes_guests and e in guests)
    ]


def _is_guest(entry: Entry, has_capitals: bool) -> bool:
    """Not the "Pizza" of "Pizza cost 24", nor the "Rematch" of "Rematch at 8"."""
    is_written_alike = entry.name[0].isupper() or not (has_capitals or entry.other_words)
    is_hour = re.search(rf"{any_of('at')}$", entry.after_name.strip()) is not None
    is_plain = re.match(r"\d{3}", entry.score.text) or not any(_words_in(entry.after_name, False))
    return is_written_alike and not is_hour and bool(is_plain)


def _is_lone_player(phrase: Phrase, entry: Entry, regulars: set[str], has_several: bool) -> bool:
    """ "Emma 40" names a player; a title such as "Table 4", or "ouch 40", does not."""
    is_regular, is_capital = key_of(entry.name) in regulars, entry.name[0].isupper()
    is_bare = not any(_words_in(entry.other_words, True))
    if phrase.opens_with_rank:
        return True
    if has_several or _sender(phrase):
        return is_regular and is_bare and is_capital and not means(entry.name, "me")
    is_label = any(means(entry.name, meaning) for meaning in ("ignored", "set.target", "target"))
    return (is_bare and not is_label) or (is_regular and (is_bare or is_capital))
