"""A game as a sheet that a spreadsheet can add up, and that reads back to the same result."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...game import Game
from ...problems import InputError
from ...scoring import Report, score_game
from .choices import Choices
from .escaping import escape_name
from .labels import label
from .parts import open_text
from .reader import read_sheet
from .settings import setting_rows


def write_sheet(game: Game, language: str) -> bytes:
    report = score_game(game)
    rows = [*_score_rows(game, report, language), [], *setting_rows(game, language)]
    content = write_rows(rows)
    with suppress(InputError):
        read_back = read_sheet(open_text(content.decode("utf-16")), Choices()).games
        if [_result(score_game(found.game)) for found in read_back] == [_result(report)]:
            return content
    raise InputError("sheet-cannot-hold")


def write_rows(rows: Sequence[Sequence[str | int | None]]) -> bytes:
    """UTF-16 with tabs: commas and semicolons each split only in some countries' spreadsheets."""
    text = "".join("\t".join(map(_cell, row)) + "\r\n" for row in rows)
    return f"\ufeff{text}".encode("utf-16-le")


def _cell(value: str | int | None) -> str:
    # Text is always quoted, for a spreadsheet that also splits at commas and semicolons.
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    return "" if value is None else str(value)


def _score_rows(game: Game, report: Report, language: str) -> Iterator[Sequence[str | int | None]]:
    names = [escape_name(name) for name in game.names]
    finisher = [label("finisher", language)] if game.rulebook.has_finisher else []
    yield [label("round", language), *names, *finisher]
    if game.result is None and any(player.start for player in game.players):
        yield [label("start", language), *(player.start for player in game.players)]
    for number, scored in enumerate(report.rounds, 1):
        heading = number if scored.counts else f"{number} ({label('after-end', language)})"
        finisher = [] if scored.finisher is None else [names[scored.finisher]]
        yield [heading, *scored.scores, *finisher]
    yield [label("total", language), *(_column_sum(game, report, s) for s in range(len(names)))]
    if not all(scored.counts for scored in report.rounds):
        # The sums above include rounds played after the end; these are the totals that count.
        yield [label("aside", language), *report.totals]
    if any(player.left for player in game.players):
        yes = label("yes", language)
        yield [label("left", language), *(yes if player.left else None for player in game.players)]


def _column_sum(game: Game, report: Report, seat: int) -> int | None:
    if game.result is not None:
        return game.result[seat]
    scores = [score for scored in report.rounds if (score := scored.scores[seat]) is not None]
    return game.players[seat].start + sum(scores) if scores else None


def _result(report: Report) -> tuple[object, ...]:
    scores = [(scored.scores, scored.finisher, scored.counts) for scored in report.rounds]
    return report.players, scores, report.totals, report.ranks, report.winners, report.end_reason
