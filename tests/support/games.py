"""Random valid game files that use every feature of the format."""

import random

ODD_NAMES = [
    "=1+1",
    "@a",
    "-x",
    "+33",
    "Total",
    "Manche",
    "Round 2",
    "Finisher",
    "Jeu",
    "12",
    "1/2",
    "TRUE",
    "Avril 2",
    "Emma*",
    "●",
    "–",
    "'t Hart",
    "'=A1",
    'Jo "la Flèche"',
    "a,b;=c",
    "sep=;",
    "a,1,2,3,4,5,6,7,8,b",
    "{x}",
    "<img src=x onerror=alert(1)>",
    "שרה",
    "ليلى",
    "美咲",
    "👩‍👩‍👧",
    "W" * 40,
]
_NAMES = ["Emma", "Lucas", "Chloé", "Nathan", "Zoë", "Jean-Noël", "O’Neil", "Anne Marie"]
_SWITCHES = ["clear_at_reveal", "clear_rows", "double_on_tie", "double_negative"]


def random_game(rng: random.Random, game: str) -> dict:
    table = 6 if game == "yoyo" else 8
    seats = rng.choice([2, 2, 3, 4, 5, table, 16])
    players = [_player(rng, name) for name in rng.sample(_NAMES + ODD_NAMES, seats)]
    rounds = [_round(rng, game, seats, table) for _ in range(rng.choice([0, 1, 2, 3, 5, 8, 12]))]
    optional = {
        "rules": _rules(rng, game),
        "id": f"game-{rng.randrange(10**9)}",
        "created": f"2026-03-{rng.randint(10, 28)}T20:30:00Z",
        "updated": "2026-04-01T08:00:00.000Z",
    }
    stop = {"stopped": True} if rng.random() < 0.2 else {}
    extras = _some(rng, optional, 0.7)
    return {"format": 1, "game": game, **extras, **stop, "players": players, "rounds": rounds}


def _some(rng, fields, chance):
    return {key: value for key, value in fields.items() if rng.random() < chance}


def _player(rng, name):
    return {"name": name, **_some(rng, {"start": rng.randint(-20, 90), "left": True}, 0.15)}


def _rules(rng, game):
    rules = {"rounds": rng.randint(1, 6), "final_tie": rng.choice(["share", *["extra-round"] * 3])}
    if game != "yoyo":
        rules["target"] = rng.choice([1, 30, 50, 150, 9999])
        rules.update({key: rng.random() < 0.5 for key in _SWITCHES})
    return _some(rng, rules, 0.5)


def _round(rng, game, seats, table):
    most = min(seats, table)
    playing = rng.sample(range(seats), most if rng.random() < 0.7 else rng.randint(2, most))
    entries = [_entry(rng, game) if seat in playing else None for seat in range(seats)]
    if game == "yoyo":
        entries[playing[0]] = 0
        return {"entries": entries}
    finisher = _some(rng, {"finisher": playing[0]}, 0.85)
    return {**finisher, **_some(rng, {"counted": True}, 0.2), "entries": entries}


def _entry(rng, game):
    if game == "yoyo":
        return rng.choice([0, 1, 1, 2, rng.randint(1, 12)])
    kind = rng.random()
    actions = _some(rng, {"actions": rng.randint(0, 3)}, 0.4) if game == "action" else {}
    if kind < 0.3:
        return {"grid": _grid(rng, game), **actions}
    if kind < 0.5 and game == "action":
        tallies = {"points": rng.randint(-5, 40), "stars3": rng.randint(0, 2), "stars4": 1}
        return {**_some(rng, tallies, 0.5), **actions}
    # Few values, so that ties are common.
    return rng.choice([-2, 0, 5, 5, 10, rng.randint(-10, 45)])


def _grid(rng, game):
    # Few cards, so that lines match.
    cards = rng.sample(range(-2, 13), rng.choice([2, 3, 15])) + ["*"] * 2 * (game == "action")
    gone_columns = [column for column in range(4) if rng.random() < 0.15]
    gone_rows = [row for row in range(3) if rng.random() < 0.05]
    return [
        [None if row in gone_rows or c in gone_columns else rng.choice(cards) for c in range(4)]
        for row in range(3)
    ]
