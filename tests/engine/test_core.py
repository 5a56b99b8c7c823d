from collections import Counter

import msgspec
import pytest

import engine.games  # noqa: F401 - defines every step and effect
from engine.core.chance import Chance
from engine.core.errors import FormatError, RefusedError
from engine.core.options import TableOption, settle_options
from engine.core.state import Step
from engine.core.stored import Open, decode, node_classes
from engine.effects.text.dialect import Placeholder


def test_every_stored_class_has_a_tag_of_its_own_that_is_not_its_name():
    stored = [
        cls
        for cls in node_classes()
        if not cls.__subclasses__() and not issubclass(cls, Placeholder)
    ]
    assert [cls for cls in stored if cls.__struct_config__.tag == cls.__name__] == []
    assert max(Counter(cls.__struct_config__.tag for cls in node_classes()).values()) == 1


def test_an_unknown_tag_is_named():
    with pytest.raises(FormatError, match="time-travel"):
        decode(msgspec.msgpack.encode([{"$": "time-travel"}]), list[Open[Step]])


def test_chance_is_the_same_on_every_python():
    chance, cards = Chance(bytes(32)), list(range(8))
    chance.shuffle(cards)
    assert (cards, chance.below(1000)) == ([6, 0, 1, 3, 2, 4, 7, 5], 89)


def test_a_shuffle_reaches_every_order_about_equally():
    chance, orders = Chance.seeded(1), Counter()
    for _ in range(6000):
        cards = [1, 2, 3]
        chance.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


def test_the_key_is_not_in_a_log_line():
    assert "secret" not in repr(Chance(b"secret"))


@pytest.mark.parametrize(
    ("asked", "cause"), [({"pace": "x"}, "no table option 'pace'"), ({"rush": "x"}, "a or b")]
)
def test_a_wrong_table_option_is_refused_with_what_is_allowed(asked, cause):
    with pytest.raises(RefusedError, match=cause):
        settle_options([TableOption("rush", {"a": "", "b": ""})], asked)
