"""What every build must be: light enough, locked down, and open about its parts."""

import re

from scripts.bench.sizes import BUDGETS, sizes


def test_sizes_are_within_their_budgets(site):
    assert {label: size for label, size in sizes(site).items() if size > BUDGETS[label]} == {}


def test_every_page_has_a_strict_policy_ahead_of_its_scripts(site):
    pages = list(site.rglob("*.html"))
    assert site / "404.html" in pages
    for page in pages:
        head = page.read_text("utf-8").partition("<script")[0]
        (policy,) = re.findall(r'"Content-Security-Policy" content="([^"]+)"', head)
        sources = {name: rest for name, *rest in map(str.split, policy.split(";"))}
        assert sources["default-src"] == ["'self'"]
        for source in sources["script-src"]:
            assert re.fullmatch(r"'(self|wasm-unsafe-eval|sha256-.+)'", source)
        assert not re.search(r"https?:|\*", policy)


def test_notices_carry_the_licences_of_what_is_shipped(site):
    notices = (site / "notices.txt").read_text("utf-8")
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "= preact =", "= uqr ="):
        assert words in notices
