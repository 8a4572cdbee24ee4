"""What a sheet means, when that is a doubt, and what it says when it is wrong."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skyjo import InputError, ReadingWarning, Round, explain, read_all, read_games, score_game
from tests.support.pages import ROOTS
from tests.support.reading import outcome, read_file, refusal
from tests.support.sheets import BAD_FILES, CLEAN, NO_TOTAL, SHEET_FORMS, each_line, turned

EXAMPLE = [70, 104, 95, 92]
TWO = "Round,Emma,Lucas\n"
THREE = "Round,Emma,Lucas,Zoé\n"
YOYO = TWO + "1,5,-3\n2,−1,+5\n"
ROUNDS = "Emma;Lucas;Zoé\n18;6;23\n3;21;12\n"

READ = {
    "odd, so not yet doubled": (TWO + "1,7,11*", [7, 22]),
    "lowest either way": (TWO + "1,7,6*", [7, 6]),
    "its half would not have doubled": (TWO + "1,7,12*", [7, 24]),
    "negative": (TWO + "1,-5,-4*", [-5, -4]),
    "total says before": (TWO + "1,7,22*\nTotal,7,44", [7, 44]),
    "total says after": (TWO + "1,7,22*\nTotal,7,22", [7, 22]),
    "forgotten": (TWO + "1,7,11*\nTotal,7,11", [7, 11]),
    "worked out wrongly": (TWO + "1,7,10 (5×2)", [7, 10]),
    "worked out beside a mark": (TWO + "1,7,22 (11×2)\n2,5*,3", [17, 25]),
    "past what cards can make": (TWO + "1,7,2*\n2,7,280*\nTotal,14,282", [14, 282]),
    "said by a row": (TWO + "1,7,22*\nScores déjà doublés,oui", [7, 22]),
    "house rule": (TWO + "1,7,7*\nA tie doubles,no", [7, 7]),
    "dash": (THREE + "1,3*,–,9\n2,4*,5,abs", [7, 5, 9]),
    "a dash in a note": (
        "Ann 12, Bo 25, Cy 8\nAnn 30, Bo 4, Cy -\nAnn 9, Bo 7, Cy 33",
        [51, 36, 41],
    ),
    "initials": ("M,T,R,N\n3*,4,5,6", [3, 4, 5, 6]),
    "numbered players": ("Round,Joueur 1,Joueur 2\n1,3*,4", [3, 4]),
    "numbered players, turned": (",R1,R2\nJoueur 1,3*,1\nJoueur 2,4,0*", [4, 4]),
    "a name that is a label": ("Round,'Total,Emma\n1,3*,4", [3, 4]),
    "a player called Max": ("Emma;Lucas;Max\n18;6;23\n3;21;2", [21, 27, 25]),
    "one round, turned": ("Joueur,1\nEmma,3*\nLucas,4", [3, 4]),
    "two players are never a round column": ("Emma,Lucas\n1,0*\n2,0*\n3,0*", [6, 0]),
    "a column of sums": ("Round,Emma,Lucas,Total\n1,3*,4,7", [3, 4]),
    "titles over one round": ("Table,4\nAnnée,2026\n" + TWO + "1,3*,4", [3, 4]),
    "unused zeros": (NO_TOTAL + "7,0,0,0,0\n8,0,0,0,0", EXAMPLE),
    "a round of zeros": (TWO + "1,3*,4\n2,0*,0", [3, 4]),
    "total with no label": (CLEAN.replace("Total", ""), EXAMPLE),
    "total with no column": (each_line(r"^\w+,", ""), EXAMPLE),
    "a numbered round that is a sum": (TWO + "1,1*,5\n2,2*,4\n3,3,9", [6, 18]),
    "a marked round that is a sum": ("Emma,Lucas\n1*,5\n2*,4\n3*,9", [6, 18]),
    "starts": (TWO + "Départ,,20\n1,3*,4\nTotal,3,24", [3, 24]),
    "thousands": (TWO + "Start,1\u202f200,0\n1,3*,4\nTotal,1 203,4", [1203, 4]),
    "1, 2, 3 under a name": ("Étape,Emma,Lucas\n1,0*,5\n2,0*,7\n3,1*,5", [1, 17]),
    "a numbered game": ("Game,3\n" + TWO + "1,3*,4", [3, 4]),
    "a title like a heading": ("Partie,du 3 mars\nEmma,Lucas\n3*,4", [3, 4]),
    "a total between rounds": (TWO + "1,3*,4\nTotal,4,9\n2,1*,5", [4, 9]),
    "action, below a plain entry": (
        "Game,action\n" + TWO + "1,-60*,0\nTotal,-60,0\nScores already doubled,yes",
        [-60, 0],
    ),
    "action, in one cell": ("Game: Skyjo Action\n" + TWO + "1,-40*,30", [-40, 30]),
    "yoyo, in the title": ("Soirée YoYo\n" + YOYO, [4, 2]),
    "yoyo, in a row": (YOYO + "Jeu,yoyo", [4, 2]),
}
# Each is a sheet, which doubt it raises and on what line, and what one of the answers gives.
DOUBTS = {
    "its half ties": (TWO + "1,7,6*\n2,7,14*", "doubled", 3, "Emma 14, Lucas 20."),
    "total says nothing": (TWO + "1,7,22*\nTotal,7,", "doubled", 2, "Emma 7, Lucas 44."),
    "rising": (TWO + "1,3,4\n2,9,8\n3,12,20", "numbers", 2, "Emma 12, Lucas 20."),
    "a ranking": ("1. Emma 29\n2. Lucas 32", "result", 1, "Emma 29, Lucas 32."),
    "a label as a name": ("Round,Total,Emma\n1,3*,4", "column", 1, "Total 3, Emma 4."),
    "1 then 2": ("Étape,Emma,Lucas\n1,0*,5\n2,0*,5", "column", 1, "out: Emma 0, Lucas 10."),
    "one number": ("A;B;C\n18;6;25\n3;21;25\n9;4;25", "column", 1, "out: A 30, B 31."),
    "the lowest": ("Emma;Lucas;Zoé\n18;6;6\n3;21;3", "column", 1, "out: Emma 21, Lucas 27."),
    "prose": ("Ann won with 45, Bo 103", "column", 1, "Ann won 45, Bo 103."),
    "a day or Jan": ("Jan 28, Eva 104, Bo 60", "column", 1, "out: Eva 104, Bo 60."),
    "who is named": ("Emma;Lucas;Wer\n17;6;Emma", "finisher", 1, "Emma 34, Lucas 6."),
    "two rows of names": ("Paul,Anne\nEmma,Lucas\n3*,4", "names", 1, "Paul 3, Anne 4."),
    "words both ways": (",Lake,Inn\nAnn,64,110\nBo,103,57", "players", 2, "Ann 64, Bo 103"),
    "a missing round": (TWO + "1,3*,4\n3,3*,5", "round-number", 3, "Emma 6, Lucas 9."),
    "newest first": (TWO + "2,30,4\n1,3,25", "round-number", 2, "Emma 33, Lucas 29."),
    "a wrong total": (ROUNDS + "21;27;36", "total", 4, "out: Emma 21, Lucas 27, Zoé 35."),
    "sent twice": (ROUNDS + "3;21;12\n1;2;0", "repeat", 4, "it: Emma 25, Lucas 50, Zoé 47."),
    "an odd label": (TWO + "1,3*,4\nBonus,7,1", "row", 3, "out: Emma 3, Lucas 4."),
    "a void round": (TWO + "1,3*,4\nRound 2 (void),7,1", "row", 3, "out: Emma 3, Lucas 4."),
    "a remark": ("#;Al;Bo;Notes\n1;3*;4\n2;7;1;annulée", "unread", 3, "Al 10, Bo 5."),
    "points in the margin": ("#;Al;Bo;\n1;3*;4;Bo +5\n2;7;1", "unread", 2, "Al 10, Bo 5."),
    "doubling in the margin": ("#;Al;Bo;\n1;60;4;Al x2\n2;45;1", "unread", 2, "Al 105, Bo 5."),
    "points by a name": ("#;Al;Bo;Cy (+20)\n1;60;14;9\n2;45;9;30", "column", 1, "Al 105, Bo 23."),
    "a penalty": (ROUNDS + "et 10 de plus pour Emma", "unread", 4, "Emma 21, Lucas 27, Zoé 35."),
    "a gap": (ROUNDS + "\n7;22;4\n5;1;9", "new-game", 5, "/ Emma 12, Lucas 23, Zoé 13."),
    "more names": ("A;B;;C;D\n18;6;;23;9\n1;2;;5;3", "new-game", 1, "A 19, B 8 / C 28, D 12."),
    "words for a round": (ROUNDS + "ten;two;six\n7;2;4\n5;21;9", "new-game", 5, "ten 12"),
    "past the end": (TWO + "1,60,9\n2,45,2\n3,8,5", "after-end", 4, "Emma 105, Lucas 11."),
    "a winner who left": (THREE + "1,60,19,21\n2,45,12,", "left", 3, "Zoé 21."),
    "a misspelt name": ("A 42, Luc 16\nA 3, Luk 2\nA 30, Luc 5", "missing", 1, "Luk 2."),
    "yoyo, unsaid": (YOYO, "game", 2, "Emma 4, Lucas 2."),
    "another game": ("Uno\nAnn,Bo\n12,3\n5,40", "other-game", 3, "Ann 17, Bo 43."),
}


@pytest.mark.parametrize("case", READ)
def test_a_sheet_with_one_meaning_is_read(case):
    sheet, totals = READ[case]
    assert outcome(sheet) == totals


@pytest.mark.parametrize("name", DOUBTS)
def test_a_doubt_says_what_is_unclear_where_and_what_each_answer_gives(name):
    sheet, case, line, gives = DOUBTS[name]
    assert outcome(sheet) == (case, line)
    error = refusal(read_file, sheet)
    assert gives in explain(error)
    assert len({explain(error, language) for language in ROOTS}) == len(ROOTS)


@pytest.mark.parametrize(
    ("name", "option", "totals"),
    [
        ("its half ties", {"counted": True}, [14, 20]),
        ("its half ties", {"counted": False}, [14, 34]),
        ("rising", {"running_totals": True}, [12, 20]),
        ("rising", {"running_totals": False}, [24, 32]),
        ("a ranking", {"results": True}, [29, 32]),
        ("past the end", {"target": 150}, [113, 16]),
        ("an odd label", {"skip_unread": True}, [3, 4]),
        ("a penalty", {"skip_unread": True}, [21, 27, 35]),
        ("yoyo, unsaid", {"game": "yoyo"}, [4, 2]),
    ],
)
def test_an_option_settles_a_doubt(name, option, totals):
    assert outcome(DOUBTS[name][0], **option) == totals


@pytest.mark.parametrize("name", ["an odd label", "a penalty"])
def test_a_line_that_is_skipped_is_named(name):
    with pytest.warns(ReadingWarning, match=rf"Line {DOUBTS[name][2]}: .* is left out"):
        read_games(DOUBTS[name][0], skip_unread=True)


def test_an_empty_cell_is_sitting_out_and_is_noted():
    reading = read_file(THREE + "1,3*,,9\n2,4*,5,6")
    assert reading.game.rounds[0] == Round([3, None, 9], 0)
    assert [(w.code, w.facts["line"]) for w in reading.warnings] == [("sheet-sat-out", 2)]


def test_the_totals_outweigh_counted():
    assert outcome(CLEAN, counted=True) == EXAMPLE


def test_a_doubled_score_is_kept_as_its_points_so_that_it_can_be_explained():
    assert read_file(TWO + "1,7,22*", counted=True).game.rounds == (Round([7, 11], 1),)


def test_rounds_with_no_mark_warn_unless_counted():
    def codes(**options):
        return [w.code for w in score_game(read_file(TWO + "1,7,9", **options).game).warnings]

    assert (codes(), codes(counted=True)) == (["no-finisher"], [])


def test_a_yoyo_sheet_holds_scores_and_the_highest_wins():
    reading = read_file(YOYO, game="yoyo")
    assert reading.game.rounds == (Round([0, 3]), Round([1, 0]))
    assert (score_game(reading.game).ranks, reading.warnings) == ((1, 2), ())


def test_the_game_asked_for_outweighs_a_title_but_not_a_row():
    assert read_file("YoYo\n" + YOYO, game="skyjo", running_totals=False).game.game == "skyjo"
    assert refusal(read_file, "Game,YoYo\n" + YOYO, game="skyjo").code == "sheet-other-game"
    assert refusal(read_file, YOYO, game="uno").code == "choice-expected"


def test_a_second_row_of_headings_is_not_the_names():
    assert read_file(",Emma,Lucas\n,pts,pts\n1,3*,4").game.names == ("Emma", "Lucas")


def test_an_apostrophe_of_the_name_itself_stays():
    assert read_file("Round,'t Hart,'Total\n1,3*,4").game.names == ("'t Hart", "Total")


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

    assert len(read_file(sheet(1000), target=9999).game.rounds) == 1000
    assert refusal(read_file, sheet(1001), target=9999).code == "too-many-rounds"


def test_sixteen_players_is_the_widest_sheet_and_eight_the_fullest_round():
    def sheet(seats, playing):
        names = "".join(f",P{seat}x" for seat in range(seats))
        rows = [[11 + s if s // playing == row else "-" for s in range(seats)] for row in range(2)]
        rows[1][-1] = 30
        return f"Round{names}\n" + "\n".join(
            ",".join(map(str, [n, *r])) for n, r in enumerate(rows, 1)
        )

    assert len(read_file(sheet(16, 8)).game.players) == 16
    assert refusal(read_file, sheet(17, 8)).code == "seat-count"
    assert refusal(read_file, sheet(16, 9)).code == "player-count"


def test_a_sheet_past_any_game_is_refused_before_it_is_understood():
    assert refusal(read_file, "a,b\n" + "1,2\n" * 25_000).code == "sheet-too-large"
    assert refusal(read_file, CLEAN + "x" * 200_000).code == "sheet-long-line"


@given(st.data())
def test_a_slip_in_one_score_is_never_read_in_silence_when_there_is_a_total(data):
    rows = [line.split(",") for line in CLEAN.splitlines()]
    row, column = data.draw(st.integers(1, 7)), data.draw(st.integers(1, 4))
    rows[row][column] = data.draw(st.text("0123456789*-,. Ol", max_size=4))
    found = outcome("\n".join(map(";".join, rows)))
    assert found == EXAMPLE or (isinstance(found, tuple) and found[1])


@given(st.sampled_from(list(SHEET_FORMS.values())), st.integers(0, 200), st.binary(max_size=4))
def test_a_damaged_sheet_is_read_or_refused_in_printable_words(content, at, noise):
    try:
        games = read_all(content[:at] + noise + content[at + 2 :])
        said = " ".join(name for each in games for name in each.game.names)
    except InputError as error:
        said = explain(error)
    assert said and not set(said) & set("\x1b\0\r\n")


def test_a_mistyped_score_in_a_list_is_refused_by_its_own_line():
    log = "Date,Player,Score\n2026-08-17,Inès,NaN\n2026-08-17,Omar,106\n"
    with pytest.raises(InputError) as raised:
        read_file(log + "2026-08-18,Inès,151\n2026-08-18,Omar,47\n")
    assert explain(raised.value).startswith("Line 2, Inès: “NaN” is not a score.")


@pytest.mark.parametrize(
    "rest", ["Notes\n1;60;4;Bo laughs\n2;45;1", "Duration\n1;60;4;12 min\n2;45;1;9 min"]
)
def test_a_remark_that_changes_no_score_is_left_out(rest):
    assert outcome(f"Round;Al;Bo;{rest}") == [105, 5]


def test_totals_settle_a_remark():
    assert outcome("Round;Al;Bo;Notes\n1;60;4;Al doubled\n2;45;1\nTotal;105;5") == [105, 5]
