"""A table from lines that name each score's player: "Emma 18, Lucas 6", or one score a line.

A `Phrase` is one parsed line, an `Entry` is one score with its player's name, and the `Roster`
knows the players. The finisher is the player who ended a round.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from ....problems import Problem
from ..cell import Cell, Row, Tab
from ..labels import game_named, label, mentions, round_number, row_role, words_of
from ..scores import is_absence
from .phrases import Phrase
from .roster import Entry, Roster, key_of
from .short_names import full_names

_DATE, _GAME, _LABEL, _FIRST_PLAYER = range(4)  # the columns of the table that is made
_RECENT_ROUNDS = 30  # how far back a correction reaches
_MOST_REMARKS = 20  # on one round


@dataclass(eq=False)
class _Round:
    """`scores` and `finisher` use `key_of(name)`. `game` is a title such as "Game 2"."""

    phrase: Phrase
    game: str
    label: str
    scores: dict[str, Cell] = field(default_factory=dict)
    finisher: str = ""
    remarks: list[Cell] = field(default_factory=list)


def read_chat(phrases: Sequence[Phrase], roster: Roster) -> Tab:
    chat = _Chat(phrases, roster)
    for phrase in phrases:
        chat.add(phrase)
    chat.close()
    _drop_title_as_label(chat.rounds)
    return chat.tab()


class _Chat:
    """Gathers the lines into rounds, one line at a time. Players are known by their keys."""

    def __init__(self, phrases: Sequence[Phrase], roster: Roster) -> None:
        self.roster = roster
        self.items: list[_Round | Phrase] = []
        """The rounds, and the lines that are only remarks."""
        self.rounds: list[_Round] = []
        self.open: list[_Round] = []
        """The rounds that a score on a line of its own may still join."""
        self.open_score_counts: Counter[str] = Counter()
        """How many scores each player has in the open rounds."""
        self.next_label = ""
        lines = [[key_of(e.name) for e in roster.entries[p] if e.name] for p in phrases]
        self.full_names, self.questions = full_names(phrases, lines, roster)
        names = [self.full_names.get(key, key) for line in lines for key in line]
        self.is_by_player = len(list(groupby(names))) * 2 <= len(names)
        """All of one player's scores come first, then the next player's."""
        self.remaining = Counter(names)
        """How many scores each player has in the lines still to come."""
        self.seen: dict[str, None] = {}
        self.heeds_gaps = sum(p.message.follows_gap for p in phrases) * 3 < len(phrases) * 2 - 2
        """A blank line ends a round, unless most lines have one above."""

    def add(self, phrase: Phrase) -> None:
        entries = self.roster.entries[phrase] or self._in_last_order(phrase)
        named = [each for entry in entries if entry.name for each in self._entry_per_player(entry)]
        for entry in named:
            self.remaining[entry.name] -= 1
        if not named:
            self._add_words(phrase)
        elif self._is_correction(phrase, named):
            self._correct(phrase, named)
        elif self._is_chatter(phrase, named):
            self.items.append(phrase)
        else:
            self._add_scores(phrase, named)
            self._add_remarks(phrase, entries)

    def _key(self, name: str) -> str:
        return self.full_names.get(key_of(name), key_of(name))

    def _entry_per_player(self, entry: Entry) -> list[Entry]:
        """ "Anna and Ben 12" is a score for each."""
        is_shared = self.roster.is_filler(entry.other_words) and not self.roster.is_one_a_line
        names = [*self.roster.names_in(entry.other_words)][::-1] if is_shared else []
        keys = dict.fromkeys(map(self._key, [*names, entry.name]))
        return [replace(entry, name=key, score=replace(entry.score)) for key in keys]

    def _in_last_order(self, phrase: Phrase) -> list[Entry]:
        """After a round with names, "3, 21, 12" follows the same order."""
        names = list(self.rounds[-1].scores) if self.rounds else []
        if len(phrase.groups) != 1 or phrase.groups[0].words or phrase.score_count != len(names):
            return []
        return [Entry(*pair, "") for pair in zip(phrase.groups[0].scores, names, strict=True)]

    def _add_words(self, phrase: Phrase) -> None:
        """A line such as "Round 2" labels the scores below it. "Game 2" is a title."""
        heading = _label_of(phrase, phrase.tail if not phrase.groups else "")
        is_short = not self.roster.known_name(phrase.text) and len(words_of(phrase.text)) <= 6
        if (heading and is_short) or phrase.game or mentions(phrase.text, "game"):
            self.close()
            self.next_label = heading
        if not heading or phrase.groups or phrase.game or phrase.tail or phrase.date:
            self.items.append(phrase)

    def _round_lacks(self, entries: Sequence[Entry]) -> bool:
        """Whether the open round still waits for these players' scores."""
        return bool(self.open) and all(e.name not in self.open[-1].scores for e in entries)

    def _is_correction(self, phrase: Phrase, entries: Sequence[Entry]) -> bool:
        """ "sorry, Mum 14". A line with all the players must also repeat or take back a score."""
        is_doubling = len(entries) == 1 and mentions(entries[0].other_words, "doubled")
        is_starred = re.match(r"\*[^\W\d]", phrase.text) and phrase.text.count("*") == 1
        if not self.rounds or not (
            phrase.takes_back or is_starred or mentions(phrase.text, "correction") or is_doubling
        ):
            return False
        if self._round_lacks(entries) and not phrase.takes_back:
            return False
        last = self._round_to_correct(phrase, entries[0]).scores
        same = sum(e.name in last and last[e.name].text == e.score.text for e in entries)
        return len(entries) < len(last) or same > 0 or phrase.takes_back

    def _round_to_correct(self, phrase: Phrase, entry: Entry) -> _Round:
        """The round that the line numbers, else the one with the retracted score, else the last."""
        recent = [each for each in self.rounds[-_RECENT_ROUNDS:] if row_role(each.label) != "total"]
        own = [each for each in recent if entry.name in each.scores]
        number = round_number(phrase.label, any_word=True) or 0
        labelled = [r for r in recent if number and round_number(r.label, any_word=True) == number]
        retracted = set(re.findall(r"-?\d+", phrase.text)) if phrase.takes_back else set()
        holding = [r for r in own if r.scores[entry.name].text in retracted - {entry.score.text}]
        by_position = recent[number - 1 : number]
        return (labelled or holding or by_position or own or self.rounds)[-1]

    def _correct(self, phrase: Phrase, entries: Sequence[Entry]) -> None:
        for entry in entries:
            self._round_to_correct(phrase, entry).scores[entry.name] = entry.score
            self.seen[entry.name] = None
        self.questions.append(phrase.cell(phrase.text).question("correction"))

    def _is_chatter(self, phrase: Phrase, entries: Sequence[Entry]) -> bool:
        """Whether the line only talks about scores, as "Leo is on 64 already" does."""
        is_about_totals = mentions(phrase.text, "wins") or phrase.text.endswith("?")
        if self.roster.is_one_a_line:
            is_extra = bool(self.rounds) and not self._round_lacks(entries)
            return is_about_totals and is_extra
        is_wordy = any(e.other_words for e in entries) or len(words_of(phrase.tail)) > 1
        if not self.rounds:  # "Ben starts with 20", or "Skyjo with Anna (9) and Ben (12)"
            has_ages = "(" in phrase.text and not any(len(e.score.text) > 2 for e in entries)
            is_title = has_ages and game_named(phrase.groups[0].words, within=True)
            return is_wordy and bool(len(entries) == 1 or is_title) and any(self.remaining.values())
        is_partial = len(entries) < len(self.rounds[-1].scores) and not phrase.label
        return is_wordy and is_partial and (is_about_totals or not self._round_lacks(entries))

    def _add_scores(self, phrase: Phrase, entries: Sequence[Entry]) -> None:
        heading = _label_of(phrase, phrase.head.rpartition(":")[2] or entries[0].other_words)
        if self._starts_round(phrase, entries, heading):
            self.close()
        for entry in entries:
            if self.open_score_counts[entry.name] == len(self.open):
                if not self.is_by_player:
                    self.close()
                unlabelled = label("total", "en") if phrase.opens_with_rank else ""
                into = _Round(phrase, phrase.game, heading or self.next_label or unlabelled)
                self.next_label = heading = ""
                self.open.append(into)
                self.items.append(into)
                self.rounds.append(into)
            self.open[self.open_score_counts[entry.name]].scores[entry.name] = entry.score
            self.open_score_counts[entry.name] += 1
            self.seen[entry.name] = None

    def _starts_round(self, phrase: Phrase, entries: Sequence[Entry], heading: str) -> bool:
        if not self.open or self.is_by_player:
            return False
        last = self.open[-1]
        numbers = [round_number(text, any_word=True) or text for text in (heading, last.label)]
        has_own_label = bool(heading) and numbers[0] != numbers[1]
        is_gap = phrase.message.follows_gap and self.heeds_gaps
        if has_own_label or is_gap or phrase.game not in ("", last.game):
            return True
        if len(entries) == 1:
            return False
        # A long round may take two lines. But if these players are new, and the earlier ones
        # never score again, another game has begun.
        is_same_table = entries[0].name in self.seen or any(
            self.remaining.get(n) for n in last.scores
        )
        return not (self._round_lacks(entries) and is_same_table) or last.phrase.has_final_total

    def _add_remarks(self, phrase: Phrase, entries: Sequence[Entry]) -> None:
        """All that the line says apart from names and scores stays with its round."""
        into = self.open[-1]
        said = [part for group in phrase.groups[1:] for part in re.split("[,;]", group.words)[:-1]]
        said += [f"{e.name} {e.other_words}" for e in entries if e.name and e.other_words]
        said += [f"{e.other_words} {e.score.text}" for e in entries if e.other_words and not e.name]
        self.questions += [
            e.score.question("unused") for e in entries if not (e.other_words or e.name)
        ]
        said += [phrase.text] if phrase.takes_back else []
        said += self._notes_on_others(into)
        if entries[-1].name and entries[-1].name not in phrase.tail.split(",")[0]:
            said.append(phrase.tail)
        for text in filter(str.strip, said):
            self._add_remark(into, phrase.cell(text.strip()))

    def _notes_on_others(self, into: _Round) -> Iterator[str]:
        """Takes "(Lucas closed)" off the score that it happens to follow."""
        for name, score in into.scores.items():
            note = re.fullmatch(r"(.+?) ?\((\D+ \D+)\)", score.text)
            if note and self.roster.known_name(note[2]):
                into.scores[name] = replace(score, text=note[1])
                yield note[2]

    def _add_remark(self, into: _Round, remark: Cell) -> None:
        names = list(dict.fromkeys(map(self._key, self.roster.names_in(remark.text))))
        is_finisher = mentions(remark.text, "finished") and not re.search(r"\d", remark.text)
        if is_finisher and len(names) == 1 and names[0] in into.scores:
            into.finisher = names[0]
        elif any(name not in into.scores for name in names) and not _says_absent(remark.text):
            self.questions.append(remark.question("unused"))
        elif not self.roster.is_filler(remark.text):
            into.remarks.append(remark)

    def close(self) -> None:
        """Ends the open rounds. One score alone is no round, and may correct the one before."""
        closed, self.open = self.open, []
        self.open_score_counts.clear()
        for each in (each for each in reversed(closed) if len(each.scores) == 1):
            self.rounds.pop(_last_index(self.rounds, each))
            self.items.pop(_last_index(self.items, each))
            [(name, score)] = each.scores.items()
            if (
                self.rounds
                and name in self.rounds[-1].scores
                and _is_only_name_and_score(each.phrase, self.roster)
            ):
                self._correct(each.phrase, [Entry(score, name, "")])
            else:
                self.questions.append(each.phrase.cell(each.phrase.text).question("unused"))

    def tab(self) -> Tab:
        line = self.rounds[0].phrase.message.line if self.rounds else 1
        columns = {name: column for column, name in enumerate(self.seen, _FIRST_PLAYER)}
        playing = {name for each in self.rounds for name in each.scores}
        finisher = _FIRST_PLAYER + len(columns)
        names = {c: self.roster.spellings[name] for name, c in columns.items() if name in playing}
        texts = {_DATE: "", _GAME: "", _LABEL: "", **names, finisher: label("finisher", "en")}
        header = {column: Cell(text, line) for column, text in texts.items()}
        rows = [self._row(item, columns, finisher) for item in self.items]
        # What stands above the first round is its title, unless someone sent it.
        is_title = (isinstance(x, Phrase) and not x.message.sender for x in self.items)
        titles = next((at for at, is_so in enumerate(is_title) if not is_so), len(rows))
        questions = [*self.questions, *_missing_scores(self.rounds, self.roster)]
        questions += _repeated_rounds(self.rounds) + _unsure_dates(self.rounds)
        if not self.rounds:
            return Tab(rows, questions=questions)
        has_senders = bool(self.rounds[0].phrase.message.sender)
        rows.insert(titles, header)
        return Tab(rows, chat_header=header, has_senders=has_senders, questions=questions)

    def _row(self, item: _Round | Phrase, columns: dict[str, int], finisher: int) -> Row:
        if isinstance(item, Phrase):
            return {finisher + 1: item.cell(item.text)}
        name = self.roster.spellings.get(item.finisher, "")
        texts = {_DATE: item.phrase.date, _GAME: item.game, _LABEL: item.label, finisher: name}
        row = {column: item.phrase.cell(text) for column, text in texts.items() if text}
        row |= {columns[name]: score for name, score in item.scores.items()}
        return dict(
            sorted((row | dict(enumerate(item.remarks[:_MOST_REMARKS], finisher + 1))).items())
        )


