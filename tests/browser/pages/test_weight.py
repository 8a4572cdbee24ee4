"""Sizes, gzipped, in bytes."""

import gzip

from tests.support.pages import PAGES


def weight(files):
    return sum(len(gzip.compress(file.read_bytes())) for file in set(files))


def test_the_heaviest_page_with_its_styles_scripts_and_fonts(page, site, host):
    heaviest = max((site / it / "index.html" for it in PAGES), key=lambda file: weight([file]))
    page.goto(f"{host.url}{heaviest.parent.relative_to(site)}/", wait_until="networkidle")
    fetched = [site / path.lstrip("/") for path in host.requests if not path.endswith("/")]
    assert {".css", ".js", ".woff2"} <= {file.suffix for file in fetched}
    assert weight([heaviest, *fetched]) <= 120_000


def test_no_text_waits_for_the_font(page, host):
    page.goto(host.url)
    faces = page.evaluate("[...document.fonts].map((face) => [face.status, face.display])")
    assert faces == [["loaded", "swap"]] * 2


def test_nothing_unused_is_shipped(site):
    unused = ("*.map", "*.gz", "lunr*", "*.md", "*.min.css")
    assert [file for pattern in unused for file in site.rglob(pattern)] == []
