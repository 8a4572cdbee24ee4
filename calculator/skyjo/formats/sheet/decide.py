"""Weighs every way to read a section. It answers if the likely ones agree, and else has a doubt."""

import re
from collections.abc import Sequence
from math import exp, lgamma, log, pi, sqrt

from ...games.doubling import FACTOR, was_doubled
from ...problems import InputError
from ...rules import Rules
from .build import build_games
from .choices import Asking
from .labels import any_of, mentions, remembered
from .lines import Line
from .readings import Points, Reading, play
from .sections import Section

MARGIN = 6.0
"""A reading is dropped if another is this much likelier, as a natural logarithm: 400 to one.
`scripts/bench/sheets.py` measures the errors that this and the figures below lead to."""

# What is known before the numbers are looked at, on the same scale.
_RUNNING = -1.5  # most tables write each round's scores
_SAID = 8.0  # a label or a mark speaks for one reading
_BARE_TOTAL = -3.0  # few tables write their totals with no label
_STOPPED_EARLY = -6.0  # a result in which nobody reached the target
_ENDS_ON_LAST_ROW, _PLAYED_ON, _ENDS_IN_ONE_ROUND = 1.5, -8.0, -12.0
_FORCED, _IMPOSSIBLE = -500.0, -1000.0  # what only totals can show; a total that does not add up

_LEVELS = (11, 16, 22, 28, 35)  # average points in a round, from experts to children
_POINTS_FLOOR = -16  # points follow a gamma distribution that starts here
_OUTLIER = 2e-5  # added to every score's chance, so that none is impossible
_DOUBLED_SHARE = 0.35  # the share of rounds in which the player who ends it scores double
# Final totals, for a target of 100: a mean and a deviation.
_LOSER, _OTHERS, _UNFINISHED = (110, 20), (72, 26), (58, 24)


def decide(section: Section, asking: Asking, sums: Points) -> Reading:
    """Raises the error of the likeliest reading, if none that is near it can be."""
    first, said = section.rows[0], asking.answer("counted")
    counted = said == "counted" if said else section.settings.values.get("counted")
    kinds, key = _kinds(section, asking), f"{first.key}:numbers"
    ways = [(kind, bool(counted)) for kind in kinds]
    if "rounds" in kinds and any(line.is_marked for line in section.rows):
        ways.insert(1, ("rounds", not counted))
    readings = [play(Reading(section, *way, Asking(asking.choices), sums)) for way in ways]
    weighed = [(_weight(each, counted) if ways[1:] else 0, each) for each in readings]
    ranked = sorted(weighed, key=lambda pair: -pair[0])
    best, *rivals = _possible([r for weight, r in ranked if weight > ranked[0][0] - MARGIN], asking)
    rivals = [each for each in rivals if _result(each) != _result(best)]
    if best.numbers == "results" and kinds[1:] and _may_be_under_way(best):
        asking.ask("result", key, first.whole, "results", kinds[0])
    elif len(likely := {each.numbers for each in (best, *rivals)}) > 1:
        asking.ask("numbers", key, first.whole, *(kind for kind in kinds if kind in likely))
    elif rivals:
        pairs = zip(_result(best)[0], _result(rivals[0])[0], strict=False)
        line = next((line for (line, one), (_, other) in pairs if one != other), first)
        asking.ask("doubled", "counted", line.whole, "before", "counted")
    asking.doubts += best.asking.doubts
    return best


def _result(reading: Reading) -> tuple[list[tuple[Line, Points]], int, bool]:
    rounds = [(played.line, played.points) for draft in reading.drafts for played in draft.rounds]
    return rounds, len(reading.drafts), reading.numbers == "results"


def _kinds(section: Section, asking: Asking) -> tuple[str, ...]:
    first = section.rows[0]
    if told := asking.answer(f"{first.key}:numbers") or asking.answer("numbers"):
        return (told,)
    if first.role == "total":
        return ("results",) if section.is_export else ("running", "results")
    are_rounds = section.is_export or any(line.running for line in section.rows)
    return ("rounds",) if are_rounds else ("rounds", "running", "results")


def _possible(readings: list[Reading], asking: Asking) -> list[Reading]:
    possible, errors = [], []
    for reading in readings:
        try:
            possible.append(build_games(reading))
        except InputError as error:
            errors.append(error)
    if not possible:
        asking.doubts += readings[0].asking.doubts  # an answer may yet make it possible
        raise errors[0]
    return possible


