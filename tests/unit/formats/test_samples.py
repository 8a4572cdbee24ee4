"""Sheets, notes and chats as families keep them: each is read right or asks, and is never wrong."""

import random
import re
from functools import cache

import pytest

from skyjo import InputError, read_all, score_game
from skyjo.formats.files import open_file
from skyjo.formats.sheet.choices import Choices
from skyjo.formats.sheet.reader import read_sheet
from tests.support.samples import ROUNDS, SAMPLES

SAVED_AS = {
    "as typed": lambda text: text,
    "padded, on Windows": lambda text: f"\n{text}\n\n".replace("\n", " \r\n").encode("utf-16"),
}
MOST_ASKED = 0.15


@cache
def games_of(content):
    """None if the reader asks or refuses."""
    try:
        return [reading.game for reading in read_all(content, needs_dates=False)]
    except InputError:
        return None


def rounds_of(game, names):
    seats = [game.names.index(name) for name in names]

    def cell(scored, seat):
        score = scored.scores[seat]
        return "-" if score is None else f"{score}{'*' * (scored.finisher == seat)}"

    return " / ".join(" ".join(cell(r, seat) for seat in seats) for r in score_game(game).rounds)


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_never_read_wrong(name, saved):
    sample = SAMPLES[name]
    games = games_of(SAVED_AS[saved](sample.text))
    assert (games is None) == (games_of(sample.text) is None)
    assert games is None or not sample.is_conversation
    if games is not None:
        assert [
            dict(zip(g.names, score_game(g).totals, strict=True)) for g in games
        ] == sample.games
        assert list(map(rounds_of, games, sample.games)) == ROUNDS[name]
        assert sample.are_results in (None, all(game.result for game in games))
        if sample.dates and not sample.may_ask:
            assert [game.date for game in games] == sample.dates


def test_few_of_the_samples_that_need_no_conversation_ask():
    plain = [
        s.text for name, s in SAMPLES.items() if not s.is_conversation and "doubts:" not in name
    ]
    assert sum(games_of(text) is None for text in plain) <= MOST_ASKED * len(plain)


def test_the_records_that_have_one_meaning_are_read_with_no_question():
    sure = [name for name in SAMPLES if re.match("ordinary|doubts|imports|sheets", name)]
    assert [n for n in sure if games_of(SAMPLES[n].text) is None and not SAMPLES[n].may_ask] == []


def grey_lines(text):
    """The lines that the reader lists as left out, or that have a cell which the preview greys."""
    sheet = read_sheet(open_file(text).sheet, Choices())
    lines = {cell.line for cell in sheet.left_out}
    for part in sheet.parts:
        rows = iter(part.lines)
        for table, columns in zip(part.tables, part.columns, strict=True):
            skipped = {column.at for column in columns if column.role in ("skip", "date", "game")}
            for row, line in zip(table.body, rows, strict=False):
                grey = row.cells if line.role == "skip" else skipped & row.cells.keys()
                lines |= {row.cells[at].line for at in grey}
    return lines


@pytest.mark.parametrize("name", [name for name in SAMPLES if not SAMPLES[name].is_conversation])
def test_nothing_that_is_added_to_a_sample_goes_unnoticed(name):
    chance, sample = random.Random(name), SAMPLES[name]
    before = games_of(sample.text)
    if before is None or sample.text.startswith("{"):
        return
    player = chance.choice(before[0].names)
    for added in ("{}", f"{player} {{}}", "and {} more", None, None):
        lines, number = sample.text.splitlines(), chance.randint(11, 59)
        at = chance.choice([index for index, line in enumerate(lines) if line.strip()])
        if added:
            lines.insert(at, added.format(number))
        else:
            lines[at] += (re.findall(r"[\t;]|,(?! )", lines[at]) or [" "])[0] + str(number)
        text = "\n".join(lines)
        assert games_of(text) != before or at + 1 in grey_lines(text), text
