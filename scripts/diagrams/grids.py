"""SVG pictures of a player's grid of twelve cards, for the rules pages."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from urllib.parse import urlencode

from markupsafe import Markup

from scripts.markup import tag
from skyjo import Game, Grid, Rules, score_game
from skyjo.cards import COLUMN_COUNT, ROW_COUNT, ROWS
from skyjo.games import RULEBOOKS
from skyjo.games.rulebook import EntryScore
from skyjo.wording.catalogue import Catalogue
from skyjo.wording.sentences import word_reason

from .figures import Picture, captioned, shifted
from .shapes import COLUMN_STEP, GAP, ROW_STEP, Face, arrow, card, corner_of, spoken

GRID_WIDTH = COLUMN_COUNT * COLUMN_STEP - GAP
GRID_HEIGHT = ROW_COUNT * ROW_STEP - GAP
_ARROW_ROOM = 44


def grid_picture(
    faces: Sequence[Face],
    words: Catalogue,
    *,
    ringed: Collection[int] = (),
    gone: Collection[int] = (),
) -> Picture:
    """`faces` are in reading order; `ringed` cells are highlighted, `gone` ones struck out."""
    marks = {**dict.fromkeys(ringed, "ringed"), **dict.fromkeys(gone, "gone")}
    shapes = Markup().join(
        card(*corner_of(cell), face, marks.get(cell, "")) for cell, face in enumerate(faces)
    )
    return Picture(shapes, GRID_WIDTH, GRID_HEIGHT, describe_grid(faces, words, gone))


def describe_grid(faces: Sequence[Face], words: Catalogue, gone: Collection[int] = ()) -> str:
    """Row by row, for a screen reader."""
    names = [
        words.say("card.leaving", card=spoken(face, words)) if cell in gone else spoken(face, words)
        for cell, face in enumerate(faces)
    ]
    return " ".join(
        words.say("alt.row", number=row.index + 1, cards=", ".join(names[c] for c in row.cells))
        for row in ROWS
    )


def before_and_after(before: Picture, after: Picture, words: Catalogue) -> Picture:
    pointer = arrow(before.width + _ARROW_ROOM / 2, before.height - GRID_HEIGHT / 2)
    return Picture(
        before.shapes + pointer + shifted(after.shapes, before.width + _ARROW_ROOM),
        before.width + _ARROW_ROOM + after.width,
        max(before.height, after.height),
        words.say("alt.change", before=before.description, after=after.description),
    )


def score_grid(game: str, grid: Grid) -> EntryScore:
    return RULEBOOKS[game].score_entry(grid, 0, Rules())


def worth_of_grid(game: Game, seat: int, words: Catalogue) -> Markup:
    """A grid of the first round, with the cards that leave it struck out."""
    grid = game.rounds[0].entries[seat]
    assert isinstance(grid, Grid)
    scored = score_grid(game.rulebook.id, grid)
    caption = words.say("diagram.counted", points=scored.points)
    return captioned(grid_picture(grid.cells, words, gone=scored.cleared), caption)


def scored_grids(game: Game, index: int, words: Catalogue, count_page: str) -> Iterator[Markup]:
    """A picture of each grid of a round. Its title opens that hand on `count_page`."""
    rulebook, scored = game.rulebook, score_game(game).rounds[index]
    for seat, entry in enumerate(game.rounds[index].entries):
        written = None if entry is None else rulebook.write_entry(entry)
        if not isinstance(written, dict) or "grid" not in written:
            continue
        cleared = rulebook.score_entry(entry, seat, game.rules).cleared
        reasons = (
            word_reason(reason, scored.scores[seat], game.names, words)
            for reason in scored.reasons
            if reason.seat == seat
        )
        grid = Grid(written["grid"])
        hand = {
            **written,
            "grid": str(grid).replace(" / ", "/").replace(" ", ","),
            "game": rulebook.id,
        }
        worth = words.say("diagram.worth", player=game.names[seat], points=scored.raw[seat])
        link = tag("a", worth, href=f"{count_page}#{urlencode(hand, safe=',/*')}")
        yield captioned(grid_picture(grid.cells, words, gone=cleared), *reasons, title=link)
