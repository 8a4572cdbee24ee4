import csv
import io
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from skyjo import ActionPoints, Game, InputError, Player, Round, Rules, score_game
from skyjo.formats.sheet import labels
from skyjo.formats.sheet.writer import write_sheet
from skyjo.wording.catalogue import subject
from tests.support.games import ODD_NAMES
from tests.support.pages import ROOTS
from tests.support.reading import any_game, read_file, refusal

EMMA_AND_CHLOE = [Player("Emma"), Player("Chloé")]
languages = st.sampled_from(list(ROOTS))


def rows_of(sheet, separator="\t"):
    return list(csv.reader(io.StringIO(sheet.decode("utf-16"), newline=""), delimiter=separator))


def result(game):
    report = score_game(game)
    return game.players, game.rules, report.totals, report.ranks, report.winners, report.end_reason


def check_name(name, language):
    game = Game([Player(name), Player("Someone else")], [Round([3, 9], 0)])
    sheet = write_sheet(game, language)
    assert read_file(sheet).game == game
    for separator in "\t,;":
        cells = [cell for row in rows_of(sheet, separator) for cell in row]
        assert not [cell for cell in cells if re.match(r" ?[=+@-]", cell)]


def test_an_export_is_utf_16_with_a_mark_and_tabs():
    sheet = write_sheet(Game(EMMA_AND_CHLOE, [Round([-2, 11], 1)]), "fr")
    assert sheet == (
        '\ufeff"Manche"\t"Emma"\t"Chloé"\t"A fini"\r\n'
        '1\t-2\t22\t"Chloé"\r\n'
        '"Total"\t-2\t22\r\n'
        "\r\n"
        '"Jeu"\t"Skyjo"\r\n'
        '"Fin de partie à"\t100\r\n'
        '"Scores déjà doublés"\t"oui"\r\n'
    ).encode("utf-16-le")


def test_labelled_rows_carry_all_that_changes_the_result():
    players = [Player("Emma", left=True), Player("Chloé", start=-4), Player("Lucas")]
    rounds = [Round([0, 2, None]), Round([None, 0, 1])]
    game = Game(players, rounds, game="yoyo", rules=Rules(rounds=1), stopped=True)
    assert rows_of(write_sheet(game, "en")) == [
        ["Round", "Emma", "Chloé", "Lucas"],
        ["Starting points", "0", "-4", "0"],
        ["1", "5", "-2", ""],
        ["2 (after the end)", "", "5", "-1"],
        ["Total", "5", "-1", "-1"],
        ["Standing at the end", "5", "-6", ""],
        ["Left the game", "yes", "", ""],
        [],
        ["Game", "YoYo"],
        ["Rounds to play", "1"],
        ["Game stopped", "yes"],
    ]


def test_an_export_reads_back_with_no_warning_for_its_blanks_and_zeros():
    rounds = [Round([3, 9, None], 0), Round([0, 0, 0], counted=True)]
    game = Game([*EMMA_AND_CHLOE, Player("Lucas")], rounds)
    reading = read_file(write_sheet(game, "en"))
    assert (reading.game, reading.warnings) == (game, ())


@given(any_game, languages)
def test_an_export_reads_back_to_the_same_result(game, language):
    assert result(read_file(write_sheet(game, language)).game) == result(game)


@given(any_game, languages, st.sampled_from(",;"))
def test_so_does_an_export_that_a_spreadsheet_saved_again(game, language, separator):
    rows, saved = rows_of(write_sheet(game, language)), io.StringIO()
    width = max(map(len, rows))
    csv.writer(saved, delimiter=separator).writerows(r + [""] * (width - len(r)) for r in rows)
    assert result(read_file(saved.getvalue()).game) == result(game)


def test_the_commas_in_a_name_do_not_decide_the_separator():
    saved = "Manche;Emma;a,1,2,3,4,5,6,7,8,b\n1;5*;7\nTotal;5;7\n"
    assert read_file(saved).game.names == ("Emma", "a,1,2,3,4,5,6,7,8,b")


@pytest.mark.parametrize("name", ODD_NAMES)
def test_odd_names_stay_inert_and_come_back(name):
    check_name(name, "fr")


@pytest.mark.parametrize("names", [("R1", "R2"), ("1", "2"), ("I", "II"), ("Target", "150")])
def test_so_do_names_that_together_look_like_rounds_or_a_setting(names):
    game = Game([Player(name) for name in names], [Round([1, 2], 0), Round([2, 1], 1)])
    assert read_file(write_sheet(game, "en")).game == game


def test_so_does_a_name_that_is_any_label(sampled_language):
    for key, spellings in subject(sampled_language, "sheet").items():
        for name in spellings.split("|") if key.startswith("label.") else ():
            check_name(name, sampled_language)


@given(st.text(min_size=1, max_size=8) | st.text("'\"=+-,; a1*|", min_size=1), languages)
def test_so_does_any_name(name, language):
    try:
        Player(name)
    except InputError:
        assume(False)
    check_name(name, language)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("12", "'12"),
        ("VRAI", "'VRAI"),
        ("Avril 2", "'Avril 2"),
        ("Total", "'Total"),
        ("Avril", "Avril"),
        ("Joueur 2", "Joueur 2"),
        ("🦊", "🦊"),
    ],
)
def test_only_a_name_that_could_be_misread_takes_an_apostrophe(name, cell):
    assert rows_of(write_sheet(Game([Player(name), Player("Emma")]), "en"))[0][1] == cell


def test_a_game_that_no_sheet_can_hold_is_sent_to_json():
    game = Game(EMMA_AND_CHLOE, [Round([ActionPoints(-24, 4, 3), 0], 0)], game="action")
    assert refusal(write_sheet, game, "en").code == "sheet-cannot-hold"


def test_an_unknown_language_is_refused():
    assert refusal(write_sheet, Game(EMMA_AND_CHLOE), "xx").code == "choice-expected"


def test_no_label_has_two_roles_across_the_languages():
    for role in labels.ROLES:
        assert {labels.role_of(" ".join(words)) for words in labels.spellings(role)} == {role}


@pytest.mark.parametrize("when", [{"created": "2026-08-15T00:30:00"}, {"date": "2026-08-14"}])
def test_an_export_has_the_evening_of_its_game(when):
    sheet = write_sheet(Game(EMMA_AND_CHLOE, [Round([3, 9], 0)], **when), "en")
    assert read_file(sheet).game.date == "2026-08-14"
