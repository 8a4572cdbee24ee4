from scripts.paths import NODE_MODULES

_AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def violations(page, only=None):
    """The axe rules that the page breaks, with the elements at fault. `only` names one rule."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE)  # not a script tag, which the page's policy would block
    options = {
        "resultTypes": ["violations"],
        "preload": False,
        **({"runOnly": [only]} if only else {}),
    }
    run = "(options) => axe.run(options).then((results) => results.violations)"
    return [
        (rule["id"], [it["html"] for it in rule["nodes"]]) for rule in page.evaluate(run, options)
    ]
