"""A report as plain text: the whole sheet for a terminal, or a few lines for a chat."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from ..game import Game
from ..scoring import Report, RoundReport, score_game
from .catalogue import Catalogue, catalogue, signed
from .sentences import word_departures, word_outcome, word_reason

_NO_VALUE = "–"


def score_sheet(game: Game, language: str = "en") -> str:
    """The table that `skyjo score` prints, with its notes and the result."""
    report, words = score_game(game), catalogue(language)
    corner = words.say("sheet.round") if game.result is None else ""
    rows = [[corner, *(f"{name} " for name in report.players)]]
    if any(player.start for player in game.players):
        rows.append(_row(words.say("sheet.start"), [player.start for player in game.players]))
    rows += [_round_row(number, scored) for number, scored in enumerate(report.rounds, 1)]
    rows += [
        _row(words.say("sheet.total"), report.totals),
        _row(words.say("sheet.rank"), report.ranks),
    ]

    notes = [
        words.say(
            "sheet.reason",
            number=number,
            sentence=word_reason(reason, scored.scores[reason.seat], report.players, words),
        )
        for number, scored in enumerate(report.rounds, 1)
        for reason in scored.reasons
        if reason.rule != "finisher-lowest"  # the usual case would bury the others
    ]
    if any(scored.finisher is not None for scored in report.rounds):
        notes.insert(0, words.say("sheet.legend"))
    notes += [words.say("sheet.left", player=p.name) for p in game.players if p.left]
    title = [words.say(f"game.{game.game}"), game.title, *word_departures(game, words).values()]
    blocks = [
        [" · ".join(filter(None, title))],
        aligned(rows, footer=2),
        notes,
        word_outcome(game, report, words),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def chat_text(game: Game, report: Report, words: Catalogue) -> str:
    rounds = sum(scored.counts for scored in report.rounds)
    title = words.say("chat.title", game=words.say(f"game.{game.game}"), count=rounds)
    if game.result is not None:
        title = words.say(f"game.{game.game}")
    if game.title:
        title += f" · {isolated(game.title)}"
    report = replace(report, players=tuple(map(isolated, report.players)))
    seats = sorted(
        range(len(report.players)), key=lambda s: report.ranks[s] or len(report.ranks) + 1
    )
    lines = [
        words.say(
            "chat.unranked" if game.players[seat].left else "chat.player",
            rank=report.ranks[seat],
            player=report.players[seat],
            total=report.totals[seat],
        )
        for seat in seats
        if report.totals[seat] is not None
    ]
    return "\n".join([title, *lines, *word_outcome(game, report, words)[:1]])


def isolated(text: str) -> str:
    """Keeps right-to-left text from reordering the figures around it."""
    is_reversed = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text)
    return f"\u200e\u2068{text}\u2069\u200e" if is_reversed else text


def _row(label: str, values: Sequence[int | None]) -> list[str]:
    # The trailing space is room for the "*" that marks who ended the round.
    return [label, *(f"{_NO_VALUE if value is None else signed(value)} " for value in values)]


def _round_row(number: int, scored: RoundReport) -> list[str]:
    row = _row(str(number) if scored.counts else f"({number})", scored.scores)
    if scored.finisher is not None:
        row[scored.finisher + 1] = row[scored.finisher + 1].rstrip() + "*"
    return row


def aligned(rows: list[list[str]], footer: int = 0) -> list[str]:
    """A table with a line under its first row, and another above its last `footer` rows."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def line(row: list[str]) -> str:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [
            row[0] + gaps[0],
            *(gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)),
        ]
        return "  ".join(cells).rstrip()

    rule = "-" * (sum(widths) + 2 * (len(widths) - 1))
    head, *body = map(line, rows)
    if 0 < footer < len(body):
        body.insert(-footer, rule)
    return [head, rule, *body]


def _width(text: str) -> int:
    """Columns taken in a terminal: none for an accent, two for an ideograph or an emoji."""
    visible = [c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)
