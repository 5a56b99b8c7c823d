import pytest

from engine.core.designs import Pool
from tests.support import scene


@pytest.fixture(autouse=True)
def manual_text_is_allowed(monkeypatch):
    def pool_of(ruleset, rows):
        empty = dict.fromkeys((*ruleset.columns, *ruleset.optional_columns), "")
        rows = list({row["Name"]: empty | row for row in rows}.values())
        text = ruleset.reader(rows)
        return Pool(ruleset.read_card(row["Name"], row, text) for row in rows)

    monkeypatch.setattr(scene, "pool_of", pool_of)
