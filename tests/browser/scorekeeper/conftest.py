import pytest

from tests.support.scorekeeper import Scorekeeper


@pytest.fixture
def unopened(page, host):
    """The English scorekeeper on a small phone. An uncaught error fails the test."""
    keeper = Scorekeeper(page, host.url)
    yield keeper
    assert keeper.errors == []


@pytest.fixture
def keeper(unopened):
    return unopened.open()
