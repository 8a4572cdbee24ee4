"""What each column of a table holds: a player, a label, the finisher, or something computed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from ....limits import MAX_SEATS, MIN_PLAYERS
from ....problems import InputError, Problem
from ..cell import Cell, Row, first_cell
from ..labels import game_named, means, mentions, role_of, round_number, row_role, words_of
from ..scores import (
    has_scores,
    is_absence,
    is_date,
    is_marked,
    is_number,
    looks_numeric,
    number_in,
    score_or_none,
)
from .computed import Numbers, accumulates, follows_from_columns

_SURE_RUN = 5  # a player may score 1, 2 and 3 in turn, but hardly goes on so
_SURE_ROWS = 3  # on fewer, a player's scores may fit a formula by chance
_MOST_COLUMNS = 4 * MAX_SEATS


@dataclass
class Columns:
    headings: Row
    players: dict[int, Cell] = field(default_factory=dict)
    """Each player's column, and their name."""
    totals: dict[int, int] = field(default_factory=dict)
    """For a player's column, the one that holds their running total."""
    ticks: dict[int, int] = field(default_factory=dict)
    """For a player's column, the one that is ticked when they finish."""
    rounds: int | None = None
    games: int | None = None
    finisher: int | None = None
    others: set[int] = field(default_factory=set)
    """Every column that is accounted for. Only those of `players` hold scores."""
    warnings: dict[int, Problem] = field(default_factory=dict)

    def leave_out(self, column: int, warning: Problem | None = None) -> None:
        self.players.pop(column, None)
        self.others.add(column)
        self.warnings.pop(column, None)
        if warning:
            self.warnings[column] = warning


def find_columns(
    header: Row, body: Sequence[Row], target: int, included: Mapping[int, bool]
) -> Columns:
    """`included` holds the user's own choices."""
    if len(header) > _MOST_COLUMNS:
        line = first_cell(header).line
        raise InputError(
            "seat-count", line=line, found=len(header), low=MIN_PLAYERS, high=MAX_SEATS
        )
    finder = _Finder(_with_corner(header, body), body, target)
    finder.sort_by_heading_and_content()
    finder.find_labels()
    finder.find_columns_beside_players()
    finder.find_computed()
    columns = finder.columns
    columns.players = _bare_names(dict(sorted(columns.players.items())))
    finder.find_finisher()
    finder.find_empty_column()
    for column, is_included in included.items():
        name = columns.players.get(column) or columns.headings.get(column)
        columns.leave_out(column)
        if is_included and name:
            columns.players[column] = name
            columns.rounds = None if columns.rounds == column else columns.rounds
    columns.players = dict(sorted(columns.players.items()))
    return columns


def is_pushed_total(row: Row, first: int, last: int) -> bool:
    """With no column for labels, typing "Total" first pushes its row one cell to the right."""
    if (min(row), max(row)) != (first, last + 1) or len(row) < 3:
        return False
    text = row[first].text
    is_word = row_role(text) == "total" or not any(map(str.isdigit, text))
    return is_word and not is_absence(text) and looks_numeric(row[last + 1].text)


def is_placeholder(name: str) -> bool:
    """A template's "Player 4", in any language."""
    return re.fullmatch(r"[^\W\d]{2,}\.? ?#?\d\d?|\W+", name) is not None


