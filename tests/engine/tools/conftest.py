import pytest

from engine.core.designs import Pool
from tests.support import scene


@pytest.fixture(autouse=True)
def manual_text_is_allowed(monkeypatch):
    monkeypatch.setattr(scene, "pool_of", lambda *sheet: Pool(scene.designs_of(*sheet)))
