import pytest

import skyjo
from tests.support.tables import FIXTURES, codes, grid, report_of

EIGHTS = grid("8 1 2 3 / 8 4 5 0 / 8 -1 6 0")


def scores(line, **rules):
    return report_of("ABC"[: len(line.split())], [line], rules=rules).rounds[0].scores


def grid_round(rows, **rules):
    return report_of("AB", [{"finisher": 1, "entries": [{"grid": rows}, -17]}], rules=rules)


def test_deck_holds_150_cards_that_sum_to_760():
    assert sum(skyjo.DECK.values()) == 150
    assert sum(card * count for card, count in skyjo.DECK.items()) == 760
    assert [skyjo.DECK[card] for card in (-2, -1, 0, 1, 12)] == [5, 10, 15, 10, 10]


def test_emma_and_lucas():
    report = skyjo.score_game(skyjo.load_game((FIXTURES / "emma-lucas.json").read_bytes()))
    assert [played.totals for played in report.rounds] == [
        (18, 6, 23, 14),
        (21, 27, 35, 41),
        (37, 52, 65, 46),
        (59, 69, 62, 57),
        (63, 82, 81, 83),
        (70, 104, 95, 92),
    ]
    assert (report.ranks, report.winners, report.end_reason) == ((1, 4, 3, 2), (0,), "target")
    assert report.rounds[5].reasons == (
        skyjo.Reason("finisher-doubled", 1, {"points": 11, "beaten_by": (0, 3)}),
    )


def test_the_leaflets_three_grids():
    (played,) = skyjo.score_game(skyjo.load_game((FIXTURES / "publisher.json").read_bytes())).rounds
    assert (played.raw, played.scores) == ((10, 24, 10), (20, 24, 10))


@pytest.mark.parametrize(
    ("line", "rules", "expected"),
    [
        ("4* 5", {}, (4, 5)),
        ("5* 5", {}, (10, 5)),
        ("6* 5", {}, (12, 5)),
        ("1* 0", {}, (2, 0)),
        ("0* -5", {}, (0, -5)),
        ("-1* -5", {}, (-1, -5)),
        ("-3* -5", {}, (-3, -5)),
        ("9* 1 2", {}, (18, 1, 2)),
        ("9* _ 10", {}, (9, None, 10)),
        ("5* 5", {"double_on_tie": False}, (5, 5)),
        ("5* 5 4", {"double_on_tie": False}, (10, 5, 4)),
        ("-3* -5", {"double_negative": True}, (-6, -5)),
        ("-3* -3", {"double_negative": True}, (-6, -3)),
        ("-3* -3", {"double_negative": True, "double_on_tie": False}, (-3, -3)),
        ("-5* -3", {"double_negative": True}, (-5, -3)),
    ],
)
def test_finisher_is_doubled_unless_strictly_lowest_or_not_positive(line, rules, expected):
    assert scores(line, **rules) == expected


@pytest.mark.parametrize(
    ("line", "rule"),
    [("4* 5", "finisher-lowest"), ("5* 5", "finisher-doubled"), ("0* 0", "finisher-not-positive")],
)
def test_the_finishers_score_names_its_rule(line, rule):
    assert [reason.rule for reason in report_of("AB", [line]).rounds[0].reasons] == [rule]


def test_round_with_no_finisher_doubles_nobody_and_warns():
    report = report_of("AB", ["9 5"])
    assert report.totals == (9, 5)
    assert report.warnings == (skyjo.Problem("no-finisher", {"round": 0}),)


@pytest.mark.parametrize(
    ("played", "doubled"),
    [
        ({"entries": [22, 7], "finisher": 0}, 0),
        ({"entries": [22, 30], "finisher": 0}, None),
        ({"entries": [22, 7]}, None),
    ],
)
def test_counted_round_is_taken_as_it_is(played, doubled):
    report = report_of("AB", [{**played, "counted": True}])
    assert (report.totals[0], report.rounds[0].doubled, report.warnings) == (22, doubled, ())


def test_column_found_at_the_reveal_is_removed():
    played = grid_round(EIGHTS).rounds[0]
    assert played.raw[0] == 20
    assert played.reasons[0].rule == "column-at-reveal"
    assert played.reasons[0].facts == {"column": 0, "card": 8}


@pytest.mark.parametrize(
    ("text", "rules", "points"),
    [
        ("8 1 2 3 / 8 4 5 0 / 8 -1 6 0", {"clear_at_reveal": False}, 44),
        ("-2 1 2 3 / -2 4 5 0 / -2 -1 6 0", {}, 20),
        ("7 7 7 7 / 1 2 3 4 / 0 0 0 1", {}, 39),
        ("7 7 7 7 / 1 2 3 4 / 0 0 0 1", {"clear_rows": True}, 11),
        ("7 7 7 7 / 7 2 3 4 / 7 0 0 1", {"clear_rows": True}, 10),
        ("7 7 7 _ / 1 2 3 _ / 0 0 1 _", {"clear_rows": True}, 28),
        ("_ _ _ _ / 5 2 3 4 / 5 0 0 1", {"clear_rows": True}, 20),
        ("_ _ _ _ / _ _ _ _ / _ _ _ _", {}, 0),
    ],
)
def test_only_whole_matching_lines_clear(text, rules, points):
    report = grid_round(grid(text), **rules)
    assert (report.totals[0], codes(report)) == (points, [])


def test_removed_row_stays_valid_when_rows_no_longer_clear():
    report = grid_round(grid("_ _ _ _ / 5 2 3 4 / 5 0 0 1"))
    assert (report.totals[0], codes(report)) == (20, ["row-removed"])


@pytest.mark.parametrize(
    ("points", "rules", "is_doubtful"),
    [
        (-24, {}, True),
        (-18, {}, True),
        (-17, {}, False),
        (140, {}, False),
        (141, {}, True),
        (142, {"clear_at_reveal": False}, False),
        (143, {"clear_at_reveal": False}, True),
        (144, {}, True),
    ],
)
def test_what_one_box_cannot_make_only_warns(points, rules, is_doubtful):
    report = report_of("AB", [f"{points} 0*"], rules=rules)
    assert (report.totals[0], codes(report)) == (points, ["beyond-one-box"] * is_doubtful)


@pytest.mark.parametrize(("last", "expected"), [(0, []), (-2, ["too-many-cards"])])
def test_a_sixth_minus_two_on_the_table_warns(last, expected):
    hands = [grid("-2 -2 -2 1 / 2 3 4 5 / 6 7 8 9"), grid(f"-2 -2 {last} 1 / 2 3 4 5 / 6 7 8 9")]
    played = {"finisher": 0, "entries": [{"grid": rows} for rows in hands]}
    assert codes(report_of("AB", [played])) == expected
