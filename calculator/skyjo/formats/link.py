"""A whole game as text for an address, after `#game=`: a version, a dot, then zlib in base64url."""

from __future__ import annotations

import binascii
import json
import re
import zlib
from contextlib import suppress
from dataclasses import replace

from ..game import EXAMPLE_ID, Game
from ..limits import MAX_FILE_BYTES, MEGABYTE
from ..problems import InputError
from ..scoring import score_game
from .game_file import game_to_dict, load_game

VERSION = 1

# Older links were compressed with this zlib dictionary. Changing it would break them.
_DICTIONARY = (
    b'"clear_at_reveal":false,"clear_rows":true,"double_on_tie":false,"double_negative":true,'
    b'"final_tie":"extra-round"},"stopped":true,"start":,"left":true},"counted":true},'
    b'{"points":,"stars3":1,"stars4":1,"actions":1},{"grid":[[null,"*",]]},"yoyo","action",'
    b'"rules":{"target":{"format":1,"game":"skyjo","created":"202Z","players":[{"name":"'
    b'"},{"name":""}],"rounds":[{"entries":[],"finisher":0},{"entries":['
)
_TO_ADDRESS = bytes.maketrans(b"+/", b"-_")
_FROM_ADDRESS = str.maketrans("-_", "+/")


def pack(game: Game) -> str:
    # Every release reads a stored record, known by its "revision", and takes only its "game".
    # In that shape, a link can carry a summary and still open in an older copy of the site.
    record = {
        "format": 1,
        "revision": 0,
        "summary": _summary(game),
        "game": game_to_dict(_portable(game)),
    }
    content = json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()
    # Chat apps cut a final "-" or "_" off a link. A space after the JSON changes the ending.
    while (fragment := pack_text(content)).endswith(("-", "_")):
        content += b" "
    return fragment


def _summary(game: Game) -> dict[str, object]:
    """What the page shows until Python has loaded. It is never read here."""
    report = score_game(game)
    return {
        "game": game.game,
        "title": game.title,
        "players": report.players,
        "totals": report.totals,
        "ranks": report.ranks,
        "winners": report.winners,
        "over": report.over,
        "target": game.rulebook.target(game.rules),
    }


def _portable(game: Game) -> Game:
    """`id` and `updated` belong to one device, so they are dropped. The example keeps its id."""
    return replace(game, id=EXAMPLE_ID if game.is_example else None, updated=None)


def pack_text(content: bytes) -> str:
    """Compresses and encodes. It uses no zlib dictionary, which a browser could not inflate."""
    packed = zlib.compress(content, zlib.Z_BEST_COMPRESSION)
    payload = binascii.b2a_base64(packed, newline=False).translate(_TO_ADDRESS, b"=")
    return f"{VERSION}.{payload.decode()}"


def unpack(fragment: str) -> Game:
    if len(fragment) > MAX_FILE_BYTES:
        raise _too_large()
    version, dot, payload = fragment.strip().partition(".")
    if not dot or not re.fullmatch(r"[1-9][0-9]{0,3}", version):
        raise InputError("link-damaged")
    if int(version) > VERSION:
        raise InputError("link-newer")
    return _portable(load_game(_inflate_with_repair(payload)))


def _inflate_with_repair(payload: str) -> bytes:
    """Puts back what a chat app cut off an older link. The checksum says which ending is right."""
    try:
        return _inflate(payload)
    except InputError as error:
        if error.code == "link-damaged":
            for ending in ("-", "_", "--", "-_", "_-", "__"):
                with suppress(InputError):
                    return _inflate(payload + ending)
        raise


def _inflate(payload: str) -> bytes:
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    padded = payload.translate(_FROM_ADDRESS) + "=" * (-len(payload) % 4)
    try:
        packed = binascii.a2b_base64(padded, strict_mode=True)
        content = unpacker.decompress(packed, MAX_FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError("link-damaged") from None
    if len(content) > MAX_FILE_BYTES:
        raise _too_large()
    if not unpacker.eof or unpacker.unused_data:  # the checksum is verified only at the end
        raise InputError("link-damaged")
    return content


def _too_large() -> InputError:
    return InputError("link-too-large", limit=MAX_FILE_BYTES // MEGABYTE)
