#!/usr/bin/env python3
"""Serves, tests, builds or measures the project, after setting up what that needs."""

import argparse
import contextlib
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Python 3.11 or later is needed.")

_HERE = Path(__file__).resolve().parent
sys.path[:1] = [str(_HERE.parent), str(_HERE.parent / "calculator")]

from scripts.environment import PYTHON, prepare, run  # noqa: E402
from scripts.paths import CACHE, NODE_MODULES, ROOT, WEB  # noqa: E402
from skyjo import cli  # noqa: E402
from skyjo.server import LOOPBACK  # noqa: E402


def build(out: Path, url: str | None) -> None:
    # MkDocs empties the folder first, so it must be ours to empty.
    if out.exists() and not _is_ours(out):
        sys.exit(f"{out} holds something other than a built site. Choose an empty folder.")
    prepare("build")
    variables = {"SITE_URL": url.rstrip("/") + "/"} if url else {}
    run(PYTHON, "-m", "mkdocs", "build", "--strict", "--site-dir", out, env=variables)


def _is_ours(out: Path) -> bool:
    is_built_site = (out / "assets/icons/icon.svg").is_file() and (out / "404.html").is_file()
    is_empty = out.is_dir() and not any(out.iterdir())
    return is_built_site or is_empty or out == ROOT / "site" or CACHE in out.parents


def serve(port: int) -> None:
    site = CACHE / "served"
    build(site, f"http://{LOOPBACK}:{port}/")
    sys.exit(cli.main(["serve", "--port", str(port)], site=site))


def dev(port: int) -> None:
    prepare("build")
    run(PYTHON, "-m", "scripts.dev", str(port))


def test(quick: bool, all_engines: bool, all_languages: bool) -> None:
    prepare("quick" if quick else "test")
    if not quick:
        run(PYTHON, "-m", "scripts.browsers")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-c", "from importlinter.cli import lint_imports_command as lint; lint()")
    # Only the full run installs Playwright, and so only it can check the code that uses it.
    run(PYTHON, "-m", "mypy", *(["--exclude", "scripts/(bench|browsers)"] if quick else []))
    run(PYTHON, "-m", "scripts.build.web_types")
    run("node", NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    for project in sorted(WEB.rglob("tsconfig.json")):
        run("node", NODE_MODULES / "typescript/bin/tsc", "--project", project)
    node_test = ["--import", "tsx", "--test", "--test-concurrency=2", "--test-reporter=dot"]
    run("node", *node_test, *sorted(WEB.rglob("*.test.ts")))
    chosen = ["tests/unit", "README.md", "manual"] if quick else []
    more = ["--all-engines"] * all_engines + ["--all-languages"] * all_languages
    # Three workers keep two cores busy, as a browser test often waits.
    run(PYTHON, "-m", "pytest", "-q", "--numprocesses=3", "--dist=worksteal", *chosen, *more)


def bench() -> None:
    prepare("test")
    site = CACHE / "measured"
    build(site, f"http://{LOOPBACK}:{cli.DEFAULT_PORT}/")
    run(PYTHON, "-m", "scripts.bench", site)


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    tasks = parser.add_subparsers(dest="task", required=True)
    serving = tasks.add_parser("serve", help="build the site and serve it on this machine")
    serving.add_argument("--port", type=int, default=cli.DEFAULT_PORT)
    developing = tasks.add_parser("dev", help="serve the site, and rebuild it as files change")
    # Not serve's port, where the browser's offline copy would hide each change.
    developing.add_argument("--port", type=int, default=cli.DEFAULT_PORT + 1)
    testing = tasks.add_parser("test", help="run the linters, the type checkers and the tests")
    scope = testing.add_mutually_exclusive_group()
    scope.add_argument("--quick", action="store_true", help="no browser and no site build")
    scope.add_argument("--all-engines", action="store_true", help="add Firefox and WebKit")
    testing.add_argument(
        "--all-languages", action="store_true", help="repeat the slow checks in each language"
    )
    building = tasks.add_parser("build", help="write the static site")
    building.add_argument("--out", type=Path, default=ROOT / "site", metavar="DIR")
    building.add_argument("--url", help="where it will be, in place of site_url in mkdocs.yml")
    marking = tasks.add_parser("translated", help="mark passages as checked; list the stale ones")
    marking.add_argument("--all", action="store_true", help="in every language")
    marking.add_argument("names", nargs="*", metavar="LANGUAGE [PASSAGE…]")
    tasks.add_parser("bench", help="measure the site against stock Pyodide")
    return parser


def main() -> None:
    options = command_line().parse_args()
    if options.task == "serve":
        serve(options.port)
    elif options.task == "dev":
        dev(options.port)
    elif options.task == "test":
        test(options.quick, options.all_engines, options.all_languages)
    elif options.task == "build":
        build(options.out.resolve(), options.url)
    elif options.task == "translated":
        prepare("build")
        run(PYTHON, "-m", "scripts.translated", *["--all"] * options.all, *options.names)
    else:
        bench()


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main()
        sys.exit(0)
    sys.exit(130)
