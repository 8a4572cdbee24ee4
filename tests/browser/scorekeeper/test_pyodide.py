"""The shipped Python gives what CPython gives, with its trimmed standard library."""

import _imp
import base64
import json
import random
import zipfile
from itertools import cycle

import pytest
from playwright.sync_api import expect

from scripts.bench.probes import START_WORKER
from scripts.browsers import launch_chromium
from scripts.paths import PACKAGE
from skyjo import api
from skyjo.games import RULEBOOKS
from skyjo.problems import QUESTION
from skyjo.wording.catalogue import languages
from tests.support.games import random_game
from tests.support.refusals import REFUSALS
from tests.support.samples import SAMPLES
from tests.support.sheets import BAD_FILES, SHEET_FORMS
from tests.support.site import Host
from tests.support.tables import FIXTURES

pytestmark = pytest.mark.pyodide


@pytest.fixture(scope="module")
def page_with_worker(playwright, site):
    """The worker keeps nothing between calls, so one start serves all the comparisons."""
    # A browser of its own: this Python runs long enough to gain from the optimizer.
    browser = launch_chromium(playwright, "--js-flags=--no-wasm-inlining")
    host, page = Host(site), browser.new_page(service_workers="block")
    page.goto(f"{host.url}calculator/")
    page.evaluate(START_WORKER)
    yield page
    browser.close()
    host.stop()


@pytest.fixture
def agree(page_with_worker):
    """Makes the calls in both, checks that they agree, and gives the answers."""

    def check(calls):
        requests = [
            json.dumps({"call": call, "language": language, "with": facts})
            for language, (call, facts) in zip(cycle(languages()), calls)
        ]
        replies = page_with_worker.evaluate("(requests) => askAll(requests)", requests)
        for request, reply in zip(requests, replies, strict=True):
            assert json.loads(reply) == json.loads(api.answer(request)), request[:300]
        return [json.loads(reply) for reply in replies]

    return check


def encoded(content):
    return base64.b64encode(content).decode()


def reading(content):
    options = {"answers": {}, "target": None, "region_day_first": True}
    return "preview", {"base64": encoded(content), **options}


def totals(answer):
    return [found["scored"]["report"]["totals"] for found in answer["result"]["games"]]


@pytest.mark.parametrize("game", RULEBOOKS)
def test_generated_games(agree, game):
    rng = random.Random(game)
    games = [random_game(rng, game) for _ in range(200)]
    assert all("result" in answer for answer in agree([("score", {"game": g}) for g in games]))
    join = {"type": "join", "name": "Ève", "start": "average"}
    agree([("edit", {"game": g, "edit": join}) for g in games[:20]])
    agree([("export", {"game": g, "form": form}) for g in games[:20] for form in ("csv", "json")])
    now = "2026-04-01T10:00:00Z"
    arriving = {
        "files": [{"games": games[:40]}],
        "kept": {"a": games[0]},
        "deleted": {},
        "now": now,
    }
    agree([("arrivals", arriving), ("back_up", {"games": games})])


def test_every_form_of_sheet_and_every_refusal(agree):
    for answer in agree([reading(content) for content in SHEET_FORMS.values()]):
        assert totals(answer) == [[70, 104, 95, 92]]
    bad = [*BAD_FILES.values(), *((json.dumps(file).encode(), code) for file, code in REFUSALS)]
    bad = [each for each in bad if each[1] not in ("file-is-backup", "sheet-second-game", QUESTION)]
    for answer, (content, code) in zip(agree([reading(c) for c, _ in bad]), bad, strict=True):
        error = answer.get("error") or answer["result"]["errors"][0]
        assert error["code"] == code, content[:200]


def test_samples_and_workbooks(agree):
    answers = agree([reading(sample.text.encode()) for sample in SAMPLES.values()])
    assert sum("result" in answer and bool(totals(answer)) for answer in answers) > len(answers) / 2
    workbooks = (FIXTURES / "workbooks").glob("holiday.*")
    answers = agree([reading(file.read_bytes()) for file in workbooks])
    assert list(map(totals, answers)) == [[[44, 74, 46], [88, 116, 124]]] * 2


@pytest.mark.parametrize(
    ("folder", "expected"),
    [("format-1", [50, 68, 7, 37]), ("format-2", [7, 7]), ("format-3", [151, 47, -3])],
)
def test_frozen_files(agree, folder, expected):
    frozen = FIXTURES / folder
    files = [frozen / "link.txt", *frozen.glob("sheet-*.csv")]
    answers = agree([reading(file.read_bytes()) for file in files])
    assert list(map(totals, answers)) == [[expected]] * len(files)
    for answer in agree([reading((frozen / f"{n}.json").read_bytes()) for n in ("game", "backup")]):
        (first,) = agree([("score", {"game": answer["result"]["ready"][0]})])
        assert first["result"]["report"]["totals"] == expected


def test_the_page_gets_bytecode_alone_compiled_from_the_source_that_is_tested(site):
    shipped = {}
    for path in site.glob("assets/python/*.zip"):
        with zipfile.ZipFile(path) as archive:
            names = (name for name in archive.namelist() if not name.endswith("/"))
            shipped |= {name: archive.read(name) for name in names}
    assert {"skyjo/games/doubling.pyc", "skyjo/play/table.pyc"} <= shipped.keys()
    for name, content in shipped.items():
        source = (PACKAGE.parent / name.removesuffix("c")).read_bytes()
        if name.endswith(".pyc"):
            # The header has a hash of the source, keyed by the version of Python that compiled it.
            magic = int.from_bytes(content[:4], "little")
            assert content[8:16] == _imp.source_hash(magic, source)
        else:
            assert (name.endswith(".json"), content) == (True, source)


def test_a_practice_round(agree):
    played = []
    for _ in range(12):
        (answer,) = agree([("practice", {"seed": 7, "played": played, "move": None})])
        due = answer["result"]
        facts = {"seed": 7, "played": due["played"], "move": due["moves"][0]}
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
