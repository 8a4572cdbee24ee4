import json
import re
import tracemalloc
import zlib
from base64 import urlsafe_b64decode
from dataclasses import replace

import pytest
from hypothesis import given

from skyjo import Game, InputError, load_game
from skyjo.formats.game_file import compact_game
from skyjo.formats.link import pack, pack_text, unpack
from tests.support.reading import FIXTURES, any_game, refusal
from tests.support.sheets import GAME

EXAMPLE = load_game((FIXTURES / "emma-lucas.json").read_bytes())
LINK = pack(EXAMPLE)
FIVE_MEGABYTES = 5 * 1024 * 1024


@given(any_game)
def test_a_link_is_safe_in_an_address_and_keeps_all_but_id_and_updated(game):
    link = pack(game)
    assert re.fullmatch(r"1\.[A-Za-z0-9_-]+", link)
    assert link == pack(replace(game, id=None, updated=None))
    assert unpack(link) == replace(game, id=None, updated=None)


def content_of(link):
    return json.loads(zlib.decompress(urlsafe_b64decode(link[2:] + "==")))


def test_a_link_carries_its_result_for_a_page_that_has_no_python_yet():
    summary = content_of(LINK)["summary"]
    assert summary["players"] == ["Emma", "Lucas", "Chloé", "Nathan"]
    assert (summary["totals"], summary["ranks"]) == ([70, 104, 95, 92], [1, 4, 3, 2])


def test_a_forged_summary_changes_nothing():
    forged = {**content_of(LINK), "summary": {"totals": [0, 0, 0, 0]}}
    assert unpack(pack_text(json.dumps(forged).encode())) == EXAMPLE


def test_a_link_cannot_choose_the_id_of_a_kept_game():
    assert unpack(pack_text(GAME.replace('"game"', '"id": "a", "game"').encode())).id is None


def test_the_example_fits_a_small_qr_code():
    assert len(LINK) < 400


def test_a_link_cut_anywhere_is_refused():
    assert {refusal(unpack, LINK[:end]).code for end in range(len(LINK))} == {"link-damaged"}


def test_a_link_with_one_character_changed_never_gives_another_game():
    for at in range(2, len(LINK)):
        for other in "Ab3-":
            try:
                assert unpack(LINK[:at] + other + LINK[at + 1 :]) == EXAMPLE
            except InputError as error:
                assert error.code == "link-damaged"


@pytest.mark.parametrize(
    "link",
    [LINK + "AAAA", LINK + "é", LINK[:9] + "!" + LINK[9:], LINK[2:], "0" + LINK[1:], "1.\ud83d"],
    ids=["longer", "accent", "stray-sign", "no-version", "version-0", "half-a-character"],
)
def test_an_altered_link_is_refused(link):
    assert refusal(unpack, link).code == "link-damaged"


def test_a_newer_link_asks_for_an_update():
    assert refusal(unpack, "2.anything").code == "link-newer"
    assert refusal(unpack, pack_text(b'{"format": 4}')).code == "newer-format"


def test_a_link_unpacks_to_five_megabytes_at_most():
    assert unpack(pack_text(GAME.encode().ljust(FIVE_MEGABYTES))) == load_game(GAME)
    too_large = pack_text(GAME.encode().ljust(FIVE_MEGABYTES + 1))
    assert refusal(unpack, too_large).code == "link-too-large"
    assert refusal(unpack, "1." + "A" * FIVE_MEGABYTES).code == "link-too-large"


def test_a_link_that_inflates_is_refused_before_it_has():
    link = pack_text(bytes(10 * FIVE_MEGABYTES))
    tracemalloc.start()
    code = refusal(unpack, link).code
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert code == "link-too-large"
    assert peak < 5 * FIVE_MEGABYTES


def test_no_link_ends_in_a_sign_that_chat_apps_cut_and_an_older_one_that_was_cut_opens():
    games = [Game(["A", f"B{n**3}"], [[n % 99, 7]]) for n in range(900)]
    older = {game: pack_text(compact_game(game).encode()) for game in games}
    at_risk = [game for game in games if older[game][-1] in "-_"]
    assert at_risk
    for game in at_risk:
        assert pack(game)[-1].isalnum()
        assert unpack(pack(game)) == unpack(older[game].rstrip("-_")) == game
