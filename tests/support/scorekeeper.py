"""Drives the scorekeeper as a table would: by what is written on its keys."""

import json

from playwright.sync_api import expect

from scripts.bench.probes import AWAIT_MARK
from scripts.pages.settings import scorekeeper_words
from tests.support.pages import ROOTS

ROUNDS_DRAWN = 150

FULL_STORAGE = """const full = () => { throw new DOMException("full", "QuotaExceededError"); };
IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = Storage.prototype.setItem = full;"""

# A test clicks faster than a finger, so each single click is made to seem two seconds later.
_UNHURRIED = """{
  let late = 0;
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    configurable: true,
    get() { return get.call(this) + late; },
  });
  addEventListener("mousedown", ({ detail, sourceCapabilities }) => {
    if (detail === 1 && !sourceCapabilities?.firesTouchEvents) late += 2000;
  }, true);
}"""

# Writes the given records, then gives all of them.
_STORE = """(given) => new Promise((resolve) => {
  const opening = indexedDB.open("skyjo");
  opening.onupgradeneeded = () => opening.result.createObjectStore("games");
  opening.onsuccess = () => {
    const store = opening.result.transaction("games", "readwrite").objectStore("games");
    for (const [id, record] of Object.entries(given)) store.put(record, id);
    const [ids, records] = [store.getAllKeys(), store.getAll()];
    store.transaction.oncomplete = () => {
      opening.result.close();
      resolve(Object.fromEntries(ids.result.map((id, i) => [id, records.result[i]])));
    };
  };
})"""


def wait_for_mark(page, mark):
    page.evaluate(AWAIT_MARK, mark)


