"""Renders a widget's HTML at build time, under Node. `skyjo.api` answers its Python calls."""

from __future__ import annotations

import atexit
import json
import subprocess
from collections.abc import Mapping
from functools import cache
from typing import Any

from jinja2 import TemplateError
from markupsafe import Markup

from scripts.build.bundle import bundle
from scripts.content.edition import Edition
from scripts.markup import tag
from skyjo.api import answer

from .settings import component_config, scorekeeper_settings, to_home


def widget(edition: Edition, address: str, name: str, props: Mapping[str, object]) -> Markup:
    """Node lists the Python calls that the widget needs, then redraws it with their answers."""
    answers: dict[str, object] = {}
    state = {"name": name, "props": props, "answers": answers}
    config = component_config(edition, to_home(address))
    while (drawn := _draw({**state, "config": config})).get("missing"):
        for request in drawn["missing"]:
            answers[request] = json.loads(answer(request))
    if "error" in drawn:
        raise TemplateError(f"widget {name}: {drawn['error']}")
    written = json.dumps(state, ensure_ascii=False, separators=(",", ":"))
    too_old = tag("p", edition.words.say("page.too-old"), class_="hint too-old")
    return tag(
        "figure",
        Markup(drawn["html"]),
        too_old,
        class_="widget",
        translate="no",
        data_widget=written,
    )


def drawing(edition: Edition, address: str, name: str, props: Mapping[str, object]) -> Markup:
    """A part that is only drawn, and that no script takes over."""
    config = component_config(edition, to_home(address))
    return Markup(_draw({"name": name, "props": props, "answers": {}, "config": config})["html"])


def setup_form(edition: Edition, address: str) -> Markup:
    """The scorekeeper's blank new-game form."""
    config = scorekeeper_settings(edition, address)
    return Markup(_draw({"name": "setup-form", "config": config})["html"])


def _draw(request: object) -> dict[str, Any]:
    node = _renderer()
    assert node.stdin and node.stdout
    print(json.dumps(request), file=node.stdin, flush=True)
    return dict(json.loads(node.stdout.readline()))


@cache
def _renderer() -> subprocess.Popen[str]:
    command = ["node", str(bundle().path("prerender.tsx"))]
    node = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )
    atexit.register(node.communicate)
    return node
