"""The notices that go with the site: ours, and the licence of everything that it ships."""

from __future__ import annotations

import json

from scripts.paths import NODE_MODULES, ROOT

from .cache import files_in

# Pyodide's package holds no licence, so licenses/ has it; ws is for Node, and is not shipped.
_NO_LICENCE_TO_TAKE = ("pyodide", "ws", "@types/emscripten")


def notices() -> str:
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    shipped = [
        p.removeprefix("node_modules/") for p, pin in locked.items() if p and not pin.get("dev")
    ]
    texts = {
        "Notices": ROOT / "NOTICES.md",
        "Skyjo Rules": ROOT / "LICENSE",
        **{file.stem: file for file in files_in(ROOT / "licenses")},
        **{
            name: NODE_MODULES / name / "LICENSE"
            for name in shipped
            if name not in _NO_LICENCE_TO_TAKE
        },
    }
    return "".join(
        f"===== {name} =====\n\n{file.read_text(encoding='utf-8').strip()}\n\n"
        for name, file in texts.items()
    )
