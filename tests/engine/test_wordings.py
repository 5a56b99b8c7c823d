"""A later grammar may read more of the kept wordings, but never one differently."""

import pytest

from tests.engine.wordings import FILES, load, reading


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_wording_is_read_as_recorded(path):
    """One that was manual and is now read fails too, until its reading is checked and recorded."""
    batch, reader = load(path)
    read = {(each["label"], each["text"]): reading(reader, each) for each in batch["wordings"]}
    assert read == {(each["label"], each["text"]): each["reading"] for each in batch["wordings"]}
