"""What the page is told about a file, and how the user's answers change it."""

import base64
import json

import pytest

from skyjo import api
from skyjo.formats.link import pack
from tests.support.tables import game_of

ROUNDS = "Round,Ann,Bob\n1,30,9\n2,5,12\n3,8,5\n"


def preview(text, language="en", region_day_first=None, target=None, **answers):
    facts = {"answers": answers, "target": target, "region_day_first": region_day_first}
    facts["base64"] = base64.b64encode(text.encode()).decode()
    answer = json.loads(
        api.answer(json.dumps({"call": "preview", "language": language, "with": facts}))
    )
    return answer.get("result", answer)


def totals(shown):
    return [found["scored"]["report"]["totals"] for found in shown["games"]]


def test_a_doubt_comes_with_no_game_and_each_answer_gives_what_it_offered():
    text = "Emma,Lucas\n12,9\n30,25\n"
    shown = preview(text)
    assert shown["games"] == []
    for offer, expected in zip(shown["doubt"]["offers"], ([42, 34], [30, 25]), strict=True):
        assert [game["report"]["totals"] for game in offer["games"]] == [expected]
        assert totals(preview(text, **{shown["doubt"]["key"]: offer["answer"]})) == [expected]


def test_a_game_can_be_split_and_two_can_be_joined():
    third = preview(ROUNDS)["tables"][0]["rows"][2]["key"]
    assert totals(preview(ROUNDS, **{f"{third}:start": "new"})) == [[35, 21], [8, 5]]
    two = f"{ROUNDS}1,40,2\n2,3,17\n"
    _, second = preview(two)["games"]
    assert totals(preview(two, **{f"{second['key']}:start": "same"})) == [[86, 45]]


def test_the_whole_sheet_can_be_read_as_results_or_as_another_game():
    assert totals(preview(ROUNDS, numbers="results")) == [[30, 9], [5, 12], [8, 5]]
    (found,) = preview("A,B\n5,-3\n", game="yoyo")["games"]
    assert found["scored"]["game"]["game"] == "yoyo"


@pytest.mark.parametrize(
    ("language", "region_day_first", "date"),
    [("en", True, "2026-08-01"), ("en", False, "2026-01-08"), ("fr", False, "2026-08-01")],
)
def test_the_language_then_the_region_orders_a_date(language, region_day_first, date):
    shown = preview(f"01/08/2026\n{ROUNDS}", language, region_day_first)
    assert shown["games"][0]["scored"]["game"]["date"] == date
    assert shown["day_first"] == (date == "2026-08-01")


def test_english_with_no_region_asks_for_the_order_of_a_date():
    assert preview(f"01/08/2026\n{ROUNDS}")["doubt"]["key"] == "order"


def test_a_cut_link_is_named_and_the_other_games_come():
    whole, cut = (f"https://example.org/#game={pack(game_of(n, ['1* 100']))}" for n in ("AB", "CD"))
    shown = preview(f"{whole}\n{cut[:-9]}\nTable 4: Omar 47, Ines 103, Pia 88")
    assert totals(shown) == [[1, 100], [47, 103, 88]]
    assert [(error["code"], error["where"]["line"]) for error in shown["errors"]] == [
        ("link-damaged", 2)
    ]


def test_a_target_out_of_range_is_refused():
    assert preview(ROUNDS, target=0)["error"]["code"] == "number-expected"
