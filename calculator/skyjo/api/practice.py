"""The API call for a practice round against the computer."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import TypedDict

from ..game import Game
from ..play import STRATEGIES, Position, deal
from ..problems import InputError
from ..scoring import score_game
from ..wording.catalogue import Catalogue
from ..wording.frames import YOU, Frame, Layout, Narrator, layout_of, shown_scores
from ..wording.sentences import word_problem

COMPUTER = 1


class Ruled(TypedDict):
    """A sentence, and the id of the rule that it applies."""

    text: str
    rule: str


class Ending(Ruled):
    """Who won and why, and each seat's score as it is shown."""

    scores: list[str]


class Practice(TypedDict):
    """The state of the round, for the page to draw.

    `played` is every move so far: with the seed, it is all that the page has to keep. `frames`
    animate the latest moves, `moves` are now legal, and `refusal` says why a move was illegal.
    """

    played: list[str]
    frames: list[Frame]
    layout: Layout
    moves: list[str]
    is_opening: bool
    is_last_turn: bool
    refusal: Ruled | None
    ending: Ending | None


def practice(words: Catalogue, seed: int, played: list[str], move: str | None) -> Practice:
    """Makes the player's move or, with no move, the computer's turn if it is due.

    They are two calls so that the player's card does not wait while the computer thinks.
    """
    narrator = Narrator(words.language)
    position = reduce(Position.after, played, deal(2, seed))
    played, frames, refusal = list(played), list[Frame](), None
    try:
        for made, after in _turns(position, move):
            played.append(made)
            frames += narrator.frames(position, after)
            position = after
    except InputError as error:
        refusal = Ruled(text=word_problem(error.problem, words), rule=str(error.facts["rule"]))
    view = position.view(YOU)
    return Practice(
        played=played,
        frames=frames,
        layout=layout_of(position),
        moves=list(view.moves),
        is_opening=view.opening,
        is_last_turn=view.finisher is not None,
        refusal=refusal,
        ending=_ending(position, narrator) if position.over else None,
    )


def _turns(position: Position, move: str | None) -> Iterator[tuple[str, Position]]:
    if move is not None:
        yield move, position.after(move)
    while move is None and not position.over and position.seat == COMPUTER:
        chosen = STRATEGIES["best"](position.view(COMPUTER))
        position = position.after(chosen)
        yield chosen, position


def _ending(position: Position, narrator: Narrator) -> Ending:
    report = score_game(Game(["A", "B"], [position.to_round()], stopped=True))
    (scored,) = report.rounds
    reason = scored.reasons[-1]
    key = ".".join(filter(None, (reason.rule, reason.case)))
    facts = {"points": scored.raw[reason.seat], "score": scored.scores[reason.seat]}
    is_tied = len(report.winners) > 1
    winner = narrator.words.say("table.tie") if is_tied else narrator.say("best", report.winners[0])
    text = f"{winner} {narrator.say(key, reason.seat, **facts)}"
    return Ending(text=text, rule=reason.rule, scores=shown_scores(scored))