def _last_index(items: Sequence[object], item: object) -> int:
    return next(at for at in reversed(range(len(items))) if items[at] is item)


def _is_only_name_and_score(phrase: Phrase, roster: Roster) -> bool:
    """As "Mum 14", in a chat that gives a whole round a line."""
    return not roster.is_one_a_line and len(words_of(phrase.tail)) < 2


def _label_of(phrase: Phrase, words: str) -> str:
    """The round's label, or "Total" for words such as "Final scores"."""
    if phrase.label and row_role(phrase.label) != "aside":
        return phrase.label
    words = phrase.label or words
    is_total = row_role(words) == "total" or mentions(words, "final")
    return label("total", "en") if is_total and not mentions(words, "round") else ""


def _says_absent(text: str) -> bool:
    return any(map(is_absence, text.split())) or mentions(text, "away")


def _repeated_rounds(rounds: Sequence[_Round]) -> list[Problem]:
    """Asks about a round that repeats the one before: its message may have been sent twice."""
    written = [(each.label, {k: c.text for k, c in each.scores.items()}) for each in rounds]
    pairs = zip(rounds[1:], pairwise(written), strict=True)
    repeats = [each.phrase for each, (before, again) in pairs if before == again]
    return [phrase.cell(phrase.text).question("repeated") for phrase in repeats[:1]]


