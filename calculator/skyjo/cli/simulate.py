"""`skyjo simulate`: games between strategies, and who wins them."""

from __future__ import annotations

import argparse

from ..limits import MIN_PLAYERS
from ..wording.catalogue import Catalogue
from .output import print_json, print_text
from .parser import number_between

_GAMES, _SEED = 1000, 1
_MAX_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser, words: Catalogue) -> None:
    parser.add_argument(
        "strategies", nargs="*", metavar="STRATEGY", help=words.say("cli.simulate.strategy")
    )
    parser.add_argument(
        "--games",
        type=number_between(1, _MAX_GAMES, words),
        default=_GAMES,
        metavar="N",
        help=words.say("cli.simulate.games", games=_GAMES),
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=_SEED,
        metavar="S",
        help=words.say("cli.simulate.seed", seed=_SEED),
    )
    parser.add_argument("--json", action="store_true", help=words.say("cli.json"))


def run(options: argparse.Namespace, words: Catalogue) -> None:
    from ..play import STRATEGIES, simulate  # only this command needs the engine
    from ..play.position import SKYJO

    names, allowed = options.strategies, ", ".join(STRATEGIES)
    for name in names:
        if name not in STRATEGIES:
            options.parser.refuse("choice", name="STRATEGY", given=name, allowed=allowed)
    if not MIN_PLAYERS <= len(names) <= SKYJO.max_players:
        options.parser.refuse(
            "strategies", low=MIN_PLAYERS, high=SKYJO.max_players, allowed=allowed
        )

    result = simulate([STRATEGIES[name] for name in names], options.games, options.seed)
    if options.json:
        print_json(
            {
                "strategies": names,
                "games": result.games,
                "seed": result.seed,
                "win_shares": result.win_shares,
                "intervals": result.intervals,
                "margins": result.margins,
                "average_rounds": result.average_rounds,
                "rounds_per_game": result.rounds_per_game,
            }
        )
        return

    def number(value: float) -> str:
        return f"{value:.1f}".replace(".", words.say("number.point"))

    rows = zip(names, result.win_shares, result.intervals, result.average_rounds, strict=True)
    for name, share, (low, high), points in rows:
        line = words.say(
            "simulate.line",
            share=number(100 * share).rjust(5),
            low=number(100 * low),
            high=number(100 * high),
            points=number(points),
        )
        print_text(f"{name:{max(map(len, names))}}  {line}")
    rounds = number(result.rounds_per_game)
    print_text(words.say("simulate.run", count=result.games, seed=str(result.seed), rounds=rounds))
