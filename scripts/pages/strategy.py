"""Formats the results of simulated games as the strategy page's figures, charts and tables.

In a match, one strategy plays against `RIVALS` players of another, by default `USUAL`. The finisher
is the player who ends a round, and risks a doubled score.
"""

from __future__ import annotations

import json
import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from jinja2 import TemplateError
from markupsafe import Markup

from scripts.markup import tag
from scripts.strategy_figures import RIVALS, USUAL, Figures, Match, TableSize
from skyjo.play.keep import EARLY, WORTH_A_SWAP
from skyjo.play.odds import GUESS
from skyjo.play.simulation import interval, margin
from skyjo.play.strategies import SAFE_LEAD
from skyjo.wording.catalogue import Catalogue

from .number_formats import percent

_FEWEST_ROUNDS = 100
"""A rate measured on fewer rounds is too uncertain to show."""
_CHART_STEP = 0.2  # a chart's scale is rounded up to a multiple of this share
# A table cell's CSS class, by the lowest rate of doubling that gets it.
_RISKS = ((0.5, "likely"), (0.25, "possible"), (0, None))


@dataclass(frozen=True)
class StrategyFigures:
    """Strategies go by their names in `skyjo simulate`."""

    figures: Figures
    words: Catalogue
    _charted: list[list[str]] = field(default_factory=list)

    # The strategies' own thresholds, for the page to quote.
    early = EARLY
    worth_a_swap = WORTH_A_SWAP
    guess = GUESS
    safe_lead = SAFE_LEAD

    @classmethod
    def read(cls, file: Path, words: Catalogue) -> StrategyFigures:
        return cls(json.loads(file.read_bytes()), words)

    @property
    def seed(self) -> int:
        return self.figures["seed"]

    @property
    def even_share(self) -> str:
        """The share of wins that each of several equal players would get."""
        return percent(1 / (RIVALS + 1), self.words)

    def games(self, name: str = USUAL) -> int:
        return self._match(name, USUAL)["games"]

    def wins(self, name: str, rivals: str = USUAL) -> str:
        """The share of games that it wins."""
        return percent(self._match(name, rivals)["win_share"], self.words)

    def share(self, name: str, rivals: str = USUAL) -> str:
        """That share, with its 95% margin of error."""
        match = self._match(name, rivals)
        return f"{self.wins(name, rivals)}\u00a0{_margin(match['win_share'], match['games'])}"

    def points(self, name: str) -> int:
        """The average round."""
        return round(self._match(name, USUAL)["points"])

    def rounds(self, players: int = 4) -> int:
        """The median number of rounds in a game."""
        lengths = Counter({int(n): it for n, it in self._table(players)["games_by_rounds"].items()})
        return sorted(lengths.elements())[lengths.total() // 2]

    def doubled(self, players: int) -> str:
        """How often the finisher is doubled, whatever their lead."""
        table = self._table(players)
        return percent(sum(table["doubled"]) / sum(table["finished"]), self.words)

    def chart(self, labels: Mapping[str, str]) -> Markup:
        """A bar for each strategy, under the label that the page gives it."""
        matches = {name: self._match(name, USUAL) for name in labels}
        self._charted.append([*labels])
        highest = max(
            it["win_share"] + margin(it["win_share"], it["games"]) for it in matches.values()
        )
        scale = math.ceil(highest / _CHART_STEP) * _CHART_STEP
        rows = (
            tag(
                "li",
                tag("span", labels[name]),
                " ",
                tag("b", self.share(name)),
                _bar(match, scale),
            )
            for name, match in matches.items()
        )
        caption = self.words.say("strategy.chart", even=self.even_share)
        return tag("figure", tag("ul", *rows), tag("figcaption", caption), class_="panel win-chart")

    def charted_names(self) -> Markup:
        """The strategies of the charts drawn so far, for the method to list."""
        charts = (Markup(", ").join(tag("code", name) for name in it) for it in self._charted)
        return Markup(" / ").join(charts)

    def doubling(self) -> Markup:
        """How often the finisher is doubled, by their lead and by the number of players."""
        say, tables, leads = self.words.say, self.figures["tables"], self.figures["leads"]
        bands = [
            say("strategy.lead.behind"),
            *(say("strategy.lead.between", low=a, high=b - 1) for a, b in pairwise(leads)),
            say("strategy.lead.above", low=leads[-1]),
        ]
        head = (
            tag(
                "tr",
                tag("th", say("strategy.lead"), scope="col", rowspan=2),
                tag("th", say("strategy.players"), scope="colgroup", colspan=len(tables)),
            ),
            tag("tr", *(tag("th", table["players"], scope="col") for table in tables)),
        )
        rows = (
            tag("tr", tag("th", name, scope="row"), *(self._risk(table, band) for table in tables))
            for band, name in enumerate(bands)
        )
        table = tag("table", tag("thead", *head), tag("tbody", *rows), class_="score-table risks")
        return tag("figure", table, tag("figcaption", say("strategy.doubling")), class_="scores")

    def _risk(self, table: TableSize, band: int) -> Markup:
        rounds = table["finished"][band]
        if rounds < _FEWEST_ROUNDS:
            return tag("td", "–")
        rate = table["doubled"][band] / rounds
        style = next(style for lowest, style in _RISKS if rate >= lowest)
        shown = tag("b", percent(rate, self.words))
        # A margin would pass 0 or 100% here, so the interval's ends are given.
        low, high = interval(rate, rounds)
        ends = f"{math.floor(100 * low)}–{math.ceil(100 * high)}"
        return tag("td", shown, " ", tag("small", ends), class_=style)

    def _match(self, name: str, rivals: str) -> Match:
        for match in self.figures["matches"]:
            if (match["strategy"], match["rivals"]) == (name, rivals):
                return match
        raise TemplateError(f"{name} has not been measured against {rivals}")

    def _table(self, players: int) -> TableSize:
        for table in self.figures["tables"]:
            if table["players"] == players:
                return table
        raise TemplateError(f"games of {players} players have not been measured")


def _margin(share: float, trials: int) -> str:
    return f"±\u00a0{max(1, round(100 * margin(share, trials)))}"


def _bar(match: Match, scale: float) -> Markup:
    def at(share: float) -> str:
        return f"{100 * share / scale:.1f}%"

    share, even = match["win_share"], at(1 / (RIVALS + 1))
    spread = margin(share, match["games"])
    return tag(
        "svg",
        tag("rect", width=at(share), y=3, height=12, rx=3),
        tag("line", class_="margin", x1=at(share - spread), x2=at(share + spread), y1=9, y2=9),
        tag("line", class_="even", x1=even, x2=even, y1=0, y2=18),
        height=18,
        aria_hidden="true",
    )
