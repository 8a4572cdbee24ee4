"""The finisher's score beside the others': lowest, tied, beaten, and negative."""

from __future__ import annotations

from markupsafe import Markup

from scripts.markup import tag
from skyjo import Game, Player, Round, score_game
from skyjo.games.doubling import FACTOR
from skyjo.wording.catalogue import Catalogue, signed
from skyjo.wording.sentences import word_reason

from .figures import Picture, figure, panel
from .shapes import flag, label

_NAMES = ("Emma", "Lucas", "Chloé")
_CASES = {
    "lowest": (6, 10, 14),
    "tied": (10, 10, 14),
    "beaten": (10, 7, 14),
    "negative": (-2, -4, 9),
}
_FINISHER = 0
_FLAG_AT = 59
_ZERO, _UNITS_A_POINT, _PITCH, _BAR = 92, 5, 28, 20


def four_cases(words: Catalogue) -> Markup:
    cases = (_case(name, points, words) for name, points in _CASES.items())
    return figure(*cases, tag("figcaption", words.say("example.legend.finisher")), style="pairs")


def _case(name: str, points: tuple[int, ...], words: Catalogue) -> Markup:
    game = Game([Player(player) for player in _NAMES], [Round(points, _FINISHER)])
    scored = score_game(game).rounds[0]
    shapes, lines = Markup(), []
    for seat, (player, raw, score) in enumerate(zip(_NAMES, points, scored.scores, strict=True)):
        assert score is not None
        y, finished = seat * _PITCH, seat == _FINISHER
        text = f"{signed(raw)} × {FACTOR} = {signed(score)}" if score != raw else signed(raw)
        style = "start strong" if finished else "start"
        shapes += label(0, y + 15, player, style) + (flag(_FLAG_AT, y - 3) if finished else "")
        if score != raw:
            shapes += _bar(y, score, "penalty")
        shapes += _bar(y, raw, "finisher" if finished else "rival")
        shapes += label(_ZERO + max(score, 0) * _UNITS_A_POINT + 7, y + 15, text, style)
        lines.append(f"{player} {text}")
    height = len(points) * _PITCH - (_PITCH - _BAR)
    shapes += tag("path", class_="axis", d=f"M{_ZERO}-3v{height + 6}")
    reason = word_reason(scored.reasons[0], scored.scores[_FINISHER], _NAMES, words)
    picture = Picture(shapes, 308, height, ", ".join(lines))
    return panel(picture, reason, title=words.say(f"diagram.doubling.{name}"))


def _bar(y: int, points: int, style: str) -> Markup:
    x = _ZERO + min(points, 0) * _UNITS_A_POINT
    width = abs(points) * _UNITS_A_POINT
    return tag("rect", class_=f"bar {style}", x=x, y=y, width=width, height=_BAR, rx=3)
