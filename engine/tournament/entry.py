"""Entering an event, changing a team and leaving. A refusal may leave the event half changed."""

from msgspec.structs import replace

from engine.core.errors import RefusedError
from engine.tournament.event import Entry, Event, Player, Stage, Status
from engine.tournament.plan import Structure
from engine.tournament.scoring import settle_walkovers
from engine.tournament.tables import MISSED, Table

SAW_HAND = "looked at the hand of {}"
SAW_DECKS = "looked at the hidden decks"


def own_entry(event: Event, user_id: int) -> Entry:
    if entry := event.entry_of(user_id):
        return entry
    raise RefusedError(f"You have not entered {event.plan.name}.")


def require_may_join(event: Event, user_id: int) -> None:
    """Refuse someone who could neither enter, nor change their deck, nor come back."""
    event.require_not_over()
    entry = event.entry_of(user_id)
    if entry and entry.status is Status.DISQUALIFIED:
        raise RefusedError("You were disqualified from this event.")
    if entry and entry.status is Status.IN:
        if event.has_begun and event.is_in(entry.number):
            raise RefusedError("You are in, and decks are locked now that the event has begun.")
        return
    _require_no_secrets(event, user_id)
    if event.has_begun:
        fits = event.structure is Structure.SWISS or entry or len(event.seeds) % 2
        if not (fits and event.round <= event.rounds and event.rounds):
            raise RefusedError("The pairings are fixed now, so nobody else can enter.")
        if not (entry or event.plan.late_entry):
            raise RefusedError("This event has begun, and takes no late entries.")
    if sum(each.status is Status.IN for each in event.entries.values()) >= event.plan.cap:
        raise RefusedError(f"All {event.plan.cap} places are taken. Try again if someone leaves.")


def _require_no_secrets(event: Event, user_id: int) -> None:
    if any(
        n.user_id == user_id and n.act.startswith((SAW_HAND, SAW_DECKS)) for n in event.log.values()
    ):
        raise RefusedError("You have seen this event's hidden cards, so you cannot play in it.")


def join(event: Event, player: Player) -> Entry:
    """Enter, or change deck before the start, or come back with the same deck after a drop."""
    require_may_join(event, player.user_id)
    entry = event.entry_of(player.user_id)
    if entry is None:
        entry = Entry(event.next_id(), (player,))
        if event.has_begun and event.structure is Structure.ROUND_ROBIN:
            event.seeds += (entry.number,)  # in the place of the bye
    elif not _has_played(event, entry):
        players = (player if each.user_id == player.user_id else each for each in entry.players)
        entry = replace(entry, players=tuple(players))
    present = event.stage is not Stage.SIGN_UP
    event.entries[entry.number] = replace(entry, status=Status.IN, checked_in=present)
    count_missed_rounds(event, entry.number, event.round)
    return event.entries[entry.number]


def _has_played(event: Event, entry: Entry) -> bool:
    return any(entry.number in table.sides for table in event.tables.values())


def count_missed_rounds(event: Event, entry: int, last: int) -> None:
    """Each round up to `last` that a late or returning entry was not part of is a loss."""
    for number in range(1, last + 1) if event.is_in(entry) else ():
        if not event.table_of(entry, number):
            table = Table(event.next_id(), number, 0, (entry, None), score=MISSED)
            event.tables[table.id] = table


def check_in(event: Event, user_id: int) -> None:
    entry = own_entry(event, user_id)
    if event.stage is not Stage.CHECK_IN:
        raise RefusedError(f"Check-in {'has closed' if event.has_begun else 'is not open yet'}.")
    event.change_entry(entry.number, checked_in=True)


def invite(event: Event, user_id: int, guest_id: int) -> Entry:
    """Offer the team's other seat, whether or not it is taken. Any earlier offer lapses."""
    event.require_not_over()
    if event.plan.team_size == 1:
        raise RefusedError(f"{event.plan.name} is not played in teams.")
    entry = own_entry(event, user_id)
    if entry.status is not Status.IN:
        raise RefusedError(f"Your team is {entry.status}.")
    if guest_id in entry.user_ids or not _is_free(event, guest_id):
        raise RefusedError("They have a team in this event already, or may not enter.")
    event.change_entry(
        entry.number, invitation=event.next_id(), staying=entry.user_ids.index(user_id)
    )
    return event.entries[entry.number]


def _is_free(event: Event, user_id: int) -> bool:
    if (entry := event.entry_of(user_id)) is None:
        return True
    is_bound = entry.status is Status.DISQUALIFIED or _has_played(event, entry)
    return len(entry.players) == 1 and not is_bound


def inviting_team(event: Event, invitation: int) -> Entry:
    event.require_not_over()
    for entry in event.entries.values():
        if invitation and entry.invitation == invitation and entry.status is Status.IN:
            return entry
    raise RefusedError("That invitation is no longer open.")


def keeps_deck(event: Event, user_id: int, invitation: int = 0) -> bool:
    """Whether the deck is locked: a returning player's, or that which a substitute takes over."""
    if invitation:
        return len(inviting_team(event, invitation).players) > 1 and event.has_begun
    entry = event.entry_of(user_id)
    return entry is not None and _has_played(event, entry)


def accept(event: Event, invitation: int, player: Player) -> Entry:
    team = inviting_team(event, invitation)
    _require_no_secrets(event, player.user_id)
    if not _is_free(event, player.user_id):
        raise RefusedError("You have a team in this event already.")
    if alone := event.entry_of(player.user_id):
        _remove(event, alone)
    if keeps_deck(event, player.user_id, invitation):
        player = replace(player, deck=team.players[1 - team.staying].deck)
    stays = [each for at, each in enumerate(team.players) if at == team.staying] or team.players
    event.change_entry(team.number, players=(*stays, player), invitation=0)
    count_missed_rounds(event, team.number, min(event.round, event.rounds))
    return event.entries[team.number]


def _remove(event: Event, entry: Entry) -> None:
    if entry.number in event.seeds:  # its place in the schedule must stay
        event.change_entry(entry.number, players=(), status=Status.DROPPED)
    else:
        del event.entries[entry.number]


def drop(event: Event, user_id: int) -> None:
    """Before the start a player just leaves. After it, their whole entry drops."""
    event.require_not_over()
    entry = own_entry(event, user_id)
    if event.has_begun or entry.status is Status.DISQUALIFIED:
        put_out(event, entry, Status.DROPPED)
    elif others := tuple(each for each in entry.players if each.user_id != user_id):
        event.change_entry(entry.number, players=others, invitation=0)
    else:
        _remove(event, entry)


def put_out(event: Event, entry: Entry, status: Status) -> None:
    if entry.status in (status, Status.DISQUALIFIED):
        raise RefusedError(f"That entry is {entry.status} already.")
    event.change_entry(entry.number, status=status)
    settle_walkovers(event)
