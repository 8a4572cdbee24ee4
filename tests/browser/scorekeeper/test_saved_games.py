"""Many games: history, standings, links, files and backups."""

import json
import zlib
from base64 import urlsafe_b64encode
from random import Random

from playwright.sync_api import expect

from skyjo.formats.link import pack_text
from tests.support.scorekeeper import Scorekeeper
from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, FIXTURES, game_file

EXAMPLE = game_file(EXAMPLE_NAMES, EXAMPLE_ROUNDS)
SHEET = (FIXTURES / "emma-lucas.csv").read_bytes()


def listed(keeper):
    return keeper.page.locator(".games li")


def shared_link(keeper):
    return keeper.sent_text().split()[-1]


def test_example_and_new_game_leave_the_game_in_progress_whole(keeper):
    keeper.start(["Zoé", "Max"]).play("1* 2")
    keeper.enter("17")
    keeper.open("#example")
    keeper.expect_totals(70, 104, 95, 92)
    keeper.menu("new")
    keeper.page.get_by_role("button", name="Max", exact=True).click()
    expect(keeper.page.locator(".name").first).to_have_value("Max")
    keeper.press("new.start")
    keeper.expect_totals(0, 0)
    keeper.menu("games")
    expect(listed(keeper)).to_have_count(3)
    listed(keeper).filter(has_text="Zoé").locator(".summary").click()
    keeper.expect_totals(1, 2)
    keeper.expect_typed("17", "")


def test_deleting_a_game_can_be_undone(keeper):
    keeper.load(EXAMPLE).menu("games")
    before = keeper.records()
    keeper.press("games.delete")
    expect(listed(keeper)).to_contain_text("Game deleted.")
    assert keeper.records() == {}
    keeper.press("undo")
    expect(listed(keeper)).to_contain_text("Won by Emma")
    assert keeper.records() == before


def test_standings_are_kept_apart_by_game_and_ignore_the_example(keeper):
    keeper.load(EXAMPLE).load(game_file(["Lucas", "Emma"], ["0 2"], game="yoyo", stopped=True))
    keeper.open("#example")
    keeper.expect_totals(70, 104, 95, 92)
    keeper.page.goto(f"{keeper.url}#standings")
    for table, figures in enumerate(
        [
            ["1", "0", "0%", "6", "17.3", "6", "2 of 6", "1 of 2"],
            ["1", "1", "100%", "1", "5.0", "5"],
        ]
    ):
        keeper.tap(keeper.page.get_by_role("button", name="Lucas").nth(table))
        expect(keeper.dialog.locator("dd")).to_have_text(figures)
        against_emma = keeper.dialog.get_by_role("row", name="Emma").get_by_role("cell")
        expect(against_emma).to_have_text(["1", "1", "0"] if table else ["1", "0", "1"])
        keeper.press("close")


def test_link_shows_the_game_and_keeps_one_copy(keeper, new_page, host):
    *lines, link = keeper.load(EXAMPLE).sent_text().splitlines()
    assert lines[:3] == ["Skyjo, 6 rounds", "1. Emma: 70", "2. Nathan: 92"]
    friend = Scorekeeper(new_page(), host.url).open().load(game_file("AB", ["1* 2"]))
    for kept in (1, 2):
        friend.page.goto(link)
        friend.expect_totals(70, 104, 95, 92)
        assert len(friend.records()) == kept
        friend.press("link.keep")
        expect(friend.outcome).to_be_visible()
    assert len(friend.records()) == 2
    assert not any("game=" in address for address in host.requests)


def test_a_link_shows_its_own_summary_until_python_has_scored_it(unopened, release_python):
    summary = {"game": "skyjo", "title": None, "over": True, "target": 100, "winners": [1]}
    summary |= {"players": ["<b>Eve", "Mallory"], "totals": [104, 7], "ranks": [2, 1]}
    record = {"format": 1, "revision": 0, "summary": summary, "game": game_file("AB", ["1* 2"])}
    keeper = unopened.open(f"#game={pack_text(json.dumps(record).encode())}", ready=False)
    expect(keeper.page.locator(".podium bdi")).to_have_text(["<b>Eve", "Mallory"])
    keeper.expect_totals(104, 7)
    expect(keeper.button("link.keep")).to_have_count(0)
    release_python()
    keeper.expect_totals(1, 2)
    expect(keeper.button("link.keep")).to_be_visible()
    assert keeper.records() == {}
    assert "mallory" not in keeper.page.evaluate("JSON.stringify(localStorage)").lower()


