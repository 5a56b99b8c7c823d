import pytest

from tests.data.sets.server import Server


@pytest.fixture
def server(database):
    return Server(database)
