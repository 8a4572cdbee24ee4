"""Keeps a build step's output until its inputs change."""

from __future__ import annotations

import base64
import contextlib
import hashlib
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from scripts.paths import CACHE, ROOT


def digest(content: bytes) -> str:
    """Short enough for a file's name."""
    return hashlib.sha256(content).hexdigest()[:12]


def sha256(content: bytes) -> str:
    """As browsers take it, in a policy or an integrity check."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def files_in(folder: Path) -> list[Path]:
    return sorted(f for f in folder.rglob("*") if f.is_file() and "__pycache__" not in f.parts)


def cached(step: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made again only for other inputs."""
    listing = "".join(f"{f.relative_to(ROOT)} {digest(f.read_bytes())}\n" for f in inputs)
    folder = CACHE / f"{step}-{digest(listing.encode())}"
    if not folder.is_dir():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            made = Path(scratch, "made")
            made.mkdir()
            make(made)
            with contextlib.suppress(OSError):  # another build may have got there first
                made.rename(folder)
    return folder