def _unsure_dates(rounds: Sequence[_Round]) -> list[Problem]:
    unsure = [each.phrase for each in rounds if each.phrase.is_date_unsure]
    return [phrase.cell(phrase.date).question("date-or-score") for phrase in unsure[:1]]


def _drop_title_as_label(rounds: Sequence[_Round]) -> None:
    """A line such as "Standings" above several rounds is about them all, and not the first."""
    if len(rounds) < 2 or rounds[0].phrase.label or rounds[0].phrase.opens_with_rank:
        return
    first, second = rounds[0].label, rounds[1].label
    if row_role(first) == "total" and row_role(second) != "total" and round_number(second) != 1:
        rounds[0].label = ""


def _missing_scores(rounds: Sequence[_Round], roster: Roster) -> list[Problem]:
    """Asks about a player who has a score in the rounds before and after, but not in this one."""
    questions = []
    for before, each, after in zip(rounds, rounds[1:], [*rounds[2:], None], strict=False):
        is_result = each.game or re.search(r"\d{3}", " ".join(c.text for c in each.scores.values()))
        expected = before.scores.keys() & (after.scores if after else before.scores)
        # A last round on one line may lack a player who has left.
        should_be_whole = after is not None or roster.is_one_a_line
        missing = expected - each.scores.keys()
        if missing and should_be_whole and not is_result and not _says_absent(each.phrase.text):
            name = roster.spellings[min(missing)]
            questions.append(each.phrase.cell(name).question("missing-score"))
    return questions[:10]
