"""Rules tests place cards by name and script the choices, like a judge's example."""

import pytest

from engine.core.abilities import Timing
from engine.core.chance import Chance
from engine.core.designs import Pool
from engine.core.errors import IllegalMoveError
from engine.core.windows import Stance

NAMES = ["Me", "Rival", "Partner", "Other"]


def designs_of(ruleset, rows):
    empty = dict.fromkeys((*ruleset.columns, *ruleset.optional_columns), "")
    rows = list({row["Name"]: empty | row for row in rows}.values())
    text = ruleset.text(sorted(ruleset.traits(rows)), [row["Name"] for row in rows])
    return [ruleset.read_card(row["Name"], row, text) for row in rows]


def pool_of(ruleset, rows):
    designs = designs_of(ruleset, rows)
    manual = [a for d in designs for a in d.abilities if a.timing is Timing.MANUAL]
    assert not manual, manual
    return Pool(designs)


class Scene:
    """Seat 0 is "me", and it is my turn. Nobody is asked to respond unless a test says so."""

    def __init__(self, ruleset, rows, *, seats=2, options=None, seed=0):
        pool = pool_of(ruleset, rows)
        self.game = ruleset.game.empty(pool, seats, Chance.seeded(seed), options or {})
        self.game.stances = [Stance.NEVER] * seats
        self.events = []

    def put(self, row, seat, zone, **how):
        card = self.game.make_card(self.game.pool.index[row["Name"]], seat, "deck")
        if zone != "deck":
            self.game.move(card, zone, **how)
        return card

    def begin(self, *steps, turn=3):
        state = self.game.state
        state.turn, state.round = turn, (turn + 1) // 2
        state.last_progress = state.round
        self.game.push(*steps)
        self.game.advance()
        return self

    @property
    def asked(self):
        return self.game.awaited[0]

    def prompt(self, *words):
        """The question that follows these words, which are not played."""
        picks = []
        for word in words:
            picks.append(_pick(self.game.prompt(self.asked, picks), word))
        return self.game.prompt(self.asked, picks)

    def labels(self, *words):
        return [option.label for option in self.prompt(*words).options]

    def play(self, *words):
        """One move. Each word is part of an option's label; a word left over fails the test."""
        left = list(words)

        def choose(prompt):
            if left:
                return _pick(prompt, left.pop(0))
            usual = [at for at, option in enumerate(prompt.options) if option.usual]
            assert usual, f"unanswered: {prompt}"
            return usual[0]

        self.events += self.game.play(self.asked, choose)
        assert not left, f"never asked for {left}"
        return self

    def refusal(self, *words):
        before = self.game.save()
        with pytest.raises(IllegalMoveError) as refused:
            self.play(*words)
        assert self.game.save() == before
        return str(refused.value)

    def skip_turns(self, count):
        last = self.game.state.turn + count
        while self.game.state.turn < last and not self.game.outcome:
            options = self.prompt().options
            idle = [o for o in options if o.verb in ("end", "pass", "no")] or options
            self.play(idle[0].label)
        return self

    def __getitem__(self, name):
        found = [c for c in self.game.cards.values() if self.game.design(c).name == name]
        on_field = [card for card in found if card.zone == "field"]
        (card,) = on_field or found
        return card

    def stat(self, name, stat):
        return self.game.stat(self[name], stat)

    def names(self, seat, zone):
        return [self.game.design(card).name for card in self.game.pile(seat, zone)]

    def count(self, seat, zone):
        return len(self.game.pile(seat, zone))

    @property
    def life(self):
        return self.game.state.life

    def log(self, viewer=None):
        return [event.seen_by(viewer).text(NAMES) for event in self.events]


def _pick(prompt, word):
    labels = [option.label for option in prompt.options]
    fits = (
        [labels.index(word)] if word in labels else [i for i, s in enumerate(labels) if word in s]
    )
    if not fits:
        for option, reason in prompt.barred:
            if word in option.label:
                raise IllegalMoveError(reason)
    assert len(fits) == 1, f"{word!r} fits {len(fits)} of {labels}"
    return fits[0]
