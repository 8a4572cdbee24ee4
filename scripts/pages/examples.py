"""An example game, scored by the package, as a page quotes and shows it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from scripts.diagrams.figures import figure
from scripts.diagrams.grids import scored_grids, worth_of_grid
from scripts.diagrams.shapes import flag_icon
from scripts.markup import tag
from skyjo import Game, Report, RoundReport, load_game, score_game
from skyjo.games.doubling import FACTOR
from skyjo.wording.catalogue import Catalogue, signed
from skyjo.wording.sentences import word_outcome


@dataclass(frozen=True)
class Example:
    """Its methods take a player's name and a round's number from 1, as the page gives them."""

    game: Game
    words: Catalogue
    count_page: str
    """The address of "Count a hand", from the page."""

    @classmethod
    def read(cls, file: Path, words: Catalogue, count_page: str) -> Example:
        return cls(load_game(file.read_bytes()), words, count_page)

    @cached_property
    def report(self) -> Report:
        return score_game(self.game)

    @property
    def target(self) -> int:
        return self.game.rules.target

    @property
    def round_count(self) -> int:
        return len(self.game.rounds)

    @property
    def outcome(self) -> str:
        return word_outcome(self.game, self.report, self.words)[0]

    def entry(self, player: str, number: int) -> object:
        return self.game.rounds[number - 1].entries[self.game.names.index(player)]

    def points(self, player: str, number: int) -> str:
        """Before any doubling."""
        return _shown(self.report.rounds[number - 1].raw[self.game.names.index(player)])

    def score(self, player: str, number: int) -> str:
        return _shown(self.report.rounds[number - 1].scores[self.game.names.index(player)])

    def total(self, player: str, number: int) -> str:
        return _shown(self.report.rounds[number - 1].totals[self.game.names.index(player)])

    def without_doubling(self) -> Example:
        rounds = [replace(played, counted=True) for played in self.game.rounds]
        return replace(self, game=replace(self.game, rounds=rounds))

    def grids(self, number: int = 1) -> Markup:
        """Each grid of a round, with the reasons for its score."""
        return figure(*scored_grids(self.game, number - 1, self.words, self.count_page))

    def grid(self, player: str) -> Markup:
        """One grid of the first round, with what it is worth."""
        picture = worth_of_grid(self.game, self.game.names.index(player), self.words)
        return figure(picture, style="beside")

    def sheet(self, first_round: int = 1) -> Markup:
        say, seats = self.words.say, range(len(self.game.players))
        names = (tag("th", name, scope="col") for name in (say("sheet.round"), *self.game.names))
        rows = [
            _row(number, *(self._cell(scored, seat) for seat in seats))
            for number, scored in enumerate(self.report.rounds, 1)
            if number >= first_round
        ]
        totals = (
            tag("td", _shown(total), class_="winner" if seat in self.report.winners else None)
            for seat, total in enumerate(self.report.totals)
        )
        foot = [_row(say("sheet.total"), *totals)]
        if self.report.over:
            foot.append(_row(say("sheet.rank"), *(tag("td", rank) for rank in self.report.ranks)))
        legend = [say("example.legend")]
        if self.game.rulebook.has_finisher:
            legend.append(say("example.legend.finisher"))
        table = tag(
            "table",
            tag("thead", tag("tr", *names)),
            tag("tbody", *rows),
            tag("tfoot", *foot),
            class_="score-table",
        )
        return tag("figure", table, tag("figcaption", " ".join(legend)), class_="scores")

    def _cell(self, scored: RoundReport, seat: int) -> Markup:
        score = tag("b", _shown(scored.scores[seat]))
        if seat == scored.doubled:
            score = tag("span", f"{_shown(scored.raw[seat])}\u00a0×\u00a0{FACTOR}\u00a0= ") + score
        if seat == scored.finisher:
            score = flag_icon(self.words) + score
        total = tag("small", _shown(scored.totals[seat]))
        return tag("td", score, " ", total, class_="doubled" if seat == scored.doubled else None)


def _row(heading: object, *cells: Markup) -> Markup:
    return tag("tr", tag("th", heading, scope="row"), *cells)


def _shown(points: int | None) -> str:
    return "–" if points is None else signed(points)
