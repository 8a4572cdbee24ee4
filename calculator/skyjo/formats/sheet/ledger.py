"""What a reading leaves unexplained: free text that may change a score, and odd games.

Words are a title, or are left out. A number within a game is a doubt, unless it is a total.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...limits import MAX_TITLE_LENGTH
from ...scoring import score_game
from . import labels
from .build import seats_of
from .cell import Cell
from .choices import Asking
from .dates import DATE, TIME, is_date
from .labels import game_named, game_number, mentions, round_number, words_of
from .lines import Line
from .notes.phrases import cleaned
from .readings import Draft
from .sections import target_in

_NUMBER = re.compile(r"(?<![\w/#.,])[-+−x]?\d{1,3}(?![\w/%€]|[.,]\d)")
_NO_POINTS = re.compile(rf"{DATE.pattern}|{TIME}|\d+\s{labels.any_of('round')}")


def check_game(draft: Draft, is_alone: bool, asking: Asking) -> bool:
    """Asks about what is odd in a game, and says whether it is to be kept."""
    lines, first = [played.line for played in draft.rounds], draft.first
    if draft.section.is_export or draft.game.result:
        return True
    # Two names and two numbers, beside real games or in a chat, are often something else.
    is_lone = len(lines) == 1 and not first.number and not is_alone
    if is_lone and asking.ask("row", first.key, first.whole, "round", "skip") == "skip":
        first.role = "skip"
        return False
    odd = (line for number, line in enumerate(lines, 1) if line.number not in (None, number))
    if (line := next(odd, None)) and not any(asking.answer(f"{x.key}:start") for x in lines):
        asking.ask("round-number", f"{line.key}:number", line.whole, "keep")
    if all(line.role != "total" for line in draft.section.lines):  # totals show what was counted
        _ask_about([each for line in lines for each in line.remarks], draft, draft, True, asking)
    is_said = any(line.role == "left" for line in draft.section.lines)
    for seat, name in sorted(enumerate(seats_of(draft)), key=lambda pair: draft.totals[pair[1]]):
        missed = [line for line in lines if name not in line.cells and name not in line.dashes]
        place = Cell(name.text, (missed or lines[-1:])[0].whole.line)
        if missed and first.table.source != "sheet":
            asking.ask("missing", f"{first.key}:missing{seat}", place, "keep")
        elif missed:
            note = place.error("sheet-sat-out", player=name.text, count=len(missed))
            draft.notes.append(note.problem)
        answer = asking.answer(key := f"{first.key}:left{seat}")
        if name not in lines[-1].cells and not is_said and seat in score_game(draft.game).winners:
            answer = asking.ask("left", key, place, "left", "stays")
        if answer:
            players = list(draft.game.players)
            players[seat] = replace(players[seat], left=answer == "left")
            draft.game = replace(draft.game, players=players)
    return True


def read_free_text(lines: Sequence[Line], games: Sequence[Draft], asking: Asking) -> list[Cell]:
    """Gives each game its title and date, asks about doubtful lines, and returns those left out."""
    game_of = {line: d for d in games for line in (d.first, *(each.line for each in d.rounds))}
    left_out, waiting, heading = list[Cell](), list[Line](), list[Line]()
    above: Draft | None = None
    for line in [*lines, None]:
        if line and line not in game_of:
            waiting.append(line)
            continue
        below, texts = game_of[line] if line else None, [x for x in waiting if x.role == "text"]
        if games:
            _ask_about(waiting, above, below, bool(line and not line.follows_gap), asking)
        if below and below is not above:
            heading = heading if above else [t for t in texts if not game_number(t.whole.text)]
            _add_title(below, texts or heading)
        left_out += [each.whole for each in waiting if not _is_explained(each, below)]
        waiting, above = [], below
    return left_out


def _add_title(draft: Draft, lines: Sequence[Line]) -> None:
    texts = [line.whole.text.lstrip("# ") for line in lines if line.table.source != "chat"]
    texts = [t for t in texts if words_of(t) and not mentions(t, "exported")]
    title = " · ".join(t for t in texts if not game_named(t) and not is_date(t))
    title = "".join(filter(str.isprintable, " ".join(title.split())))[:MAX_TITLE_LENGTH]
    title = draft.section.settings.values.get("title", title)
    if title or draft.first.day:
        draft.game = replace(draft.game, title=title, date=draft.first.day)


def _is_explained(line: Line, below: Draft | None) -> bool:
    if line.role != "text":
        return line.role == "total" or not line.cells or bool(labels.row_role(line.label))
    text = line.whole.text.lstrip("# ")
    is_label = game_named(text) or labels.role_of(text) or not re.search(r"\w", text)
    return bool(is_label or is_date(text) or (below and text in (below.game.title or "")))


def _ask_about(
    lines: Sequence[Line], above: Draft | None, below: Draft | None, touches: bool, asking: Asking
) -> None:
    """The free text between two rounds. Text that touches a game is as good as inside it."""
    names = {name for draft in (above, below) if draft for name in draft.game.names}
    ended, is_inside = above if above is not below else None, above is not None
    for line in lines:
        is_inside &= not (ended and line.follows_gap)
        is_near = is_inside or (touches and line is lines[-1] and line.table.source == "note")
        if line.role == "text" and _may_change_a_score(line, names, is_near, ended):
            asking.ask("unread", line.key, line.whole, "skip")


def _may_change_a_score(line: Line, names: set[str], is_near: bool, ended: Draft | None) -> bool:
    text = cleaned(line.whole.text[:2000])
    said = f" {' '.join(word for part in text.split() for word in words_of(part))} "
    named = {name for name in names if labels.spaced_words(name) in said}
    is_about_finisher = mentions(text, "finished", "doubled")
    spells_initials = all(len(n) == 1 and re.search(rf"\b{re.escape(n)}\w", text) for n in names)
    if line.kind == "unread" or spells_initials or (is_near and mentions(text, "correction")):
        return True
    if numbers := _numbers(text, named, ended):
        # A chat is full of numbers. It takes one sign that they are points, or two after the end.
        last = map(str, ended.rounds[-1].points.values() if ended else ())
        signs = mentions(text, "me", "points", "score") + (len(numbers) > 1)
        signs += not numbers.isdisjoint(last)
        is_talk = line.table.source == "chat" and signs < (2 if ended and ended.is_over else 1)
        return bool(named) or (is_near and not is_talk) or not re.search(r"[^\W\d]", text)
    if line.kind == "remark":
        return is_about_finisher or (bool(named) and not mentions(text, "wins"))
    return is_near and bool(named) and (is_about_finisher or (named == names and not ended))


def _numbers(text: str, named: set[str], ended: Draft | None) -> set[str]:
    """Those that could be points: no date, time, target, or number of a round or a game."""
    if not named and round_number(text) and re.search(r"[^\W\d]", text):
        return set()
    explained = {target_in(text), ended and ended.section.rules.target, *game_number(text).split()}
    if ended and (ended.is_over or ended.rounds[1:]):  # "Emma wins with 58" repeats a total
        explained |= {n for name, n in ended.totals.items() if name.text in named or not named}
    for name in named:  # May is a player here, and not a month
        text = re.sub(re.escape(name), "_ ", text, flags=re.IGNORECASE)
    return set(_NUMBER.findall(_NO_POINTS.sub(" ", text))) - set(map(str, explained))
