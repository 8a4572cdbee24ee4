"""What we are measured against: stock Pyodide in a worker."""

from __future__ import annotations

import shutil
from pathlib import Path

from scripts.paths import NODE_MODULES

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# The standard modules that scoring needs. Fixed, so our new imports cannot slow the baseline.
_MODULES = (
    "abc, binascii, codecs, collections.abc, contextlib, csv, dataclasses, datetime, functools, "
    "importlib.resources, io, itertools, json, pathlib, re, types, typing, unicodedata, zlib"
)
_PYODIDE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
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
    for name in _PYODIDE_FILES:
        shutil.copyfile(NODE_MODULES / "pyodide" / name, folder / name)
    (folder / "index.html").write_text(_PYODIDE_PAGE)
    (folder / "404.html").write_text("")  # a blank page, for testing the CPU throttle
    (folder / "worker.js").write_text(_WORKER % _MODULES)
    (folder / "sw.js").write_text(_SERVICE_WORKER % [*_PYODIDE_FILES, "./", "worker.js"])
    return folder
