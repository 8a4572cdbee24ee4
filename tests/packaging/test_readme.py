"""The README's commands run as pasted."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from scripts.paths import PACKAGE, ROOT
from scripts.run import command_line

BLOCKS = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
COMMANDS = [shlex.split(line, comments=True) for block in BLOCKS for line in block.splitlines()]
TASKS = [words[2:] for words in COMMANDS if words[:2] == ["python3", "scripts/run.py"]]
OURS = [words[1:] for words in COMMANDS if words[0] == "skyjo"]


def test_every_command_is_of_a_kind_that_is_tested_here():
    assert TASKS and OURS
    assert len(TASKS) + len(OURS) == len(COMMANDS)


# `serve` never ends; test_wheel.py runs it.
@pytest.mark.parametrize("arguments", [it for it in OURS if it != ["serve"]], ids=" ".join)
def test_a_command_runs_with_nothing_installed(arguments):
    variables = {**os.environ, "PYTHONPATH": str(PACKAGE.parent)}
    command = [sys.executable, "-S", "-m", "skyjo", *arguments]
    ran = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert len(ran.stdout.splitlines()) > 2


# These build the site and run these very tests, so only their arguments are tried.
@pytest.mark.parametrize("arguments", TASKS, ids=" ".join)
def test_a_task_takes_its_arguments(arguments):
    assert command_line().parse_args(arguments).task == arguments[0]
