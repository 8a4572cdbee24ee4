"""Sizes, gzipped, in bytes."""

import gzip

from tests.support.pages import PAGES, ROOTS

OF_THE_PAGES = [
    "404.html",
    "sitemap.xml",
    *(f"{address}index.html" for address in PAGES),
    *(f"{root}{files}" for root in ROOTS.values() for files in ("search.json", "print/*.pdf")),
    *(f"assets/{it}/**/*.*" for it in ("examples", "styles*")),
]


def weight(files):
    return sum(len(gzip.compress(file.read_bytes())) for file in set(files))


def test_the_heaviest_page_with_its_styles_and_scripts(page, site, host):
    for root in ROOTS.values():
        pages = [site / address / "index.html" for address in PAGES if address.startswith(root)]
        heaviest = max(pages, key=lambda file: weight([file]))
        host.requests.clear()
        page.goto(f"{host.url}{heaviest.parent.relative_to(site)}/", wait_until="networkidle")
        fetched = [site / path.lstrip("/") for path in host.requests if not path.endswith("/")]
        assert any(file.suffix == ".js" for file in fetched)
        assert weight([heaviest, *fetched]) <= 110_000


def test_all_the_pages_with_their_theme_search_and_pdfs(site):
    files = [file for pattern in OF_THE_PAGES for file in site.glob(pattern)]
    assert weight(files) <= 430_000 * len(ROOTS)


def test_nothing_unused_is_shipped(site):
    assert [file for it in ("*.map", "*.gz", "lunr*", "*.md") for file in site.rglob(it)] == []
