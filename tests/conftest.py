import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from skyjo.wording.catalogue import languages
from tests.support.pages import copy_checkout
from tests.support.site import Host, build_site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-engines", action="store_true", help="add Firefox and WebKit")
    parser.addoption("--all-languages", action="store_true", help="repeat the slow checks in each")


def pytest_generate_tests(metafunc):
    """A slow check that takes `sampled_language` runs in French alone, unless all are asked for."""
    if "sampled_language" in metafunc.fixturenames:
        wanted = languages() if metafunc.config.option.all_languages else ["fr"]
        metafunc.parametrize("sampled_language", wanted)


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "test_engines.py" and not config.option.all_engines) or None


def built_once(tmp_path_factory, name, build):
    """One build, shared by all of pytest's workers."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with FileLock(shared / f"{name}.lock"):
        if not (shared / name).exists():
            build(shared / f"building-{name}").rename(shared / name)
    return shared / name


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, or SKYJO_SITE if it is set."""
    if ready := os.environ.get("SKYJO_SITE"):
        return Path(ready).resolve()
    return built_once(tmp_path_factory, "site", build_site)


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """The site built in another folder, with one sentence added to one page."""

    def build(out):
        root = copy_checkout(tmp_path_factory.mktemp("next") / "checkout")
        with (root / "docs/en/about.md").open("a") as about:
            about.write("\nA sentence from the next version.\n")
        return build_site(out, root=root)

    return built_once(tmp_path_factory, "next-site", build)


@pytest.fixture
def serve():
    """Starts hosts that stop with the test."""
    hosts = []

    def start(*site, **options):
        hosts.append(Host(*site, **options))
        return hosts[-1]

    yield start
    for started in hosts:
        started.stop()


@pytest.fixture
def host(request, site, serve):
    """CPython answers the page's calls, unless the test is marked `pyodide`."""
    return serve(site, answers_calls=not request.node.get_closest_marker("pyodide"))
