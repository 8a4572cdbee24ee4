"""What the tests of the pages share."""

import json
import re
import shutil
import unicodedata

from markupsafe import Markup

from scripts.content.edition import editions
from scripts.paths import CACHE, NODE_MODULES, ROOT

DOCS = ROOT / "docs"
EDITIONS = {edition.language: edition for edition in editions()}
NAMES = {language: edition.name for language, edition in EDITIONS.items()}
ROOTS = {language: edition.root for language, edition in EDITIONS.items()}
# The calculator has its own template, and its own tests.
ADDRESSES = [address for address in EDITIONS["fr"].addresses if address != "calculator/"]
PAGES = [root + address for root in ROOTS.values() for address in ADDRESSES]
DESKTOP = {"viewport": {"width": 1366, "height": 768}, "has_touch": False}


def copy_checkout(to):
    for folder in ("calculator", "docs", "licenses", "overrides", "requirements", "scripts"):
        shutil.copytree(ROOT / folder, to / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ROOT.iterdir():
        if file.is_file() and not file.name.startswith("."):
            shutil.copy(file, to)
    CACHE.mkdir(exist_ok=True)
    for shared in (CACHE, NODE_MODULES):
        (to / shared.name).symlink_to(shared, target_is_directory=True)
    return to


def keep_source_languages(checkout):
    """Drops the translations from a copy, for tests that build it and do not need them."""
    config = checkout / "mkdocs.yml"
    for language in ROOTS.keys() - {"fr", "en"}:
        for folder in ("docs", "calculator/skyjo/catalogues"):
            shutil.rmtree(checkout / folder / language)
        entry = rf" {{8}}- locale: {language}\n( {{10}}.*\n)*"
        config.write_text(re.sub(entry, "", config.read_text("utf-8")), "utf-8")
    return checkout


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def read_json(file):
    return json.loads(file.read_bytes())


def html_of(site, address):
    return (site / address / "index.html").read_text(encoding="utf-8")


def text_of(html):
    return Markup(html.replace("</p>", " </p>")).striptags()


def squeezed(text):
    """With no spaces or ligatures, which a PDF puts where it likes."""
    return "".join(unicodedata.normalize("NFKC", text).split())


def switch_language(page, name):
    page.locator(".language-menu summary").click()
    page.get_by_role("link", name=name, exact=True).click()