class _Finder:
    """Starts with every heading as a player, and takes out the columns that prove not to be."""

    def __init__(self, header: Row, body: Sequence[Row], target: int) -> None:
        self.header, self.target = header, target
        second = body[0] if body and _is_second_heading(body[0]) else {}
        first, last = min(header), max(header | second)
        self.columns = Columns(dict(sorted({**second, **header}.items())), dict(header))
        self.second = second
        aligned = [row for row in body[bool(second) :] if not is_pushed_total(row, first, last)]
        self.texts: dict[int, list[Cell]] = {}
        for row in aligned:
            for column, cell in row.items():
                self.texts.setdefault(column, []).append(cell)
        if len(self.texts) > _MOST_COLUMNS:
            raise next(c for k, [c, *_] in self.texts.items() if k not in header).error(
                "sheet-no-player"
            )
        scored = [row for row in aligned if has_scores(row)]
        self.total_rows = [row for row in scored if row_role(first_cell(row).text) == "total"]
        self.rounds = [row for row in scored if not _is_labelled_aside(row)]
        self.marked = {
            column
            for row in self.rounds
            for column, cell in row.items()
            if is_number(cell.text) and is_marked(cell.text)
        }
        self.rounds = list(_without_sums(self.rounds))

    def numbers(self, column: int) -> Numbers:
        return [number_in(row[column].text) if column in row else None for row in self.rounds]

    def written(self, column: int) -> list[float]:
        return [number for number in self.numbers(column) if number is not None]

    def heading(self, column: int) -> str:
        return self.columns.headings[column].text if column in self.columns.headings else ""

    def cells(self, column: int) -> list[str]:
        texts = (row[column].text for row in self.rounds if column in row)
        return [text for text in texts if not is_absence(text)]

    def skip(self, column: int, code: str = "sheet-column-left-out") -> None:
        cell = self.columns.headings.get(column) or self.texts[column][0]
        self.columns.leave_out(column, cell.warning(code))

    def sort_by_heading_and_content(self) -> None:
        columns = self.columns
        for column, heading in self.header.items():
            texts, role = self.cells(column), role_of(heading.text)
            if column in self.marked:  # only a player finishes a round, even one called Total
                continue
            if texts and not any(map(looks_numeric, texts)) and (role or not _are_slips(texts)):
                columns.leave_out(column)
            elif role in ("round", "players") and _are_scores(self.written(column)):
                columns.warnings[column] = heading.warning("sheet-label-as-player")
            elif role in ("round", "players", "finisher") or self._is_short_dates(column):
                columns.leave_out(column)
            elif role or self._is_other_fact(column):
                self.skip(column, "sheet-column-skipped") if texts else columns.leave_out(column)
            elif not texts and not _may_be_player(heading.text):
                columns.leave_out(column)
        if not columns.players:
            raise InputError("sheet-no-names")
        if nameless := sorted(self.marked - columns.headings.keys()):
            cells = self.texts[nameless[0]]
            raise next(cell for cell in cells if is_marked(cell.text)).error("sheet-no-player")

    def _is_other_fact(self, column: int) -> bool:
        """A duration, a table's number, or the totals of a ranking that touches the scores."""
        texts = self.cells(column)
        has_unit = len(texts) > 1 and all(
            re.fullmatch(r"\d+ ?[^\W\d]{2,}\.?", text) and not score_or_none(text) for text in texts
        )
        is_labelled = mentions(self.heading(column), "ignored") and "(" in self.heading(column)
        if (has_unit and column != min(self.header)) or is_labelled:
            return True
        seats = {cell.text: seat for seat, cell in self.header.items()}
        beside = [(row.get(column - 1), row.get(column)) for row in self.rounds]
        ranked = [(seats[a.text], b.text) for a, b in beside if a and b and a.text in seats]
        sums = {seat: sum(self.written(seat)) for seat in {seat for seat, _ in ranked}}
        is_ranking = len(ranked) > 1 and all(sums[seat] == number_in(n) for seat, n in ranked)
        return is_ranking or means(self.heading(column), "ignored")

    def _is_short_dates(self, column: int) -> bool:
        """24/12 is a date, unless the other columns write a score and a total that way too."""
        texts = self.cells(column)
        is_alone = sum(any("/" in text for text in self.cells(c)) for c in self.header) == 1
        return bool(texts) and all(re.fullmatch(r"\d\d?/\d\d?", t) for t in texts) and is_alone

    def find_labels(self) -> None:
        """The columns that number the rounds and the games."""
        columns = self.columns
        first = min(columns.players)
        unheaded = sorted(c for c in self.texts if c < first and c not in self.header)
        columns.others.update(unheaded)
        headed = [
            column
            for column in columns.headings
            if role_of(self.heading(column)) in ("round", "players")
            and column not in columns.players
        ]
        headed = [column for column in headed if column in self.texts]
        for _ in range(2):  # a column for the game, then one for the round
            first = min(columns.players)
            if len(columns.players) <= MIN_PLAYERS or first in self.marked:
                break
            if _numbers_games(self.numbers(first)) and not any(map(self._counts_games, headed)):
                columns.leave_out(first)
                headed.append(first)
            elif all(map(self._counts_games, [*headed, *filter(self.written, unheaded)])):
                is_label, is_sure = _numbers_rounds(
                    [cell.text for cell in self.texts.get(first, ())]
                )
                if is_label:
                    columns.leave_out(first)
                    headed.append(first)
                if not is_sure:
                    code = "sheet-column-as-rounds" if is_label else "sheet-column-as-player"
                    columns.warnings[first] = self.header[first].warning(code)
        labels = [*headed, *sorted(unheaded, key=lambda column: not self._is_numbered(column))]
        if len(labels) > 1 or (labels and _numbers_games(self._round_numbers(labels[0]))):
            columns.games = next(filter(self._counts_games, labels), None)
        words = [c for c in self.header if c < first and c in self.texts and not self.written(c)]
        labels += [column for column in words if self._is_numbered(column)]
        columns.rounds = next((column for column in labels if column != columns.games), None)
        for column in {*labels} - {columns.rounds, columns.games}:
            if _are_scores(self.written(column)):
                raise self.texts[column][0].error("sheet-no-player")

    def _round_numbers(self, column: int) -> Numbers:
        cells = (row.get(column) for row in self.rounds)
        return [round_number(cell.text, any_word=True) if cell else None for cell in cells]

    def _is_numbered(self, column: int) -> bool:
        return [n for n in self._round_numbers(column) if n is not None][:2] == [1, 2]

    def _counts_games(self, column: int) -> bool:
        numbers = self._round_numbers(column)
        if mentions(self.heading(column), "game"):
            return len(set(self.cells(column))) * 2 <= len(numbers) + 1 and len(numbers) > 1
        return _numbers_games(numbers) and role_of(self.heading(column)) != "round"

    def find_columns_beside_players(self) -> None:
        """A running total, a tick or a rank, in a column of its own for each player."""
        columns = self.columns
        repeats = Counter(words_of(cell.text) for cell in self.header.values())
        unique = sum(repeats[words_of(cell.text)] == 1 for cell in columns.players.values())
        ticks: dict[int, int] = {}
        owner: int | None = None
        for column in sorted({*self.texts, *self.header} - {columns.rounds, columns.games, None}):
            assert column is not None
            words = words_of(self.heading(column))
            earlier = [player for player in columns.players if player < column]
            named = [p for p in earlier if _holds_name(self.heading(column), self.header[p].text)]
            is_repeated = repeats[words] >= unique >= MIN_PLAYERS and owner is not None
            is_repeated = is_repeated and words != words_of(self.heading(min(columns.players)))
            is_rank = (
                bool(named)
                and self._are_ranks(column)
                and words != words_of(self.heading(named[0]))
            )
            has_no_name = column not in columns.players or is_repeated or is_rank
            for player in named or earlier[::-1]:
                is_hinted = bool(named) or (has_no_name and player == owner)
                if self._pair(player, column, is_hinted):
                    break
            else:
                texts = self.cells(column)
                if owner is not None and has_no_name and all(map(_is_tick, texts)):
                    ticks |= {owner: column} if self._may_tick(column) else {}
                if column in columns.players and not has_no_name:
                    owner = column
                elif column in columns.headings and column not in columns.others:
                    self.skip(column) if self.written(column) else columns.leave_out(column)
            if owner not in columns.players:
                owner = max((p for p in columns.players if p <= column), default=None)
        if len(ticks) > 1:
            columns.ticks = ticks
            for column in ticks.values():
                columns.leave_out(column)

    def _are_ranks(self, column: int) -> bool:
        written = self.written(column)
        return len(written) > 1 and all(1 <= number <= len(self.header) / 2 for number in written)

    def _may_tick(self, column: int) -> bool:
        heading = self.heading(column)
        return not heading or mentions(heading, "finished") or mentions(heading, "doubled")

    def _pair(self, player: int, column: int, is_hinted: bool) -> bool:
        """Takes `column` as the player's running total, or the other way round, if it is so."""
        columns, needed = self.columns, 1 if is_hinted else _SURE_ROWS
        if player in columns.totals or (column in self.marked and not is_hinted):
            return False
        if accumulates(self.numbers(column), self.numbers(player), may_double=is_hinted) >= needed:
            columns.leave_out(column)
            columns.totals[player] = column
        elif is_hinted and accumulates(self.numbers(player), self.numbers(column)) > 1:
            name = columns.players[player]
            columns.leave_out(player)
            columns.leave_out(column)
            columns.players[column], columns.totals[column] = name, player
            self.header = {**self.header, column: name}
        elif _holds_name(self.heading(column), self.header[player].text) and (
            mentions(self.heading(column), "total")
        ):
            columns.leave_out(column)
            columns.totals[player] = column
        else:
            return False
        return True

    def find_computed(self) -> None:
        """Sums, lowest scores, gaps and the like, which stand after the players or before them."""
        columns = self.columns
        unheaded = [c for c in self.texts if c not in columns.headings and c not in columns.others]
        skipped = [c for c, w in columns.warnings.items() if w.code == "sheet-column-skipped"]
        # The first two come last: they must be tested against players, and not against formulas.
        opening = sorted(columns.players)[:MIN_PLAYERS]
        candidates = {*columns.players, *unheaded, *skipped} - self.marked
        for column in sorted(candidates, key=lambda column: (column in opening, column)):
            others = [player for player in columns.players if player != column]
            written = self.written(column)
            if (
                column in unheaded
                and not any(written)
                and any(is_number(cell.text) for cell in self.texts[column])
            ):
                if all(number_in(cell.text) == 0 for cell in self.texts[column]):
                    columns.leave_out(column)  # a template's sum of an empty column
            elif len(others) >= MIN_PLAYERS and written:
                self._judge(column, others, is_skipped=column in skipped)

    def _judge(self, column: int, others: list[int], is_skipped: bool) -> None:
        heading, written = self.heading(column), self.written(column)
        is_hinted = not heading or mentions(heading, "computed") or mentions(heading, "total")
        before = [player for player in others if player < column]
        named = [p for p in others if not mentions(self.heading(p), "computed")]
        groups = {
            tuple(g)
            for g in (before if len(before) > 1 else others, named if is_hinted else ())
            if len(g) > 1
        }
        hits = max(
            (
                follows_from_columns(self.numbers(column), [*map(self.numbers, group)], self.target)
                for group in groups
            ),
            default=0,
        )
        if is_skipped:
            # Arithmetic outweighs a label: a "Total" that is below others' scores is a player.
            if not hits and role_of(heading) == "total" and self._is_like_players(column, others):
                self.columns.players[column] = self.header[column]
                self.columns.warnings[column] = self.header[column].warning("sheet-label-as-player")
        elif hits >= (1 if is_hinted else _SURE_ROWS) and (is_hinted or len(set(written)) > 1):
            self.skip(column, "sheet-column-computed")
        elif column not in self.columns.players:
            return
        elif self._is_no_score(column, others):
            self.skip(column)
        elif (hits > 1 and any(written)) or (is_hinted and len(words_of(heading)) > 1):
            self.columns.warnings[column] = self.header[column].warning("sheet-maybe-computed")

    def _is_like_players(self, column: int, others: Sequence[int]) -> bool:
        rows = zip(self.numbers(column), *map(self.numbers, others), strict=True)
        lower = sum(own is not None and any(own < (n or 0) for n in rest) for own, *rest in rows)
        return column in self.header and lower >= max(2, len(self.rounds) // 3)

    def _is_no_score(self, column: int, others: Sequence[int]) -> bool:
        """Years, yes-or-no as 1 and 0, a count, a constant, or numbers that nobody added up."""
        written = self.written(column)
        if len(written) > 1 and min(written) > 1000:
            return True
        if len(written) >= _SURE_ROWS and set(written) in ({0, 1}, {1}):
            return all(max(self.written(other), default=9) > 1 for other in others)
        is_counting = written == list(range(1, len(written) + 1))
        if len(written) >= _SURE_ROWS and (
            is_counting or (len(set(written)) == 1 and any(written))
        ):
            others_vary = all(len(set(self.written(other))) != 1 for other in others)
            # Three equal scores do happen; a target or a number of players is round, or small.
            is_likely = (
                len(written) > _SURE_ROWS or written[0] < MAX_SEATS / 2 or not written[0] % 50
            )
            return others_vary and is_likely and (not self.marked or len(written) >= _SURE_RUN)
        last = self.total_rows[-1] if self.total_rows else {}
        is_added = column in last or self.columns.totals.get(column) in last
        return not is_added and all(other in last for other in others if self.written(other))

    def find_empty_column(self) -> None:
        """Two groups of players, with a space between them, may be two games."""
        players = list(self.columns.players)
        for left, right in pairwise(players[1:-1]):
            is_empty = right > left + 1 and not {left + 1} & {*self.texts, *self.header}
            if is_empty and left - 1 in players and right + 1 in players:
                self.columns.warnings[right] = self.header[right].warning("sheet-maybe-two-tables")

    def find_finisher(self) -> None:
        """A column of players' names may also be the dealer's, so its heading must say so."""
        columns = self.columns
        names = {words_of(cell.text) for cell in columns.players.values()}
        for column, heading in columns.headings.items():
            if column in columns.players or column in columns.ticks.values():
                continue
            texts = self.cells(column)
            has_names = sum(words_of(text) in names for text in texts) * 2 > len(texts)
            is_said = mentions(heading.text, "finished") or mentions(heading.text, "doubled")
            if role_of(heading.text) == "finisher" or (is_said and has_names):
                if columns.finisher is None and (has_names or not any(map(_is_tick, texts))):
                    columns.finisher = column
            elif has_names and not role_of(heading.text):
                columns.warnings[column] = heading.warning("sheet-maybe-finisher")


def _is_second_heading(row: Row) -> bool:
    """As "Score, Total, Score, Total" under the names."""
    texts = [cell.text for cell in row.values()]
    is_words = not any(looks_numeric(text) or is_absence(text) for text in texts)
    return is_words and len(set(texts)) < len(texts) and role_of(texts[0]) != "left"


def _is_labelled_aside(row: Row) -> bool:
    text, second = first_cell(row).text, [*row.values()][1].text
    # A note such as "Total chaos" may stand before a round's number.
    return bool(role_of(text) or (row_role(text) and round_number(second) is None))


def _without_sums(rows: Sequence[Row]) -> Iterator[Row]:
    """A row of totals fits any formula that the rounds fit, so it is no evidence."""
    sums: Counter[int] = Counter()
    last: dict[int, int] = {}  # which running totals repeat as their total
    for index, row in enumerate(rows):
        numbers = {c: int(n) for c, cell in row.items() if (n := number_in(cell.text))}
        matches = sum(sums[column] == number for column, number in numbers.items())
        is_sum = matches > 1 and matches * 3 >= len(numbers) * 2
        if index < 2 or not (is_sum or len(numbers.items() & last.items()) > 2):
            last = numbers
            sums.update(numbers)
            yield row


def _are_slips(texts: Sequence[str]) -> bool:
    """Whether a column with no number holds mistyped scores or formulas, and must be refused."""
    return all(text[0] == "=" or (len(text) < 3 and text[-1].isdigit()) for text in texts)


def _may_be_player(heading: str) -> bool:
    is_title = is_date(heading) or game_named(heading, within=True) or mentions(heading, "game")
    return not is_title and "?" not in heading and not mentions(heading, "finished")


def _is_tick(text: str) -> bool:
    return means(text, "yes") or means(text, "no") or (is_marked(text) and not words_of(text))


def _holds_name(heading: str, name: str) -> bool:
    """Whether "Total Emma" goes with "Emma", or with "Emma's score"."""
    own = {word for word in words_of(name) if not means(word, "score")}
    return bool(own) and own <= set(words_of(heading))


def _are_scores(numbers: Sequence[float]) -> bool:
    """Whether numbers jump about, as rounds' numbers never do."""
    jumps = sum(abs(b - a) > 1 and b != 1 for a, b in pairwise(numbers))
    is_shuffled = sorted(numbers) == list(range(1, len(numbers) + 1))
    is_rising = list(numbers) == sorted(numbers)
    return len(numbers) > 2 and jumps * 2 >= len(numbers) and not is_shuffled and not is_rising


def _numbers_games(numbers: Numbers) -> bool:
    """1, 1, 1, 2, 2: each number lasts for several rounds, or is written only on the first."""
    runs = [number for number, _ in groupby(n for n in numbers if n is not None)]
    return runs == list(range(1, len(runs) + 1)) and 1 < len(runs) < len(numbers) / 2


def _with_corner(header: Row, body: Sequence[Row]) -> Row:
    """Names typed with no cell above the rounds' labels stand one column too far left."""
    scored = [row for row in body if has_scores(row)]
    corner = min(header)
    if {max(row) for row in scored} != {max(header) + 1} or role_of(header[corner].text):
        return header
    labels = [row[corner].text for row in scored if corner in row]
    numbers = [n for text in labels if (n := round_number(text, any_word=True)) is not None]
    if numbers and all(b in (1, a + 1) for a, b in pairwise([0, *numbers])):
        return {column + 1: cell for column, cell in header.items()}
    return header


def _numbers_rounds(texts: Sequence[str]) -> tuple[bool, bool]:
    """Whether a first column under an unknown heading holds rounds, and whether that is sure."""
    texts = [text for text in texts if not is_absence(text)]
    labels = [text for text in texts if looks_numeric(text) or round_number(text, any_word=True)]
    found = [round_number(text, any_word=True) for text in labels]
    if any(n is None and looks_numeric(text) for n, text in zip(found, labels, strict=True)):
        return False, True
    numbers = [number for number in found if number is not None]
    if not numbers:
        return any(map(row_role, texts)), True
    if all(any(map(str.isalpha, text)) for text in labels):  # as "R1", or "Runde 1"
        return True, True
    is_restarting = numbers[0] == 1 and all(b in (1, a + 1) for a, b in pairwise(numbers))
    steps = [after - before for before, after in pairwise(sorted(numbers))]
    if steps.count(1) * 3 < len(steps) * 2 and not (is_restarting and max(numbers) > 1):
        return False, True
    if len(labels) < len(texts) or (min(numbers) <= 1 and len(numbers) >= _SURE_RUN):
        return True, True
    if min(numbers) == 1:
        return len(numbers) > 1, False
    return False, len(numbers) < 3  # 7, 8, 9 may be a player's, or the second page of a game


def _bare_names(players: dict[int, Cell]) -> dict[int, Cell]:
    """Emma and Lucas, from "Score [Emma]" and "Score [Lucas]"."""
    split = [
        re.sub(r"['’]s\b|\b[dD]['’]|[()\[\]:]| - ", " ", c.text).split() for c in players.values()
    ]
    if not all(len(words) > 1 and any(means(w, "score") for w in words) for words in split):
        return players
    bare = [[w for w in words if not means(w, "score") and not means(w, "and")] for words in split]
    if not all(bare) or any(words[0].isdecimal() for words in bare):
        return players
    pairs = zip(players.items(), bare, strict=True)
    return {column: replace(cell, text=" ".join(words)) for (column, cell), words in pairs}
