import json
import os
import re
import subprocess
import sys
import venv
from urllib.request import urlopen

from scripts.build.cache import files_in
from scripts.paths import ROOT
from scripts.wheel_hook import build_site
from tests.support.tables import FIXTURES

FAKE_RUN = """import pathlib, sys
pathlib.Path("node_modules").mkdir()
pathlib.Path(sys.argv[-1]).mkdir()
pathlib.Path(sys.argv[-1], "index.html").write_text(open("mkdocs.yml").read())
"""


def install(folder, **variables):
    """Gives the options that run the installed command with no Node and no checkout."""
    building = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    inherited = {name: value for name, value in os.environ.items() if name != "SKYJO_SITE"}
    subprocess.run(building, cwd=ROOT, env={**inherited, **variables}, check=True)
    (wheel,) = folder.glob("skyjo_rules-*.whl")
    venv.create(folder / "venv")
    tools = folder / "venv" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", tools / "python"]
    subprocess.run([*pip, "install", "--no-index", wheel], check=True)
    return {"cwd": folder, "env": {"PATH": str(tools)}, "text": True}


def totals(alone):
    command = ["skyjo", "score", FIXTURES / "emma-lucas.csv", "--json"]
    return json.loads(subprocess.check_output(command, **alone))["totals"]


def test_installed_wheel_scores_and_serves_the_whole_site(tmp_path, site):
    alone = install(tmp_path, SKYJO_SITE=str(site))
    assert totals(alone) == [70, 104, 95, 92]
    command = ["skyjo", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **alone) as server:
        try:
            (address,) = re.findall(r"http://\S+", server.stdout.readline())
            for file in files_in(site):
                with urlopen(address + file.relative_to(site).as_posix()) as served:
                    assert served.read() == file.read_bytes()
        finally:
            server.terminate()


def test_without_node_it_scores_and_serve_says_what_is_missing(tmp_path):
    alone = install(tmp_path, PATH="")
    assert totals(alone) == [70, 104, 95, 92]
    served = subprocess.run(["skyjo", "serve"], capture_output=True, **alone)
    assert (served.returncode, "Node" in served.stderr) == (1, True)


def test_the_site_is_built_outside_the_checkout(tmp_path):
    checkout, scratch = tmp_path / "checkout", tmp_path / "scratch"
    (checkout / "scripts").mkdir(parents=True)
    (checkout / "scripts/run.py").write_text(FAKE_RUN)
    (checkout / "mkdocs.yml").write_text("from the checkout")
    before = sorted(checkout.rglob("*"))
    assert (build_site(checkout, scratch) / "index.html").read_text() == "from the checkout"
    assert sorted(checkout.rglob("*")) == before
