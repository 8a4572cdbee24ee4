"""Building the site, and serving it on loopback."""

import contextlib
import os
import re
import socket
import subprocess
import sys
import threading
from functools import partial
from http.server import ThreadingHTTPServer

from scripts.paths import ROOT
from skyjo import api
from skyjo.cli import DEFAULT_PORT
from skyjo.server import LOOPBACK, SiteHandler


def run_mkdocs(out, *, root=ROOT, url=f"http://{LOOPBACK}:{DEFAULT_PORT}/"):
    """Builds the checkout at `root`; in a subprocess, as the i18n plugin keeps global state."""
    variables = {
        **os.environ,
        "SITE_URL": url,
        "NO_MKDOCS_2_WARNING": "1",
        "PYTHONPATH": os.pathsep.join([str(root), str(root / "calculator")]),
    }
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(out)]
    return subprocess.run(command, cwd=root, env=variables, capture_output=True, text=True)


def build_site(out, **options):
    built = run_mkdocs(out, **options)
    assert built.returncode == 0, built.stderr
    return out


# Takes the place of Python's worker, and passes each call on to the host.
_FORWARDING_WORKER = b"""onmessage = async ({ data }) => {
  const body = data.request ?? data.firstRequest;
  const response = await fetch("answer", { method: "POST", body }).catch(() => undefined);
  if (response) postMessage({ type: "answer", reply: await response.text() });
};"""
_LASTING = re.compile(r"/assets/(?!app/python-).*\.(js|css|woff2|svg)$")


class _Handler(SiteHandler):
    def __init__(self, host, *connection):
        self.host = host
        super().__init__(host.site, *connection)

    def setup(self):
        super().setup()
        self.host.connections.append(self.connection)

    def do_GET(self):
        self.site = self.host.site.resolve()
        self.host.requests.append(self.path)
        for ending, fault in list(self.host.faults.items()):
            if self.path.endswith(ending):
                return fault(self)
        return self.serve()

    do_POST = do_GET

    def serve(self):
        if self.command == "POST":
            request = self.rfile.read(int(self.headers["Content-Length"])).decode()
            self.reply(200, {"Content-Type": "application/json"}, api.answer(request).encode())
        elif self.host.answers_calls and re.search(r"/python-\w+\.js$", self.path):
            self.reply(200, {"Content-Type": "text/javascript"}, _FORWARDING_WORKER)
        else:
            super().do_GET()

    def find(self, address):
        inside = address.startswith(self.host.prefix)
        return super().find(address.removeprefix(self.host.prefix)) if inside else None

    def reply(self, status, headers, body):
        if self.host.answers_calls and status == 200 and _LASTING.search(self.path):
            headers = {**headers, "Cache-Control": "max-age=600"}
        elif not self.host.http_cache:
            headers = {**headers, "Cache-Control": "no-store"}
        self.host.replies.append((self.path, int(status)))
        super().reply(status, headers, body)


class Host:
    """Serves `site`, which may be swapped for another, under `prefix`.

    By default it forbids the HTTP cache, so that only the service worker can explain a page
    that opens offline. `faults` maps the end of an address to a function of the handler.
    With `answers_calls`, CPython answers the page, which saves each test Pyodide's start.
    Such a test is not about the network, so its scripts, styles and fonts are fetched only once.
    """

    def __init__(self, site, prefix="/", http_cache=False, answers_calls=False):
        self.site, self.prefix, self.http_cache = site, prefix, http_cache
        self.faults, self.requests, self.replies, self.connections = {}, [], [], []
        self.answers_calls = answers_calls
        self.port = 0
        self.start()
        self.url = f"http://{LOOPBACK}:{self.port}{prefix}"

    def start(self):
        self._server = ThreadingHTTPServer((LOOPBACK, self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        """Also cuts the connections that the browser keeps alive."""
        self._server.shutdown()
        self._server.server_close()
        while self.connections:
            with contextlib.suppress(OSError):
                self.connections.pop().shutdown(socket.SHUT_RDWR)