class Scorekeeper:
    def __init__(self, page, root, language="en"):
        self.page, self.root, self.language = page, root, language
        self.taps = 0
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.add_init_script(_UNHURRIED)

    @property
    def url(self):
        return self.root + ROOTS[self.language] + "calculator/"

    def say(self, key, **facts):
        return scorekeeper_words(self.language)[key].format(**facts)

    def open(self, fragment="", ready=True):
        self.page.goto(self.url + fragment)
        wait_for_mark(self.page, "skyjo:ready" if ready else "skyjo:usable")
        return self

    def reload(self, ready=True):
        self.page.reload()
        wait_for_mark(self.page, "skyjo:ready" if ready else "skyjo:usable")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]")

    def button(self, key, **facts):
        """In the open dialog if there is one."""
        # The browser runs XPath itself, where Playwright would interpret CSS's :has().
        scope = self.page.locator("//dialog[@open] | /html/body[not(.//dialog[@open])]")
        return scope.get_by_role("button", name=self.say(key, **facts), exact=True)

    def tap(self, target):
        self.taps += 1
        target.click()

    def double_tap(self, target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.page.mouse.dblclick(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=40
        )

    def press(self, key, **facts):
        self.tap(self.button(key, **facts))

    def menu(self, key):
        """From the game's menu, or else from the links to the other screens."""
        self.page.locator(".game, .screen-links").first.wait_for()
        if self.page.locator(".is-entering").count():
            self.press("entry.hide")
        if self.page.locator(".game").count():
            self.press("menu")
        self.press(key)

    def name_players(self, names):
        for seat, name in enumerate(names):
            if seat >= self.page.locator(".name").count():
                self.press("new.add")
            self.page.locator(".name").nth(seat).fill(name)

    def start(self, names, game=None):
        if game:
            self.tap(self.page.get_by_text(self.say("new.other-games")))
            self.page.get_by_role("radio", name=game, exact=True).check()
        self.name_players(names)
        self.press("new.start")
        expect(self.page.locator(".player-row")).to_have_count(len(names))
        return self

    def key(self, name):
        return self.page.locator(f".keypad [data-key='{name}']")

    def type(self, number):
        for key in str(number):
            self.tap(self.key("sign" if key == "-" else key))

    def flag(self, seat):
        return self.page.locator(".player-flag").nth(seat)

    def tap_round(self, line):
        """Enters "18 6* 23" by touch: the finisher's flag, then round the table."""
        cells = line.split()
        first = next(seat for seat, cell in enumerate(cells) if cell.endswith("*"))
        self.tap(self.page.get_by_test_id("finished").nth(first))
        for cell in cells[first:] + cells[:first]:
            self.type(cell.rstrip("*"))
            self.tap(self.key("next"))

    def enter(self, line):
        """Types "18 6* 23" on the keyboard, without confirming."""
        self.page.locator(".player-list").wait_for()
        keys = "".join(cell if cell.endswith("*") else f"{cell}\n" for cell in line.split())
        self.page.keyboard.type(keys.removesuffix("\n"))

    def play(self, *lines):
        for line in lines:
            self.enter(line)
            self.page.keyboard.press("Enter")

    def confirm(self):
        self.press("key.confirm")

    def seat(self, seat):
        return self.page.locator(".player-words").nth(seat)

    def last_score(self, seat):
        return self.page.get_by_test_id("last-score").nth(seat)

    def field(self, seat):
        return self.page.get_by_test_id("typed").nth(seat)

    @property
    def names(self):
        return self.page.locator(".player-name")

    def show(self, tab):
        """A wide screen has no tabs."""
        button = self.page.locator(".game-tabs button").nth(["totals", "sheet"].index(tab))
        if self.page.viewport_size["width"] < 900:
            self.tap(button)

    def open_cell(self, number, seat):
        self.show("sheet")
        self.tap(self.cell(number, seat))

    def open_round(self, number):
        self.show("sheet")
        self.press("round.title", number=number)

    def cell(self, number, seat):
        return self.rows.nth(number - 1).locator("td button").nth(seat)

    def correct(self, number, seat, points):
        self.open_cell(number, seat)
        self.type(points)
        self.confirm()

    def join(self, name, start="zero"):
        self.menu("players")
        self.press("new.add")
        self.dialog.get_by_role("textbox").fill(name)
        for choice in self.dialog.get_by_role("radio", name=self.say(f"join.{start}")).all():
            choice.check()
        self.press("join")
        expect(self.dialog).to_have_count(0)

    def leave(self, name):
        self.menu("players")
        self.tap(self.dialog.get_by_role("button", name=name, exact=True))
        self.press("players.leave")
        expect(self.dialog.locator(".players")).to_be_visible()
        self.press("close")

    def type_paper_result(self, **totals):
        """Fills in the form, without saving."""
        self.menu("games")
        self.press("result.add")
        for number, (name, total) in enumerate(totals.items(), 1):
            self.dialog.get_by_label(f"Player {number}", exact=True).fill(name)
            self.dialog.get_by_label(f"Total of player {number}").fill(total)

    def count_cards(self, seat=0):
        self.tap(self.names.nth(seat))
        self.press("key.cards")

    def tap_cards(self, cards):
        for card in cards.split():
            self.tap(self.dialog.locator(f'.card-keys [data-card="{card}"]'))

    @property
    def rows(self):
        return self.page.locator(".sheet tbody tr")

    @property
    def preview(self):
        return self.page.get_by_test_id("preview")

    @property
    def outcome(self):
        return self.page.get_by_test_id("outcome")

    def expect_totals(self, *totals):
        shown = [str(total or 0).replace("-", "−") for total in totals]
        expect(self.page.get_by_test_id("total")).to_have_text(shown)

    def expect_typed(self, *typed):
        expect(self.page.get_by_test_id("typed")).to_have_count(len(typed))
        for seat, text in enumerate(typed):
            expect(self.field(seat)).to_have_value(text)

    def give_file(self, content, name="file"):
        content = json.dumps(content).encode() if isinstance(content, dict) else content
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.get_by_test_id("import").set_input_files(file)

    def load(self, game):
        """Opens a game file, and waits for its sheet."""
        self.give_file(game)
        expect(self.page.locator(".game .sheet thead bdi")).to_have_text(
            [player["name"] for player in game["players"]]
        )
        expect(self.rows).to_have_count(min(len(game["rounds"]), ROUNDS_DRAWN))
        return self

    def download(self, key):
        with self.page.expect_download() as started:
            self.press(key)
        return started.value.path().read_bytes()

    def sent_text(self):
        """What Send hands to the share sheet: a few lines, and the link."""
        self.page.evaluate("navigator.share = async ({ text }) => { window.sent = text; }; 0")
        self.menu("send")
        self.press("send.message")
        text = self.page.evaluate("window.sent")
        self.press("close")
        return text

    def export(self, key):
        self.menu("send")
        self.tap(self.dialog.locator("summary"))
        return self.download(key)

    def records(self):
        return self.store({})

    def store(self, records):
        return self.page.evaluate(_STORE, records)
