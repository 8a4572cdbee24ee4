"""scripts/run.py says what is missing, and destroys nothing."""

import os
import subprocess
import sys

from scripts.paths import ROOT


def run(*arguments, **variables):
    environment = {**os.environ, **variables}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_missing_node_says_what_to_install(tmp_path):
    ran = run("-S", "scripts/run.py", "build", "--out", tmp_path, PATH="")
    assert (ran.returncode, "Install Node.js 20 or later" in ran.stderr) == (1, True)


def test_missing_browser_fails_and_says_what_to_install(tmp_path):
    ran = run("-m", "scripts.browsers", SKYJO_CHROMIUM=str(tmp_path / "none"))
    assert (ran.returncode, "apt-get install chromium" in ran.stderr) == (1, True)


def test_build_does_not_empty_a_folder_that_is_not_a_site(tmp_path):
    for name in ("thesis.txt", "sw.js"):
        (tmp_path / name).write_text("years of work")
    assert run("scripts/run.py", "build", "--out", tmp_path).returncode == 1
    assert (tmp_path / "thesis.txt").read_text() == "years of work"
