from tests.support.pages import copy_checkout, edit, keep_source_languages
from tests.support.site import build_site


def contents(site):
    return {f.relative_to(site).as_posix(): f.read_bytes() for f in site.rglob("*") if f.is_file()}


def test_a_later_build_changes_only_the_edited_page_and_its_indexes(tmp_path, monkeypatch):
    checkout = keep_source_languages(copy_checkout(tmp_path / "checkout"))
    before = contents(build_site(tmp_path / "before", root=checkout))
    edit(checkout / "docs/en/rules/turn.md", "One card a turn", "One card each turn")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "2000000000")  # MkDocs takes it for today
    after = contents(build_site(tmp_path / "after", root=checkout))
    changed = {name for name in {*before, *after} if before.get(name) != after.get(name)}
    assert changed - {"sw.js"} == {"en/rules/turn/index.html", "en/search.json"}
