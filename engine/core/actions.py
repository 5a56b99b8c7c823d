"""What can be done to cards and players. Each action tells the log and wakes triggers."""

from collections.abc import Sequence
from typing import ClassVar

from engine.core.abilities import LOWERS, Frame, Trigger
from engine.core.designs import TOKEN
from engine.core.events import Fact, Who, plural
from engine.core.prompts import Ask
from engine.core.state import DECK, DISCARD, EVERYONE, FIELD, HAND, Card, Until
from engine.core.table import Table

# Modifier names that are neither stats nor printed keywords.
NO_ATTACK = "cannot attack"
NO_DIRECT = "cannot attack directly"
NO_DEFEND = "cannot be attacked"
NO_TARGET = "cannot be chosen by rivals"
NO_TARGET_BY = "cannot be chosen by a rival's "  # and then a card type
NO_DESTROY = "cannot be destroyed by effects"
NO_DAMAGE = "takes no damage"
ARMOUR = "damage reduction"
SHIELD = "damage prevented"  # it wears away
NO_PLAY = "cannot play "  # and then a card type: a rule bent for a player
RESTRICTIONS = (NO_ATTACK, NO_DIRECT, NO_DEFEND, NO_TARGET, NO_DESTROY, NO_DAMAGE)


class Actions(Table):
    destroyed: ClassVar[str]  # the rulebook's word
    falls_face_down: ClassVar[bool] = False  # whether a minus can destroy a hidden card
    life_name: ClassVar[str]
    most_tokens: ClassVar[int] = 0
    durations: ClassVar[dict[Until, str]] = {  # as the log tells them
        Until.LEAVES: "",
        Until.BATTLE_ENDS: " for this battle",
        Until.NEXT_ATTACK_ENDS: " on its next attack",
        Until.PHASE_ENDS: " until Combat ends",
        Until.TURN_ENDS: " this turn",
        Until.NEXT_TURN_STARTS: " for a round",
        Until.NEXT_TURN_ENDS: " through the next turn",
    }

    # Triggers

    def on_side(self, side: str, seat: int, frame: Frame) -> bool:
        """Whether `seat` is meant by a word of this ability such as "your" or "rival"."""
        if seat in self.state.out:
            return False
        if side == "mine":
            return seat == frame.seat
        if side == "their" and frame.actor is not None:
            return seat == frame.actor
        if side == "team":
            return seat % 2 == frame.seat % 2
        return side == "any" or seat % 2 != frame.seat % 2

    def announce(
        self,
        event: str,
        seat: int,
        card: Card | None = None,
        other: Card | None = None,
        *,
        leaving: Card | None = None,
        amount: int = 0,
    ) -> None:
        """Queue every ability that this event triggers.

        `leaving` is about to move: triggers see it where it still is, and their effects find it
        where it lands.
        """
        its_own = card and card.face_up and event in self.designs[card.design].cued
        if not its_own and event not in self.cued:
            return
        listeners = self.working(event)
        if len(listeners) > 1:
            listeners.sort(key=self.in_play().index)
        if card and its_own and card not in listeners:
            listeners.append(card)
        for source in listeners:
            design = self.designs[source.design]
            for index in design.cued[event]:
                ability, frame = design.abilities[index], source.frame(index)
                if ability.first_time and self._has_happened(source, index):
                    continue
                for trigger in ability.triggers if self.works(source, ability) else ():
                    if trigger.event == event and self._is_met(trigger, frame, seat, card, other):
                        concerned = filter(None, (source, card, other))
                        gone = [leaving, *self.attached(leaving)] if leaving else []
                        refs = [(each.id, each.moves + (each in gone)) for each in concerned]
                        frame.source, *frame.involved = refs
                        frame.notes = {"affected": amount} if amount else {}
                        self.queue_trigger(frame, event, seat)
                        break
        if event in self.pool.counted_events:
            self._count_event(event, seat, card, other)

    def _has_happened(self, source: Card, index: int) -> bool:
        return any(self.times(f"first {key} {index}") for key in (source.id, source.ref))

    def _count_event(self, event: str, seat: int, card: Card | None, other: Card | None) -> None:
        """The first time is over, even for a card that is not in play yet or is switched off."""
        for source in self.cards.values():
            design = self.designs[source.design]
            for index in design.cued.get(event, ()):
                ability, frame = design.abilities[index], source.frame(index)
                if ability.first_time and any(
                    each.event == event and self._is_met(each, frame, seat, card, other)
                    for each in ability.triggers
                ):
                    # A card that leaves and comes back forgets only what happened to itself.
                    key = source.ref if source in (card, other) else source.id
                    self.count(f"first {key} {index}")

    def queue_trigger(self, frame: Frame, event: str, seat: int) -> None:
        self.state.triggered.append(frame)

    def _is_met(
        self, trigger: Trigger, frame: Frame, seat: int, card: Card | None, other: Card | None
    ) -> bool:
        for wanted, actual in ((trigger.subject, card), (trigger.other, other)):
            if wanted and not (actual and wanted.includes(self, frame, actual)):
                return False
        return self.on_side(trigger.side, seat, frame)

    # Cards on the field

    def unshielded(self, card: Card, amount: int, by: Card | None) -> int:
        return 0 if self.has(card, NO_DAMAGE) else max(0, amount - self.bonus(card, ARMOUR))

    def damage_taken(self, card: Card, amount: int, by: Card | None = None) -> int:
        taken = self.unshielded(card, amount, by)
        return max(0, taken - self.bonus(card, SHIELD)) if card.modifiers else taken

    def forecast(self, card: Card, amount: int, by: Card | None = None) -> str:
        """What this much damage would do, for the label of an option."""
        return self.after_taking(card, self.damage_taken(card, amount, by))

    def after_taking(self, card: Card, taken: int) -> str:
        health, letter = self.stat(card, self.health), self.stat_names[self.health]
        left = health - taken
        return self.destroyed if left <= 0 else f"{letter}{health} to {letter}{left}"

    def damage(self, card: Card, amount: int, by: Card | None = None) -> None:
        self.wound(card, self.wear_shields(card, self.unshielded(card, amount, by)), by)

    def wear_shields(self, card: Card, taken: int) -> int:
        """Returns how much of the damage gets through."""
        for shield in card.modifiers:
            if shield.name == SHIELD:
                stopped = min(taken, shield.amount)
                taken, shield.amount = taken - stopped, shield.amount - stopped
        return taken

    def wound(self, card: Card, taken: int, by: Card | None) -> None:
        """Damage that nothing can change any more."""
        card.damage += taken
        self.log("damage", "{} takes {} damage.", self.name(card), taken, at=card)
        if taken:
            self.announce("damaged", card.seat, card, by, amount=taken)
            if by and "destroys" in self.cued and not self.stat(card, self.health):
                self.state.used.setdefault(f"felled {card.ref}", by.id)

    def heal(self, card: Card, amount: int) -> None:
        if healed := min(amount, card.damage):
            card.damage -= healed
            self.log("heal", "{} heals {} damage.", self.name(card), healed, at=card)
            self.announce("healed", card.seat, card, amount=healed)

    def destroy(self, cards: Sequence[Card], by: Card | None = None) -> None:
        """Send cards to the discard pile together, so that each sees the others go."""
        for card in cards:
            self.announce("destroyed", card.seat, card, by, leaving=card)
            if by:
                self.announce("destroys", by.seat, by, card, leaving=card)
            self.announce_leaving(card)
        for card in cards:
            where = "" if card.zone == FIELD else f" from the {self.zones[card.zone].title}"
            if not where:
                self.count(f"lost {card.seat}")
            name = self.design(card).name
            self.log("destroy", f"{{}} is {self.destroyed}{where}.", name, at=card)
            self.move(card, DISCARD)

    def announce_leaving(self, card: Card) -> None:
        if card.zone == FIELD:
            self.announce("leaves", card.seat, card, leaving=card)

    def describe_change(self, name: str, amount: int) -> str:
        """For the log: a modifier that is neither a stat nor a keyword."""
        if name == ARMOUR:
            return f"takes {abs(amount)} {'less' if amount > 0 else 'more'} damage"
        return f"is shielded from the next {amount} damage" if name == SHIELD else name

    def rest(self, card: Card) -> None:
        card.rested = True
        self.log("rest", "{} rests.", self.name(card), at=card)

    def check_defeats(self) -> bool:
        """Destroy whatever has no health left. Returns whether there was any."""
        if not (health := self.health):
            return False
        any_might, defeated = self.frail or LOWERS + health in self.cued, []
        for zones in self.state.zones:
            for card in zones[FIELD]:
                if card.modifiers or any_might:
                    if not self.stat(card, health) and (card.face_up or self.falls_face_down):
                        defeated.append(card)
                elif card.damage and card.damage >= self.designs[card.design].stats.get(health, 0):
                    defeated += [card] if card.face_up and not self.stat(card, health) else ()
        if defeated and self.puts_off_defeat(defeated):
            return False
        if defeated:
            for card in defeated if "destroys" in self.cued else ():
                if by := self.cards.get(self.state.used.get(f"felled {card.ref}", -1)):
                    self.announce("destroys", by.seat, by, card, leaving=card)
            shown = [card for card in self.in_play() if card in defeated]
            self.destroy([*shown, *(card for card in defeated if not card.face_up)])
        return bool(defeated)

    def puts_off_defeat(self, cards: list[Card]) -> bool:
        """Push steps for whatever might save these cards. Returns whether there were any."""
        return False

    def is_full(self, seat: int, *, token: bool = False) -> bool:
        """Whether the seat's field has no room for another card of this sort."""
        raise NotImplementedError

    def arrive(self, card: Card, seat: int, ask: Ask) -> None:
        """Put a card on the field by an effect, asking where if that matters."""
        raise NotImplementedError

    # Other zones

    def discard(self, card: Card) -> None:
        self.log("discard", "{} discards {}.", Who(card.seat), self.design(card).name)
        self.announce_leaving(card)
        held = card.zone == HAND
        self.move(card, self.spent_zone)
        if held:
            self.announce("discards", card.seat, card)

    def send(self, card: Card, zone: str, *, bottom: bool = False) -> None:
        """Move a card to one of its owner's zones, naming it only to those who may know."""
        self.announce_leaving(card)
        name = self.design(card).name
        if self.design(card).kind == TOKEN:
            self.log("vanish", "{} vanishes.", name, at=card)
            self.move(card, zone)
            return
        end = "" if zone != DECK else "the bottom of " if bottom else "the top of "
        origin = "" if card.zone in (FIELD, zone) else f" from the {self.zones[card.zone].title}"
        route = f" goes{origin} to {end}{{}}'s {self.zones[zone].title}."
        owner = Who(card.owner)
        if card.known == EVERYONE or not self.zones[zone].hidden:
            self.log("move", "{}" + route, name, owner, at=card)
        else:
            self.log("move", "A card" + route, owner, at=card)
            knowers = card.known | (self.team_mask(card.owner) if zone == HAND else 0)
            self.confide(knowers, "{}" + route, name, owner)
        self.move(card, zone, bottom=bottom)

    def draw(self, seat: int, count: int) -> None:
        """Draw as many as the deck allows."""
        cards = self.pile(seat, DECK)[::-1][:count]
        if not cards:
            return
        for card in cards:
            self.move(card, HAND)
        self.log("draw", f"{{}} draws {plural(len(cards), 'card')}.", Who(seat))
        slots, names = self.listed(cards)
        self.confide(self.team_mask(seat), f"{{}} draws {slots}.", Who(seat), *names)
        for _ in cards:
            self.announce("draws", seat)

    def listed(self, cards: Sequence[Card]) -> tuple[str, list[Fact]]:
        """A wording and its facts that name these cards, whoever may know them."""
        return ", ".join(["{}"] * len(cards)), [self.design(card).name for card in cards]

    # Players

    def describe_seat(self, seat: int, to: int) -> str:
        return "You" if seat == to else "Your rival"

    def hurt_player(self, seat: int, amount: int) -> int:
        """Damage, unlike a payment or a loss of life, can be prevented. Returns what was taken."""
        taken = 0 if self.rule(seat, NO_DAMAGE) else max(0, amount - self.rule(seat, ARMOUR))
        if stopped := min(taken, self.rule(seat, SHIELD)):
            self.state.used[f"{SHIELD} {seat}"] -= stopped
            self.log("resist", "{} damage to {} is prevented.", stopped, Who(seat))
        if taken := taken - stopped:
            self.change_life(seat, -taken)
            self.announce("takes-damage", seat, amount=taken)
        return taken

    def note_play(self, card: Card) -> None:
        """A card has been played for its effect."""
        self.count(f"played {self.designs[card.design].kind} {card.seat}")
        self.count(f"played {card.ref}")
        self.announce("plays", card.seat, card)

    def why_not_play_sort(self, card: Card) -> str | None:
        kind = self.designs[card.design].kind
        barred = self.rule(card.seat, NO_PLAY + kind)
        return f"An effect stops your {kind.title()} cards." if barred else None

    def change_life(self, seat: int, change: int) -> None:
        if not change:
            return
        life = self.state.life
        life[seat] = max(0, life[seat] + change)
        verb = "gains" if change > 0 else "loses"
        wording = f"{{}} {verb} {{}} {self.life_name}, now {{}}."
        self.log("life", wording, Who(seat), abs(change), life[seat])
        self.announce(f"{verb}-life", seat, amount=abs(change))
