import pytest

from tests.engine.wordings import FILES, MANUAL, load, reading

BATCH = next(path for path in FILES if path.name == "chroma-corps-blind-14.json")


@pytest.mark.parametrize(
    ("label", "spelling", "plain"),
    [
        (
            "Attack",
            "Deal 8 damage, split however you like among rival cadets.",
            "Deal 8 damage split among rival cadets.",
        ),
        ("Skill", "Pick 2 adjacent allies and swap them.", "Swap two adjacent allies."),
        (
            "Skill",
            "Choose an ally. Give it +2 damage on its next attack this turn.",
            "Choose an ally. Its next attack this turn deals 2 more damage.",
        ),
        (
            "Skill",
            "Search your deck for a cadet and play it with 2 energy on it.",
            "Search your deck for a cadet and play it. Put 2 energy on it.",
        ),
        ("Consumable", "Discard any one attachment on the board.", "Discard an attachment."),
        ("Attachable", "The holder's Range goes down by 1.", "The holder gets -1 Range."),
        ("Attachable", "The holder's Energy Cost goes up by 1.", "The holder gets +1 Energy Cost."),
    ],
)
def test_a_spelling_reads_as_its_plain_wording(label, spelling, plain):
    _, reader = load(BATCH)
    spelled, meant = (reading(reader, {"label": label, "text": each}) for each in (spelling, plain))
    assert spelled == meant != MANUAL
