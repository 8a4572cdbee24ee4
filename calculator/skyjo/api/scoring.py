"""API calls that score and edit a game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from .. import edits
from ..formats.game_file import game_from_dict, game_to_dict, read_round, read_rules
from ..formats.report import message_json, reason_json, report_json
from ..formats.schema import GameFile
from ..game import Game
from ..problems import InputError
from ..wording.catalogue import Catalogue

if TYPE_CHECKING:  # making these classes would slow the page's start
    from .schema import Count, Edit, Scored

_UNSET = ""  # a cell of a grid that is still being tapped in


def scored(game: Game, words: Catalogue) -> Scored:
    return {"game": game_to_dict(game), "report": report_json(game, words.language)}


def readable(games: Sequence[GameFile], unreadable: list[GameFile]) -> Iterator[Game]:
    """Yields the valid games, and appends the damaged ones to `unreadable`."""
    for game in games:
        try:
            yield game_from_dict(game)
        except InputError:
            unreadable.append(game)


def score(words: Catalogue, game: GameFile) -> Scored:
    return scored(game_from_dict(game), words)


def edit(words: Catalogue, game: GameFile, edit: Edit, now: str | None = None) -> Scored:
    """`now` dates a game whose first round this is."""
    before = game_from_dict(game)
    after = _apply(before, edit)
    if edit["type"] != "overwrite":  # the new copy says itself whether its win is shared
        after = edits.review_shared_win(before, after)
    if now and edit["type"] == "add-round":
        after = edits.date_by_first_round(after, now)
    return scored(after, words)


def count(words: Catalogue, game: GameFile, seat: int, entry: object) -> Count:
    """The points of one player's entry (a number or a grid of cards), before any doubling."""
    table = game_from_dict(game)
    book = table.rulebook
    if isinstance(entry, dict) and any(_UNSET in row for row in entry.get("grid", ())):
        return _count_so_far(entry["grid"])
    declared = book.read_entry(entry)
    book.check_entry(declared, counted=False)
    alone = book.score_entry(declared, seat, table.rules)
    return {
        "points": alone.points,
        "cleared": sorted(alone.cleared),
        "reasons": [reason_json(r, alone.points, table.names, words) for r in alone.reasons],
        "warnings": [message_json(warning, words) for warning in alone.warnings],
    }


def _count_so_far(rows: list[list[object]]) -> Count:
    """Adds up an incomplete grid. Matching columns are removed only once it is complete."""
    points = sum(card for row in rows for card in row if isinstance(card, int))
    return {"points": points, "cleared": [], "reasons": [], "warnings": []}


def _apply(game: Game, edit: Edit) -> Game:
    match edit["type"]:
        case "add-round":
            last = len(game.rounds)
            played = read_round(edit["round"], last, game.rulebook, game.names)
            return edits.insert_round(game, last, played)
        case "insert-round" | "replace-round":
            place = edits.insert_round if edit["type"] == "insert-round" else edits.replace_round
            played = read_round(edit["round"], edit["index"], game.rulebook, game.names)
            return place(game, edit["index"], played)
        case "delete-round":
            return edits.delete_round(game, edit["index"])
        case "rename":
            return edits.rename(game, edit["seat"], edit["name"])
        case "move":
            return edits.move(game, edit["seat"], edit["to"])
        case "join":
            return edits.join(game, edit["name"], edit["start"])
        case "leave":
            return edits.leave(game, edit["seat"])
        case "come-back":
            return edits.come_back(game, edit["seat"])
        case "set-rules":
            return replace(game, rules=read_rules(edit["rules"], game.rulebook))
        case "start":
            return edits.start(game)
        case "set-start":
            return edits.set_start(game, edit["seat"], edit["start"])
        case "set-labels":
            return replace(game, title=edit["title"], date=edit["date"])
        case "set-result":
            corrected = edits.set_result(game, edit["names"], edit["result"])
            return replace(corrected, date=edit["date"])
        case "overwrite":
            if len(game.rounds) != edit["rounds"]:
                raise InputError("changed-meanwhile")
            return game_from_dict(edit["game"])
        case "stop":
            return edits.stop(game)
        case "resume":
            return edits.resume(game)
        case "share-win":
            return edits.share_win(game)
        case "play-on":
            return edits.play_on(game)
        case "raise-target":
            return edits.raise_target(game)
        case "rematch":
            return edits.rematch(game)
        case unknown:
            assert_never(unknown)
