"""Reasons, problems and outcomes as sentences."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

from .. import validation
from ..game import Game
from ..games.rulebook import Reason
from ..names import is_control
from ..problems import InputError, Position, Problem, Seats, Verbatim
from ..scoring import Report
from .catalogue import Catalogue, catalogue

_QUOTE_LENGTH = 60
_VERBATIM_LENGTH = 1000


def explain(problem: InputError | Problem, language: str = "en", names: Sequence[str] = ()) -> str:
    """An error or a warning as a sentence. Give a report's `players` to have seats named."""
    found = problem.problem if isinstance(problem, InputError) else problem
    if not isinstance(found, Problem):
        raise validation.wrong_type("problem", "an InputError or a Problem", problem)
    return word_problem(found, catalogue(language), validation.in_order(names, "names", "a list"))


def _name(seat: int, names: Sequence[str], words: Catalogue) -> str:
    return names[seat] if seat < len(names) else words.say("place.seat", number=seat + 1)


def word_problem(problem: Problem, words: Catalogue, names: Sequence[str] = ()) -> str:
    """The sentence, after its place if it has one: the file, tab, line, round and player."""
    facts = problem.facts
    key = ".".join(filter(None, ("problem", problem.code, str(facts.get("case", "")))))
    sentence = words.say(key, **_formatted_facts(facts, names, words))
    places = [
        words.say(f"place.{key}", name=quoted(facts[key]))
        for key in ("file", "tab")
        if key in facts
    ]
    if isinstance(line := facts.get("line"), int):
        places.append(words.say("place.line", number=line))
    if isinstance(index := facts.get("round"), int):
        places.append(words.say("place.round", number=index + 1))
    if not places and "player" not in facts and "seat" not in facts:
        return _capitalised(sentence)
    where = _capitalised(words.say("list.separator").join(places))
    if who := _who(facts, names, words):
        where = words.say("list.separator").join([where, who]) if where else who
    return words.say("place.sentence", place=where, sentence=sentence)


def word_reason(reason: Reason, score: int | None, names: Sequence[str], words: Catalogue) -> str:
    key = ".".join(filter(None, ("reason", reason.rule, reason.case)))
    rivals = {"lowest": reason.lowest, "count": len(reason.lowest)}
    facts = _formatted_facts({**rivals, **reason.facts}, names, words)
    return words.say(key, player=names[reason.seat], score=score, **facts)


def word_departures(game: Game, words: Catalogue) -> dict[str, str]:
    """A few words for each house rule in force."""
    book = game.rulebook
    ignored = book.fixed_rules | ({"target"} if book.target(game.rules) is None else set())
    return {
        key: words.say(f"departure.{key}", count=value)
        for key, value in game.rules.departures().items()
        if key not in ignored
    }


def word_outcome(game: Game, report: Report, words: Catalogue) -> list[str]:
    """Where the game stands, the main news first."""

    def named(seats: Sequence[int]) -> dict[str, object]:
        return {"names": words.join([report.players[seat] for seat in seats]), "count": len(seats)}

    target = game.rulebook.target(game.rules)
    if report.over:
        if report.winners:
            best = report.totals[report.winners[0]]
            news = words.say("outcome.winners", total=best, **named(report.winners))
        else:
            news = words.say("outcome.no-winner")
        rounds = sum(scored.counts for scored in report.rounds)
        if report.end_reason == "target":
            assert target is not None
            reached = _first_to_reach(target, report)
            key = "outcome.target" if target in reached.values() else "outcome.past-target"
            return [news, words.say(key, target=target, **named(list(reached)))]
        return [news, words.say(f"outcome.{report.end_reason}", count=rounds)]

    sentences = []
    if report.tie_break:
        leaders = [seat for seat, rank in enumerate(report.ranks) if rank == 1]
        sentences.append(words.say("outcome.tie-break", **named(leaders)))
    if report.next_starter is not None:
        sentences.append(words.say("outcome.next-starter", **named([report.next_starter])))
    if report.near_target:
        sentences.append(
            words.say("outcome.near-target", target=target, **named(report.near_target))
        )
    return sentences


def _first_to_reach(target: int, report: Report) -> dict[int, int]:
    """By seat, the first totals to reach the target. An extra round may have lowered them since."""
    for scored in report.rounds:
        reached = {
            seat: total
            for seat, total in enumerate(scored.totals)
            if scored.scores[seat] is not None and total is not None and total >= target
        }
        if reached:
            return reached
    return {}


def quoted(value: object) -> str:
    """A user's value, cut short, with control characters escaped."""
    if isinstance(value, list):
        return "[…]"
    if isinstance(value, dict):
        return "{…}"
    if value is None or isinstance(value, bool | float):
        return json.dumps(value)
    text = str(value)
    length = _VERBATIM_LENGTH if isinstance(value, Verbatim) else _QUOTE_LENGTH
    shown = "".join(ascii(c)[1:-1] if is_control(c) else c for c in text[:length])
    return shown + "…" * (len(text) > length)


def _who(facts: Mapping[str, object], names: Sequence[str], words: Catalogue) -> str:
    if "player" in facts:
        return quoted(facts["player"])
    if not isinstance(seat := facts.get("seat"), int):
        return ""
    return _name(seat, names, words)


def _formatted_facts(
    facts: Mapping[str, object], names: Sequence[str], words: Catalogue
) -> dict[str, object]:
    """A fact's type says how it is worded. Any text may be a user's, and so is made harmless."""

    def word(key: str, fact: object) -> object:
        if isinstance(fact, Problem):
            return word_problem(fact, words, names)
        if isinstance(fact, list) and fact and all(isinstance(each, Problem) for each in fact):
            return " ".join(word_problem(each, words, names) for each in fact)
        if isinstance(fact, Seats):
            return words.join([_name(seat, names, words) for seat in fact])
        if isinstance(fact, Position):
            return fact + 1
        if isinstance(fact, tuple):
            return words.say("list.separator").join(map(quoted, fact))
        if isinstance(fact, str) and key == "value":  # so that the text "7" does not read as 7
            return words.say("quote", text=quoted(fact))
        return fact if type(fact) is int else quoted(fact)

    return {key: word(key, fact) for key, fact in facts.items()}


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
