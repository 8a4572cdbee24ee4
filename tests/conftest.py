import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from skyjo.wording.catalogue import languages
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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site: SKYJO_SITE if it is set, else one build shared by all of pytest's workers."""
    if ready := os.environ.get("SKYJO_SITE"):
        return Path(ready).resolve()
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            build_site(shared / "building").rename(shared / "site")
    return shared / "site"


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
def host(site, serve):
    return serve(site)
