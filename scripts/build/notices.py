"""The notices that go with the site: ours, and the licence of everything that it ships."""

from __future__ import annotations

from scripts.paths import NODE_MODULES, ROOT

from .bundle import bundle
from .cache import files_in


def notices() -> str:
    # Pyodide's package holds no licence, so licenses/ has it.
    shipped = [name for name in bundle().packages if name != "pyodide"]
    texts = {
        "Notices": ROOT / "NOTICES.md",
        "This site": ROOT / "LICENSE",
        **{file.stem: file for file in files_in(ROOT / "licenses")},
        **{name: next((NODE_MODULES / name).glob("LICENSE*")) for name in shipped},
    }
    return "".join(
        f"===== {name} =====\n\n{file.read_text(encoding='utf-8').strip()}\n\n"
        for name, file in texts.items()
    )
