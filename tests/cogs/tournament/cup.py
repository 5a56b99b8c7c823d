"""A tournament on the simulated Discord, with an organiser who does not play."""

from data.starters import starter
from engine.core.chance import Chance
from engine.opponent import choose
from tests.support.hall import labels, moves, text
from tests.support.play import idle_picks


class Cup:
    def __init__(self, hall, organiser=None):
        self.hall = hall
        self.organiser = organiser or hall.member("Olga", manage_guild=True)
        self.people = {}

    @property
    def desk(self):
        return self.hall.env.bot.get_cog("TournamentCommands").desk

    async def create(self, players=(), name="Cup", game="revion", **options):
        """`players` are people, or names for new ones. They join with a starter deck."""
        await self.order("tournament create", name=name, game=game, **options)
        ((self.id, *_), *_) = await self.desk.store.listed(self.hall.guild.id, 0, 0)
        self.decks = list(starter(game).decks)
        for player in players:
            await self.join(self.person(player), self.decks[0])
        return self

    async def begin(self, players, **options):
        await self.create(players, **options)
        await self.order("tournament start")
        return self

    def person(self, who):
        person = self.hall.member(who) if isinstance(who, str) else who
        return self.people.setdefault(person.id, person)

    async def join(self, who, deck):
        return text(await self.hall.say(who, "tournament join", deck=deck))

    async def order(self, command, channel=None, **options):
        return text(await self.hall.say(self.organiser, command, channel, **options))

    async def event(self):
        return await self.desk.store.load(self.hall.guild.id, self.id)

    async def open_tables(self):
        return [each for each in (await self.event()).round_tables() if each.is_open]

    async def at(self, table):
        """The first player of each side."""
        entries = (await self.event()).entries
        return [self.people[entries[entry].user_ids[0]] for entry in table.entries]

    def thread(self, table):
        return next(each for each in self.hall.channel.threads if each.id == table.thread_id)

    async def match(self, table):
        return await self.hall.manager.get(self.hall.guild.id, table.match_id)

    async def sit(self, table, *people):
        for person in people or await self.at(table):
            await self.hall.tap(person, self.hall.boards(self.thread(table))[-1], "Play")

    async def win_games(self, table, *sides):
        """Have the engine count a game for each side in turn, by game losses."""
        players = await self.at(table)
        for side in sides:
            await self.order("judge loss", player=players[1 - side], of="game", event=self.id)

    async def play(self, table):
        """The whole match by taps. The second side does as little as it can, to keep it short."""
        board = self.hall.boards(self.thread(table))[-1]
        people = [self.people[seat.user_id] for seat in (await self.match(table)).seats]
        panels = [await self.hall.tap(person, board, "Play") for person in people]
        while not (match := await self.match(table)).result:
            seat = match.series.awaited[0]
            if match.series.record.preparing:
                offered = moves(panels[seat])
                ready = next((each for each in offered if "Ready" in each[0]), offered[0])
                await self.hall.choose(people[seat], panels[seat], ready)
                continue
            idle = seat % 2 and idle_picks(match.game, seat)
            for pick in idle or choose("easy", match.game, seat, Chance.seeded(match.revision)):
                await self.hall.choose(people[seat], panels[seat], moves(panels[seat])[pick])

    async def run_out_level(self, table, minutes):
        """Use up these last minutes at one game each, with neither player taking too many."""
        match = await self.match(table)
        await self.hall.wait((minutes - 25) * 60)
        await self.win_games(table, 0, 1)
        slow = self.people[match.seats[match.series.awaited[0]].user_id]
        panel = await self.hall.tap(slow, self.hall.boards(self.thread(table))[-1], "Play")
        await self.hall.choose(slow, panel, next(m for m in moves(panel) if "Ready" in m[0]))
        await self.hall.wait(26 * 60)

    async def concede(self, table, side=1):
        loser = (await self.at(table))[side]
        await self.hall.say(loser, "match concede", self.thread(table), whole_match=True)

    async def drop(self, who):
        return await self.hall.tap(who, await self.hall.say(who, "tournament drop"), "Drop")

    def posts(self, channel=None):
        return [each for each in self.hall.public(channel) if not each.flags.ephemeral]

    def said(self, words, channel=None):
        return [each for each in self.posts(channel) if words in text(each)]

    def with_button(self, label, channel=None):
        return [each for each in self.posts(channel) if label in labels(each)][-1]

    def archived(self):
        patches = (r for r in self.hall.env.http_requests if r.method == "PATCH" and r.json)
        return [int(r.path.split("/")[-1]) for r in patches if r.json.get("archived")]
