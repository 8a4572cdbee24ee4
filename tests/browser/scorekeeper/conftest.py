import threading

import pytest

from skyjo.server import SiteHandler
from tests.support.scorekeeper import Scorekeeper


@pytest.fixture
def unopened(page, host):
    """The English calculator on a small phone. An uncaught error fails the test."""
    keeper = Scorekeeper(page, host.url)
    yield keeper
    assert keeper.errors == []


@pytest.fixture
def keeper(unopened):
    return unopened.open()


@pytest.fixture
def release_python(host):
    """Holds Python's download back until it is called."""
    held = threading.Event()

    def hold(handler):
        held.wait()
        SiteHandler.do_GET(handler)

    host.faults[".wasm"] = hold
    yield held.set
    held.set()
