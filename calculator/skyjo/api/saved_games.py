"""API calls for files, links, backups and statistics."""

from __future__ import annotations

from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from ..formats import backup, link
from ..formats.files import read_file
from ..formats.game_file import dump_game, game_from_dict
from ..formats.report import message_json
from ..formats.schema import GameFile
from ..game import Game
from ..problems import InputError
from ..ranking import player_figures
from ..scoring import score_game
from ..wording.catalogue import Catalogue
from ..wording.terminal import chat_text
from .schema import Backup, Exported, Kept, Read, Shared, Statistics
from .scoring import readable, scored
from .standings import figures_json


def read(words: Catalogue, base64: str, game: str | None, counted: bool) -> Read:
    content = a2b_base64(base64)
    if backup.is_backup(content):
        return Read(scored=None, is_sheet=False, warnings=[])
    reading = read_file(content, game=game, counted=counted)
    return Read(
        scored=scored(reading.game, words),
        is_sheet=reading.is_sheet,
        warnings=[message_json(warning, words, reading.game.names) for warning in reading.warnings],
    )


def unlink(words: Catalogue, fragment: str) -> Read:
    return Read(scored=scored(link.unpack(fragment), words), is_sheet=False, warnings=[])


def keep(words: Catalogue, game: GameFile, kept: dict[str, object]) -> list[Kept]:
    return _merged(words, kept, [game_from_dict(game)])


def keep_all(words: Catalogue, games: list[GameFile], kept: dict[str, object]) -> list[Kept]:
    return _merged(words, kept, [game_from_dict(game) for game in games])


def restore(words: Catalogue, base64: str, kept: dict[str, object]) -> list[Kept]:
    return _merged(words, kept, backup.read_backup(a2b_base64(base64)))


def back_up(words: Catalogue, games: list[GameFile]) -> Backup:
    unreadable: list[GameFile] = []
    files = backup.write_backups(list(readable(games, unreadable)))
    return Backup(files=files, unreadable=len(unreadable))


def export(words: Catalogue, game: GameFile, form: Literal["json", "csv"]) -> Exported:
    from ..formats.sheet import write_sheet  # the page fetches it only when a call needs it

    whole = game_from_dict(game)
    content = dump_game(whole).encode() if form == "json" else write_sheet(whole, words.language)
    return Exported(base64=b2a_base64(content, newline=False).decode())


def share(words: Catalogue, game: GameFile) -> Shared:
    whole = game_from_dict(game)
    return Shared(
        fragment=link.pack(whole),
        short_fragment=link.pack(_without_cards(whole)),
        text=chat_text(whole, score_game(whole), words),
    )


def statistics(words: Catalogue, games: list[GameFile]) -> Statistics:
    unreadable: list[GameFile] = []
    found = player_figures(readable(games, unreadable))
    return Statistics(
        careers={game: list(map(figures_json, players)) for game, players in found.items()},
        unreadable=len(unreadable),
    )


def _merged(words: Catalogue, kept: dict[str, object], incoming: Sequence[Game]) -> list[Kept]:
    merged = backup.merge(kept, incoming)
    return [Kept(scored=scored(game, words), is_new=is_new) for game, is_new in merged]


def _without_cards(game: Game) -> Game:
    if game.rulebook.form["grid"] is None:
        return game
    rounds = zip(game.rounds, score_game(game).rounds, strict=True)
    try:
        return replace(
            game, rounds=[replace(played, entries=scored.raw) for played, scored in rounds]
        )
    except InputError:  # points that only cards and tallies can make
        return game
