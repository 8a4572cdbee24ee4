"""A seed gives the same round in the page's Python, which is 32-bit and has its own maths."""

import subprocess
import sys

from scripts.paths import PACKAGE, ROOT

ROUNDS = """
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/package", *sys.argv[1:]]
from skyjo import Rules
from skyjo.play import STRATEGIES, deal, simulate

for players, seed in ((2, 1), (2, -5), (3, 2**70), (8, 4)):
    position = deal(players, seed, rules=Rules(clear_rows=players == 3))
    while not position.over:
        position = position.after(STRATEGIES["best"](position.view(position.seat)))
        print(position.events)
print(simulate([STRATEGIES["best"], STRATEGIES["keep-3"]], games=2, seed=1))
"""


def test_same_seed_same_round(tmp_path):
    script = tmp_path / "rounds.py"
    script.write_text(ROUNDS)
    here, there = (
        subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
        for command in (
            [sys.executable, script, PACKAGE.parent],
            ["node", ROOT / "scripts/build/in_pyodide.mjs", script, f"package={PACKAGE.parent}"],
        )
    )
    assert any("Reshuffled" in line for line in here)
    assert here == there
