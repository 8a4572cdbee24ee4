"""Serves the site and the baseline as a static host would: gzipped, and with an HTTP cache."""

from __future__ import annotations

import gzip
import threading
import time
from functools import cache, partial
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any

from skyjo.server import LOOPBACK, SiteHandler

from .slowing import ROUND_TRIP_SECONDS, SlowLink

_PACKET = 8192
_ALREADY_PACKED = ("application/octet-stream", "application/pdf", "image/png")


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


class _Handler(SiteHandler):
    def __init__(self, host: Host, *connection: Any) -> None:
        self.host = host
        super().__init__(host.site, *connection)

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        if "/python-" in self.path:
            body = self.host.worker_preamble.encode() + body
        if headers.get("Content-Type") not in _ALREADY_PACKED:
            headers, body = {**headers, "Content-Encoding": "gzip"}, _gzipped(body)
        link = self.host.link
        if link is None or status != HTTPStatus.OK:
            return super().reply(status, headers, body)
        time.sleep(ROUND_TRIP_SECONDS)
        super().reply(status, {**headers, "Content-Length": str(len(body))}, b"")
        for start in range(0, len(body), _PACKET):
            packet = body[start : start + _PACKET]
            link.carry(len(packet))
            self.wfile.write(packet)
        return None


class Host:
    def __init__(self, site: Path) -> None:
        self.site = site
        self.link: SlowLink | None = None
        """When set, replies are throttled through it."""
        self.worker_preamble = ""
        """JavaScript to put before the Python worker's own script."""
        server = ThreadingHTTPServer((LOOPBACK, 0), partial(_Handler, self))
        self.url = f"http://{LOOPBACK}:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
