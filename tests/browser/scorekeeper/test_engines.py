"""The main path in Firefox and WebKit, with --all-engines. A missing browser fails."""

import contextlib
import json
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import snapshots
from tests.support.keyboard import TYPING, strokes
from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, FIXTURES

pytestmark = pytest.mark.pyodide

PATIENCE_SECONDS = 90
# What a download would hold: WebKit's driver has no way to say where files go.
CATCH_DOWNLOAD = """const create = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  blob.text().then((text) => { window.exported = text; });
  return create(blob);
};
HTMLAnchorElement.prototype.click = () => {};"""


def find(advice, *names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} was not found. Install {advice}."
    return path


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find("Debian's firefox-esr", "firefox-esr", "firefox")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(find("conda-forge's geckodriver", "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    path = find("Debian's webkit2gtk-driver", "WebKitWebDriver")
    display = [find("Debian's xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(display, stdout=subprocess.PIPE, text=True) as screen:
        try:
            variables = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            # With no browser named, the driver starts its own MiniBrowser.
            service = webdriver.WebKitGTKService(path, env=variables)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, PATIENCE_SECONDS, 0.1, [WebDriverException])

    def until(self, script, expected=True):
        self.wait.until(
            lambda _: self.driver.execute_script(f"return {script}") == expected, script
        )

    def all(self, selector):
        return self.wait.until(lambda _: self.driver.find_elements("css selector", selector))

    def run(self, function, argument=None):
        script = f"Promise.resolve(({function})(arguments[0])).then(arguments[1])"
        return self.driver.execute_async_script(script, argument)

    def click(self, selector):
        self.wait.until(lambda _: self.driver.find_element("css selector", selector).click() or 1)

    def press(self, label):
        path = f'//button[normalize-space()="{label}" or @aria-label="{label}"]'
        self.wait.until(lambda _: self.driver.find_element("xpath", path)).click()

    def play(self, line):
        cells = line.split()
        first = next(seat for seat, cell in enumerate(cells) if cell.endswith("*"))
        self.all("[data-testid=finished]")[first].click()
        for cell in cells[first:] + cells[:first]:
            for key in [*cell.rstrip("*"), "next"]:
                self.click(f"[data-key='{key.replace('-', 'sign')}']")

    def type(self, keys):
        chain = ActionChains(self.driver)
        for key in strokes(keys):
            if key == "Undo" and self.driver.name != "firefox":
                # WebKitGTK leaves this shortcut to the application around it.
                chain.perform()
                self.driver.execute_script("document.execCommand('undo')")
            elif key == "Undo":
                chain.key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL)
            else:
                chain.send_keys(getattr(Keys, key.upper().removeprefix("ARROW"), key))
        chain.perform()

    def expect_typed(self, fields):
        self.until(
            "[...document.querySelectorAll('[data-testid=typed]')].map((f) => f.value)", fields
        )

    def expect_totals(self, *totals):
        shown = "[...document.querySelectorAll('[data-testid=total]')].map((t) => t.textContent)"
        self.until(shown, [str(total) for total in totals])


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_type_reload_go_offline_import_and_export(engine, host, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with engine() as driver:
        page = Page(driver)
        driver.set_window_size(800, 900)
        driver.get(f"{host.url}en/calculator/")
        for seat, name in enumerate(EXAMPLE_NAMES):
            if seat >= 2:
                page.press("Add a player")
            page.all(".name")[seat].send_keys(name)
        page.press("Start the game")
        for line in EXAMPLE_ROUNDS[:5]:
            page.play(line)
        page.expect_totals(63, 82, 81, 83)
        page.until("performance.getEntriesByName('skyjo:offline').length > 0")

        host.stop()
        driver.get(driver.current_url)  # not refresh(), which in Firefox skips the offline copy
        page.expect_totals(63, 82, 81, 83)
        page.play(EXAMPLE_ROUNDS[5])
        page.expect_totals(70, 104, 95, 92)

        page.all("[data-testid=import]")[0].send_keys(str(FIXTURES / "publisher.json"))
        page.expect_totals(20, 24, 10)
        driver.execute_script(CATCH_DOWNLOAD)
        page.press("Game menu")
        page.press("Send")
        page.click("dialog summary")
        page.press("Game file (JSON)")
        page.until("'exported' in window")
        exported = json.loads(driver.execute_script("return window.exported"))
        assert (
            exported["rounds"] == json.loads((FIXTURES / "publisher.json").read_bytes())["rounds"]
        )


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_the_keyboard(engine, host, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with engine() as driver:
        page = Page(driver)
        driver.set_window_size(800, 900)
        driver.get(f"{host.url}en/calculator/")
        page.until("performance.getEntriesByName('skyjo:ready').length > 0")
        page.all(".name")[0].click()
        page.type("A{Enter}B{Enter}C{Enter}{Enter}")
        page.expect_totals(0, 0, 0)
        page.type("1*2{Enter}3{Enter}")
        for keys, fields in TYPING:
            page.expect_totals(1, 2, 3)
            page.type(keys)
            page.expect_typed(fields)
            page.type("{Escape}")
            if any(fields):
                page.all(".board-choice button")[0].send_keys(Keys.ENTER)
        page.expect_totals(1, 2, 3)


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_the_pages_that_run_and_a_snapshot_that_cannot_be_trusted(engine, host, site, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    host.faults["sw.js"] = lambda handler: handler.send_error(404)  # it would hide the others
    snapshots.put_ahead_of_worker(host, site, snapshots.ROOM)
    with engine() as driver:
        page = Page(driver)
        driver.set_window_size(800, 900)

        def count_a_hand():
            driver.get("about:blank")
            driver.get(f"{host.url}en/count/#grid=10,0,2,1/10,-1,0,4/10,2,-2,1")
            page.until("document.querySelector('[data-testid=points]').textContent", "7")

        def wait_for_whole_snapshot():
            page.wait.until(lambda _: page.run(snapshots.SIZE) > 15e6)

        count_a_hand()
        wait_for_whole_snapshot()
        driver.get(f"{host.url}en/rules/scoring/")
        page.click(".number-keys .key")
        page.until("document.body.innerText.includes('Not doubled: you score 1.')")
        driver.get(f"{host.url}en/learn/#learn-two-cards")
        page.click("[data-testid=move]")
        page.until("document.body.innerText.includes('An 11 is a lot of points')")
        driver.get(f"{host.url}en/practice/")
        for _ in range(4):
            page.click("[data-testid=move]")
        page.until("JSON.parse(localStorage['skyjo:practice']).played.length > 4")
        page.click("[data-search-open]")
        page.all("dialog.search input")[0].send_keys("meteor")
        page.all("dialog.search li")

        for how in ("cut", "stale"):
            page.run(snapshots.SPOIL, how)
            before = page.run(snapshots.CHECKSUM)
            count_a_hand()
            page.wait.until(lambda _, before=before: page.run(snapshots.CHECKSUM) != before)
        page.run("() => caches.delete('skyjo-snapshot')")
        snapshots.put_ahead_of_worker(host, site, snapshots.ROOM + snapshots.FULL_CACHE)
        for _ in range(2):
            count_a_hand()
        assert page.run(snapshots.SIZE) == 0
