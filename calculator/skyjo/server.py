"""Serves a built site to this machine alone."""

from __future__ import annotations

import contextlib
import re
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from zlib import crc32

from .problems import InputError
from .wording.catalogue import Catalogue

LOOPBACK = "127.0.0.1"

# Not the system's table, which on some machines calls a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".xml": "application/xml",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, site: Path, *connection: Any) -> None:
        self.site = site.resolve()
        super().__init__(*connection)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a closed tab is no error
            super().handle()

    def do_GET(self) -> None:
        address, query = re.findall(r"([^?]*)(.*)", self.path)[0]
        file = self.find(address)
        if file is None:
            self.send_file(self.site / "404.html", HTTPStatus.NOT_FOUND)
        elif file.name == "index.html" and not address.endswith(("/", "/index.html")):
            # Relative, so that no address can send the browser to another host.
            location = f"./{address.rpartition('/')[2]}/{query}"
            self.reply(HTTPStatus.MOVED_PERMANENTLY, {"Location": location}, b"")
        else:
            self.send_file(file, HTTPStatus.OK)

    do_HEAD = do_GET

    def find(self, address: str) -> Path | None:
        try:
            file = (self.site / unquote(address).lstrip("/")).resolve()
            if file.is_dir():
                file = (file / "index.html").resolve()
            # Resolved first, so that neither ".." nor a link leads out of the site.
            return file if file.is_relative_to(self.site) and file.is_file() else None
        except (OSError, ValueError):
            return None

    def send_file(self, file: Path, status: HTTPStatus) -> None:
        body = file.read_bytes()
        headers = {
            "Content-Type": _TYPES.get(file.suffix, "application/octet-stream"),
            "X-Content-Type-Options": "nosniff",
            # The browser asks each time, so that a rebuilt site shows at once.
            "Cache-Control": "no-cache",
            "ETag": f'"{len(body):x}-{crc32(body):x}"',
        }
        if status == HTTPStatus.OK and self.headers["If-None-Match"] == headers["ETag"]:
            status = HTTPStatus.NOT_MODIFIED
        self.reply(status, headers, body)

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD" and status != HTTPStatus.NOT_MODIFIED:
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Quiet: the address stays the last line in the terminal."""


def serve(site: Path, port: int, words: Catalogue) -> None:
    try:
        server = ThreadingHTTPServer((LOOPBACK, port), partial(SiteHandler, site))
    except OSError:
        raise InputError("port-unavailable", port=port) from None
    address = "http://{}:{}/".format(*server.socket.getsockname())
    with server, contextlib.suppress(KeyboardInterrupt):
        print(words.say("cli.serving", address=address), flush=True)
        server.serve_forever()
