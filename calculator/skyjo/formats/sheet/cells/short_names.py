"""Which names of a chat are short for another: "E" or "Em" for Emma."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ....problems import Problem
from ..labels import mentions
from .phrases import Phrase
from .roster import Roster, key_of

_LONGEST_INITIALS = 2


def full_names(
    phrases: Sequence[Phrase], lines: Sequence[list[str]], roster: Roster
) -> tuple[dict[str, str], list[Problem]]:
    """For each short name, the one name that starts so and never stands beside it; and questions.

    `lines` holds the names on each line. A start of three letters or more may be a name of its own,
    as Louis is beside Louise. It is completed only within one game, and with a question.
    """
    _add_names_from_a_list(phrases, roster)
    games, rounds = _games_of_names(phrases, lines), _rounds_of(lines)
    full, questions = {}, []
    for short in games:
        is_initials = len(short) <= _LONGEST_INITIALS
        fits = _longer_names(short, lines if is_initials else rounds, roster)
        if len(fits) == 1 and (len(short) == 1 or _share_a_game(short, fits[0], games)):
            full[short] = fits[0]
        is_unsure = len(fits) > 1 if is_initials else short in full
        if is_unsure:
            phrase = next(p for p, names in zip(phrases, lines, strict=True) if short in names)
            case = "short-name" if short in full else "same-player"
            name = phrase.cell(roster.spellings[short])
            questions.append(name.question(case, other=roster.spellings[fits[0]]))
    return full, questions


def _longer_names(short: str, rounds: Sequence[list[str]], roster: Roster) -> list[str]:
    beside = {name for names in rounds if short in names for name in names}
    return [name for name in roster.spellings if _abbreviates(short, name) and name not in beside]


def _share_a_game(short: str, name: str, games: dict[str, set[int]]) -> bool:
    """A name with no score at all comes from a list of the players, which holds for every game."""
    return name not in games or not games[short].isdisjoint(games[name])


def _abbreviates(short: str, name: str) -> bool:
    initials = "".join(word[0] for word in name.split())
    return name != short and (name.startswith(short) or short in (initials, name.split()[-1]))


def _add_names_from_a_list(phrases: Sequence[Phrase], roster: Roster) -> None:
    """Where all players are initials, a line such as "Players: Anna, Ben" spells them out."""
    initials = list(roster.spellings)
    for phrase in phrases[:10] if all(len(key) == 1 for key in initials) else ():
        names = re.findall(r"\b[A-ZÀ-Ý][^\W\d]+", phrase.text.rpartition(":")[2])
        fits = [[name for name in names if key_of(name)[0] == key] for key in initials]
        if not phrase.groups and all(len(each) == 1 for each in fits):
            roster.spellings |= {key_of(name): name for [name] in fits}
            return


def _games_of_names(phrases: Sequence[Phrase], lines: Sequence[list[str]]) -> dict[str, set[int]]:
    """Roughly, the games that each name is in: a title, a date or a total of 100 ends a game."""
    games: dict[str, set[int]] = {}
    game, date = 0, ""
    for phrase, names in zip(phrases, lines, strict=True):
        is_gap = phrase.message.follows_gap and len(names) > 1
        if mentions(phrase.text, "game") or is_gap or phrase.date not in ("", date):
            game += 1
        date = phrase.date or date
        for name in names:
            games.setdefault(name, set()).add(game)
        if len(names) > 1 and phrase.has_final_total:
            game += 1
    return games


def _rounds_of(lines: Sequence[list[str]]) -> list[list[str]]:
    """Scores on lines of their own are one round until a name is repeated."""
    rounds: list[list[str]] = [[]]
    for names in filter(None, lines):
        if len(names) > 1 or names[0] in rounds[-1]:
            rounds.append([])
        rounds[-1] += names
    return rounds
