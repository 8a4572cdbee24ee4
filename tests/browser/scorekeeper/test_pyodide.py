"""The shipped Python gives what CPython gives, with its trimmed standard library."""

import base64
import json
import random
import zipfile
from itertools import cycle

import pytest
from playwright.sync_api import expect

from scripts.bench.probes import START_WORKER
from scripts.paths import PACKAGE
from skyjo import api
from skyjo.games import RULEBOOKS
from skyjo.wording.catalogue import languages
from tests.support.games import random_game
from tests.support.refusals import REFUSALS
from tests.support.sheets import BAD_FILES, SHEET_FORMS
from tests.support.tables import FIXTURES


@pytest.fixture
def agree(page, host):
    """Makes the calls in both, checks that they agree, and gives the answers."""
    page.goto(f"{host.url}calculator/")
    page.evaluate(START_WORKER)

    def check(calls):
        requests = [
            json.dumps({"call": call, "language": language, "with": facts})
            for language, (call, facts) in zip(cycle(languages()), calls)
        ]
        replies = page.evaluate("(requests) => askAll(requests)", requests)
        for request, reply in zip(requests, replies, strict=True):
            assert json.loads(reply) == json.loads(api.answer(request)), request[:300]
        return [json.loads(reply) for reply in replies]

    return check


def encoded(content):
    return base64.b64encode(content).decode()


def reading(content):
    return "read", {"base64": encoded(content), "game": None, "counted": False}


@pytest.mark.parametrize("game", RULEBOOKS)
def test_generated_games(agree, game):
    rng = random.Random(game)
    games = [random_game(rng, game) for _ in range(200)]
    assert all("result" in answer for answer in agree([("score", {"game": g}) for g in games]))
    join = {"type": "join", "name": "Ève", "start": "average"}
    agree([("edit", {"game": g, "edit": join}) for g in games[:20]])
    agree([("export", {"game": g, "form": form}) for g in games[:20] for form in ("csv", "json")])
    agree([("statistics", {"games": games}), ("back_up", {"games": games})])


def test_every_form_of_sheet_and_every_refusal(agree):
    for answer in agree([reading(content) for content in SHEET_FORMS.values()]):
        assert answer["result"]["scored"]["report"]["totals"] == [70, 104, 95, 92]
    bad = [*BAD_FILES.values(), *((json.dumps(file).encode(), code) for file, code in REFUSALS)]
    answers = agree([reading(content) for content, _ in bad])
    for answer, (content, code) in zip(answers, bad, strict=True):
        if code == "file-is-backup":  # the page restores it
            assert answer["result"]["scored"] is None
        else:
            assert answer["error"]["code"] == code, content[:200]


def test_files_of_format_1(agree):
    frozen = FIXTURES / "format-1"
    link = (frozen / "link.txt").read_text().strip()
    answers = agree(
        [
            *(reading((frozen / name).read_bytes()) for name in ("game.json", "sheet-fr.csv")),
            ("restore", {"base64": encoded((frozen / "backup.json").read_bytes()), "kept": {}}),
            ("unlink", {"fragment": link}),
            ("unlink", {"fragment": link[:-9]}),
        ]
    )
    assert ["result" in answer for answer in answers] == [True, True, True, True, False]


def test_archive_holds_the_very_source_that_is_tested(site):
    sources = {}
    for path in site.glob("assets/python/*.zip"):
        with zipfile.ZipFile(path) as archive:
            names = (name for name in archive.namelist() if name.endswith((".py", ".json")))
            sources |= {name: archive.read(name) for name in names}
    assert {"skyjo/games/doubling.py", "skyjo/play/table.py"} <= sources.keys()
    assert sources == {name: (PACKAGE.parent / name).read_bytes() for name in sources}


def test_a_practice_round(agree):
    played = []
    for _ in range(12):
        (answer,) = agree([("practice", {"seed": 7, "played": played, "move": None})])
        facts = {"seed": 7, "played": played, "move": answer["result"]["moves"][0]}
        played = agree([("practice", facts)])[0]["result"]["played"]
    assert len(played) > 20


def test_the_engine_and_the_sheet_reader_are_fetched_only_when_needed(keeper, host):
    def fetched():
        return [path.split("/")[-1].split("-")[0] for path in host.requests if ".zip" in path]

    keeper.start("AB").play("1* 2")
    keeper.expect_totals(1, 2)
    assert fetched() == ["skyjo"]
    host.faults[".zip"] = lambda handler: handler.send_error(404)
    keeper.give_file(b"A,B\n7,12*\n")
    expect(keeper.page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.faults.clear()
    keeper.give_file(b"A,B\n7,12*\n")
    keeper.expect_totals(7, 24)
    assert set(fetched()) == {"skyjo", "sheet"}
