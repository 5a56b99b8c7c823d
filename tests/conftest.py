import os
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.support")

from data.store.database import Database  # noqa: E402
from tests.support import postgres  # noqa: E402


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        pytest.skip("PostgreSQL is not installed")
    with postgres.running_cluster() as running:
        yield running


@pytest.fixture
def location(request, tmp_path):
    """An empty database: of the kind that `on_both` gives, or else of CARDHALL_TEST_STORE."""
    if getattr(request, "param", os.environ.get("CARDHALL_TEST_STORE")) == "postgres":
        return request.getfixturevalue("cluster").new_database()
    return tmp_path / "cardhall.sqlite3"


@pytest.fixture
async def database(location):
    opened = await Database.open(location)
    yield opened
    await opened.close()


@pytest.fixture
async def hall(location):
    from tests.support.hall import open_hall

    async with open_hall(location) as opened:
        yield opened


@pytest.fixture
def outside_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside data is not beside this checkout")
    return folder
