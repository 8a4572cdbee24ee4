from scripts.bench.baseline import write_baseline


def test_the_benchmarks_static_form_is_the_scorekeepers_with_no_script(site, tmp_path):
    form = (write_baseline(tmp_path, site) / "form.html").read_text("utf-8")
    assert ".setup-player{" in form
    assert '<form class="setup' in form
    assert "<script" not in form
