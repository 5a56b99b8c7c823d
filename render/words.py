"""The board in words, for alt text and for those who would rather read it."""

from collections import Counter
from collections.abc import Callable, Sequence

from engine.core.designs import Design, stat_text
from engine.core.state import DISCARD, FIELD, HAND
from engine.core.views import CardView, View
from engine.games import RULESETS


def stat_line(game: str, stats: dict[str, int]) -> str:
    letters = RULESETS[game].game.stat_names
    return " ".join(f"{letters[stat]}{stat_text(value)}" for stat, value in stats.items())


def kind_title(kind: str) -> str:
    return kind.title().replace("union", "Union")


def card_summary(game: str, design: Design) -> str:
    kind = kind_title(design.kind) * (design.kind not in RULESETS[game].usual_kinds)
    sort = " ".join(filter(None, ("/".join(design.traits), kind)))
    return " · ".join(filter(None, (stat_line(game, design.stats), sort, *design.keywords)))


def card_text(design: Design, quote: Callable[[str], str] = str) -> list[str]:
    parts = [*design.details.items(), *((each.label, each.text) for each in design.abilities)]
    return [f"{label}: {quote(text)}" for label, text in parts]


def _card_line(game: str, card: CardView, quote: Callable[[str], str]) -> str:
    name = quote(card.design.name) if card.design else "face-down card"
    if card.attached:
        name += f" with {quote(', '.join(design.name for design in card.attached))}"
    name += f" with {card.counters} {RULESETS[game].counters}" * bool(card.counters)
    if not card.place:
        return name + " (face down)" * (bool(card.design) and not card.face_up)
    extras = ", ".join(filter(None, (stat_line(game, card.stats), *card.keywords, *card.notes)))
    return f"{card.place} {name}" + f" ({quote(extras)})" * bool(extras)


def public_piles(view: View, names: Sequence[str], quote: Callable[[str], str] = str) -> list[str]:
    """Every pile that anyone may look through, a line each."""
    zones, lines = RULESETS[view.game].game.zones, []
    for name, seat in zip(names, view.seats, strict=True):
        for zone, cards in seat.cards.items():
            if cards and zone not in (HAND, FIELD):
                copies = Counter(card.design.name if card.design else "face down" for card in cards)
                listed = ", ".join(
                    quote(card) + f" ×{n}" * (n > 1) for card, n in sorted(copies.items())
                )
                lines.append(f"{quote(name)}, {zones[zone].title} ({len(cards)}): {listed}.")
    return lines


def text_board(view: View, names: Sequence[str], quote: Callable[[str], str] = str) -> str:
    game = RULESETS[view.game].game
    lines = [f"{game.title}, turn {view.turn}, {view.phase}: {quote(names[view.active])}."]
    if view.outcome:
        winners = " and ".join(quote(names[seat]) for seat in view.outcome.winners)
        lines = [f"{game.title}: {f'won by {winners}' if winners else 'a draw'}."]
    for name, seat in zip(names, view.seats, strict=True):
        sizes = ", ".join(f"{game.zones[zone].title} {n}" for zone, n in seat.counts.items())
        lines.append(f"{quote(name)}: {game.life_name} {seat.life}, {sizes}.")
        for zone, cards in seat.cards.items():
            if cards and zone not in (HAND, DISCARD):
                listed = "; ".join(_card_line(view.game, card, quote) for card in cards)
                title = game.zones[zone].title
                lines.append(f"- {title[0].upper()}{title[1:]}: {listed}.")
    lines += [f"Table option: {quote(name)}={value}." for name, value in view.options.items()]
    for highlight in view.highlights:
        lines.append(
            quote(f"{names[highlight.seat]}: {highlight.title} {highlight.detail}".strip()) + "."
        )
    if attack := view.attack:
        lines.append(f"{attack.attacker} attacks {attack.defender or quote(names[attack.seat])}.")
    return "\n".join(lines)
