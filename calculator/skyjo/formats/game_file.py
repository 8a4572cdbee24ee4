"""The game file: the JSON format that holds everything about a game."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any, cast

from .. import validation
from ..game import Game, Player, check_entry_count, check_is_game, check_rule_keys, check_size
from ..games import RULEBOOKS
from ..games.rulebook import Round, Rulebook
from ..problems import InputError
from ..rules import Rules
from . import strict_json
from .schema import GameFile, PlayerFile, RoundFile
from .text import Source, check_bytes, content_of, decode

FORMAT = 3
"""The newest format that is read. A game is written in the lowest that holds it."""
# The keys that each format allows beyond those of format 1.
_FORMAT_2_KEYS = ("title", "date", "play_on", "stopped_after", "win_shared")
_LATER_KEYS = {1: (), 2: _FORMAT_2_KEYS, 3: (*_FORMAT_2_KEYS, "result")}


def format_of(game: Game) -> int:
    if game.result is not None:
        return 3
    return 2 if any(getattr(game, key) for key in _FORMAT_2_KEYS) else 1


def load_game(content: Source | Mapping[str, object]) -> Game:
    """Read a game file: its Path, its content, or the dict that `json.load` made of it."""
    if isinstance(content, Mapping):
        value: object = dict(content)
    else:
        check_bytes(content := content_of(content))
        value = strict_json.parse(decode(content))
    # The page exports a stored record whole when it cannot open it; the game inside may be valid.
    if isinstance(value, dict) and "revision" in value and isinstance(value.get("game"), dict):
        check_format(value)
        value = value["game"]
    return game_from_dict(value)


def dump_game(game: Game) -> str:
    """The text of a game file, one round a line."""
    head: dict[str, object] = dict(game_to_dict(game))
    rounds = ",".join(f"\n    {_one_line(r)}" for r in cast("list[object]", head.pop("rounds")))
    fields = "".join(f'  "{key}": {_one_line(value)},\n' for key, value in head.items())
    if game.result is not None:
        return f'{{\n{fields}  "rounds": []\n}}\n'
    return f'{{\n{fields}  "rounds": [{rounds}\n  ]\n}}\n'


def compact_game(game: Game) -> str:
    """The same game file on one line, with no spaces."""
    return json.dumps(game_to_dict(game), ensure_ascii=False, separators=(",", ":"))


def game_from_dict(value: object) -> Game:
    """Read a game file that is already parsed."""
    if not isinstance(value, dict):
        raise InputError("not-a-game")
    check_format(value)
    later_keys = _LATER_KEYS[value["format"]]
    # The casts to Any below are safe: each class checks the values that it is given.
    fields: dict[str, Any] = validation.mapping(
        value,
        "game",
        ["format", "game", "players", "rounds"],
        ["rules", "stopped", "id", "created", "updated", *later_keys],
    )
    book = RULEBOOKS[validation.choice(fields["game"], "game", RULEBOOKS)]
    seats = validation.sequence(fields["players"], "players")
    rounds = validation.sequence(fields["rounds"], "rounds")
    check_size(len(seats), len(rounds))
    if "result" in fields:
        validation.sequence(fields["result"], "result")
    players = read_players(seats)
    names = [player.name for player in players]
    return Game(
        players,
        [read_round(played, index, book, names) for index, played in enumerate(rounds)],
        game=book.id,
        rules=read_rules(fields.get("rules", {}), book),
        stopped=fields.get("stopped", False),
        id=fields.get("id"),
        created=fields.get("created"),
        updated=fields.get("updated"),
        **{key: fields[key] for key in later_keys if key in fields},
    )


def game_to_dict(game: Game) -> GameFile:
    check_is_game(game)
    optional = {
        "id": game.id,
        "created": game.created,
        "updated": game.updated,
        "rules": game.rules.departures(),
        "stopped": game.stopped,
        **{key: getattr(game, key) for key in _FORMAT_2_KEYS},
    }
    return cast(
        "GameFile",
        {
            "format": format_of(game),
            "game": game.game,
            **{key: value for key, value in optional.items() if value},
            "players": [_write_player(player) for player in game.players],
            "rounds": [_write_round(played, game.rulebook) for played in game.rounds],
            **({} if game.result is None else {"result": list(game.result)}),
        },
    )


def check_format(fields: dict[str, object]) -> None:
    """Comes before any other check: a newer file's new keys are not the user's mistake."""
    if "format" not in fields:
        is_ours = fields.keys() >= {"game", "players", "rounds"}
        raise InputError("missing-key", key="format", case="" if is_ours else "format")
    found = fields["format"]
    if not validation.is_whole(found) or found < 1:
        raise InputError("unknown-format", value=found, known=FORMAT)
    if found > FORMAT:
        raise InputError("newer-format", value=found, known=FORMAT)


def read_players(seats: Sequence[object]) -> list[Player]:
    players = []
    for seat, value in enumerate(seats):
        try:
            fields: dict[str, Any] = validation.mapping(
                value, "players", ["name"], ["start", "left"]
            )
            players.append(Player(**fields))
        except InputError as error:
            raise error.at(seat=seat) from None
    return players


def read_rules(value: object, book: Rulebook) -> Rules:
    known = list(Rules.__dataclass_fields__)
    fields: dict[str, Any] = validation.mapping(value, "rules", optional=known)
    check_rule_keys(book, list(fields))
    return Rules(**fields)


def read_round(value: object, index: int, book: Rulebook, names: Sequence[str]) -> Round:
    place: dict[str, object] = {}
    try:
        fields: dict[str, Any] = validation.mapping(
            value, "rounds", ["entries"], ["finisher", "counted"]
        )
        written = validation.sequence(fields["entries"], "entries")
        check_entry_count(len(written), len(names))
        entries = []
        for seat, entry in enumerate(written):
            place = {"seat": seat, "player": names[seat]}
            entries.append(None if entry is None else book.read_entry(entry))
    except InputError as error:
        raise error.at(round=index, **place) from None
    return Round(entries, fields.get("finisher"), fields.get("counted", False))


def _write_player(player: Player) -> PlayerFile:
    written = PlayerFile(name=player.name)
    if player.start:
        written["start"] = player.start
    if player.left:
        written["left"] = True
    return written


def _write_round(played: Round, book: Rulebook) -> RoundFile:
    written = RoundFile(
        entries=[None if e is None else book.write_entry(e) for e in played.entries]
    )
    if played.finisher is not None:
        written["finisher"] = played.finisher
    if played.counted:
        written["counted"] = True
    return written


def _one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
