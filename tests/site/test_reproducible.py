def contents(site):
    return {f.relative_to(site).as_posix(): f.read_bytes() for f in site.rglob("*") if f.is_file()}


def test_a_later_build_changes_only_the_edited_page_and_its_indexes(site, next_site):
    before, after = contents(site), contents(next_site)
    changed = {name for name in {*before, *after} if before.get(name) != after.get(name)}
    assert changed - {"sw.js"} == {"en/about/index.html", "en/search.json"}
