import contextlib
import http.client
import re
import subprocess
import sys

import pytest

from scripts.paths import PACKAGE

SERVE = (
    "import sys, pathlib, skyjo.cli as c; sys.exit(c.main(sys.argv[2:], pathlib.Path(sys.argv[1])))"
)


def command(site, port):
    return [sys.executable, "-c", SERVE, str(site), "serve", "--lang", "en", "--port", str(port)]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    site = outside / "site"
    (site / "rules").mkdir(parents=True)
    (outside / "secret.txt").write_text("secret")
    (site / "link.txt").symlink_to(outside / "secret.txt")
    for name in ("index.html", "rules/index.html", "404.html", "python.wasm"):
        (site / name).write_text(name)
    options = {"stdout": subprocess.PIPE, "text": True, "cwd": PACKAGE.parent}
    with subprocess.Popen(command(site, 0), **options) as server:
        ((host, port),) = re.findall(r"http://([\d.]+):(\d+)/", server.stdout.readline())
        yield site, host, int(port)
        server.terminate()


def get(served, address, **headers):
    with contextlib.closing(http.client.HTTPConnection(*served[1:])) as connection:
        connection.request("GET", address, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def test_it_listens_on_loopback_alone(served):
    assert served[1] == "127.0.0.1"


def test_pages_types_and_revalidation(served):
    assert get(served, "/rules/?h=x")[:2] == (200, "rules/index.html")
    assert get(served, "/rules?h=x")[2]["Location"] == "./rules/?h=x"
    headers = get(served, "/python.wasm")[2]
    assert headers["Content-Type"] == "application/wasm"
    assert get(served, "/python.wasm", **{"If-None-Match": headers["ETag"]})[0] == 304


@pytest.mark.parametrize(
    "address",
    ["/../secret.txt", "/%2e%2e/secret.txt", "/rules/..%2f..%2fsecret.txt", "/link.txt", "/%00"],
)
def test_nothing_outside_the_site_is_served(served, address):
    assert get(served, address)[:2] == (404, "404.html")


def test_busy_port_is_explained(served):
    site, _, port = served
    second = subprocess.run(command(site, port), capture_output=True, text=True, cwd=PACKAGE.parent)
    assert second.returncode == 1
    assert f"Port {port} is in use" in second.stderr
