"""Serves the site, and rebuilds it and reloads the browser whenever a source changes."""

from __future__ import annotations

import contextlib
import logging
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from scripts.paths import ROOT
from skyjo.server import LOOPBACK

_SOURCES = ("calculator", "docs", "overrides", "scripts", "mkdocs.yml")


def main(port: int) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    with tempfile.TemporaryDirectory() as site:

        def build() -> None:
            # In a new process, so that a change to Python counts too. With no .pyc files, which
            # would set off another build.
            command = [sys.executable, "-B", "-m", "mkdocs", "build", "--quiet", "--site-dir", site]
            variables = {**os.environ, "SITE_URL": f"http://{LOOPBACK}:{port}/", "SKYJO_DEV": "1"}
            subprocess.run(command, cwd=ROOT, env=variables, check=False)

        build()
        server = LiveReloadServer(build, LOOPBACK, port, site)
        for source in _SOURCES:
            server.watch(str(Path(ROOT, source)))
        with contextlib.suppress(KeyboardInterrupt):
            server.serve()  # type: ignore[no-untyped-call]
        server.shutdown()


if __name__ == "__main__":
    main(int(sys.argv[1]))
