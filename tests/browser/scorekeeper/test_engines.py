"""The main path in Firefox and WebKit, with --all-engines. A missing browser fails."""

import contextlib
import json
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, FIXTURES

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

    def press(self, label):
        path = f'//button[normalize-space()="{label}" or @aria-label="{label}"]'
        self.wait.until(lambda _: self.driver.find_element("xpath", path)).click()

    def play(self, line):
        for cell in line.split():
            for key in cell:
                self.press({"-": "+/−", "*": "Finished"}.get(key, key))
            if not cell.endswith("*") and not self.driver.find_elements(
                "css selector", ".key-confirm"
            ):
                self.press("Next")
        self.press("Confirm")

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
        for label in ("Menu", "Share and export", "Game file (JSON)"):
            page.press(label)
        page.until("'exported' in window")
        exported = json.loads(driver.execute_script("return window.exported"))
        assert (
            exported["rounds"] == json.loads((FIXTURES / "publisher.json").read_bytes())["rounds"]
        )
