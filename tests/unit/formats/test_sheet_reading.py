"""What a sheet means where it could mean two things, and what it says when it is wrong."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skyjo import InputError, Round, explain, score_game
from skyjo.formats.files import read_file
from skyjo.formats.report import message_json
from skyjo.wording.catalogue import catalogue
from tests.support.pages import ROOTS
from tests.support.reading import refusal, totals_and_warnings
from tests.support.sheets import BAD_FILES, CLEAN, NO_TOTAL, SHEET_FORMS, each_line, turned

EXAMPLE = [70, 104, 95, 92]
TWO = "Round,Emma,Lucas\n"
THREE = "Round,Emma,Lucas,Zoé\n"
YOYO = TWO + "1,5,-3\n2,−1,+5\n"

# Each is a sheet, its totals, and the code and line of its warnings.
DOUBLING = {
    "odd, so not yet doubled": (TWO + "1,7,11*", [7, 22], []),
    "lowest either way": (TWO + "1,7,6*", [7, 6], []),
    "its half would not have doubled": (TWO + "1,7,12*", [7, 24], []),
    "its half ties": (TWO + "1,7,14*", [7, 28], [("sheet-maybe-doubled", 2)]),
    "negative": (TWO + "1,-5,-4*", [-5, -4], []),
    "total says before": (TWO + "1,7,22*\nTotal,7,44", [7, 44], []),
    "total says after": (TWO + "1,7,22*\nTotal,7,22", [7, 22], []),
    "total says nothing": (TWO + "1,7,22*\nTotal,7,", [7, 44], [("sheet-maybe-doubled", 2)]),
    "forgotten": (TWO + "1,7,11*\nTotal,7,11", [7, 11], [("sheet-against-the-rule", 2)]),
    "worked out wrongly": (TWO + "1,7,10 (5×2)", [7, 10], [("sheet-against-the-rule", 2)]),
    "worked out beside a mark": (TWO + "1,7,22 (11×2)\n2,5*,3", [17, 25], []),
    "past what cards can make": (TWO + "1,7,280*\nTotal,7,280", [7, 280], []),
    "said by a row": (TWO + "1,7,22*\nScores déjà doublés,oui", [7, 22], []),
    "house rule": (TWO + "1,7,7*\nA tie doubles,no", [7, 7], []),
}
LAYOUT = {
    "empty cell": (THREE + "1,3*,,9\n2,4*,5,6", [7, 5, 15], [("sheet-sat-out", 2)]),
    "empty run": (THREE + "1,3*,9\n2,4*,5", [7, 14, None], [("sheet-sat-out", 2)]),
    "dash": (THREE + "1,3*,–,9\n2,4*,5,abs", [7, 5, 9], []),
    "initials": ("M,T,R,N\n3*,4,5,6", [3, 4, 5, 6], []),
    "numbered players": ("Round,Joueur 1,Joueur 2\n1,3*,4", [3, 4], []),
    "numbered players, turned": (",R1,R2\nJoueur 1,3*,1\nJoueur 2,4,0*", [4, 4], []),
    "players called 1 and 2": ("Round,1,2\n1,3*,4\n2,1*,5", [4, 9], []),
    "a finisher called Total": ("Round,Total,Emma\n1,3*,4", [3, 4], []),
    "one round, turned": ("Joueur,1\nEmma,3*\nLucas,4", [3, 4], []),
    "two players are never a round column": ("Emma,Lucas\n1,0*\n2,0*\n3,0*", [6, 0], []),
    "1, 2, 3 with a mark": ("Emma,Lucas,Zoé\n1*,5,5\n2,1*,5\n3,1*,5", [6, 7, 15], []),
    "a lone 1": ("Emma,Lucas,Zoé\n1,0*,5", [1, 0, 5], [("column-as-player", 1)]),
    "1 then 2": ("Étape,Emma,Lucas\n1,0*,5\n2,0*,5", [0, 10], [("column-as-rounds", 1)]),
    "7, 8, 9": (
        "Zoé,Emma,Lucas\n7,0*,5\n8,0*,5\n9,0*,5",
        [24, 0, 15],
        [("column-as-player", 1)],
    ),
    "a column of sums": ("Round,Emma,Lucas,Total\n1,3*,4,7", [3, 4], [("sheet-column-skipped", 1)]),
    "a remark beside": (TWO + "1,3*,4,bravo", [3, 4], [("sheet-text-skipped", 2)]),
    "a remark below": (TWO + "1,3*,4\nEmma triche", [3, 4], [("sheet-text-skipped", 3)]),
    "two rows of names": ("Paul,Anne\nEmma,Lucas\n3*,4", [3, 4], [("other-names", 1)]),
    "a round above the names": ("1,9,9\n" + TWO + "1,3*,4", [3, 4], [("unused", 1)]),
    "titles over one round": ("Table,4\nAnnée,2026\n" + TWO + "1,3*,4", [3, 4], []),
    "a missing round": (TWO + "1,3*,4\n3,3*,4", [6, 8], [("round-number", 3)]),
    "a round twice": (TWO + "1,3*,4\n1,3*,4", [6, 8], [("round-number", 3)]),
    "unused zeros": (NO_TOTAL + "7,0,0,0,0\n8,0,0,0,0", EXAMPLE, [("sheet-zeros-skipped", 8)]),
    "a round of zeros": (TWO + "1,3*,4\n2,0*,0", [3, 4], []),
    "total with no label": (CLEAN.replace("Total", ""), EXAMPLE, [("sheet-unlabelled-total", 8)]),
    "total with no column": (each_line(r"^\w+,", ""), EXAMPLE, [("sheet-unlabelled-total", 8)]),
    "a numbered round that is a sum": (TWO + "1,1*,5\n2,2*,4\n3,3,9", [6, 18], []),
    "a marked round that is a sum": ("Emma,Lucas\n1*,5\n2*,4\n3*,9", [6, 18], []),
    "starts": (TWO + "Départ,,20\n1,3*,4\nTotal,3,24", [3, 24], []),
    "thousands in a total": (TWO + "Start,1\u202f200,0\n1,3*,4\nTotal,1 203,4", [1203, 4], []),
    "running totals": (
        TWO + "1,3,4\n2,9,8\n3,12,20\n4,30,21",
        [54, 53],
        [("ambiguous-reading", 2)],
    ),
    "a wrong total with no label": (
        TWO + "1,1*,5\n2,2*,4\n,3,8",
        [6, 17],
        [("wrong-total", 4)],
    ),
    "1, 2, 3 under a name": (
        "Zoé,Emma,Lucas\n1,0*,5\n2,0*,5\n3,0*,5",
        [0, 15],
        [("sheet-column-as-rounds", 1)],
    ),
    "a pushed total, no scores first": ("Zoé,Emma,Lucas\n-,0*,5\nTotal,0,0,5", [None, 0, 5], []),
    "a note that looks like a round": (
        TWO + "1,3*,4\nNote 2,7,11*",
        [3, 4],
        [("unused", 3)],
    ),
    "a numbered game": ("Game,3\n" + TWO + "1,3*,4", [3, 4], []),
    "a title like a heading": (
        "Partie,du 3 mars\nEmma,Lucas\n3*,4",
        [3, 4],
        [],
    ),
    "a total between rounds": (TWO + "1,3*,4\nTotal,4,9\n2,1*,5", [4, 9], []),
    "nothing but zeros": ("Emma,Lucas\n0,0\n0,0\n0,0", [0, 0], []),
    "the same round again": ("Emma,Lucas\n3*,4\n3,4", [6, 8], []),
    "no round yet": (TWO, [None, None], []),
}
GAMES = {
    "action, below a plain entry": (
        "Game,action\n" + TWO + "1,-60*,0\nTotal,-60,0\nScores already doubled,yes",
        [-60, 0],
        [],
    ),
    "yoyo, unsaid": (YOYO, [4, 2], [("sheet-maybe-other-game", None)]),
    "yoyo, in the title": ("Soirée YoYo\n" + YOYO, [4, 2], [("sheet-game-in-title", 1)]),
    "yoyo, in a row": (YOYO + "Jeu,yoyo", [4, 2], []),
    "action, in one cell": ("Game: Skyjo Action\n" + TWO + "1,-40*,300", [-40, 300], []),
}
CASES = DOUBLING | LAYOUT | GAMES


@pytest.mark.parametrize("case", CASES)
def test_what_is_assumed_is_said(case):
    sheet, totals, warnings = CASES[case]
    assert totals_and_warnings(sheet) == (totals, warnings)
    reading = read_file(sheet)
    for warning in reading.warnings:
        worded = [message_json(warning, catalogue(x), reading.game.names) for x in ROOTS]
        assert worded[0]["message"] != worded[1]["message"]


def test_counted_chooses_the_other_reading():
    assert totals_and_warnings(TWO + "1,7,22*", counted=True) == ([7, 22], [])


def test_the_totals_outweigh_counted_and_say_so():
    assert totals_and_warnings(CLEAN, counted=True) == (EXAMPLE, [("sheet-not-counted", 8)])


def test_a_doubled_score_is_kept_as_its_points_so_that_it_can_be_explained():
    assert read_file(TWO + "1,7,22*", counted=True).game.rounds == (Round([7, 11], 1),)


def test_rounds_with_no_mark_warn_unless_counted():
    def codes(**options):
        return [w.code for w in score_game(read_file(TWO + "1,7,9", **options).game).warnings]

    assert (codes(), codes(counted=True)) == (["no-finisher"], [])


def test_rounds_written_newest_first_are_played_in_order():
    sheet = TWO + "2,1*,9\n1,100,0*"
    assert totals_and_warnings(sheet) == ([100, 0], [("sheet-rounds-sorted", 2), ("after-end", 2)])


def test_a_yoyo_sheet_holds_scores_and_the_highest_wins():
    reading = read_file(YOYO, game="yoyo")
    assert reading.game.rounds == (Round([0, 3]), Round([1, 0]))
    assert (score_game(reading.game).ranks, reading.warnings) == ((1, 2), ())


def test_the_game_asked_for_outweighs_a_title_but_not_a_row():
    assert read_file("YoYo\n" + YOYO, game="skyjo").game.game == "skyjo"
    assert refusal(read_file, "Game,YoYo\n" + YOYO, game="skyjo").code == "sheet-other-game"
    assert refusal(read_file, YOYO, game="uno").code == "choice-expected"


@pytest.mark.parametrize("header", [TWO + "Team,red,blue\n", ",Emma,Lucas\n,pts,pts\n"])
def test_a_second_row_of_headings_is_not_the_names(header):
    assert read_file(header + "1,3*,4").game.names == ("Emma", "Lucas")


def test_an_apostrophe_of_the_name_itself_stays():
    assert read_file("Round,'t Hart,'Total\n").game.names == ("'t Hart", "Total")


@pytest.mark.parametrize(
    ("fault", "language", "message"),
    [
        ("half-point", "en", "Line 2, round 1, Emma: “18,5” is not a whole number."),
        ("letter-o", "fr", "Ligne 4, manche 3, Chloé\u00a0: «\u00a03O\u00a0» n’est pas un score."),
        (
            "out-of-range",
            "en",
            "Line 2, round 1, Emma: 999 is not possible. Points go from −24 to 144.",
        ),
        (
            "two-finishers",
            "en",
            "Line 2, round 1: only one player finishes a round, "
            "but several are marked: Emma, Lucas.",
        ),
        ("wrong-total", "en", "Line 8, Chloé: the total says 96, but the scores add up to 95."),
        (
            "wrong-total-of-finisher",
            "en",
            "Line 8, Lucas: the total says 105, but the scores add up to 104, or to 93",
        ),
        ("names-alike", "en", "Line 1, Player 2: “Emma” and “EMMA” read as the same name."),
        ("open-quote", "en", "Line 6: a cell never ends."),
        ("yoyo-no-empty-hand", "en", "Line 3, round 1: a round ends when a hand is empty"),
    ],
)
def test_a_message_names_the_line_the_player_and_the_cause(fault, language, message):
    assert explain(refusal(read_file, BAD_FILES[fault][0]), language).startswith(message)


@pytest.mark.parametrize(
    ("sheet", "line"),
    [
        ("\nsep=,\n\nSkyjo\n" + CLEAN, 8),
        (CLEAN.replace("\n", "\r"), 4),
        ('"Soirée\nSkyjo"\n' + CLEAN, 6),
        (turned(CLEAN), 4),
    ],
    ids=["sep-line", "cr", "two-line-cell", "turned"],
)
def test_lines_are_counted_as_an_editor_does(sheet, line):
    facts = refusal(read_file, sheet.replace("30", "3O")).facts
    assert (facts["line"], facts["round"], facts["player"]) == (line, 2, "Chloé")


@pytest.mark.parametrize("upright", [True, False])
def test_a_thousand_rounds_is_the_longest_sheet(upright):
    def sheet(rounds):
        text = TWO + "".join(f"{number},0*,1\n" for number in range(1, rounds + 1))
        return text if upright else turned(text)

    assert len(read_file(sheet(1000)).game.rounds) == 1000
    assert refusal(read_file, sheet(1001)).code == "too-many-rounds"


def test_sixteen_players_is_the_widest_sheet_and_eight_the_fullest_round():
    def sheet(seats, playing):
        return "Round" + "".join(f",P{s}" for s in range(seats)) + "\n1" + ",5" * playing

    assert len(read_file(sheet(16, 8)).game.players) == 16
    assert refusal(read_file, sheet(17, 8) + "\nnot read,5").code == "seat-count"
    assert refusal(read_file, sheet(16, 9)).code == "player-count"


def test_a_sheet_past_any_game_is_refused_before_it_is_understood():
    assert refusal(read_file, "a,b\n" * 25_001).code == "sheet-too-large"
    assert refusal(read_file, CLEAN + "x" * 200_000).code == "sheet-open-quote"


@given(st.data())
def test_a_slip_in_one_score_is_never_read_in_silence_when_there_is_a_total(data):
    rows = [line.split(",") for line in CLEAN.splitlines()]
    row, column = data.draw(st.integers(1, 7)), data.draw(st.integers(1, 4))
    rows[row][column] = data.draw(st.text("0123456789*-,. Ol", max_size=4))
    try:
        totals, warnings = totals_and_warnings("\n".join(map(";".join, rows)))
    except InputError as error:
        assert "line" in error.facts
    else:
        assert totals == EXAMPLE or warnings


@given(st.sampled_from(list(SHEET_FORMS.values())), st.integers(0, 200), st.binary(max_size=4))
def test_a_damaged_sheet_is_read_or_refused_in_printable_words(content, at, noise):
    try:
        said = " ".join(read_file(content[:at] + noise + content[at + 2 :]).game.names)
    except InputError as error:
        said = explain(error)
    assert said and not set(said) & set("\x1b\0\r\n")


def test_a_mistyped_score_in_a_list_is_refused_by_its_own_line():
    log = "Date,Player,Score\n2026-08-17,Inès,NaN\n2026-08-17,Omar,106\n"
    with pytest.raises(InputError) as raised:
        read_file(log + "2026-08-18,Inès,151\n2026-08-18,Omar,47\n")
    assert explain(raised.value).startswith("Line 2, Inès: “NaN” is not a score.")
