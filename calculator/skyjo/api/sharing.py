"""API calls that send one game as a link or a file, and that open a link."""

from __future__ import annotations

from binascii import b2a_base64
from dataclasses import replace
from typing import Literal

from ..formats import link
from ..formats.game_file import dump_game, game_from_dict
from ..formats.schema import GameFile
from ..game import Game
from ..problems import InputError
from ..scoring import score_game
from ..wording.catalogue import Catalogue
from ..wording.terminal import chat_text
from .schema import Exported, Scored, Shared
from .scoring import scored


def unlink(words: Catalogue, fragment: str) -> Scored:
    """Opens the game in a link. `fragment` is the text after `#game=`."""
    return scored(link.unpack(fragment), words)


def export(words: Catalogue, game: GameFile, form: Literal["json", "csv"]) -> Exported:
    from ..formats.sheet.writer import write_sheet  # the page fetches it only when a call needs it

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


def _without_cards(game: Game) -> Game:
    if game.rulebook.form["grid"] is None:
        return game
    rounds = zip(game.rounds, score_game(game).rounds, strict=True)
    try:
        return replace(
            game, rounds=[replace(played, entries=scored.raw) for played, scored in rounds]
        )
    except InputError:  # the points are out of range for a plain number
        return game
