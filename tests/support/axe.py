from scripts.paths import NODE_MODULES

_AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def violations(page):
    """Every axe rule that the page breaks, with the elements at fault."""
    page.evaluate(_AXE)  # not a script tag, which the page's policy would block
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]
