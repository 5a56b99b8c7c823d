import pytest

from tests.cogs.tournament.cup import Cup


@pytest.fixture
def cup(hall):
    return Cup(hall)
