"""The Python that the page runs: Pyodide, a trimmed standard library, and our package."""

from __future__ import annotations

import gzip
import io
import json
import shutil
import subprocess
import tempfile
import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pyodide_build.pyzip import create_zipfile

from scripts.paths import NODE_MODULES, PACKAGE, ROOT
from skyjo.api import ARCHIVES

from .bytecode import REPLACED_MODULES
from .cache import cached, digest, files_in

FOLDER = "assets/python"
_PYODIDE = NODE_MODULES / "pyodide"
_HERE = Path(__file__).parent
# Subpackages that are zipped apart. The worker fetches each for the first call that needs it.
ON_DEMAND = tuple(ARCHIVES)
_NOT_FOR_THE_PAGE = (
    "__main__.py",
    "cli",
    "server.py",
    "py.typed",
    "calculator.json",
    "import.json",
    "pages.json",
    "site.json",
)


@dataclass(frozen=True)
class Runtime:
    """Addresses from the site's root. Each changes whenever its content does."""

    files: dict[str, Path]
    script: str
    wasm: str
    stdlib: str
    package: str
    on_demand: dict[str, str]
    lock: dict[str, object]


def package_sources() -> list[Path]:
    return [
        file
        for file in files_in(PACKAGE)
        if not {*file.relative_to(PACKAGE).parts} & {*_NOT_FOR_THE_PAGE}
    ]


@cache
def runtime() -> Runtime:
    sources = package_sources()
    tools = ["runtime.py", "bytecode.py", "in_pyodide.mjs", *REPLACED_MODULES.values()]
    inputs = [*sources, *(_HERE / name for name in tools), ROOT / "package-lock.json"]
    archives = cached("runtime", inputs, lambda out: _pack(sources, out))

    def named(archive: Path) -> str:
        return f"{FOLDER}/{archive.stem}-{digest(archive.read_bytes())}{archive.suffix}"

    version = json.loads((_PYODIDE / "package.json").read_bytes())["version"]
    files = {
        **{
            f"{FOLDER}/pyodide-{version}/{name}": _PYODIDE / name
            for name in ("pyodide.asm.js", "pyodide.asm.wasm")
        },
        **{
            named(archives / name): archives / name
            for name in ("stdlib.bin", "skyjo.zip", *map(_archive_name, ON_DEMAND))
        },
    }
    script, wasm, stdlib, package, *others = files
    # We load no other package, so the list of them is dead weight.
    lock = {**json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()), "packages": {}}
    return Runtime(
        files, script, wasm, stdlib, package, dict(zip(ON_DEMAND, others, strict=True)), lock
    )


def _pack(sources: list[Path], out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        package, stdlib = Path(scratch, "package"), Path(scratch, "stdlib")
        stdlib.mkdir()
        for source in sources:
            copy = package / source.relative_to(PACKAGE.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
        script = [_HERE / "in_pyodide.mjs", _HERE / "bytecode.py"]
        mounts = [f"package={package}", f"stdlib={stdlib}", f"build={_HERE}"]
        subprocess.run(["node", *script, *mounts], check=True)
        for module in ON_DEMAND:
            folder, path = Path(scratch, module.replace(".", "-")), module.replace(".", "/")
            (folder / path).parent.mkdir(parents=True)
            (package / path).rename(folder / path)
            (out / _archive_name(module)).write_bytes(_archive(folder, zipfile.ZIP_DEFLATED))
        (out / "skyjo.zip").write_bytes(_archive(package, zipfile.ZIP_DEFLATED))
        # Gzipped whole, it is a fifth smaller than zipped file by file, and the browser inflates
        # it faster than Python would. Not named .gz, which some hosts would unpack on the way.
        # GzipFile writes the same header in every version of Python, unlike gzip.compress.
        with (
            (out / "stdlib.bin").open("wb") as file,
            gzip.GzipFile(filename="", mode="wb", fileobj=file, mtime=0) as packer,
        ):
            packer.write(_archive(stdlib, zipfile.ZIP_STORED))


def _archive_name(module: str) -> str:
    return f"{module.rpartition('.')[2]}.zip"


def _archive(folder: Path, compression: int) -> bytes:
    packed, target = folder.with_suffix(".zip"), io.BytesIO()
    create_zipfile([folder], packed, compression_level=0)
    # pyodide-build keeps file times and the disk's order, which differ at each build.
    with zipfile.ZipFile(packed) as source, zipfile.ZipFile(target, "w") as reproducible:
        for name in sorted(source.namelist()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, whichever system builds it
            reproducible.writestr(entry, source.read(name), compression, compresslevel=9)
    return target.getvalue()