def test_with_no_share_sheet_the_message_can_be_copied(keeper):
    keeper.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    keeper.load(EXAMPLE).press("send")
    keeper.press("send.copy")
    expect(keeper.button("send.copied")).to_be_visible()
    assert f"{keeper.url}#game=1." in keeper.page.evaluate("navigator.clipboard.readText()")


def test_cut_altered_and_inflating_links_are_explained(keeper):
    link = shared_link(keeper.load(EXAMPLE))
    altered = link[:-20] + ("B" if link[-20] == "A" else "A") + link[-19:]
    bomb = urlsafe_b64encode(zlib.compress(b" " * 100_000_000)).decode().rstrip("=")
    for bad, cause in [
        (link[:-9], "cut"),
        (f"{keeper.url}#game=1.{bomb}", "5 MB"),
        (altered, "link"),
    ]:
        keeper.page.goto(bad)
        expect(keeper.page.get_by_role("alert")).to_contain_text(cause)


def test_game_too_long_for_a_qr_code_says_so(keeper):
    rng = Random(1)
    rounds = [" ".join(str(rng.randint(-9, 99)) for _ in range(8)) + "*" for _ in range(400)]
    keeper.load(game_file("ABCDEFGH", rounds, rules={"rounds": 1000})).menu("send")
    keeper.press("send.qr.show")
    expect(keeper.dialog).to_contain_text("too long for a QR code")


def test_export_reads_back(keeper, new_page, host):
    keeper.load(EXAMPLE)
    other = Scorekeeper(new_page(), host.url, "fr").open()
    for form in ("share.csv", "share.json"):
        other.expect_totals()
        other.give_file(keeper.export(form))
        other.expect_totals(70, 104, 95, 92)
        keeper.press("close")
        other.page.goto(f"{other.url}#new")


def test_past_each_limit_the_page_refuses_with_the_cause(keeper, tmp_path):
    one = json.dumps(game_file("AB"))
    for content, cause in [
        (b" " * (50 * 2**20 + 1), "50 MB"),
        (one.encode() + b" " * 5 * 2**20, "5 MB"),
        (json.dumps(game_file("AB", ["0 0"] * 1001)).encode(), "1000 rounds"),
        (json.dumps(game_file("ABCDEFGHIJKLMNOPQ")).encode(), "2 to 16 players"),
        (b"[" * 100_000, "20 levels"),
        (one.replace("1", "1" * 21).encode(), "20 digits"),
        (SHEET.replace(b"30", b"3O"), "Line 4"),
    ]:
        # Playwright is slow to pass megabytes from memory.
        (tmp_path / cause).write_bytes(content)
        keeper.page.get_by_test_id("import").set_input_files(tmp_path / cause)
        expect(keeper.page.get_by_role("alert")).to_contain_text(cause)
    assert keeper.records() == {}


def test_at_the_limits_the_page_still_works(keeper):
    names = [letter * 40 for letter in "ABCDEFGH"]
    keeper.load(game_file(names, ["0* 1 1 1 1 1 1 2"] * 999, rules={"rounds": 1000}))
    keeper.page.keyboard.type("0*" + "1\n" * 7)
    keeper.expect_totals(0, 1000, 1000, 1000, 1000, 1000, 1000, 1999)


def test_names_stay_text_everywhere(keeper, new_page, host):
    names = ["<img src=x onerror=alert(1)>", "=1+1", '"{player}" $&', "שרה", "👩‍👩‍👧"]
    keeper.start(names).play("1 2 9* 4 5", "1* 2 3 4 99")
    expect(keeper.outcome).to_contain_text(f"{names[0]} wins")
    expect(keeper.page.locator(".chart-line text")).to_have_count(5)
    expect(keeper.page.locator(".podium .player-mark").last).to_have_attribute(
        "data-initial", names[-1]
    )
    expect(keeper.page.locator("main img")).to_have_count(0)
    friend = Scorekeeper(new_page(), host.url).open("#" + shared_link(keeper).split("#")[1])
    expect(friend.page.locator("thead bdi")).to_have_text(names)


def test_a_record_stored_in_format_1_opens_whole(keeper):
    record = json.loads((FIXTURES / "format-1" / "record.json").read_bytes())
    keeper.store({record["id"]: record})
    keeper.page.evaluate("(id) => { localStorage['skyjo:current'] = `\"${id}\"`; }", record["id"])
    keeper.reload()
    keeper.expect_totals(37, 52, 65, 46)  # two stored rounds, and one that was still queued
    keeper.expect_typed("22", "1", "", "")
    keeper.press("entry.hide")
    for _ in range(2):
        keeper.press("undo")
    keeper.expect_totals(18, 6, 23, 14)
    keeper.menu("games")
    expect(keeper.page.locator(".summary")).to_contain_text("Emma")
