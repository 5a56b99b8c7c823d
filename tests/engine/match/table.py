"""A match with the starter decks, changed as the manager would change it."""

from data.starters import starter
from engine.core.chance import Chance
from engine.games import RULESETS
from engine.match import rulings, undo
from engine.match.series import Series
from engine.match.terms import Terms
from tests.support.play import random_picks

NAMES = ["A", "B", "C", "D"]


class Table:
    def __init__(self, key="revion", seats=2, *, seed=0, people=None, stances=(), **terms):
        cards = starter(key)
        decks = list(cards.decks.values())[:seats]
        people = range(seats) if people is None else people
        rules, chance = RULESETS[key].game, Chance.seeded(seed)
        self.series = Series.deal(rules, cards.pool, decks, people, Terms(**terms), chance, stances)
        self.stored = {1: self.game.save()}
        self.log, self.chance = [], Chance.seeded(f"moves {seed}")

    game = property(lambda self: self.series.game)
    record = property(lambda self: self.series.record)
    result = property(lambda self: self.record.result)
    asked = property(lambda self: self.series.awaited[0])

    def change(self, act, *arguments, after=0, **options):
        series = self.series.later(round(after * 1000))
        act(series, *arguments, **options)
        if series.rewound:
            saved = self.stored[series.record.trail[-1].revision]
            undo.restore(series, self.game.load(saved, self.game.pool))
        self.series = series
        self.stored[series.record.revision] = series.game.save()
        self.log += [event.text(NAMES) for event in series.events]

    def labels(self, seat, picks=()):
        return [option.label for option in self.series.prompt(seat, picks).options]

    def picks(self, seat, *words):
        """The first option with each word, and then the first of whatever else is asked."""
        picks, left = (), list(words)
        while self.series.prompt(seat, picks):
            word = left.pop(0) if left else ""
            picks += (next(n for n, s in enumerate(self.labels(seat, picks)) if word in s),)
        return picks

    def play(self, *words, seat=None, after=0):
        seat = self.asked if seat is None else seat
        self.change(Series.play, seat, self.picks(seat, *words), after=after)

    def random_picks(self):
        return random_picks(self.series, self.asked, self.chance)

    def play_until(self, condition):
        while not condition():
            self.change(Series.play, self.asked, self.random_picks())

    def get_ready(self):
        while self.record.preparing:
            self.play("Ready")

    @property
    def alarms(self):
        clock = self.record.clock
        return [(a.after / 1000, a.due.name) for a in clock.alarms(self.series.awaited_people)]

    def wait_for_alarm(self):
        alarm = self.record.clock.alarms(self.series.awaited_people)[0]
        self.change(rulings.sound, alarm, after=alarm.after / 1000)
        return alarm.due.name
