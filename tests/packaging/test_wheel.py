import json
import re
import subprocess
import sys
import venv

from scripts.paths import ROOT
from tests.support.scorekeeper import Scorekeeper
from tests.support.tables import FIXTURES


def test_installed_wheel_scores_and_serves_outside_the_checkout(tmp_path, page):
    building = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(building, cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("skyjo_rules-*.whl")
    venv.create(tmp_path / "venv")
    tools = tmp_path / "venv" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", tools / "python"]
    subprocess.run([*pip, "install", "--no-index", wheel], check=True)

    alone = {"cwd": tmp_path, "env": {"PATH": str(tools)}, "text": True}  # no Node, no checkout
    scored = subprocess.check_output(
        ["skyjo", "score", FIXTURES / "emma-lucas.csv", "--json"], **alone
    )
    assert json.loads(scored)["totals"] == [70, 104, 95, 92]
    with subprocess.Popen(
        ["skyjo", "serve", "--port", "0"], stdout=subprocess.PIPE, **alone
    ) as server:
        try:
            (address,) = re.findall(r"http://\S+", server.stdout.readline())
            Scorekeeper(page, address).open("#example").expect_totals(70, 104, 95, 92)
        finally:
            server.terminate()
