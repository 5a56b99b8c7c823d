from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.support")


@pytest.fixture
async def hall(tmp_path):
    from tests.support.hall import open_hall

    async with open_hall(tmp_path / "cardhall.sqlite3") as opened:
        yield opened


@pytest.fixture
def outside_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside data is not beside this checkout")
    return folder
