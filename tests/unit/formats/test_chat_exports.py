"""Chats as their apps export them, and the links that a text holds."""

import io
import json
import random
import zipfile

import pytest

from skyjo import Game, Round, explain, read_all, read_games, score_game
from skyjo.formats.link import pack
from skyjo.wording.catalogue import catalogue
from skyjo.wording.terminal import chat_text
from tests.support.pages import ROOTS
from tests.support.reading import outcome, refusal

ROUNDS = [Round([60, 20, 9], 2), Round([50, 5, 30], 1)]
TABLES = [Game(names.split(), ROUNDS) for names in ("Al Bo Cy", "Di Ed Flo", "Gil Hal Ivy")]
CHATTER = ["Gate 23", "see you at 7", "Flight 123, gate 14", "we need 2 eggs and 3 limes", "ok"]


def sent(game, language="en", link=True):
    text = chat_text(game, score_game(game), catalogue(language))
    return text + f"\nhttps://example.org/calculator/#game={pack(game)}" * link


def whatsapp(messages):
    return "".join(f"[14/08/2026, 20:0{n}:00] Jo: {text}\r\n" for n, text in enumerate(messages))


def zipped(messages, photo=b"\xff"):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("_chat.txt", whatsapp(messages))
        archive.writestr("00000012-list.txt", "eggs 6")
        archive.writestr("1.jpg", photo)
    return packed.getvalue()


def telegram(messages):
    service = {"type": "service", "date": "2026-08-14T20:00:00", "actor": "Jo", "text": ""}
    parts = ([text[:2], {"type": "bold", "text": text[2:]}] for text in messages)
    said = [{"date": "2026-08-14T20:01:00", "from": "Jo", "text": text} for text in parts]
    return json.dumps({"name": "Family", "messages": [service, *said]})


exports = pytest.mark.parametrize("exported", [whatsapp, zipped, telegram])


@exports
def test_an_exported_chat_reads_like_a_pasted_one(exported):
    [game] = read_games(exported(["Jo 12\nZoé 25", "Jo 30, Zoé 4"]))
    assert (game.names, score_game(game).totals) == (("Jo", "Zoé"), (42, 29))
    assert game.date == "2026-08-14"


@exports
@pytest.mark.parametrize("language", ROOTS)
def test_our_own_messages_give_their_games_and_nothing_else(exported, language):
    readings = read_all(exported([sent(game, language) for game in TABLES]))
    assert [(each.game, each.warnings) for each in readings] == [(game, ()) for game in TABLES]


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_links_and_typed_scores_come_together_and_a_cut_link_is_named(between):
    messages = [sent(TABLES[0]), sent(TABLES[1])[:-20], sent(TABLES[2])]
    readings = read_all(between.join([*messages, "Table 4: Omar 47, Ines 103, Pia 88"]))
    assert [each.game.names[0] for each in readings] == ["Al", "Gil", "Omar"]
    [warning] = readings[0].warnings
    assert explain(warning).startswith(f"Line {11 + len(between)}: this link is cut")


@pytest.mark.parametrize(
    "message",
    ['"Skyjo\n1. Al: 3\n{}"', "look: {}&result=abc, bye", "{0} and {0}", "{}\nsee you at 7"],
)
def test_a_link_is_found_in_any_message(message):
    text = message.format(f"https://example.org/#game={pack(TABLES[0])}")
    assert [each.game for each in read_all(text)] == TABLES[:1]


@pytest.mark.parametrize("language", ROOTS)
@pytest.mark.parametrize("rounds", [1, 2])
def test_our_message_without_its_link_is_a_result_only_if_the_game_is_over(language, rounds):
    unfinished = Game(TABLES[0].names, ROUNDS[:rounds], rules={"target": 150})
    assert outcome(sent(unfinished, language, link=False)) == ("result", 2)
    assert outcome(sent(TABLES[0], language, link=False)) == [25, 39, 110]


def test_a_long_chat_gives_its_games_and_one_note_for_all_the_rest():
    chance, lines = random.Random(1), []
    for day in range(1, 29):
        lines += [f"{day}/07/2026, 09:15 - Dad: {chance.choice(CHATTER)}" for _ in range(1800)]
        if day % 9 == 0:
            lines += [f"{day}/07/2026, 23:50 - Jo: Jo 60, Al {day}"]
            lines += [f"{day + 1}/07/2026, 00:10 - Jo: Jo 50, Al 2"]
    readings = read_all("\n".join(lines))
    assert [(each.game.date, score_game(each.game).totals) for each in readings] == [
        ("2026-07-09", (110, 11)),
        ("2026-07-18", (110, 20)),
        ("2026-07-27", (110, 29)),
    ]
    [note] = [warning for each in readings for warning in each.warnings]
    assert note.facts["count"] == 28 * 1800


