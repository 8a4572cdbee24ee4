"""Runs inside Pyodide, as bytecode must come from the Python that will load it.

Replaces the package in /package with its bytecode, and writes to /stdlib the part of the standard
library that Pyodide and the package use.
"""

import ast
import importlib
import importlib.machinery
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

# The standard library imports these only when a call needs them.
IMPORTED_LATE = [
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "cp437", "cp1252", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "importlib.readers",
    "importlib.resources._adapters",
    "linecache",
    "traceback",
]
REPLACED_MODULES = {"asyncio": "no_asyncio.py", "sitecustomize": "quick_start.py"}
UNCHECKED_HASH = (0b01).to_bytes(4, "little")  # PEP 552: never compare with the source


def bytecode(source: bytes, name: str) -> bytes:
    """A .pyc with no date in it, so that the same source gives the same bytes."""
    # Pyodide reads its own docstrings as it starts; nothing reads the others.
    optimize = 0 if "pyodide" in name else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def imports_of(source: bytes) -> set[str]:
    """Read from the source, so that an import inside a function is not missed."""
    found: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found.add(node.module)
    return found


def main() -> None:
    wanted = set(IMPORTED_LATE)
    for file in sorted(Path("/package").rglob("*.py")):
        source = file.read_bytes()
        wanted |= imports_of(source)
        name = str(file.relative_to("/package"))
        file.with_suffix(".pyc").write_bytes(bytecode(source, name))
        file.unlink()  # the page needs no source, so comments cost no download
    for module in sorted(wanted):
        importlib.import_module(module)

    for module, ours in REPLACED_MODULES.items():
        compiled = bytecode(Path("/build", ours).read_bytes(), f"{module}.py")
        Path(f"/stdlib/{module}.pyc").write_bytes(compiled)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        for name in sorted(stock.namelist()):
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            # By the name it was loaded under: importlib._bootstrap is the frozen _frozen_importlib.
            spec = getattr(sys.modules.get(module), "__spec__", None)
            is_frozen = importlib.machinery.FrozenImporter.find_spec(spec.name if spec else module)
            is_used = module in sys.modules and module not in REPLACED_MODULES
            if name.endswith(".py") and is_used and not is_frozen:
                target = Path("/stdlib", name + "c")
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(bytecode(stock.read(name), name))


if __name__ == "__main__":
    main()