def _weight(reading: Reading, counted: bool | None) -> float:
    section, wrong = reading.section, len(reading.wrong_totals)
    weight = _prior(reading) + _IMPOSSIBLE * bool(wrong) - MARGIN * wrong
    if reading.counted != bool(counted) and (counted is not None or reading.breaks_the_rule):
        weight += _FORCED
    if "target" not in section.book.house_rules:  # the likelihoods are those of Skyjo
        return weight - MARGIN * 2 * (reading.numbers == "results")
    for draft in reading.drafts:
        if reading.numbers == "results":
            weight += _result_evidence(list(draft.totals.values()), section.rules.target)
            weight += 0 if draft.is_over else _STOPPED_EARLY
            continue
        # Scores are weighed as written, so that doubling one does not make it less likely.
        written = [[score.number for score in played.written.values()] for played in draft.rounds]
        weight += _rounds_evidence(written, has_stars=section.book.id == "action")
        ending = _PLAYED_ON if draft.is_played_on else _ENDS_ON_LAST_ROW
        weight += draft.is_over * (ending if draft.rounds[1:] else _ENDS_IN_ONE_ROUND)
    return weight


def _prior(reading: Reading) -> float:
    """What the labels and the marks say."""
    rows, titles = reading.section.rows, reading.section.titles
    are_totals, has_finishers = rows[0].role == "total", any(line.is_marked for line in rows)
    if reading.numbers == "rounds":
        return _BARE_TOTAL * any(reading.roles[line] == "total" for line in rows)
    if reading.numbers == "running":
        labels = [rows[0].label, *(cell.text for cell in list(rows[0].table.header.values())[:1])]
        is_said = any(mentions(text, "running", "after") for text in labels)
        is_said |= are_totals or any(mentions(title, "running") for title in titles)
        return _RUNNING + _SAID * (is_said - has_finishers)
    if not rows[1:] and (are_totals or any(mentions(t, "final", "total") for t in titles)):
        return _SAID * 4
    is_labelled = are_totals or len({(line.game, line.day) for line in rows}) == len(rows) > 1
    return _SAID * is_labelled - _SAID / 2 * (has_finishers + (rows[0].number is not None))


def _may_be_under_way(reading: Reading) -> bool:
    """Nobody reached the target. Or it is our own message, which has no winner until the end."""
    texts = [line.whole.text[:200] for line in reading.section.lines if line.role == "text"]
    is_ours = any(re.search(rf"\d\s{any_of('round')}", text) for text in texts)
    is_open = is_ours and not any(mentions(text, "wins") for text in texts)
    return is_open or not all(draft.is_over for draft in reading.drafts)


def _rounds_evidence(rounds: Sequence[Sequence[int]], has_stars: bool) -> float:
    """The log-likelihood that these are the round scores of one game."""
    # Skyjo Action's stars make negative scores much more common, so those are scaled down.
    scores = [tuple(s // 4 if has_stars and s < 0 else s for s in r) for r in rounds if len(r) > 1]
    # Players keep one level of skill all game, whereas running totals keep rising.
    by_level = [sum(each) for each in zip(*map(_round_evidence, scores), strict=True)] or [0]
    best = max(by_level)
    # Log-sum-exp: averages the likelihoods of the levels.
    return best + log(sum(exp(each - best) for each in by_level) / len(by_level))


@remembered
def _round_evidence(scores: tuple[int, ...]) -> list[float]:
    """For each level. One score at most is doubled."""
    maybe_doubled = [s for seat, s in enumerate(scores) if was_doubled(scores, seat, Rules())]
    by_level = []
    for level in _LEVELS:
        doubled = sum(_chance(s // FACTOR, level) / _chance(s, level) for s in maybe_doubled)
        share = 1 - _DOUBLED_SHARE + _DOUBLED_SHARE * doubled / (len(scores) - 1)
        by_level.append(sum(log(_chance(score, level)) for score in scores) + log(share))
    return by_level


@remembered
def _chance(points: int, level: int) -> float:
    """The gamma density at `points`. Weaker players' scores are also more spread out."""
    if points <= _POINTS_FLOOR:
        return _OUTLIER / 20
    mean, deviation, x = level - _POINTS_FLOOR, 7 + level / 4, min(points, 10_000) - _POINTS_FLOOR
    shape, scale = (mean / deviation) ** 2, deviation**2 / mean
    return _OUTLIER + exp((shape - 1) * log(x) - x / scale - lgamma(shape) - shape * log(scale))


def _result_evidence(totals: Sequence[int], target: int) -> float:
    """The log-likelihood that these are the final totals of one game."""
    scale = target / Rules.target
    *others, highest = sorted(total / scale for total in totals) or [0]
    is_over = highest >= Rules.target
    chances = [_normal(highest, *(_LOSER if is_over else _UNFINISHED))]
    chances += [_normal(total, *(_OTHERS if is_over else _UNFINISHED)) for total in others]
    return sum(log(_OUTLIER + chance / scale) for chance in chances)


def _normal(value: float, mean: float, deviation: float) -> float:
    return exp(-(((value - mean) / deviation) ** 2) / 2) / (deviation * sqrt(2 * pi))
