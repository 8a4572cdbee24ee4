"""What a new owner does first, each in one file and with an ordinary keyboard."""

import re
import subprocess
import sys

from pypdf import PdfReader

from scripts.bench.search_answers import ask
from scripts.content.translations import Translations
from tests.support.pages import (
    EDITIONS,
    ROOTS,
    copy_checkout,
    edit,
    html_of,
    keep_source_languages,
    read_json,
    squeezed,
    text_of,
)
from tests.support.site import run_mkdocs

ADDRESS = "https://example.org/jeux/"
QUESTION = """
### Que faire si le hamster s'assoit sur la pioche ?

Attendez qu'il parte : c'est la "pause hamster". {{ rule("draw-pile-empty") }}

??? note "Et s'il s'endort ?"
    Proposez-lui une noisette ; tapez `l'heure : 12`.

    {{ diagram("deck") }}

!!! tip
    Fermez la cage !
"""


def make_it_ours(checkout):
    config = checkout / "mkdocs.yml"
    settings = re.sub(r"(?m)^ *(site_name|repo_url|report_to):.*\n", "", config.read_text("utf-8"))
    settings = settings.replace("locale: fr\n", "locale: fr\n          site_name: L'Été & Cie\n")
    config.write_text(f"site_name: Gran's Table\nrepo_url: {ADDRESS}code\n{settings}", "utf-8")
    statement = EDITIONS["fr"].rules["goal"].statement
    edit(checkout / "docs/fr/rules/setup.md", statement, f"{statement} C'est tout : bravo !")
    with (checkout / "docs/fr/rules/faq.md").open("a", encoding="utf-8") as faq:
        faq.write(QUESTION)


def test_a_copy_is_renamed_edited_in_french_and_built(tmp_path):
    """One test, so that two workers never both build this site."""
    checkout, site = keep_source_languages(copy_checkout(tmp_path / "checkout")), tmp_path / "site"
    Translations(checkout).mark_checked(["fr", "en"])
    make_it_ours(checkout)
    built = run_mkdocs(site, root=checkout, url=ADDRESS)
    assert built.returncode == 0, built.stderr
    assert "rules/setup.md#goal (en)" in built.stderr and "translated --all" in built.stderr

    for language, name in (("fr", "L’Été & Cie"), ("en", "Gran’s Table")):
        root = ROOTS[language]
        assert read_json(site / root / "manifest.webmanifest")["name"] == name
        assert f'"siteName":"{name}"' in html_of(site, f"{root}calculator/")
        for address in ("", "calculator/"):
            title = re.search("<title>(.*)</title>", html_of(site, root + address))[1]
            assert text_of(title).endswith(f" · {name}")
        assert f'href="{ADDRESS}code"' in html_of(site, f"{root}about/")
        pdf = PdfReader(site / f"{root}print/skyjo-scores-4-{language}-a4.pdf")
        assert pdf.metadata.author == name
        assert name in pdf.pages[0].extract_text() and ADDRESS in pdf.pages[0].extract_text()

    french, rule = ROOTS["fr"], "C’est tout\u00a0: bravo\u00a0!"
    assert rule in html_of(site, f"{french}rules/setup/")
    printed = PdfReader(site / f"{french}print/skyjo-rules-fr-a4.pdf").pages[0].extract_text()
    assert squeezed(rule) in squeezed(printed)

    faq = html_of(site, f"{french}rules/faq/")
    assert "qu’il parte\u00a0: c’est la «\u00a0pause hamster\u00a0»." in faq
    assert '<details class="note">\n<summary>Et s’il s’endort\u00a0?</summary>' in faq
    assert "<code>l'heure : 12</code>" in faq and "<p><figure" not in faq
    assert '<p class="admonition-title">Astuce</p>' in faq
    assert "hamster" not in html_of(site, f"{ROOTS['en']}rules/faq/")
    queries = ["hamster sur la pioche", "noisette"]
    for outcome in ask(site, [{"language": "fr", "query": it, "answers": []} for it in queries]):
        assert outcome.found[0].startswith("que-faire-si-le-hamster")

    command = [sys.executable, "-m", "scripts.translated", "--all"]
    subprocess.run(command, cwd=checkout, check=True)
    assert Translations(checkout).stale() == []
