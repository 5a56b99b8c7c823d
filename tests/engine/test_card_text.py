"""Reading card text. The wordings here are model-written, as a hobby designer might put them."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from data.starters import starter
from engine.core.abilities import Timing
from engine.effects.text.vocabulary import VALUES
from engine.games import RULESETS
from engine.games.revion.words import RevionText

TEXT = RevionText(["Beast", "Machine", "Wolf", "Sea Serpent", "Turn"], ["Hina, Red Fox", "Ash Fox"])


def meaning(text, label="Soul"):
    ability = TEXT.ability("Hina, Red Fox", label, text)
    assert ability.timing is not Timing.MANUAL, ability.problem
    return replace(ability, text="")


SAME = [
    (
        "Your Beasts get +1 Drive and +1 Hit.",
        "[CONT]: Your <Beast> creatures get +1 to Drive and Hit.",
        "Your Beasts get +1/+1 to Drive and Hit.",
    ),
    (
        "When this is Called, choose a rival creature. Tear it.",
        "[AUTO]: When this is Called: Target 1 creature your opponent controls; Tear it.",
    ),
    ("Fully heal this.", "Restore this creature's Endurance to full.", "This regains all its E."),
    (
        "When this is Called, this can't be attacked during your rival's next turn.",
        "When this is Called, your opponent can't attack this card during their next turn.",
    ),
    ("When this is Torn, Call it.", "When this is Torn, Call it back."),
    ("If you control no other Tokens, draw a card.", "If this is your only Token, draw a card."),
    (
        "When this is Torn, you may pay 2 life. If you do, draw a card and gain 1 life.",
        "If this card is Torn: You can pay 2 life points; draw a card and gain 1 life.",
        "[AUTO]: When this is Torn, COST [pay 2 life], and draw a card and gain 1 life.",
    ),
    (
        "When you Call another Wolf, it gains Duel this turn.",
        'When another Wolf enters the field under your control, it gets "Duel" this turn.',
    ),
    ("Cast 1: draw a card.", "You may Cast 1: draw a card."),
    ("Your rival loses 1 life and you gain 1 life.", "Your opponent loses 1 life and you gain 1."),
    ("Your rival discards a random card.", "Opp discards 1 at random."),
    ("This can't attack directly.", "This creature cannot attack players directly."),
    ("This gets +3 Drive while attacking a Wolf.", "This gains +3 Drive when attacking a Wolf."),
    (
        "Each player draws a card. Each player discards a card.",
        "Each player draws a card. Each player discards a card from their hand.",
    ),
    (
        'If you control a creature named "Ash Fox", this has Sneak.',
        'If you control "Ash Fox", this card gains Sneak.',
    ),
    (
        "When this is attacked, the attacker gets -2 Drive this turn.",
        "When this card is attacked, the attacking card loses 2 D until the end of the turn.",
    ),
    (
        "When this deals damage to your rival directly, your rival discards a random card.",
        "When this card hits your opponent directly, they discard 1 card at random.",
    ),
    (
        "When this is Called, draw a card.",
        "WHEN THIS CARD IS CALLED: DRAW 1 CARD",
        "Whenever this creature enters the field, you draw one card.",
        "When Hina, Red Fox is summoned, draw 1.",
        "On Call: Draw a card.",
        "When called — draw a card",
    ),
    (
        "Deal 2 damage to a rival creature.",
        "Deal two damage to target enemy creature.",
        "Inflict 2 points of damage to one of your opponent’s creatures.",
        "A creature your opponent controls takes 2 damage.",
        "This card deals 2 damage to 1 opposing creature.",
        "During your Main Phase, you may deal 2 damage to an enemy creature.",
    ),
    (
        "Your other Wolves get +1 Drive.",
        "All other Wolf creatures you control gain +1 D.",
        "Each other Wolf you control has +1 Drive (D).",
        "Other Wolves on your side of the field get Drive +1.",
    ),
    (
        "A creature gets +2 Drive until end of turn.",
        "Give a creature +2 Drive this turn.",
        "Until the end of the turn, target creature gains 2 Drive.",
        "Increase a creature's Drive by 2 for the rest of the turn.",
    ),
    (
        "Search your deck for a Sea Serpent and add it to your hand.",
        "Add 1 Sea Serpent card from your deck to your hand.",
        "Search your deck for a [Sea Serpent], put it into your hand, then shuffle your deck.",
    ),
    (
        "Discard a card: gain 2 life.",
        "Discard one card to gain 2 life points.",
        "You may discard a card. If you do, gain 2 life.",
        "Tear a card from your hand: restore 2 life.",
    ),
    (
        "Once per turn, when a rival creature is Torn, gain 1 life.",
        "When an enemy creature dies, gain 1 life (once per turn).",
        "When an opposing creature is destroyed, gain 1 life. Use this ability only once a turn.",
    ),
    (
        "Create a Wolf Token with 2 Drive, 1 Endurance and 1 Hit.",
        "Call a Wolf token (D2/E1/H1).",
        "Summon 1 Wolf Token with Hit 1, Endurance 1, and Drive 2.",
    ),
    (
        "Your rival takes 1 damage for each Beast you control.",
        "Deal 1 damage to your opponent for each of your Beasts.",
        "Deal damage to your opponent equal to the number of Beasts you control.",
    ),
    (
        "When this is Torn, return this to your hand.",
        "If this card is Torn, return this card from your Torn pile to your hand.",
        "When this is sent to the Torn pile, add this card to your hand.",
    ),
]


@pytest.mark.parametrize(("plain", "other"), [(row[0], text) for row in SAME for text in row[1:]])
def test_wordings_that_mean_the_same(plain, other):
    assert meaning(other) == meaning(plain)


@pytest.mark.parametrize(
    ("text", "timing"),
    [
        ("Your Beasts get +1 Drive.", Timing.CONTINUOUS),
        ("If you control a Machine, this has Brave.", Timing.CONTINUOUS),
        ("During your turn, this gets +1 Hit.", Timing.CONTINUOUS),
        ("Give your Beasts +1 Drive.", Timing.ACTIVATED),
        ("Your Beasts get +1 Drive until end of turn.", Timing.ACTIVATED),
        ("Once per turn, this gets +1 Drive.", Timing.ACTIVATED),
        ("At the end of each turn, gain 1 life.", Timing.TRIGGERED),
    ],
)
def test_timing(text, timing):
    assert meaning(text).timing is timing


def test_a_page_may_spell_out_its_own_trigger():
    spelled = meaning("When this card is placed into your Script, gain 1 life.", "Page")
    assert spelled == meaning("Gain 1 life.", "Page")


def test_a_class_that_is_also_a_word_of_the_grammar_goes_in_brackets():
    assert meaning("Tear each [Turn].").effects[0].target.group.filters[0].any_of == ("turn",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Draw a card and sing a song.", "sing a song"),
        ("Tear a Dragon.", "Dragon"),
        ("Deal 2 damage to", "ends before"),
        ("Deal 2 damage to the creature.", "Say “a …”"),
        ("If you control a Beast, it gets +1 Drive.", "which card"),
        ("When this is Called, if your opponent controls a creature, Tear it.", "which card"),
        ("When this is Called, deal 1 damage to that creature.", "which card"),
        ("Deal 1 damage to a creature and 1 damage to another creature.", "up to 2"),
        ("A creature gets +1 Drive and a Wolf gets -1 Drive until end of turn.", "own duration"),
        ("Draw number cards.", "number cards"),
        ("A creature gains keyword.", "keyword"),
        ("If heads, draw a card.", "Flip the coin"),
        ("Draw a card. If it is a Beast, gain 1 life.", "drawn card"),
        ("Gain 1 life for each Beast in your hand.", "hidden"),
        ("Discard a card from your opponent's hand.", "at random"),
        ("When this attacks a creature, it gets -1 Drive.", "either card"),
        ("Deal damage to a creature equal to its Drive.", "either card"),
        ("Create a 2/1/1 Token.", "Name each stat"),
        ("Return a rival creature to your hand.", "owner"),
        ("This has 5 Drive.", "becomes"),
        ("Tear a rival creature: draw a card.", "your own cards"),
        ("Return this from your Torn pile to your hand.", "that zone"),
        ("Your Beasts get +1 Drive. Draw a card.", "line of its own"),
        ("When this is Called, this gets +1 Drive while you control a Beast.", "lasting"),
        ("Draw a card, " * 40 + "gain 1 life.", "at most 90 words"),
    ],
)
def test_what_is_not_certain_is_manual_and_says_why(text, cause):
    ability = TEXT.ability("Hina, Red Fox", "Soul", text)
    assert (ability.timing, ability.effects) == (Timing.MANUAL, ())
    assert cause in ability.problem


def test_a_cell_holds_an_ability_a_line_or_for_each_sentence_that_opens_like_one():
    cell = "Gain 1 life.\nFlip a coin. Heads: draw a card. When this is Torn, draw 1. Cast: draw 1."
    assert [ability.timing.value for ability in TEXT.abilities("Hina", "Soul", cell)] == [
        "activated",
        "activated",
        "triggered",
        "activated",
    ]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=80))
def test_any_text_is_read_or_kept_as_manual(text):
    assert TEXT.ability("Hina", "Soul", text).text == text


@pytest.mark.parametrize("key", RULESETS)
def test_spliced_abilities_are_read_or_manual_and_never_an_error(key):
    designs, dice = starter(key).pool.designs, Random(0)
    reader = RULESETS[key].text({t for d in designs for t in d.traits}, [d.name for d in designs])
    abilities = [ability for design in designs for ability in design.abilities]
    read = 0
    for _ in range(200):
        one, other = dice.choice(abilities), dice.choice(abilities)
        head, tail = one.text.split(), other.text.split()
        text = " ".join(head[: dice.randint(0, len(head))] + tail[dice.randrange(len(tail)) :])
        ability = reader.ability("Hina", one.label, text)
        assert bool(ability.problem) == (ability.timing is Timing.MANUAL)
        read += not ability.problem
    assert read > 10


def test_a_page_that_casts_other_pages_is_not_taken_for_a_flip():
    assert "write “Cast:”" in TEXT.ability("Hina", "Page", "Cast 1: draw a card.").problem


def sentence(grammar, rule, dice, depth=0):
    """Terminals that the grammar allows, from one random walk down it."""
    alternatives = grammar.openings[rule]
    if depth > 9:
        alternatives = sorted(alternatives, key=lambda each: len(each.symbols))[:2]
    for name, is_word, _ in dice.choice(alternatives).symbols:
        if name:
            yield from [name] if is_word else sentence(grammar, name, dice, depth + 1)


@pytest.mark.parametrize("key", RULESETS)
def test_whatever_the_grammar_allows_has_a_meaning_or_a_refusal(key):
    reader, dice = RULESETS[key].text(["Beast"], ["Ash Fox"]), Random(0)
    grammar = reader._grammar()[0]
    spellings = {terminal: [literal] for literal, terminal in grammar.literals.items()}
    spellings |= {"NUMBER": ["1", "2"], "SIGNED": ["+1", "-1"], "NOUN": ["card"], "WORD": ["zed"]}
    spellings |= {"TRAIT": ["Beast"], "NAME": ["Ash Fox"], "QUOTE": ['"Fox"']}
    for kind, _, spelled in (*VALUES, *reader.dialect.values):
        spellings.setdefault(kind, []).append(spelled.split("|")[0])
    labels = sorted({a.label for design in starter(key).pool.designs for a in design.abilities})
    frames = {"clause": "{}", "fact": "If {}, draw a card.", "triggers": "{}, draw a card."}
    frames |= {"cards": "Choose {}", "head": "{} draw a card.", "statement": "{}"}
    automatic = 0
    for rule, frame in list(frames.items()) * 100:
        words = [
            dice.choice(spellings.get(each, ["zed"])) for each in sentence(grammar, rule, dice)
        ]
        ability = reader.ability("Hina", dice.choice(labels), frame.format(" ".join(words)))
        automatic += not ability.problem
    assert automatic > 10