def chat(*messages):
    return "\n".join(f"14/07/2026, 21:10 - {message}" for message in messages)


@pytest.mark.parametrize("sender", ["Jo", "Al", "+33 6 12 34 56 78"])
@pytest.mark.parametrize(
    ("said", "within", "after"),
    [
        ("Gate 23", False, False),
        ("Flight 123, gate 14", True, False),
        ("I had 23", True, False),
        ("j’avais 23", True, False),
        ("it was 5, not 2", True, True),
        ("in ronde 1 had ik 7, geen 9", True, True),
        ("oops, wrong way", True, True),
    ],
)
def test_anyones_talk_is_a_doubt_if_it_may_change_a_score(sender, said, within, after):
    first, last, talk = "Jo: Jo 60, Al 9", "Jo: Jo 50, Al 2", f"{sender}: {said}"
    assert outcome(chat(first, talk, last)) == (("unread", 2) if within else [110, 11])
    assert outcome(chat(first, last, talk)) == (("unread", 3) if after else [110, 11])


@pytest.mark.parametrize("day", ["15/07/2026, 09:00", "21/07/2026, 18:00"])
@pytest.mark.parametrize("goes_on", [[], ["ok"] * 6 + ["Jo 104, Al 30"]])
@pytest.mark.parametrize(
    ("said", "is_doubt"),
    [("on the photo Al had 19", True), ("Jo avait 6, pas 60", True), ("we need 2 or 3", False)],
)
def test_a_players_score_is_a_doubt_on_a_later_day_too(day, goes_on, said, is_doubt):
    game = chat("Jo: Jo 60, Al 9", "Jo: Jo 50, Al 2", "Jo: Night all")
    text = "\n".join([game, *(f"{day} - Al: {each}" for each in ["Morning", said, *goes_on])])
    if is_doubt:
        assert outcome(text) == ("unread", 5)
    else:
        assert score_game(read_all(text)[0].game).totals == (110, 11)


@pytest.mark.parametrize(
    ("question", "total", "expected"),
    [
        ("Mum: Which pizzas?", [], ("row", 3)),
        ("Mum: Which pizzas?", ["Jo: Total Jo 110, Al 36"], [110, 36]),
        ("Jo: Who deals?", [], [110, 36]),
        ("Mum: Pizza soon", [], [110, 36]),
    ],
)
def test_a_reply_to_a_question_is_a_doubt_unless_a_total_settles_it(question, total, expected):
    rounds = ["Jo: Jo 12, Al 25", "Jo: Jo 50, Al 2"]
    assert outcome(chat("Jo: Jo 48, Al 9", question, *rounds, *total)) == expected


def test_only_a_whole_message_starts_a_new_game_with_no_question():
    rounds = ["Jo: Jo 60, Al 9", "Jo: Jo 50, Al 2"]
    readings = read_all(chat(*rounds, "Al: New game!", *rounds))
    assert [score_game(each.game).totals for each in readings] == [(110, 11), (110, 11)]
    scores = [(31, 9), (24, 2), (18, 20), (35, 7), (12, 30)]
    *played, extra = (f"Jo: Jo {jo}, Al {al}" for jo, al in scores)
    assert outcome(chat(*played, "Al: no new game, we play on", extra)) == ("after-end", 6)


def test_two_names_may_be_set_against_each_other():
    assert outcome("Fiona v Alasdair\n1) 60, 22\n2) 45, 8") == [105, 30]


def test_the_limit_is_on_a_chats_text_and_not_on_its_photos():
    assert outcome(zipped(["Jo 104, Zoé 25"], bytes(6 * 2**20))) == [104, 25]
    assert refusal(read_games, zipped(["ha" * 3 * 2**20])).code == "file-too-large"


@pytest.mark.parametrize("export", [telegram([])[:-20], '{"messages": [1]}', '{"messages": [{}]}'])
def test_a_damaged_export_says_what_to_do(export):
    assert "Export it again" in explain(refusal(read_games, export))
