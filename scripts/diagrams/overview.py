"""The game in six pictures, for the home page and the player aid alike.

The last three follow the end of the example game, as the package scores it.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from scripts.content.edition import Edition
from skyjo import Game, Grid, load_game, score_game
from skyjo.games import DEFAULT_GAME
from skyjo.games.doubling import FACTOR
from skyjo.play import Cleared, Flipped
from skyjo.wording.catalogue import Catalogue, signed

from . import turn
from .drawing import Bar, Card, Drawing, Label, Shape, Stroke, arrow, crown, flag, grid
from .grids import GRID_HEIGHT, describe_grid, score_grid
from .positions import after, after_turns, flips, happened, opened
from .shapes import HEIGHT, ROW_STEP

ONE_OF_EACH_COLOUR = (-2, 0, 3, 7, 12)
_WIDTH = 306
# The example has no cards, so these were chosen to add up to its last finisher's points.
_FINISHERS_GRID = Grid([[2, 0, -1, 1], [3, -2, 0, 4], [1, 2, 0, 1]])


@dataclass(frozen=True)
class Step:
    """Its texts may hold **bold**. `rule` is the id of the rule that says more."""

    title: str
    text: str
    rule: str
    drawings: list[Drawing]
    captions: tuple[str, ...] = ()
    """One for each drawing, if there are several to choose from."""


@cache
def overview(edition: Edition) -> list[Step]:
    words = edition.words
    game = load_game((edition.docs_dir / "assets/examples/emma-lucas.json").read_bytes())

    def step(name: str, rule: str, *drawings: Drawing, captions: tuple[str, ...] = ()) -> Step:
        text = words.say(f"aid.{name}.text", target=game.rules.target)
        return Step(words.say(f"aid.{name}"), text, rule, [*drawings], captions)

    moves = (turn.take(words), turn.keep(words), turn.refuse(words))
    captions = tuple(words.say(f"aid.{move}") for move in ("take", "keep", "refuse"))
    return [
        step("deal", "deal", turn.opening(words)),
        step("turn", "turn-choice", *moves, captions=captions),
        step("column", "column-cleared", _column(words)),
        step("finish", "round-end", _finish(game, words)),
        step("double", "finisher-doubled", _doubling(game)),
        step("end", "game-end", _totals(game, words)),
    ]


def _column(words: Catalogue) -> Drawing:
    before = after_turns(opened("2 5 0 8 / 6 4 -1 8 / 1 10 3 8", 3, 7), flips(0, 2, 5, 8))
    position = after(before, ["draw", "flip 11"])
    (flipped,), (column,) = happened(position, Flipped), happened(position, Cleared)
    faces = list(before.view(0).grids[0])
    faces[flipped.cell] = flipped.card
    shapes: list[Shape] = [
        *grid(faces, ringed=column.line.cells),
        *arrow((188, 38), (237, 66)),
        *arrow((188, 84), (237, 84)),
        *arrow((188, 130), (237, 102)),
        Card(246, ROW_STEP, position.view(0).discards[-1]),
        Label(266, ROW_STEP + HEIGHT + 25, words.say("pile.discard")),
    ]
    saved = column.card * len(column.line.cells)
    story = words.say("diagram.column-cleared", card=column.card, points=saved)
    return Drawing(shapes, _WIDTH, GRID_HEIGHT, story)


def _finish(game: Game, words: Catalogue) -> Drawing:
    last = score_game(game).rounds[-1]
    points = score_grid(DEFAULT_GAME, _FINISHERS_GRID).points
    assert last.finisher is not None and points == last.raw[last.finisher]
    name = game.names[last.finisher]
    shapes: list[Shape] = [
        *grid(_FINISHERS_GRID.cells),
        flag(236, 22, scale=2),
        Label(246, 80, name, "strong"),
        Label(246, 112, words.say("aid.points", points=points), "large"),
    ]
    worth = words.say("diagram.worth", player=name, points=points)
    return Drawing(
        shapes, _WIDTH, GRID_HEIGHT, f"{describe_grid(_FINISHERS_GRID.cells, words)} {worth}"
    )


def _doubling(game: Game) -> Drawing:
    """A bar for each player's points in the last round."""
    left, per_point, pitch, thickness = 80, 4, 42, 32
    last = score_game(game).rounds[-1]
    shapes: list[Shape] = []
    lines = []
    for seat, (name, raw, score) in enumerate(zip(game.names, last.raw, last.scores, strict=True)):
        assert raw is not None and score is not None
        top, text, is_doubled = seat * pitch, signed(score), seat == last.doubled
        if is_doubled:
            text = f"{raw} × {FACTOR} = {score}"
            shapes += [flag(56, top + 7), Bar(left, top, score * per_point, thickness, seat, True)]
        shapes += [
            Label(0, top + 22, name, "start strong" if is_doubled else "start"),
            Bar(left, top, raw * per_point, thickness, seat),
            Label(left + score * per_point + 8, top + 25, text, "start large"),
        ]
        lines.append(f"{name} {text}")
    height = (len(game.names) - 1) * pitch + thickness
    return Drawing(shapes, _WIDTH, height, ", ".join(lines))


def _totals(game: Game, words: Catalogue) -> Drawing:
    """A column for each final total, under the line of the target."""
    left, per_point, pitch, thickness, floor = 42, 1.35, 66, 56, 146
    report, target = score_game(game), game.rules.target
    line = floor - target * per_point
    shapes: list[Shape] = [Label(0, line + 5, str(target), "start strong")]
    for seat, (name, total) in enumerate(zip(game.names, report.totals, strict=True)):
        assert total is not None
        x, top = left + seat * pitch, floor - total * per_point
        middle = x + thickness / 2
        shapes += [
            Bar(x, top, thickness, floor - top, seat),
            Label(middle, floor - 14, signed(total), "large on-bar"),
            Label(middle, floor + 20, name, "strong" if seat in report.winners else ""),
        ]
        if seat in report.winners:
            shapes.append(crown(middle, top - 7))
    shapes.append(Stroke([(left - 8, line), (_WIDTH, line)], dashed=True))
    worths = (
        words.say("diagram.worth", player=name, points=total)
        for name, total in zip(game.names, report.totals, strict=True)
    )
    return Drawing(shapes, _WIDTH, GRID_HEIGHT, ", ".join(worths))
