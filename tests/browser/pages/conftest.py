import pytest


@pytest.fixture
def quick_host(site, serve):
    """CPython answers the page's calls, for tests that are not about starting Python."""
    return serve(site, answers_calls=True)
