"""What a sheet's titles say: which game it is, the total that ends it, its title and its date."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ....games import DEFAULT_GAME
from ....limits import MAX_TITLE_LENGTH
from ....names import is_control
from ....problems import Problem
from ....wording.catalogue import languages
from ..cell import Cell
from ..dates import ANY_DATE, TIME, Calendar, date_in
from ..labels import LONGEST_LABEL, any_of, game_named, means, mentions, role_of, words_of
from ..layout import Choices, SheetGame

_TARGET = re.compile(
    rf"{any_of('target')} ?:? ?([1-9]\d?[05])\b"
    rf"(?! ?(?:{any_of('unit')}|{any_of('month')}|[:h./]\d))"
    rf"|\b([1-9]\d?0)[ -]?{any_of('points')}"
)
_LOWEST_TARGET = 50  # a lower number after "to" is more likely an hour or a day
_MOST_TITLES = 10


def target_in_titles(titles: Sequence[Cell]) -> int | None:
    """As in "Skyjo to 150"."""
    found = (_TARGET.search(cell.text[:LONGEST_LABEL]) for cell in titles[-_MOST_TITLES:])
    numbers = (int(each[1] or each[2]) for each in found if each)
    return next((number for number in numbers if number >= _LOWEST_TARGET), None)


def game_in_titles(titles: Sequence[Cell], notes: list[Problem]) -> str:
    """As in "Soirée YoYo"."""
    for cell in titles[:_MOST_TITLES]:
        if (game := game_named(cell.text, within=True)) not in (None, DEFAULT_GAME):
            place = {"line": cell.line} if cell.line else {}
            notes.append(Problem("sheet-game-in-title", {**place, "game": game}))
            return game or DEFAULT_GAME
    return DEFAULT_GAME


def add_titles_and_dates(games: Sequence[SheetGame], choices: Choices) -> None:
    """Comes after all tabs, since one date may show how the sheet writes the others."""
    for found in games:
        found.dates += filter(None, (date_in(cell.text) for cell in reversed(found.titles)))
    language = _language_of_labels(games) or choices.language
    calendar = Calendar.of((text for found in games for text in found.dates), language)
    firsts = list(dict.fromkeys(found.dates[0] for found in games if found.dates))
    days = dict(zip(firsts, calendar.read(firsts), strict=True))
    above: dict[str, str] = {}  # a date holds for the games below it on its tab
    for found in games:
        layout = found.layout
        written = above[found.tab] = next(iter(found.dates), above.get(found.tab, ""))
        date = choices.dates.get(layout.key, days.get(written))
        if date and layout.key not in choices.dates and calendar.reads_two_ways(written):
            found.warnings.append(Problem("sheet-date", {"value": written, "date": date}))
        found.layout = replace(
            layout, title=layout.title or _title(found.titles), date=date or None
        )


def _language_of_labels(games: Sequence[SheetGame]) -> str | None:
    """A sheet headed "Manche" has French dates, whoever opens it. English headings say nothing."""
    headings = [cell.text for found in games[:1] for cell in found.layout.table.header.values()]
    non_english = [text for text in headings if not role_of(text, "en")]
    return next((x for x in languages() if any(role_of(text, x) for text in non_english)), None)


def _title(titles: Sequence[Cell]) -> str | None:
    texts = [" ".join(cell.text[:LONGEST_LABEL].split()).strip("#`*=_-: ") for cell in titles[-2:]]
    title = " · ".join(dict.fromkeys(filter(_is_a_title, texts)))
    title = "".join(character for character in title if not is_control(character))
    return title[:MAX_TITLE_LENGTH].strip() or None


def _is_a_title(text: str) -> bool:
    """Not a bare date, number or label, nor the game's name alone, nor a remark in a chat."""
    rest = re.sub(TIME, "", ANY_DATE.sub("", text))
    words = " ".join(word for word in words_of(rest) if not word.isdecimal())
    is_label = role_of(words) and not mentions(words, "game")
    is_chatter = text.endswith("?") or mentions(text, "wins") or means(words, "score")
    return bool(words) and not is_label and not is_chatter and not game_named(rest)
