import pytest

from tests.cogs.tournament.cup import Cup


@pytest.fixture
def cup(hall, monkeypatch):
    """Boards are left undrawn: they have tests of their own, and would take most of the time."""
    monkeypatch.setattr("cogs.match.pictures.board_picture", lambda *_: b"board")
    return Cup(hall)
