"""Stock Pyodide in a worker, up to its first answer after the standard imports that we use."""

from __future__ import annotations

import shutil
from pathlib import Path

from scripts.build.bytecode import imports_of
from scripts.build.runtime import package_sources
from scripts.paths import NODE_MODULES

_STOCK = (
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
new Worker("worker.js", { type: "module" }).onmessage = async () => {
  performance.mark("skyjo:ready");
  await navigator.serviceWorker.register("sw.js");
  await navigator.serviceWorker.ready;
  performance.mark("skyjo:offline");
};
</script>"""
_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("import %s; json.dumps([])"));"""
_SERVICE_WORKER = """const keep = (cache) => cache.addAll(%s);
oninstall = (event) => event.waitUntil(caches.open("stock").then(keep));
onfetch = (event) => event.respondWith(caches.match(event.request));"""


def write_baseline(folder: Path) -> Path:
    for name in _STOCK:
        shutil.copyfile(NODE_MODULES / "pyodide" / name, folder / name)
    sources = [file.read_bytes() for file in package_sources() if file.suffix == ".py"]
    modules = sorted({module for source in sources for module in imports_of(source)})
    (folder / "index.html").write_text(_PAGE)
    (folder / "404.html").write_text("")
    (folder / "worker.js").write_text(_WORKER % ", ".join(modules))
    (folder / "sw.js").write_text(_SERVICE_WORKER % [*_STOCK, "./", "worker.js"])
    return folder
